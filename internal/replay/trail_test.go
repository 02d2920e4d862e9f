package replay

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/sim"
)

// shortJump is a run that jumps at a tick, for a gap, and plays on until it is over.
func shortJump(tick int) *Run {
	spec := specOf("infinity-run", "pace.minimum=360", "jump.velocity=1080", "jump.gravity=3240")
	spec.Level = &level.Level{Game: spec.Game.ID, Finish: 4000, Things: []level.Thing{
		{Kind: "platform", Width: 1000, Height: 140}, {Kind: "platform", X: 1240, Width: 3000, Height: 140},
	}}
	r := Record(spec)
	for w := r.World(); !w.Over(); {
		var in sim.Inputs
		if w.Tick >= tick && w.Tick < tick+40 {
			in[0] = components.Jump
		}
		r.Step(in)
	}
	return r
}

func TestTheTrailFollowsASliderUntilTheJumpLands(t *testing.T) {
	r := shortJump(140)
	length := r.Length()
	r.Seek(length - 30)
	hash, before := r.World().Hash(), r.Trail()
	r.Retune(must(r.Tuning().With("jump.velocity=1900")))
	after := r.Trail()
	if before.Now.Outcome != components.Died || after.Now.Verdict() != "Survives" || after.Now.End <= length {
		t.Errorf("%q became %q, at tick %d of %d", before.Now.Verdict(), after.Now.Verdict(), after.Now.End, length)
	}
	if !reflect.DeepEqual(before.Was, after.Was) || r.World().Hash() != hash || r.Length() != length {
		t.Error("the trail changed the run")
	}
}

func TestWithNoChangeTheTrailIsThePathAsItWas(t *testing.T) {
	forEachGame(t, func(t *testing.T, spec games.Spec) {
		r := Record(spec)
		play(r, "expert", 500)
		for _, tick := range []int{0, 250, 100, r.Length()} {
			r.Seek(tick)
			trail := r.Trail()
			for seat := range spec.Game.Players {
				if was := trail.Was.Points[seat]; len(was) < 2 || !slices.Equal(was, trail.Now.Points[seat]) {
					t.Errorf("at tick %d the paths of seat %d differ", tick, seat)
				}
			}
		}
	})
}

func TestTheTrailHoldsTheRunnersTerrain(t *testing.T) {
	r := Record(specOf("infinity-run"))
	play(r, "perfect", 1500)
	r.Seek(1200)
	terrain := func() []level.Thing {
		r.Trail()
		return slices.DeleteFunc(archetypes.Things(r.trails.world), func(t level.Thing) bool { return t.Kind != "platform" })
	}
	was := terrain()
	r.Retune(must(r.Tuning().With("terrain.difficulty=1", "terrain.min_window=0.3")))
	if now := terrain(); len(was) == 0 || !slices.Equal(was, now) {
		t.Errorf("%v became %v", was, now)
	}
	if trail := r.Trail(); trail.Now.Verdict() != "Survives" {
		t.Errorf("on held terrain the same inputs gave %q", trail.Now.Verdict())
	}
}

func TestANearMissIsMeasured(t *testing.T) {
	if said := shortJump(140).NearMiss(); !strings.Contains(said, "ms early; the window was") {
		t.Errorf("an early jump gave %q", said)
	}
}

func TestTheTrailKeepsToThePresentLevel(t *testing.T) {
	r := Record(specOf("cellular-duel"))
	w, seats := r.World(), must(r.Spec().Bots("expert"))
	for w.Run.Level == 1 {
		r.Step(w.Poll(seats...))
	}
	began := w.Tick
	play(r, "expert", 10)
	if trail := r.Trail(); trail.From != began || trail.Was.End != w.Tick {
		t.Errorf("round 2 began at tick %d, and the trail runs from %d to %d", began, trail.From, trail.Was.End)
	}
}
