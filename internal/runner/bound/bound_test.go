package bound_test

import (
	"flag"
	"math"
	"math/rand/v2"
	"testing"

	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/playtest/check"
	"tunecade/internal/runner/bound"
	"tunecade/internal/sim"
)

var courses = flag.Uint64("courses", 8, "random courses in each trial")

// playAtRandom mashes buttons, going back to an earlier moment at each death so as to get deep into the course.
func playAtRandom(spec games.Spec, ticks int, visit func(*sim.World)) {
	w, random := spec.NewWorld(), rand.New(rand.NewPCG(1, 1))
	earlier := []*sim.Snapshot{w.Snapshot()}
	var held components.Buttons
	for range ticks {
		if random.IntN(4) == 0 {
			held ^= components.Jump << random.IntN(4)
		}
		w.Step(sim.Inputs{held})
		if w.Over() {
			w.Restore(earlier[random.IntN(len(earlier))])
			continue
		}
		visit(w)
		if random.IntN(40) == 0 {
			earlier = append(earlier, w.Snapshot())
		}
	}
}

func TestEveryRealRunIsCovered(t *testing.T) {
	t.Parallel()
	tried := 0
	for seed := range *courses / 4 {
		for _, spec := range []games.Spec{randomCourse(seed), wildCourse(seed), furnished(seed), cluttered(seed)} {
			for _, timed := range []bool{false, true} {
				q := bound.Question{Level: spec.Level, Tuning: spec.Level.Tune(spec.Tuning), Start: spec.Start, Goal: math.Inf(1), Timed: timed, Budget: 30_000_000}
				covers := bound.Coverage(t.Context(), q)
				if covers == nil {
					continue
				}
				tried++
				playAtRandom(spec, 60_000, func(w *sim.World) {
					if !covers(w) {
						t.Fatalf("seed %d, timed %v: the runner at tick %d is not covered on\n%s", seed, timed, w.Tick, games.Levels.TOML(spec.Level))
					}
				})
			}
		}
	}
	t.Logf("%d of %d proofs were followed to the end", tried, 2**courses)
	if tried < int(*courses) {
		t.Fail()
	}
}

// Random courses leave so many ways that a wrong rule can hide behind another. Each of these leaves few.
func TestRunsThroughEachKindOfThingAreCovered(t *testing.T) {
	t.Parallel()
	ground := func(x, width, height float64, side level.Side) level.Thing {
		return level.Thing{Kind: "platform", X: x, Width: width, Height: height, Side: side}
	}
	far := ground(700, 300, 140, level.Floor)
	for name, things := range map[string][]level.Thing{
		"under a slab": {ground(200, 800, 140, level.Floor), {Kind: "platform", X: 100, Width: 800, Height: 500, Thickness: 250}},
		"a spring":     {far, {Kind: "spring", X: 300, Elevation: 140}},
		"a fast zone":  {far, {Kind: "zone", X: 100, Width: 700, Tuning: overrides("pace.minimum=900")}},
		"a light zone": {far, {Kind: "zone", X: 100, Width: 700, Tuning: overrides("jump.gravity=1800")}},
		"a portal":     {ground(300, 700, 70, level.Ceiling), {Kind: "portal", X: 420, Height: 200, Side: level.Ceiling, Elevation: 520}},
	} {
		l := &level.Level{Finish: 950, Things: append([]level.Thing{ground(0, 200, 140, level.Floor)}, things...)}
		spec := games.Spec{Game: games.InfinityRun, Tuning: tuned(), Level: l}
		covers := bound.Coverage(t.Context(), bound.Question{Level: l, Tuning: spec.Tuning, Budget: 30_000_000})
		if covers == nil {
			t.Fatalf("%s: the proof gave up", name)
		}
		missed := 0
		playAtRandom(spec, 60_000, func(w *sim.World) {
			if !covers(w) {
				missed++
			}
		})
		if missed > 0 {
			t.Errorf("%s: %d ticks are not covered", name, missed)
		}
	}
}

func TestVerdictsAgreeWithBruteForce(t *testing.T) {
	t.Parallel()
	var checked, forced [check.Unbeatable + 1]int // by verdict
	for seed := range *courses {
		spec := randomCourse(seed)
		if seed%3 > 0 {
			spec = furnished(seed)
		}
		found, err := check.Level(t.Context(), spec.Level, spec.Tuning, nil)
		if err != nil {
			t.Fatal(err)
		}
		checked[found.Verdict]++
		if found.Verdict == check.Undecided {
			t.Logf("seed %d is undecided", seed)
		}
		if bruteForce(spec) {
			forced[found.Verdict]++
			if found.Verdict == check.Unbeatable {
				t.Errorf("brute force beats seed %d, whose verdict is %q:\n%s", seed, found.Verdict, games.Levels.TOML(spec.Level))
			}
		}
		w := spec.NewWorld()
		for _, b := range found.Buttons {
			w.Step(sim.Inputs{b})
		}
		if won := w.Run.Outcome == components.Won; won != (found.Verdict == check.Beatable) {
			t.Errorf("the route of seed %d ends as %v, and its verdict is %q", seed, w.Run.Outcome, found.Verdict)
		}
	}
	for verdict, n := range checked {
		t.Logf("%v: %d, of which brute force beats %d", check.Verdict(verdict), n, forced[verdict])
	}
	if checked[check.Undecided] > int(*courses)/20 || 10*forced[check.Beatable] < 9*checked[check.Beatable] || checked[check.Unbeatable] == 0 {
		t.Error("too few were decided, or the trial is too weak to show a wrong verdict")
	}
}
