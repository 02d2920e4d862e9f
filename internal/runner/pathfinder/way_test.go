package pathfinder_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/runner/pathfinder"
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
			add(level.Thing{Kind: "spark", X: 70 * float64(n), Elevation: 150})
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

func BenchmarkFind(b *testing.B) {
	for _, gap := range []float64{150, 300, 360, 400, 425, 600} {
		b.Run(fmt.Sprint("last gap ", gap), func(b *testing.B) {
			for b.Loop() {
				way, _ := pathfinder.Find(b.Context(), longCourse(1, gap).NewWorld(), pathfinder.Options{})
				b.ReportMetric(float64(pathfinder.Tightest(way.Presses)), "ticks/window")
				b.Log(way.Through, way.Proof != nil, len(way.Presses), way.Unmeasured)
			}
		})
	}
}
