package model

import (
	"cmp"
	"math"
	"slices"

	"tunecade/archetypes"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/runner/reach"
	"tunecade/internal/sim"
	"tunecade/internal/things"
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
	if at.Y < level.ViewHeight/2 {
		t.Side = level.Ceiling
	}
	t.X, *surfaceOf(t) = roundTo(at.X, step), max(step, roundTo(t.Side.Y(at.Y), step))
	if !t.IsPlatform() && !cursor.Free {
		c.settle(t, at.Y, c.Level().Things)
	}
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

// settle stands a hazard on the nearest platform, if its base at y is inside one or near it.
func (c courseSpace) settle(t *level.Thing, y float64, among []level.Thing) {
	const near = 110 // px
	shape := c.ShapeOf(*t)
	reach := near + math.Abs(shape.Centre().Y-t.Side.Y(t.Elevation)) // a flyer is aimed at where it hovers
	least := math.Inf(1)
	for i := range among {
		p := &among[i]
		if x := shape.Centre().X; x < p.X || x > p.Right() || !p.IsPlatform() {
			continue
		}
		if above := p.Side.Y(y) - p.Height; above < reach && math.Abs(above) < least {
			least, t.Side, t.Elevation = math.Abs(above), p.Side, p.Height
		}
	}
}

func (courseSpace) flip(t *level.Thing) { t.Side = t.Side.Other() }

func (c courseSpace) startAt(spec *games.Spec, at num.Vec) {
	spec.Start, spec.Level = c.ClockAt(at.X), withOneFooting(spec.Level, at)
}

// withOneFooting makes the platform nearest a point the only one at its x, by cutting a hairline
// through any other there. A late start then finds the one that was pointed at.
func withOneFooting(l *level.Level, at num.Vec) *level.Level {
	var here []int
	for i := range l.Things {
		if t := &l.Things[i]; t.IsPlatform() && t.X < at.X-1 && at.X+1 < t.Right() {
			here = append(here, i)
		}
	}
	if len(here) < 2 {
		return l
	}
	away := func(i int) float64 { return math.Abs(l.Things[i].Side.Y(l.Things[i].Height) - at.Y) }
	slices.SortStableFunc(here, func(a, b int) int { return cmp.Compare(away(a), away(b)) })
	cut := *l
	cut.Things = slices.Clone(l.Things)
	for _, i := range here[1:] {
		rest := l.Things[i]
		rest.X, rest.Width = at.X+1, rest.Right()-at.X-1
		cut.Things[i].Width = at.X - 1 - l.Things[i].X
		cut.Things = append(cut.Things, rest)
	}
	return &cut
}

func (c courseSpace) furnish(w *sim.World) {
	if len(archetypes.Courses.In(w)) == 0 {
		archetypes.SpawnCourse(w)
	}
	archetypes.Courses.In(w)[0].Finish = c.Level().Finish
	w.Level = c.Level() // for its region
}

func (c courseSpace) display(w *sim.World, t level.Thing) num.Box {
	archetypes.Courses.In(w)[0].Finish = 0
	things.Place(w, t)
	if t.IsPlatform() {
		return num.BoxAt(num.V(-50, t.Side.Y(t.Height)-50), num.V(200, 120))
	}
	archetypes.SpawnPlatform(w, level.Thing{X: -1000, Width: 2000, Height: t.Elevation})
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
