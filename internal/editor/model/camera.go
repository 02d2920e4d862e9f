package model

import (
	"math"

	"tunecade/internal/num"
)

const mostZoom = 6

// A Camera maps between the world and an area of the window.
type Camera struct {
	Area      num.Box // in the window
	Centre    num.Vec // the point of the world in the middle of Area
	Zoom      float64 // units of the window to a px of the world
	LeastZoom float64
}

// ToWindow returns where a point of the world is shown.
func (c *Camera) ToWindow(p num.Vec) num.Vec {
	return p.Sub(c.Centre).Scale(c.Zoom).Add(c.Area.Centre())
}

// ToWorld is the inverse of [Camera.ToWindow].
func (c *Camera) ToWorld(p num.Vec) num.Vec {
	return p.Sub(c.Area.Centre()).Scale(1 / c.Zoom).Add(c.Centre)
}

// Visible is the part of the world in view.
func (c *Camera) Visible() num.Box {
	return num.Box{Min: c.ToWorld(c.Area.Min), Max: c.ToWorld(c.Area.Max)}
}

// Pan drags the world along by a distance in the window.
func (c *Camera) Pan(by num.Vec) { c.Centre = c.Centre.Sub(by.Scale(1 / c.Zoom)) }

// ZoomAt multiplies the zoom, keeping in place what is under a point of the window.
func (c *Camera) ZoomAt(p num.Vec, factor float64) {
	under := c.ToWorld(p)
	c.Zoom = num.Clamp(c.Zoom*factor, c.LeastZoom, mostZoom)
	c.Centre = c.Centre.Add(under.Sub(c.ToWorld(p)))
}

// Fit shows a box as large as it fits. Of one that is too long for that, it shows the left end.
func (c *Camera) Fit(box num.Box) {
	const share = 0.94 // of the area, to leave a margin
	room, size := c.Area.Size().Scale(share), box.Size()
	c.Zoom = num.Clamp(min(room.X/size.X, room.Y/size.Y), c.LeastZoom, mostZoom)
	c.Centre = num.V(min(box.Centre().X, box.Min.X+room.X/c.Zoom/2), box.Centre().Y)
}

// Confine keeps the middle of the view near a box, so that the level cannot be lost. It may go on past the right end,
// where a course grows.
func (c *Camera) Confine(box num.Box) {
	box.Max.X += c.Visible().Size().X / 2
	c.Centre = box.Nearest(c.Centre)
}

// Rows is how a long level is broken up, so that more of it can be shown.
type Rows struct {
	Count int
	Zoom  float64
}

// Wrap returns the rows that show a level as large as possible in some room, with a gap under each.
// Rather than make them too low to read, it gives more than the room holds.
func Wrap(level, room num.Vec, gap float64) Rows {
	const leastHeight = 84 // units of the window
	zoom := leastHeight / level.Y
	for n := 1.0; n*(leastHeight+gap) <= room.Y; n++ {
		zoom = max(zoom, min(n*room.X/level.X, (room.Y/n-gap)/level.Y))
	}
	const rounding = 1e-9 // so that rows that are just filled have no empty one after them
	return Rows{int(math.Ceil(level.X*zoom/room.X - rounding)), zoom}
}
