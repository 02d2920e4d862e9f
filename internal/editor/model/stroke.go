package model

import (
	"math"

	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/things"
)

// A Stroke is what a press and a drag do with the tool's kind of thing.
type Stroke int

// The strokes.
const (
	One     Stroke = iota // places one, and sizes it
	Slab                  // likewise, for a platform that floats
	Trail                 // lays sparks along a line or a flight
	Wall                  // lays rocks along a line
	Flow                  // draws out a current, which runs the way of the drag
	Scatter               // paints with cells
	Erase                 // removes cells
)

// A WallStyle is how a wall is laid.
type WallStyle struct {
	Radius float64 `unit:"px" range:"5 500" help:"Of each rock"`
}

// A TrailStyle is how sparks are laid.
type TrailStyle struct {
	Along   int     `choices:"line jump flip fall" help:"A line, or the runner's real flight from the nearest surface or from a spring. A fall takes no button"`
	Spacing float64 `unit:"px" range:"20 700" help:"From one spark to the next"`
}

// fresh returns a new thing that does something as it is.
func (ws *Workspace) fresh(kind *level.Kind, stroke Stroke) level.Thing {
	t := kind.New()
	if ready := mannerOf(&t).fresh; ready != nil {
		ready(&t, ws)
	}
	switch stroke {
	case Slab:
		t.Width, t.Thickness = 280, 35
	case Wall:
		t.Radius = ws.Wall.Radius
	}
	return t
}

// Preview returns the thing that the tool would place at the cursor.
func (ws *Workspace) Preview(c Cursor) level.Thing {
	t := ws.fresh(ws.Tool, ws.Stroke)
	ws.space().put(&t, c)
	return ws.Tool.Fit(&t)
}

// Previews returns all that a click would place.
func (ws *Workspace) Previews(c Cursor) []level.Thing {
	switch ws.Stroke {
	case Trail:
		return ws.trail(c)(c)
	case Scatter, Erase:
		return nil
	}
	return []level.Thing{ws.Preview(c)}
}

// place begins the tool's stroke.
func (ws *Workspace) place(c Cursor) error {
	switch {
	case ws.Stroke == Trail:
		return ws.lay("trail", c, ws.trail(c))
	case ws.Stroke == Wall:
		return ws.lay("wall", c, func(to Cursor) []level.Thing { return ws.wall(c, to) })
	case ws.Stroke == Flow:
		return ws.lay("new current", c, func(to Cursor) []level.Thing { return []level.Thing{ws.current(c, to)} })
	case ws.Stroke == Erase, ws.Stroke == Scatter && c.Add:
		ws.erase(c)
		return nil
	case ws.Stroke == Scatter:
		ws.scatter(c)
		return nil
	}
	label := "new " + ws.Tool.Name
	if err := ws.add(label, ws.Preview(c)); err != nil {
		return err
	}
	if handles := ws.Handles(); len(handles) > 0 {
		ws.drag.from = handles[0].At
		ws.pull(label, handles[0])
	}
	return nil
}

// lay makes a drag add, and select, the things that upTo gives for wherever it has got to.
func (ws *Workspace) lay(label string, from Cursor, upTo func(Cursor) []level.Thing) error {
	before := ws.drag.before
	ws.drag.to = func(_ num.Vec, c Cursor) { _ = ws.addTo(before, label, upTo(c)) } // at the limit, the stroke stops growing
	return ws.addTo(before, label, upTo(from))
}

// onGrid is where the cursor is, snapped but not wrapped.
func (ws *Workspace) onGrid(c Cursor) num.Vec {
	return num.V(roundTo(c.At.X, ws.step(c)), roundTo(c.At.Y, ws.step(c)))
}

// wall returns rocks from one place to another, overlapping so that no cell gets between them.
func (ws *Workspace) wall(from, to Cursor) (rocks []level.Thing) {
	const spacing = 1.2 // radii, at most
	a, b, rock := ws.onGrid(from), ws.onGrid(to), ws.Preview(from)
	gaps := math.Ceil(b.Sub(a).Len() / (spacing * rock.Radius))
	for i := range int(gaps) + 1 {
		ws.space().put(&rock, Cursor{At: a.Lerp(b, float64(i)/max(1, gaps)), Free: true})
		rocks = append(rocks, rock)
	}
	return rocks
}

// current returns the current between two corners. It pushes along its length, towards the second.
func (ws *Workspace) current(from, to Cursor) level.Thing {
	t, a, b := ws.Preview(from), ws.onGrid(from), ws.onGrid(to)
	if a == b {
		return t
	}
	way, box := b.Sub(a), union(num.Box{Min: a, Max: a}, num.Box{Min: b, Max: b})
	ws.space().put(&t, Cursor{At: box.Min, Free: true})
	t.Width, t.Height = max(ws.Grid, box.Size().X), max(ws.Grid, box.Size().Y)
	t.AX, t.AY = math.Copysign(usualPush, way.X), 0
	if t.Height > t.Width {
		t.AX, t.AY = 0, math.Copysign(usualPush, way.Y)
	}
	return t
}

// trail returns the sparks that a drag from a place lays. A click lays one, or the whole of a flight.
func (ws *Workspace) trail(from Cursor) func(Cursor) []level.Thing {
	guide := ws.trailGuide(&from)
	if guide.Flights == nil {
		first := ws.ShapeOf(ws.Preview(from)).Centre()
		return func(c Cursor) []level.Thing {
			return ws.sparksAlong([]num.Vec{first, ws.ShapeOf(ws.Preview(c)).Centre()}, math.Inf(1))
		}
	}
	return func(c Cursor) []level.Thing {
		if c == from {
			c.At.X = math.Inf(1)
		}
		return ws.sparksAlong(guide.Flights[0].Middles, c.At.X)
	}
}

// trailGuide is the flight from a spring under the cursor, or from the nearest surface.
func (ws *Workspace) trailGuide(c *Cursor) Guide {
	if c == nil || ws.Trail.Along == 0 {
		return Guide{}
	}
	all := ws.Level().Things
	for i, s := range ws.Shapes() {
		if all[i].Kind == things.Spring.Name && s.Touches(c.At, 2*c.Reach) {
			return ws.guideFrom(ws.takeOffAt(all[i]), 0)
		}
	}
	f, found := footingNear(all, num.V(roundTo(c.At.X, ws.step(*c)), c.At.Y), math.Inf(1))
	if !found {
		return Guide{}
	}
	f.X -= ws.Tuning.Runner.Width / 2
	return ws.guideFrom(f, [...]components.Buttons{components.Jump, components.Flip, 0}[ws.Trail.Along-1])
}

// sparksAlong spaces sparks along a path as far as an x. It passes over places that are out of the view or have a spark.
func (ws *Workspace) sparksAlong(path []num.Vec, end float64) (sparks []level.Thing) {
	size, taken := ws.Tuning.Spark.Size, map[num.Vec]bool{}
	for _, t := range ws.levelBefore().Things {
		if t.Kind == things.Spark.Name {
			taken[num.V(t.X, t.Side.Y(t.Elevation))] = true
		}
	}
	for _, at := range spaced(path, ws.Trail.Spacing) {
		corner := num.V(math.Round(at.X-size/2), math.Round(at.Y+size/2))
		if at.X <= end && at.Y > 0 && corner.Y <= level.ViewHeight && !taken[corner] {
			sparks = append(sparks, level.Thing{Kind: things.Spark.Name, X: corner.X, Elevation: level.Floor.Y(corner.Y)})
		}
	}
	return sparks
}

// spaced returns a path's first point, and others at even distances along it.
func spaced(path []num.Vec, spacing float64) (points []num.Vec) {
	const rounding = 1e-6
	next := 0.0 // px along the present piece
	for i := 1; i < len(path); i++ {
		piece := path[i].Sub(path[i-1])
		for ; next <= piece.Len()+rounding; next += spacing {
			points = append(points, path[i-1].Add(piece.WithLen(next)))
		}
		next -= piece.Len()
	}
	return points
}
