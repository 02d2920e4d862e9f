package view

import (
	"image/color"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/runner/route"
)

var (
	jumpColour = color.RGBA{0xff, 0xb5, 0x2e, 0xff}
	flipColour = color.RGBA{0x5d, 0xf2, 0xff, 0xff}
	fallColour = color.RGBA{0xff, 0x8a, 0xe2, 0xff}
)

// ArcOf follows the feet through a flight, a dot to a tick, to a ring where they land or a cross where the runner is lost.
func ArcOf(flight route.Flight) Path {
	path := Path{Points: flight.Feet, Colour: fallColour, Dotted: true, End: Ring}
	switch flight.Button {
	case components.Jump:
		path.Colour = jumpColour
	case components.Flip:
		path.Colour = flipColour
	}
	if flight.Lost {
		path.End = Cross
	}
	return path
}

// drawArcs shows where a jump and a flip would take the runner. In the air it shows the rest of the flight instead.
func (f *frame) drawArcs(r archetypes.Runner) {
	draw := func(button components.Buttons) { f.drawPath(ArcOf(f.renderer.arcs.Fly(f.world, button))) }
	switch {
	case r.Grounded:
		draw(components.Jump)
		draw(components.Flip)
	case r.Jumping:
		draw(components.Jump)
	default:
		draw(0)
	}
}
