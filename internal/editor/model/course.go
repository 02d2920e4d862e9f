package model

import (
	"math"

	"tunecade/archetypes"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/runner/reach"
	"tunecade/internal/sim"
	"tunecade/internal/things"
	"tunecade/tuning"
)

// courseSpace is the space of a runner's level. A thing is placed by its x, and by an elevation from the floor or the ceiling.
type courseSpace struct{ *Workspace }

func (courseSpace) grid() float64 { return 35 } // half a terrain block

func (c courseSpace) extent() num.Box {
	whole := num.Box{Max: num.V(max(level.ViewWidth, c.Level().Finish), level.ViewHeight)}
	for _, s := range c.Shapes() {
		whole.Min.X, whole.Max.X = min(whole.Min.X, s.Min.X), max(whole.Max.X, s.Max.X)
	}
	return whole
}

// surfaceOf is the elevation of a platform's surface, or of the one that any other thing stands on.
func surfaceOf(t *level.Thing) *float64 {
	if t.IsPlatform() {
		return &t.Height
	}
	return &t.Elevation
}

func (c courseSpace) put(t *level.Thing, cursor Cursor) {
	at, step := cursor.At, c.step(cursor)
	if t.Kind == things.Spark.Name { // by its middle
		half := c.Tuning.Spark.Size / 2
		t.X, t.Elevation = roundTo(at.X, step)-half, roundTo(t.Side.Y(at.Y), step)-half
		return
	}
	if at.Y < level.ViewHeight/2 && t.Thickness == 0 {
		t.Side = level.Ceiling
	}
	t.X, *surfaceOf(t) = roundTo(at.X, step), max(step+t.Thickness, roundTo(t.Side.Y(at.Y), step))
	if !cursor.Free {
		c.stand(t, at.Y, c.Level().Things)
	}
	if mannerOf(t).turns { // one that pointed at the surface it is on would do nothing to whoever runs there
		c.turnOver(t)
	}
}

// turnOver gives a thing the other side, and leaves it where it is, less any part that is out of the view.
func (ws *Workspace) turnOver(t *level.Thing) {
	tall := ws.ShapeOf(*t).Size().Y
	room := level.ViewHeight - t.Elevation
	resize(&t.Height, tall, min(tall, room))
	t.Elevation, t.Side = tidy(max(0, room-tall)), t.Side.Other()
}

// SetSide gives a thing a side. That takes it across the view, unless it is a portal, which turns round where it is.
func (ws *Workspace) SetSide(t *level.Thing, side level.Side) {
	if t.Side != side && mannerOf(t).turns {
		ws.turnOver(t)
	}
	t.Side = side
}

// move grows or shrinks a platform, to move its surface.
func (courseSpace) move(t *level.Thing, by num.Vec) {
	t.X = tidy(t.X + by.X)
	*surfaceOf(t) = tidy(*surfaceOf(t) - t.Side.Down()*by.Y)
}

func (courseSpace) snapped(t level.Thing, by num.Vec, step float64) num.Vec {
	surface, up := *surfaceOf(&t), -t.Side.Down()
	return num.V(shift(t.X, by.X, step)-t.X, up*(shift(surface, up*by.Y, step)-surface))
}

// toCursor makes a stretch of course begin there, and keeps its heights.
func (courseSpace) toCursor(pasted []level.Thing, at num.Vec) num.Vec {
	return num.V(at.X-leftmost(pasted).X, 0)
}

// settle lets a portal keep its side, and rest on either end.
func (c courseSpace) settle(t *level.Thing, y float64, among []level.Thing) {
	if !mannerOf(t).turns {
		c.stand(t, y, among)
		return
	}
	other := *t
	c.turnOver(&other)
	for _, end := range []level.Thing{*t, other} {
		f, found := footingNear(among, num.V(c.ShapeOf(end).Centre().X, end.Side.Y(end.Elevation)), mannerOf(t).pull)
		if found && f.Side == end.Side {
			end.Elevation = f.Elevation
			c.SetSide(&end, t.Side)
			*t = end
			return
		}
	}
}

// stand puts a thing on the nearest face of a platform, if its base at y is inside one or near it.
func (c courseSpace) stand(t *level.Thing, y float64, among []level.Thing) {
	reach, shape := mannerOf(t).pull, c.ShapeOf(*t)
	if reach == 0 {
		return
	}
	if reach == usualPull { // a flyer is aimed at where it hovers
		reach += math.Abs(shape.Centre().Y - t.Side.Y(t.Elevation))
	}
	if f, found := footingNear(among, num.V(shape.Centre().X, y), reach); found {
		t.Side, t.Elevation = f.Side, f.Elevation
	}
}

func (courseSpace) flip(t *level.Thing) { t.Side = t.Side.Other() }

func (c courseSpace) furnish(w *sim.World) {
	if len(archetypes.Courses.In(w)) == 0 {
		archetypes.SpawnCourse(w)
	}
	archetypes.Courses.In(w)[0].Finish = c.Level().Finish
	w.Level = c.Level() // for its region
	w.Level = c.Level() // for its region
}

func (c courseSpace) display(w *sim.World, t level.Thing, _ Stroke) num.Box {
	archetypes.Courses.In(w)[0].Finish = 0
	if mannerOf(&t).turns {
		t.Height = 130
	}
	things.Place(w, t)
	if t.IsSlab() {
		return c.ShapeOf(t).Inset(num.V(-30, -30))
	}
	if t.IsPlatform() {
		return num.BoxAt(num.V(-50, t.Side.Y(t.Height)-50), num.V(200, 120))
	}
	archetypes.SpawnPlatform(w, level.Thing{X: -1000, Width: 2000, Height: max(t.Elevation, 140)})
	if t.Text != "" { // its words stand above it
		return c.ShapeOf(t).Moved(num.V(0, -100)).Inset(num.V(-20, -50))
	}
	return c.closeUp(t)
}

// ClockAt returns the time at which a runner reaches x on the course, which gives its pace there.
func (ws *Workspace) ClockAt(x float64) float64 {
	l := ws.Level()
	start := l.Start()
	if start < 0 || x <= l.Things[start].X {
		return 0
	}
	return reach.Model{Tuning: ws.Tuning, X: l.Things[start].X}.When(x)
}

// PaceAt returns the least speed of a runner at x, in any zones that are there.
func (ws *Workspace) PaceAt(x float64) float64 {
	values, from := ws.Tuning, math.Inf(-1)
	pace, all := tuning.Fields().Find("pace.minimum"), ws.Level().Things
	for i := range all {
		if t := &all[i]; from <= t.X && t.X <= x && x < t.Right() && t.Tuning.Sets(*pace) {
			values, from = t.Tuning.Force(ws.Tuning), t.X
		}
	}
	return values.Pace.Minimum.At(ws.ClockAt(x))
}
