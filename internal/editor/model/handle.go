package model

import (
	"cmp"
	"math"

	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/things"
)

// A Handle is a point on the selected thing that is dragged to change a property.
type Handle struct {
	Name string
	At   num.Vec
	Stem num.Vec // from where an arrow is drawn to it; zero for none

	pull func(t *level.Thing, by num.Vec, step float64)
}

// Handles lists the handles of the only selected thing. There are none for several.
func (ws *Workspace) Handles() []Handle {
	i, ok := ws.Single()
	if !ok {
		return nil
	}
	return ws.handlesOf(ws.Level().Things[i])
}

// HandleAt returns the handle nearest the cursor, if it touches one.
func (ws *Workspace) HandleAt(c Cursor) (found Handle, ok bool) {
	reach := c.Reach
	for _, h := range ws.Handles() {
		if away := h.At.Sub(c.At).Len(); away <= reach {
			found, ok, reach = h, true, away
		}
	}
	if i, single := ws.Single(); single && ok && ws.Shapes()[i].Centre().Sub(c.At).Len() < reach {
		return Handle{}, false // a small thing can still be moved by its middle
	}
	return found, ok
}

// handlesOf lists first the handle that sizes a thing as it is placed.
func (ws *Workspace) handlesOf(thing level.Thing) (handles []Handle) {
	kind, s := ws.Sort().Kind(thing.Kind), ws.ShapeOf(thing)
	size, middle := s.Size(), s.Centre()
	if kind.Has("ax") {
		return ws.currentHandles(thing, s)
	}
	if kind.Has("width") {
		handles = append(handles,
			Handle{Name: "right edge", At: num.V(s.Max.X, middle.Y), pull: func(t *level.Thing, by num.Vec, step float64) {
				resize(&t.Width, size.X, max(shift(s.Max.X, by.X, step)-t.X, min(step, size.X)))
			}},
			Handle{Name: "left edge", At: num.V(s.Min.X, middle.Y), pull: func(t *level.Thing, by num.Vec, step float64) {
				t.X = tidy(min(shift(t.X, by.X, step), s.Max.X-min(step, size.X)))
				resize(&t.Width, size.X, s.Max.X-t.X)
			}})
	}
	if kind.Has("height") {
		handles = append(handles, heightHandles(thing, s)...)
	}
	if kind.Has("velocity") {
		handles = append(handles, launchHandle(thing, s, cmp.Or(thing.Velocity, ws.Tuning.Spring.Velocity)))
	}
	if kind.Has("radius") {
		rim := num.V(size.X/2, 0)
		handles = append(handles, Handle{Name: "radius", At: middle.Add(rim), pull: func(t *level.Thing, by num.Vec, _ float64) {
			if s.Min.X == thing.X { // it grows from its left edge, so the rim moves twice as far as the centre
				by = num.V(max(by.X/2, -rim.X), 0)
			}
			resize(&t.Radius, rim.X, max(1, math.Round(rim.Add(by).Len())))
		}})
	}
	if kind.Has("travel") {
		way, length := s.Patrol.WithLen(1), s.Patrol.Len()
		handles = append(handles, Handle{"travel", middle.Add(s.Patrol), s.Patrol, func(t *level.Thing, by num.Vec, step float64) {
			resize(&t.Travel, length, max(1, shift(length, by.Dot(way), step)))
		}})
	}
	if kind.Has("vx") {
		handles = append(handles, velocityHandle(thing, s))
	}
	return handles
}

// heightHandles are on a thing's top and, for a platform or a portal, its other end too. Each leaves the other in place.
func heightHandles(thing level.Thing, s things.Shape) []Handle {
	side, up, tall := thing.Side, -thing.Side.Down(), s.Size().Y
	top, base := side.Top(s.Box), side.Base(s.Box)
	atTop := Handle{Name: "height", At: num.V(s.Centre().X, side.Y(top)), pull: func(t *level.Thing, by num.Vec, step float64) {
		now := max(shift(tall, up*by.Y, step), min(step, tall))
		if t.IsSlab() {
			t.Height, t.Thickness = tidy(base+now), tidy(now)
		} else {
			resize(&t.Height, tall, now)
		}
	}}
	atBase := Handle{Name: "base", At: num.V(s.Centre().X, side.Y(base)), pull: func(t *level.Thing, by num.Vec, step float64) {
		now := num.Clamp(shift(tall, -up*by.Y, step), min(step, tall), top)
		switch {
		case !t.IsPlatform():
			resize(&t.Height, tall, now)
			t.Elevation = tidy(top - now)
		case now < top:
			t.Thickness = tidy(now)
		default:
			t.Thickness = 0
		}
	}}
	switch {
	case thing.IsPlatform():
		atBase.Name = "thickness"
		return []Handle{atTop, atBase}
	case mannerOf(&thing).turns: // a new one stands on its top, and is drawn out from there
		return []Handle{atBase, atTop}
	}
	return []Handle{atTop}
}

// currentHandles are on each edge, and at the tip of an arrow that shows the push.
func (ws *Workspace) currentHandles(thing level.Thing, s things.Shape) (handles []Handle) {
	const scale, grain = 0.25, 10 // px for each px/s²; px/s²
	size, middle := s.Size(), s.Centre()
	edge := func(name string, outwards num.Vec) {
		length := math.Abs(size.Dot(outwards))
		handles = append(handles, Handle{Name: name, At: ws.inDish(middle.Add(outwards.Scale(length / 2))), pull: func(t *level.Thing, by num.Vec, step float64) {
			growth := outwards.Scale(max(shift(length, by.Dot(outwards), step), min(step, length)) - length)
			t.Width, t.Height = tidy(size.X+growth.X*outwards.X), tidy(size.Y+growth.Y*outwards.Y)
			if outwards.X+outwards.Y < 0 {
				ws.move(t, growth)
			}
		}})
	}
	edge("right edge", num.V(1, 0))
	edge("left edge", num.V(-1, 0))
	edge("top", num.V(0, -1))
	edge("bottom", num.V(0, 1))
	arm := num.V(thing.AX, thing.AY).Scale(scale)
	return append(handles, Handle{"push", ws.inDish(middle).Add(arm), arm, func(t *level.Thing, by num.Vec, step float64) {
		push := arm.Add(by).Scale(1 / scale)
		t.AX, t.AY = roundTo(push.X, min(step, grain)), roundTo(push.Y, min(step, grain))
	}})
}

// inDish brings back a point that is past the right or the bottom of the dish. One that is just on it stays.
func (ws *Workspace) inDish(p num.Vec) num.Vec {
	if dish := ws.Dish(); p.X > dish.X || p.Y > dish.Y {
		return dish.Wrap(p)
	}
	return p
}

// launchHandle is the tip of an arrow as long as a tenth of a second of a spring's launch.
func launchHandle(thing level.Thing, s things.Shape, velocity float64) Handle {
	const seconds, grain = 0.1, 10 // s; px/s
	up := num.V(0, -thing.Side.Down())
	arm := up.Scale(velocity * seconds)
	return Handle{"velocity", s.Centre().Add(arm), arm, func(t *level.Thing, by num.Vec, step float64) {
		resize(&t.Velocity, velocity, max(1, shift(velocity, by.Dot(up)/seconds, min(step, grain))))
	}}
}

// resize leaves a property alone while it has the size that it had, so that one left to the tuning stays so.
func resize(property *float64, was, now float64) {
	if tidy(now) != tidy(was) {
		*property = tidy(now)
	}
}

// velocityHandle is the tip of an arrow from the rim, as long as one second's travel. At rest it sits above the cell.
func velocityHandle(thing level.Thing, s things.Shape) Handle {
	const gap, grain = 16, 5 // px; px/s
	velocity, rest := num.V(thing.VX, thing.VY), s.Size().X/2+gap
	arm := velocity.WithLen(rest + velocity.Len())
	if velocity == (num.Vec{}) {
		arm = num.V(0, -rest)
	}
	return Handle{"velocity", s.Centre().Add(arm), arm.WithLen(arm.Len() - s.Size().X/2), func(t *level.Thing, by num.Vec, step float64) {
		to := arm.Add(by)
		v := to.WithLen(max(0, to.Len()-rest))
		t.VX, t.VY = roundTo(v.X, min(step, grain)), roundTo(v.Y, min(step, grain))
	}}
}
