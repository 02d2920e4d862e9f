package report

import (
	"maps"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/playtest"
	"tunecade/internal/replay"
	"tunecade/internal/sim"
	"tunecade/internal/things"
	"tunecade/tuning"
)

// subject is runs of endless play that all end one way.
func subject(preset, outcome string, seconds ...float64) Subject {
	return summed(preset, nil, runs(outcome, seconds...))
}

// onCourse is runs of a level that has a finish.
func onCourse(preset string, rows ...[]playtest.Row) Subject {
	s := summed(preset, &level.Level{Finish: 1000, Things: things.Course.Blank.Things}, slices.Concat(rows...))
	s.Level = "Thin ice"
	return s
}

func summed(preset string, l *level.Level, rows []playtest.Row) Subject {
	b := playtest.Batch{Spec: games.Spec{Game: games.InfinityRun, Tuning: tuning.Default(), Level: l}, Bot: "average", MaxSeconds: 600}
	return Subject{Preset: preset, Summary: playtest.Summarise(b, rows)}
}

func runs(outcome string, seconds ...float64) (rows []playtest.Row) {
	for _, s := range seconds {
		rows = append(rows, playtest.Row{Result: replay.Result{Ticks: sim.Ticks(s), Outcome: outcome, Cause: "fell"}})
	}
	return rows
}

func TestVerdicts(t *testing.T) {
	endless := subject("a", "died", 10, 100, 300, 20, 200, 50)
	deaths, wins := runs("died", 9, 9, 9, 9, 9, 9), runs("won", 5, 5, 5, 5, 5, 5)
	for want, pair := range map[string][2]Subject{
		"b is easier than a":                                             {endless, subject("b", "died", 12, 102.5, 302, 22, 202, 52)}, // only pairing shows it
		"b is harder than a":                                             {endless, subject("b", "died", 5, 95, 295, 15, 195, 45)},
		"is within noise":                                                {endless, endless},
		"beyond noise: +100.00 wins per 100 runs":                        {onCourse("a", deaths), onCourse("b", wins)},
		"fewer than 6 runs, any difference is within noise":              {onCourse("a", deaths[:5]), onCourse("b", wins[:5])},
		"never wins this level with either preset. b gives shorter runs": {onCourse("a", deaths), onCourse("b", runs("died", 7, 7, 7, 7, 7, 7))},
	} {
		if got := Compare(pair[0], pair[1]).Verdict; !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWinsAreTimedOnlyAgainstWins(t *testing.T) {
	a, b := onCourse("a", runs("won", 20, 22, 30)), onCourse("b", runs("won", 18, 18), runs("died", 3))
	got := map[string]float64{}
	for _, d := range Compare(a, b).Differences {
		got[d.Measure] = math.Round(d.Mean)
	}
	if want := map[string]float64{"wins per 100 runs": -33, "seconds to win, where both win": -3, "score": 0}; !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestALevelsReportSpeaksOfWins(t *testing.T) {
	for want, s := range map[string]Subject{
		"The bot wins 3 of 4 (95%: 30 to 96%).":                               onCourse("a", runs("won", 20, 21, 22), runs("died", 3)),
		"The bot wins 1 of 2 (95%: 9 to 91%) within 600 s.":                   onCourse("a", runs("won", 20), runs(replay.Timeout, 600)),
		"The bot never wins this level: 0 of 2 (95%: 0 to 66%).":              onCourse("a", runs("died", 3, 4)),
		"The bot never wins this level within 600 s: 0 of 1 (95%: 0 to 80%).": onCourse("a", runs(replay.Timeout, 600)),
	} {
		r := Of(s)
		if r.Title != "Thin ice" || r.Finding != want {
			t.Errorf("%q finds %q, want %q", r.Title, r.Finding, want)
		}
		page, err := r.HTML()
		for _, unwanted := range []string{"over 600", "censored", "player 1", "alive", "NaN", "Inf "} {
			if err != nil || strings.Contains(string(page), unwanted) {
				t.Errorf("the page for %q has %q (%v)", want, unwanted, err)
			}
		}
	}
}

func TestOnlyAWholeReportIsOurPage(t *testing.T) {
	released, err := os.ReadFile("testdata/0.1.1.html")
	if err != nil {
		t.Fatal(err)
	}
	today, err := Of(subject("a", "died", 10)).HTML()
	if err != nil {
		t.Fatal(err)
	}
	page := string(today)
	for i, ours := range []string{page, string(released), strings.ReplaceAll(page, "\n", "\r\n")} {
		if !IsPage([]byte(ours)) {
			t.Errorf("report %d is not known as one", i)
		}
	}
	for i, other := range []string{"<svg/>", page[:100] + "</html>\n", "<h1>My notes</h1>" + page, page + "<p>My notes"} {
		if IsPage([]byte(other)) {
			t.Errorf("page %d passes for a report", i)
		}
	}
}

func TestThePageStandsAloneAndKeepsTextAsText(t *testing.T) {
	const markup = `<script>alert(1)</script>`
	named := subject(markup, "died", 10, 20, 30)
	named.Level = markup
	named.Batch.Spec.Tuning.Jump.Velocity = 987
	for _, r := range []Report{Of(named), Compare(named, subject("b", replay.Timeout, 600, 600, 600)).Report()} {
		data, err := r.HTML()
		page := string(data)
		if err != nil || strings.Count(page, "<svg") != 2 || !strings.Contains(page, "987") || !strings.Contains(page, "&lt;script&gt;") {
			t.Errorf("a plot, the changed value or the name is missing (%v)", err)
		}
		for _, unwanted := range []string{"<script", "src=", "<link", "url(", "NaN", "Inf%", "ZgotmplZ"} {
			if strings.Contains(page, unwanted) {
				t.Errorf("the page has %q", unwanted)
			}
		}
	}
}
