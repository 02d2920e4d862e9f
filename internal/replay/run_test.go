package replay

import (
	"math/rand/v2"
	"testing"
	"time"

	"tunecade/internal/games"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

func TestSeekFindsEveryTickAgain(t *testing.T) {
	forEachGame(t, func(t *testing.T, spec games.Spec) {
		live := Record(spec)
		hashes := append([]uint64{live.World().Hash()}, play(live, "expert", 120)...)
		edit(live)
		hashes = append(hashes, play(live, "expert", 500)...)
		forgetful := Watch(saved(live))
		forgetful.SetMemory(0)
		random := rand.New(rand.NewPCG(1, 1))
		for name, r := range map[string]*Run{"live": live, "watched": Watch(saved(live)), "with no snapshots": forgetful} {
			for range 30 {
				tick := random.IntN(len(hashes))
				if r.Seek(tick); r.World().Hash() != hashes[tick] {
					t.Fatalf("%s: tick %d differs", name, tick)
				}
			}
			if r.Seek(1 << 30); r.World().Tick != live.Length() || r.Advance() || r.Divergence() != nil {
				t.Errorf("%s: ended at tick %d, with divergence %v", name, r.World().Tick, r.Divergence())
			}
		}
	})
}

func TestPlayingOnDropsTheFutureAndKeepsThePresentValues(t *testing.T) {
	r := Record(specOf("infinity-run"))
	play(r, "idle", 100)
	edit(r)
	play(r, "idle", 50)
	r.Seek(40)
	if r.Length() != 150 || r.Result().Ticks != 150 {
		t.Fatal("looking back lost the future")
	}
	r.Step(sim.Inputs{})
	if edits := r.Edits(); r.Length() != 41 || len(edits) != 1 || edits[0].Tick != 40 || r.World().Tuning.Jump.Velocity != 1150 {
		t.Errorf("length %d, edits %v", r.Length(), edits)
	}
}

func TestWhatKeepsARunStandard(t *testing.T) {
	for name, c := range map[string]struct {
		do       func(*Run)
		standard bool
	}{
		"nothing":            {func(*Run) {}, true},
		"a look back":        {func(r *Run) { r.Seek(3); r.Seek(r.Length()) }, true},
		"an edit taken back": {func(r *Run) { edit(r); r.Retune(tuning.Default()) }, true},
		"an edit":            {edit, false},
		"a rewind":           {func(r *Run) { r.Seek(3) }, false},
	} {
		r := Record(specOf("infinity-run"))
		play(r, "idle", 10)
		c.do(r)
		if play(r, "idle", 10); r.Standard() != c.standard || Watch(saved(r)).Standard() != c.standard {
			t.Errorf("after %s, Standard is %v", name, r.Standard())
		}
	}
	late := specOf("infinity-run")
	if late.Start = 30; Record(late).Standard() {
		t.Error("a late start is standard")
	}
}

func TestTakingOverLeavesTheReplayAlone(t *testing.T) {
	forEachGame(t, func(t *testing.T, spec games.Spec) {
		original := saved(tinkered(spec))
		r := Watch(original)
		r.Seek(120)
		play(r, "novice", 100)
		for _, rec := range []*Recording{original, saved(r)} {
			if err := rec.Verify(t.Context()); err != nil {
				t.Error(err)
			}
		}
	})
}

func TestMemoryStaysUnderItsCapOnASwarm(t *testing.T) {
	spec := specOf("cellular")
	spec.Tuning = must(tuning.Builtin("swarm"))
	r := Record(spec)
	limit := 4 * r.Memory()
	r.SetMemory(limit)
	hashes := play(r, "expert", 10*snapshotEvery)
	if len(hashes) < 6*snapshotEvery || r.Memory() > limit || len(r.snapshots.all) < 3 {
		t.Errorf("after %d ticks, %d snapshots take %d bytes of %d", len(hashes), len(r.snapshots.all), r.Memory(), limit)
	}
	if r.Seek(77); r.World().Hash() != hashes[76] {
		t.Error("a seek between thinned snapshots went wrong")
	}
}

func TestSurveyFindsADivergenceAheadOfThePlayhead(t *testing.T) {
	rec := saved(tinkered(specOf("infinity-run")))
	rec.Edits[0].Set = []string{"pace.minimum=300"}
	r := Watch(rec)
	for done := false; !done; {
		done = r.Survey(time.Microsecond)
	}
	if d := r.Divergence(); d == nil || d.Tick != 101 || r.World().Tick != 0 {
		t.Fatalf("divergence %v, playhead %d", d, r.World().Tick)
	}
	r.Seek(150)
	play(r, "idle", 10)
	if err := saved(r).Verify(t.Context()); err != nil {
		t.Errorf("taken over after its divergence: %v", err)
	}
}

func TestTheGhostKeepsPace(t *testing.T) {
	best := Record(specOf("infinity-run"))
	hashes := play(best, "average", 200)
	ghost := NewGhost(saved(best))
	for _, tick := range []int{1, 2, 150, 20, 200} {
		if w := ghost.At(tick); w == nil || w.Hash() != hashes[tick-1] {
			t.Errorf("the ghost is astray at tick %d", tick)
		}
	}
	other := saved(best)
	other.Spec.Tuning = must(other.Spec.Tuning.With("pace.minimum=300"))
	if ghost.At(201) != nil || NewGhost(other).At(50) != nil {
		t.Error("a ghost showed what never happened")
	}
}

func TestAFarSeekInAFreshReplayIsSpreadOverFrames(t *testing.T) {
	spec := specOf("cellular")
	spec.Tuning = must(tuning.Builtin("swarm"))
	played := Record(spec)
	hashes := play(played, "expert", 100)

	r, frames := Watch(played.Recording()), 1
	for !r.Approach(len(hashes) + 1000) {
		frames++
	}
	if frames < 3 || r.World().Hash() != hashes[len(hashes)-1] {
		t.Errorf("after %d frames it is at tick %d of %d", frames, r.World().Tick, len(hashes))
	}
	if !r.Approach(1) || !r.Approach(90) || r.World().Hash() != hashes[89] {
		t.Error("what has been played once should be reached at once")
	}
}
