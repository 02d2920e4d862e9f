package runner_test

import (
	"testing"

	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/systems/runner"
	"tunecade/tuning"
)

func TestRegionsTakeTurnsUnlessOneIsNamed(t *testing.T) {
	classic, _ := tuning.Builtin("classic")
	old, _ := tuning.Default().With(tuning.Off()...)
	named := &level.Level{Game: games.InfinityRun.ID, Region: level.Glacier}
	for clock, want := range map[float64]string{-1: "peaks", 29.9: "peaks", 30: "city", 75: "dunes", 90: "glacier", 149: "orbit", 150: "peaks"} {
		for _, l := range []*level.Level{nil, {}} {
			if got := runner.RegionAt(l, tuning.Default(), clock); got.String() != want {
				t.Errorf("at %v s the region is %v, want %v", clock, got, want)
			}
		}
		for _, off := range []*tuning.Tuning{classic, old} {
			if runner.RegionAt(nil, off, clock) != level.Peaks || runner.RegionAt(named, off, clock) != level.Glacier {
				t.Errorf("at %v s the region has changed, with regions off", clock)
			}
		}
		if got := runner.RegionAt(named, tuning.Default(), clock); got != level.Glacier {
			t.Errorf("at %v s a level has left its region for %v", clock, got)
		}
	}
}

func TestARegionEndsWhenItSaysItWill(t *testing.T) {
	for _, each := range []string{"1", "7.5", "30"} {
		values, _ := tuning.Default().With("terrain.region_time=" + each)
		for clock := 0.3; clock < 200; clock += 1.9 {
			now, end := runner.RegionAt(nil, values, clock), clock+runner.RegionLeft(nil, values, clock)
			if runner.RegionAt(nil, values, end-1e-9) != now && end-clock > 1e-9 || runner.RegionAt(nil, values, end+1e-9) == now {
				t.Fatalf("with %s s each, the region at %v s does not end at %v s", each, clock, end)
			}
		}
	}
}
