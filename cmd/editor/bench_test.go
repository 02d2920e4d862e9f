package main

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/tools/windowtest"
)

// largeLevels makes levels of n things, in which a thing can be picked at (300, 650).
var largeLevels = map[string]func(n int) *level.Level{
	"course": func(n int) *level.Level {
		l := &level.Level{Game: "infinity-run"}
		for i := range n / 2 {
			x := float64(i) * 1540
			l.Things = append(l.Things,
				level.Thing{Kind: "platform", X: x, Width: 1400, Height: 140}, level.Thing{Kind: "spikes", X: x + 700, Width: 70, Elevation: 140})
		}
		return l
	},
	"dish": func(n int) *level.Level {
		across := int(math.Ceil(math.Sqrt(float64(n))))
		l := &level.Level{Game: "cellular", Width: float64(across) * 100, Height: float64(across) * 100}
		l.Things = []level.Thing{{Kind: "player", X: 50, Y: 100}}
		for i := range n - 1 {
			l.Things = append(l.Things, level.Thing{Kind: "cell", X: float64(i%across) * 100, Y: float64(i/across)*100 + 50, Radius: 10 + float64(i%25), VX: 20})
		}
		return l
	},
}

// BenchmarkLargeLevel times the real program's frames, without their drawing, while drafts and checks run behind.
func BenchmarkLargeLevel(b *testing.B) {
	for _, sort := range []string{"course", "dish"} {
		for _, n := range []int{1000, 10_000} {
			b.Run(fmt.Sprint(sort, "/", n), func(b *testing.B) {
				path := windowtest.TempFile(b, "large.toml", string(games.Levels.TOML(largeLevels[sort](n))))
				w := start(b, windowtest.Options{})
				var opens, drags, dragsOfAll, saves []float64
				for b.Loop() {
					opens = append(opens, milliseconds(func() { w.Drop(path) }))
					w.WantValue("things", float64(n))
					drags = append(drags, w.timeDrag()...)
					w.Ctrl(ebiten.KeyZ)
					w.Ctrl(ebiten.KeyA)
					dragsOfAll = append(dragsOfAll, w.timeDrag()...)
					saves = append(saves, milliseconds(func() { w.Ctrl(ebiten.KeyS) }))
					w.WantNo("large *")
					w.Ctrl(ebiten.KeyZ)
					w.Ctrl(ebiten.KeyS)
				}
				b.ReportMetric(0, "ns/op")
				for unit, times := range map[string][]float64{"open-ms": opens, "drag-ms": drags, "drag-all-ms": dragsOfAll, "save-ms": saves} {
					slices.Sort(times)
					b.ReportMetric(times[len(times)/2], unit)
				}
				b.ReportMetric(slices.Max(drags), "worst-drag-ms")
			})
		}
	}
}

// timeDrag drags what is at (300, 650), and returns the time of each frame from the press on.
func (w window) timeDrag() []float64 {
	from := w.at(300, 650)
	w.Move(from)
	frames := []float64{milliseconds(func() { w.MouseDown(ebiten.MouseButtonLeft) })}
	w.KeyDown(ebiten.KeyControlLeft) // off the grid, every frame is an edit
	for i := range 120 {
		frames = append(frames, milliseconds(func() { w.Move(windowtest.Point{X: from.X + float64(i+5), Y: from.Y}) }))
	}
	w.MouseUp(ebiten.MouseButtonLeft)
	w.KeyUp(ebiten.KeyControlLeft)
	w.Want("large *")
	return frames
}

func milliseconds(do func()) float64 {
	began := time.Now()
	do()
	return time.Since(began).Seconds() * 1000
}
