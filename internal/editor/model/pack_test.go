package model

import (
	"fmt"
	"os/exec"
	"slices"
	"testing"
	"time"

	"tunecade/internal/games"
	"tunecade/internal/pack"
	"tunecade/internal/playtest"
	"tunecade/internal/playtest/check"
	"tunecade/tuning"
)

// gaps is a pack of short courses, in chapters, each with one gap of the given width.
func gaps(t *testing.T, chapters ...[]int) *pack.Pack {
	const text = "game = 'infinity-run'\nfinish = %d\nplatform = [{x = 0, width = 500, height = 140}, {x = %d, width = 400, height = 140}]\n"
	p, err := pack.New("Gaps")
	for i, widths := range chapters {
		p, _ = p.AddChapter(fmt.Sprint("chapter ", i))
		for _, width := range widths {
			p, err = p.AppendLevel(fmt.Sprint(width, ".toml"), fmt.Appendf(nil, text, 600+width, 500+width))
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func rowNames(p *pack.Pack) (names []string) {
	for _, c := range p.Chapters {
		names = append(append(names, c.Name), c.Files...)
	}
	return names
}

func TestARowLandsInTheGapThatItIsDroppedIn(t *testing.T) {
	o := OutlineOf(gaps(t, []int{1, 2, 3}, nil, []int{4, 5}))
	names := rowNames(o.Pack)
	for row, from := range o.Rows {
		end := row + 1 // of the rows that go with it
		if from.Level == Heading {
			end += len(o.Chapters[from.Chapter].Levels)
		} else if o.RowOfLevel(o.Before(row)) != row || o.Members[o.Before(row)] != o.At(from) {
			t.Errorf("row %d is not level %d", row, o.Before(row))
		}
		for gap := range len(names) + 1 {
			betweenChapters := gap == len(names) || o.Rows[gap].Level == Heading
			if from.Level == Heading && !betweenChapters || from.Level != Heading && gap == 0 {
				continue
			}
			moving := func(name string) bool { return slices.Contains(names[row:end], name) }
			others := func(names []string) []string { return slices.DeleteFunc(slices.Clone(names), moving) }
			want := slices.Concat(others(names[:gap]), names[row:end], others(names[gap:]))
			moved, err := Move(o.Pack, from, o.Landing(from, gap))
			if err != nil || !slices.Equal(rowNames(moved), want) {
				t.Fatalf("row %d to gap %d gave %v, want %v", row, gap, err, want)
			}
		}
	}
}

func TestASurveyBeginsInViewAndAgreesWithTheBotsUnderThePreset(t *testing.T) {
	levels := gaps(t, []int{3000, 100, 330}).Levels()
	preset, err := tuning.Format().With(tuning.Default(), "jump.gravity=3000")
	if err != nil {
		t.Fatal(err)
	}
	var s Survey
	until := func(m *pack.Member) {
		for deadline := time.Now().Add(time.Minute); !s.Of(m).Tried && time.Now().Before(deadline); time.Sleep(time.Millisecond) {
			s.Poll(levels, levels[2:], preset)
		}
	}
	until(levels[2])
	if s.Of(levels[0]).Judged || s.Of(levels[1]).Judged {
		t.Error("a level out of view came first")
	}
	until(levels[0])
	if share, _ := s.Of(levels[0]).Difficulty(); s.Of(levels[0]).Verdict != check.Unbeatable || share < 0.999 {
		t.Errorf("a gap of 3000 px has %+v", s.Of(levels[0]))
	}
	game, _ := games.Find("infinity-run")
	batch := check.BatchFor(games.Spec{Game: game, Seed: 1, Tuning: preset, Level: levels[2].Level})
	batch.Bot = playtest.ModelPlayers[0]
	rows, err := batch.Run(t.Context())
	won := len(slices.DeleteFunc(rows, func(r playtest.Row) bool { return !r.Won() }))
	if got := s.Of(levels[2]).Wins[0]; err != nil || won == 0 || won == batch.Runs || got != float64(won)/float64(batch.Runs) {
		t.Errorf("the novice finishes %d of %d (%v), but is listed with %v", won, batch.Runs, err, got)
	}
	s.Poll(levels, nil, tuning.Default())
	s.Stop()
	if s.Of(levels[0]).Judged {
		t.Error("a verdict outlasted its preset")
	}
}

func TestALevelIsSharedWithTheValuesThatItIsPlayedWith(t *testing.T) {
	text := gaps(t, []int{100}).Levels()[0].Data
	hard, _ := tuning.Builtin("hard")
	edited, _ := tuning.Format().With(hard, "jump.gravity=3000")
	for want, values := range map[string]*tuning.Tuning{"": tuning.Default(), "hard": hard, "presets/gap.toml": edited} {
		p, err := PackOfLevel("gap", text, "hard", values)
		if err != nil || p.Preset != want || want != "" && len(p.PresetFile.Tuning.Changes(values)) > 0 {
			t.Errorf("with %q: %v, %+v", want, err, p)
		}
	}
}

func TestAPathInACommandStaysOneWord(t *testing.T) {
	for _, path := range []string{"/plain/moon.zip", "/a b/it's", `/$(echo no)/"x"'`, "/a;b&c*"} {
		said, err := exec.Command("sh", "-c", "printf %s "+Quoted(path)).Output()
		if err != nil || string(said) != path {
			t.Errorf("a shell takes %s for %s (%v)", path, said, err)
		}
	}
}
