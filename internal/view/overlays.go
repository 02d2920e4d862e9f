package view

import (
	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/num"
	"tunecade/systems/runner"
)

// Overlays says which of a designer's aids to draw over the world.
type Overlays struct {
	Hitboxes   bool // what is solid in green, and what hurts in yellow
	Velocities bool // an arrow to where each thing will be in a quarter of a second
	Arcs       bool // a jump and a flip, from where the runner stands
	RageRadius bool
}

var (
	solidColour = rgb(0x3dff7a)
	hurtColour  = rgb(0xfff200)
)

func (f *frame) drawOverlays() {
	if f.Overlays.Arcs {
		for _, r := range archetypes.Runners.In(f.world) {
			f.drawArcs(r)
		}
	}
	// Each aid goes over a wider dark copy of itself, so that it shows on sky and on dish alike.
	edge := func(tint) (float64, tint) { return 2.2 * f.hairline(), ink }
	core := func(colour tint) (float64, tint) { return f.hairline(), colour }
	for _, pen := range [2]pen{edge, core} {
		if f.Overlays.Hitboxes {
			f.drawHitboxes(pen)
		}
		if f.Overlays.Velocities {
			f.drawVelocities(pen)
		}
		if f.Overlays.RageRadius {
			for _, p := range archetypes.PlayerCells.In(f.world) {
				f.outlineCircle(f.placeOf(p.ID, p.Position), f.world.Tuning.Rage.Radius, pen, enragedColour)
			}
		}
		if c, ok := circles.Find(f.world, f.Selected); ok {
			f.outlineCircle(f.placeOf(c.ID, c.Position), c.R+4*f.hairline(), pen, cyan)
		}
		if b, ok := boxes.Find(f.world, f.Selected); ok {
			margin := -4 * f.hairline()
			f.outlineBox(num.BoxAt(f.placeOf(b.ID, b.Position), b.Size.Vec).Inset(num.V(margin, margin)), pen, cyan)
		}
	}
}

// A pen gives the width and the colour in which to draw an aid of some colour.
type pen func(tint) (float64, tint)

func (f *frame) outlineCircle(centre num.Vec, radius float64, p pen, colour tint) {
	width, colour := p(colour)
	for at := range f.repeats(centre, radius+width) {
		f.ring(at, radius, width, colour)
	}
}

func (f *frame) outlineBox(box num.Box, p pen, colour tint) {
	width, colour := p(colour)
	f.outline(box, width, colour)
}

func (f *frame) drawHitboxes(p pen) {
	for _, c := range circles.In(f.world) {
		if f.shows(f.nearest(c.Vec), c.R) {
			f.outlineCircle(f.placeOf(c.ID, c.Position), c.R, p, solidColour)
		}
	}
	for _, platform := range archetypes.Platforms.In(f.world) {
		if !platform.Fallen {
			f.outlineBox(components.Box(platform.Position, platform.Size), p, solidColour)
		}
	}
	for _, h := range archetypes.Hazards.In(f.world) {
		box := num.BoxAt(f.placeOf(h.ID, h.Position), h.Size.Vec)
		if h.Round {
			f.outlineCircle(box.Centre(), h.Size.X/2, p, hurtColour)
		} else {
			f.outlineBox(box, p, hurtColour)
		}
	}
	for _, r := range archetypes.Runners.In(f.world) {
		body := num.BoxAt(f.placeOf(r.ID, r.Position), r.Size.Vec)
		f.outlineBox(body, p, solidColour)
		f.outlineBox(runner.Hurtbox(f.world.Tuning, body), p, hurtColour)
	}
}

func (f *frame) drawVelocities(p pen) {
	const seconds = 0.25
	width, colour := p(white)
	for _, m := range movers.In(f.world) {
		way := m.Velocity.Scale(seconds)
		if way.Within(1) || !f.shows(f.nearest(m.Position.Vec), way.Len()+pieceMargin) {
			continue
		}
		from := f.placeOf(m.ID, m.Position)
		if b, ok := boxes.Find(f.world, m.ID); ok {
			from = from.Add(b.Size.Scale(0.5))
		}
		for at := range f.repeats(from, way.Len()) {
			f.arrow(at, at.Add(way), width, colour)
		}
	}
}
