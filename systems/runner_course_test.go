package systems_test

import (
	"slices"
	"testing"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/runner/route"
	"tunecade/internal/sim"
	"tunecade/internal/things"
	"tunecade/systems/runner"
)

func TestTerrainFollowsTheOriginalsMethod(t *testing.T) {
	s := start(t, games.InfinityRun, "phrase.every=0 terrain.sign_time=0 hazards.per_platform=0 pace.minimum=360 terrain.difficulty=0.2")
	runner.LayAhead(s.World, 250)
	platforms, level := archetypes.Platforms.In(s.World), 0
	if first := platforms[0]; first.Right() < 3*360 {
		t.Errorf("the first gap is at %v", first.Right())
	}
	for i, p := range platforms[1:] {
		if !slices.Contains([]float64{70, 140, 210}, p.Surface()) || p.Size.X < 6*70 || p.Size.X > 14*70 {
			t.Errorf("a platform is %v", p.Size)
		}
		if from := platforms[i]; from.Side == p.Side && from.Surface() == p.Surface() {
			level++
			s.near("a level gap's share of the longest jump", (p.Left()-from.Right())/(240+40), 0.55, 0.152)
		}
	}
	if level < 5 {
		t.Errorf("only %d level gaps", level)
	}
}

func TestHazardsAreIntroducedAloneOnTimeAndFollowedByRests(t *testing.T) {
	s := start(t, games.InfinityRun, "phrase.every=0 pace.minimum=400 hazards.per_platform=3")
	runner.LayAhead(s.World, 250)
	due := map[string]float64{"spikes": 9, "beam": 18, "walker": 28, "saw": 52, "flyer": 66}
	busy := 0
	for _, p := range archetypes.Platforms.In(s.World) {
		if p.Crumbles {
			continue
		}
		var kinds []string
		for _, h := range archetypes.Hazards.In(s.World) {
			if h.Position.X >= p.Left() && h.Position.X < p.Right() {
				kinds = append(kinds, s.Kind(h.ID))
			}
		}
		for _, kind := range kinds {
			if first, fresh := due[kind]; fresh && (len(kinds) > 1 || p.Right()/400 < first || p.Left()/400 > first+15) {
				t.Errorf("%s comes first at %.0f s, among %v", kind, p.Left()/400, kinds)
			}
			delete(due, kind)
		}
		if busy++; len(kinds) == 0 {
			busy = 0
		} else if busy > 3 {
			t.Errorf("no rest by x = %v", p.Left())
		}
	}
	if len(due) > 0 {
		t.Errorf("never laid: %v", due)
	}
}

func TestAnEditLaysAgainOnlyWhatNoLongerPasses(t *testing.T) {
	for edit, relaid := range map[string]bool{"jump.velocity=1200": false, "cell.friction=1": false, "pace.minimum=100": true} {
		s := start(t, games.InfinityRun, "terrain.difficulty=1 terrain.clear_start=1")
		before := things.In(s.World)
		s.Retune(with(t, s.Tuning, edit))
		s.hold(0, 1)
		if after := things.In(s.World); (after[1] != before[1]) != relaid {
			t.Errorf("after %s, the next platform went from %+v to %+v", edit, before[1], after[1])
		}
	}
}

func TestALongLevelIsFedInAndCulledAndTerrainFollowsIt(t *testing.T) {
	var things []level.Thing
	for i := range 300 {
		things = append(things, platform(float64(i*100), 100, 140))
	}
	s := start(t, games.InfinityRun, "spark.spacing=0")
	s.World = games.Spec{Game: games.InfinityRun, Tuning: s.Tuning, Level: &level.Level{Things: things}}.NewWorld()
	for perfect := new(route.Perfect); !s.past(50_000)(); s.Step(s.Poll(perfect)) {
		if len(s.IDs()) > 50 {
			t.Fatalf("%d entities at tick %d", len(s.IDs()), s.Tick)
		}
	}
	s.wantFate(components.Alive)
}

func TestALateStartHasThePaceOfThatPlace(t *testing.T) {
	s := start(t, games.InfinityRun, "", platform(0, 1000, 140), ceiling(1200, 50_000, 70))
	s.World = games.Spec{Game: games.InfinityRun, Tuning: s.Tuning, Level: s.Level, Start: 20}.NewWorld()
	s.hold(0, 1)
	s.near("x", s.runner().Position.X, 7800+7, 0.1)
	s.near("the elevation", s.feet(), 70, 0)
}

func TestTheCameraPullsBackToShowItsLookahead(t *testing.T) {
	for pace, want := range map[string]float64{"360": level.ViewWidth, "2000": (2000*1.6 + 40) / 0.8} {
		s := start(t, games.InfinityRun, "pace.minimum="+pace, ground)
		s.hold(0, sim.Ticks(1))
		s.near("the width", s.Camera.Size.X, want, 1e-6)
		s.near("the runner's place", (s.runner().Position.X-s.Camera.Box().Min.X)/want, 0.2, 1e-9)
	}
}
