package view

import (
	"image/color"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"tunecade/archetypes"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/internal/things"
	"tunecade/internal/tools/windowtest"
)

// crowd scatters cells of radius 2 to 6 over a dish that is a number of screens in area.
func crowd(cells int, screens float64) *sim.World {
	w, random := dish(cell("player", 640, 360, 5)), rand.New(rand.NewPCG(1, 1))
	size := screen.Scale(math.Sqrt(screens))
	archetypes.Dishes.In(w)[0].Torus = num.Torus(size)
	for range cells {
		things.Place(w, cell("cell", random.Float64()*size.X, random.Float64()*size.Y, 2+4*random.Float64()))
	}
	return w
}

// benchmarkDrawing times a frame twice. "submit" is the game's own work of handing it to
// Ebitengine. "finish" waits for the pixels too, which on software GL is also CPU time.
func benchmarkDrawing(b *testing.B, draw func(dst *ebiten.Image)) {
	dst, dot := ebiten.NewImage(level.ViewWidth, level.ViewHeight), ebiten.NewImage(1, 1)
	defer dst.Deallocate()
	submit := func() {
		draw(dst)
		dst.DrawImage(dot, nil) // package vector holds shapes back until the image is next used
	}
	finish := func() {
		dot.Clear()
		dot.DrawImage(dst, nil)
		dot.At(0, 0)
	}
	submit() // the first frame compiles shaders and grows buffers
	finish()
	b.Run("submit", func(b *testing.B) {
		for b.Loop() {
			submit()
			b.StopTimer()
			finish()
			b.StartTimer()
		}
	})
	b.Run("finish", func(b *testing.B) {
		for b.Loop() {
			submit()
			finish()
		}
	})
}

func benchmarkWorld(b *testing.B, w *sim.World) {
	r := renderer(b)
	benchmarkDrawing(b, func(dst *ebiten.Image) { r.Draw(dst, w, Options{Fraction: 1}) })
}

// BenchmarkCells draws 10,000 cells that are all on screen. The renderer's frame includes the field behind them.
func BenchmarkCells(b *testing.B) {
	w := crowd(10_000, 1)
	b.Run("renderer", func(b *testing.B) { benchmarkWorld(b, w) })
	for name, smooth := range map[string]bool{"FillCircle": true, "FillCircle-jagged": false} {
		b.Run(name, func(b *testing.B) {
			windowtest.NeedGraphics(b)
			benchmarkDrawing(b, func(dst *ebiten.Image) {
				for _, c := range archetypes.Cells.In(w) {
					vector.FillCircle(dst, float32(c.Position.X), float32(c.Position.Y), float32(c.R), color.Black, smooth)
				}
			})
		})
	}
}

// BenchmarkOffScreen has about 100 cells on screen, without and with 100,000 others.
func BenchmarkOffScreen(b *testing.B) {
	b.Run("none", func(b *testing.B) { benchmarkWorld(b, crowd(100, 1)) })
	b.Run("100000", func(b *testing.B) { benchmarkWorld(b, crowd(100_000, 1000)) })
}

func BenchmarkCourse(b *testing.B) {
	for region := level.Peaks; region <= level.Orbit; region++ {
		w := obstacleCourse()
		w.Level = &level.Level{Region: region}
		b.Run(region.String(), func(b *testing.B) { benchmarkWorld(b, w) })
	}
}
