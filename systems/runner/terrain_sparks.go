package runner

import (
	"math"

	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/runner/reach"
	"tunecade/internal/things"
)

// mostSparks is the most in one trail, however long the flight.
const mostSparks = 8

// layTrail spreads sparks along a flight that begins at a time, where the runner's body will be.
func (g *generator) layTrail(f reach.Flight, start float64) {
	t := g.Tuning
	if t.Spark.Spacing == 0 || g.Bare || f.Seconds <= 0 {
		return
	}
	parts := num.Clamp(math.Round(f.Seconds/t.Spark.Spacing), 2, mostSparks+1)
	for i := 1.0; i < parts; i++ {
		after := f.Seconds * i / parts
		x := g.model.Where(start+after) + num.Half(t.Runner.Width-t.Spark.Size)
		elevation := f.Feet + f.Height(after) + num.Half(t.Runner.Height-t.Spark.Size)
		if elevation >= 0 && elevation+t.Spark.Size <= level.ViewHeight {
			things.Place(g.World, level.Thing{Kind: things.Spark.Name, X: math.Round(x), Elevation: math.Round(elevation), Side: f.Side})
		}
	}
}

// layRow spreads sparks along the last platform, from one time to another, low enough for a slide.
func (g *generator) layRow(from, until float64) {
	t := g.Tuning
	lowered := max(0, num.Half(t.Runner.Height-t.Spark.Size)-2)
	g.layTrail(reach.Flight{Side: g.last.Side, Feet: g.last.Surface() - lowered, Seconds: until - from}, from)
}
