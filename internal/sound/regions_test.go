package sound

import (
	"testing"

	"tunecade/archetypes"
	"tunecade/internal/level"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

func TestEachRegionHasItsOwnTrackByTheClock(t *testing.T) {
	w := sim.NewWorld(1, tuning.Default(), nil, nil)
	w.Run.Clock = 40
	if got := Track("dish", w); got != "dish" {
		t.Errorf("off a course the track is %q", got)
	}
	archetypes.SpawnCourse(w)
	for _, c := range []struct { // out of order, as after rewinds and late starts
		clock float64
		want  string
	}{{130, "orbit"}, {0, "run"}, {90, "glacier"}, {30, "city"}, {70, "dunes"}, {155, "run"}} {
		w.Run.Clock = c.clock
		if got := Track("run", w); got != c.want || !tracks[got].joins {
			t.Errorf("at %v s the track is %q, want %q", c.clock, got, c.want)
		}
	}
	w.Level = &level.Level{Region: level.Dunes}
	if got := Track("run", w); got != "dunes" {
		t.Errorf("a level in the dunes has the track %q", got)
	}
}

func TestARegionsMusicTakesOverOnTheBarLine(t *testing.T) {
	bar := runTheme.barTime
	changed := playing("run", 1)
	listen(changed, 0.2*bar)
	changed.SetMusic("city", 1)
	listen(changed, 0.4*bar)
	if got := changed.music; got.stepTime != bar/stepsPerBar || got.next != 29 {
		t.Errorf("the bar was cut short, and is at step %d", got.next)
	}
	listen(changed, 0.4*bar+0.5*cityTheme.barTime)
	if got := changed.music; got.stepTime != cityTheme.barTime/stepsPerBar || got.next < 24 || got.next > 25 {
		t.Errorf("half a bar after the line the music is at step %d, of %v s each", got.next, got.stepTime)
	}

	changed.SetPaused(true)
	listen(changed, 0.1)
	changed.SetMusic("run", 0)
	if got := changed.music; got.stepTime != bar/stepsPerBar || got.next != 0 {
		t.Error("after a silence, the last region's music has yet to finish")
	}
}
