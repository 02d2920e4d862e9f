package report

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/playtest"
	"tunecade/internal/replay"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

func subject(preset, outcome string, seconds ...float64) Subject {
	b := playtest.Batch{Spec: games.Spec{Game: games.InfinityRun, Tuning: tuning.Default()}, Bot: "average", MaxSeconds: 600}
	var rows []playtest.Row
	for _, s := range seconds {
		rows = append(rows, playtest.Row{Result: replay.Result{Ticks: sim.Ticks(s), Outcome: outcome, Cause: "fell"}})
	}
	return Subject{preset, playtest.Summarise(b, rows)}
}

func TestThePairedTestAgreesWithTheTables(t *testing.T) {
	// The mean is 3 and its standard error the root of a half; t for 4 degrees of freedom is 2.776.
	d := pairedTest("", []float64{1, 2, 3, 4, 5})
	if math.Abs(d.High-(3+2.776*math.Sqrt(0.5))) > 0.001 || math.Abs(d.P-0.0132) > 0.0001 {
		t.Errorf("%+v", d)
	}
}

func TestNoiseIsSeldomCalledADifference(t *testing.T) {
	random, alarms := rand.New(rand.NewPCG(1, 1)), 0
	draw := func() Subject {
		seconds := make([]float64, 40)
		for i := range seconds {
			seconds[i] = 50 * random.ExpFloat64()
		}
		return subject("", "died", seconds...)
	}
	for range 1000 {
		if Compare(draw(), draw()).Significant {
			alarms++
		}
	}
	if alarms < 25 || alarms > 75 {
		t.Errorf("%d false alarms in 1000", alarms)
	}
}

func TestVerdicts(t *testing.T) {
	a := subject("a", "died", 10, 100, 300)
	for want, b := range map[string]Subject{
		"b is easier than a":      subject("b", "died", 12, 102.5, 302), // only pairing shows it
		"b is harder than a":      subject("b", "died", 5, 95, 295),
		"within noise":            a,
		"+100.00 wins per 100 ru": subject("b", "won", 5, 5, 5),
	} {
		if got := Compare(a, b).Verdict; !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestThePageStandsAloneAndKeepsTextAsText(t *testing.T) {
	const markup = `<script>alert(1)</script>`
	named := subject(markup, "died", 10, 20, 30)
	named.Batch.Spec.Level = &level.Level{Name: markup}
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
