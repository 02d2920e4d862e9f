package replay

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/sim"
	"tunecade/internal/things"
	"tunecade/tuning"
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

// playOn plays the recorded buttons on from the playhead, and returns where the players go.
func playOn(r *Run, to int) Path {
	inputs := r.Recording().Inputs
	if r.World().Over() {
		r.FollowTrail()
	}
	return trace(r.Shown().Clone(), to, func(shown *sim.World) bool {
		r.Step(inputs[min(shown.Tick, len(inputs)-1)])
		shown.Restore(r.World().Snapshot())
		return true
	})
}

// editedAtRandom plays a run, moves its playhead and changes its values, all by its seed.
func editedAtRandom(spec games.Spec) *Run {
	fields := slices.DeleteFunc(slices.Clone(tuning.Fields()), func(f tuning.Field) bool {
		return !slices.Contains(spec.Game.Sections, f.Section) || f.Section == "dish"
	})
	random := rand.New(rand.NewPCG(spec.Seed, 0))
	change := func(r *Run) {
		f := fields[random.IntN(len(fields))]
		r.Retune(must(r.Tuning().With(fmt.Sprint(f.Key, "=", []float64{f.Min, f.Max}[random.IntN(2)]))))
	}
	r := Record(spec)
	play(r, "novice", random.IntN(600))
	if spec.Seed%3 == 0 {
		change(r) // an edit in the past
	}
	play(r, []string{"novice", "idle"}[spec.Seed%2], 1+random.IntN(400))
	r.Seek(r.Length() - []int{0, random.IntN(60), random.IntN(r.Length())}[random.IntN(3)])
	for range random.IntN(6) {
		change(r)
		r.Trail()
	}
	return r
}

func TestPlayingOnDoesWhatTheTrailShows(t *testing.T) {
	forEachGame(t, func(t *testing.T, spec games.Spec) {
		parted := 0
		for spec.Seed = range 60 {
			r := editedAtRandom(spec)
			trail := r.Trail()
			if !reflect.DeepEqual(trail.Now.Points, trail.Was.Points) {
				parted++
			}
			if r.Shown().Run.Level != r.World().Run.Level {
				continue // the trail ends with its level, before the playhead
			}
			got := playOn(r, trail.Now.End)
			if got.End != trail.Now.End || got.Verdict() != trail.Now.Verdict() {
				t.Fatalf("seed %d: the trail says %q at tick %d, and play %q at %d", spec.Seed, trail.Now.Verdict(), trail.Now.End, got.Verdict(), got.End)
			}
			for seat, points := range got.Points {
				if shown := trail.Now.Points[seat]; !slices.Equal(points, shown[max(0, len(shown)-len(points)):]) {
					t.Fatalf("seed %d: seat %d leaves the trail", spec.Seed, seat)
				}
			}
			if err := saved(r).Verify(t.Context()); err != nil {
				t.Fatalf("seed %d: %v", spec.Seed, err)
			}
		}
		if parted < 8 {
			t.Errorf("the values changed the path only %d times", parted)
		}
	})
}

// The runner jumps too early for the first gap of seed 5, and hits the wall beyond it.
func TestAHigherJumpSavesARunFromAnyPlayheadOfItsFlight(t *testing.T) {
	for playhead := 189; playhead <= 236; playhead++ {
		spec := specOf("infinity-run")
		spec.Seed, spec.Tuning = 5, must(spec.Tuning.With(tuning.Off()...)) // for a first gap that needs a high jump
		r := Record(spec)
		for w := r.World(); !w.Over(); {
			r.Step(sim.Inputs{components.Jump * components.Buttons(min(1, w.Tick/189))})
		}
		terrain := things.In(r.World())[:2]
		r.Seek(playhead)
		r.Retune(must(r.Tuning().With("jump.velocity=1700")))
		trail := r.Trail()
		playOn(r, trail.Now.End)
		if trail.Was.Cause != components.HitWall || trail.Now.Verdict() != "Survives" || r.World().Over() || trail.Now.End < 240 {
			t.Fatalf("from tick %d, %q became %q at tick %d", playhead, trail.Was.Verdict(), trail.Now.Verdict(), trail.Now.End)
		}
		if now := things.In(r.World()); now[0] != terrain[0] || now[1].X != terrain[1].X {
			t.Fatalf("from tick %d the gap in %v became that in %v", playhead, terrain, now)
		}
	}
}

func TestWithNoTrailShownAnEditTakesHoldAtThePlayhead(t *testing.T) {
	r := shortJump(140)
	r.Seek(150)
	r.Retune(must(r.Tuning().With("jump.velocity=1900")))
	r.Trail()
	r.HideTrail()
	r.Step(sim.Inputs{})
	if edits := r.Edits(); len(edits) != 1 || edits[0].Tick != 150 {
		t.Errorf("the edits are %v", edits)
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
