package model

import (
	"fmt"
	"math"
	"testing"

	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/things"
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

// BenchmarkDriftAfterAnEdit is the frame in which a dish of thousands starts to be played ahead again.
func BenchmarkDriftAfterAnEdit(b *testing.B) {
	ws, d := open(b, "width = 4000\nheight = 3000\n"+shaped), Drift{}
	ws.Tool, ws.Stroke, ws.Brush.Size = &things.Cell.Kind, Scatter, 2500
	ws.click(at(2000, 1500))
	ws.Select(1)
	for b.Loop() {
		ws.Nudge(num.V(1, 0))
		d.Advance(ws, 3)
	}
	b.ReportMetric(float64(len(d.Tracks)), "cells")
}
