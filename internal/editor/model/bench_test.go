package model

import (
	"fmt"
	"math"
	"testing"

	"tunecade/internal/games"
	"tunecade/internal/level"
)

// BenchmarkOpenDish times all that comes before the first picture of a dish, in which every cell is in view.
func BenchmarkOpenDish(b *testing.B) {
	for _, n := range []int{1000, 10_000, level.MaxThings} {
		across := int(math.Ceil(math.Sqrt(float64(n))))
		l := &level.Level{Game: "cellular", Width: float64(across) * 100, Height: float64(across) * 100}
		for i := range n {
			l.Things = append(l.Things, level.Thing{Kind: "cell", X: float64(i%across) * 100, Y: float64(i/across) * 100, Radius: 10 + float64(i%300)/10})
		}
		text := string(games.Levels.TOML(l))
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for b.Loop() {
				workspace := open(b, text)
				new(Scene).Show(workspace, workspace.Extent())
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*n), "µs/cell")
		})
	}
}
