package pathfinder_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/components/events"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/runner/pathfinder"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

// longCourse takes about a minute, with every kind of thing and some 300 sparks. Its last gap is as wide as is asked.
func longCourse(seed uint64, lastGap float64) games.Spec {
	random := rand.New(rand.NewPCG(seed, 1))
	values, _ := tuning.Default().With("pace.minimum=420")
	floaty, _ := values.With("jump.gravity=1800")
	l := &level.Level{Game: games.InfinityRun.ID}
	x := 0.0
	for i := range 20 {
		add := func(t level.Thing) {
			t.X += x
			l.Things = append(l.Things, t)
		}
		add(level.Thing{Kind: "platform", Width: 1100, Height: 140})
		for n := range 15 {
			add(level.Thing{Kind: "spark", X: 150 + 12*float64(n), Elevation: 150})
		}
		gap := 100 + 10*float64(random.IntN(8))
		switch kind := []string{"spikes", "beam", "saw", "walker", "flyer", "spring", "platform", "zone"}[random.IntN(8)]; kind {
		case "spring":
			add(level.Thing{Kind: kind, X: 1030, Elevation: 140})
		case "platform":
			add(level.Thing{Kind: kind, X: 400, Width: 500, Height: 280, Thickness: 35})
		case "zone":
			add(level.Thing{Kind: kind, X: 500, Width: 500, Tuning: tuning.Pick(floaty, func(f tuning.Field) bool { return f.Key == "jump.gravity" })})
		default:
			add(level.Thing{Kind: kind, X: 550, Elevation: 140, Width: 70})
		}
		if i == 19 {
			add(level.Thing{Kind: "platform", X: 1100 + gap, Width: 1000, Height: 140})
			x, gap = x+1000+gap, lastGap
		}
		x += 1100 + gap
	}
	l.Things, l.Finish = append(l.Things, level.Thing{Kind: "platform", X: x, Width: 900, Height: 140}), x+600
	return games.Spec{Game: games.InfinityRun, Tuning: values, Level: l}
}

func TestALongCourseIsPassedWithoutItsShieldAndChasedForItsMedals(t *testing.T) {
	spec := longCourse(1, 150)
	way, err := pathfinder.Find(t.Context(), spec.NewWorld(), pathfinder.Options{})
	if err != nil {
		t.Fatal(err)
	}
	careful, hits := play(spec, way.Buttons)
	if careful.Run.Outcome != components.Won || hits > 0 {
		t.Errorf("the way ends as %v, after %d hits", careful.Run.Outcome, hits)
	}
	greedy, _ := play(spec, pathfinder.Chase(t.Context(), spec.NewWorld(), pathfinder.Aim{Sparks: true}).Buttons)
	if taken := archetypes.Runners.In(greedy)[0].Collected; greedy.Run.Outcome != components.Won || taken != 300 {
		t.Errorf("the chase for sparks ends as %v, with %d", greedy.Run.Outcome, taken)
	}
	hasty, _ := play(spec, pathfinder.Chase(t.Context(), spec.NewWorld(), pathfinder.Aim{Haste: true}).Buttons)
	if least := spec.Level.Finish / 420 / spec.Tuning.Pace.Sprint; hasty.Run.Outcome != components.Won || sim.Seconds(hasty.Tick) > 1.005*least {
		t.Errorf("the hasty chase ends as %v after %.2f s, and a sprint all the way takes %.2f", hasty.Run.Outcome, sim.Seconds(hasty.Tick), least)
	}
}

// play returns how a run ends, and how many shields it spent.
func play(spec games.Spec, buttons []components.Buttons) (w *sim.World, hits int) {
	w = spec.NewWorld()
	for _, b := range buttons {
		w.Step(sim.Inputs{b})
		if slices.ContainsFunc(w.Events, func(e sim.Event) bool { return e.Kind == events.Shattered }) {
			hits++
		}
	}
	return w, hits
}

func BenchmarkFind(b *testing.B) {
	for _, gap := range []float64{150, 360, 400, 425} {
		b.Run(fmt.Sprint("last gap ", gap), func(b *testing.B) {
			for b.Loop() {
				way, _ := pathfinder.Find(b.Context(), longCourse(1, gap).NewWorld(), pathfinder.Options{})
				b.ReportMetric(float64(pathfinder.Tightest(way.Presses)), "ticks/window")
			}
		})
	}
}
