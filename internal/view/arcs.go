package view

import (
	"image/color"

	"tunecade/archetypes"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/runner/reach"
	"tunecade/internal/sim"
)

var (
	jumpColour = color.RGBA{0xff, 0xb5, 0x2e, 0xff}
	flipColour = color.RGBA{0x5d, 0xf2, 0xff, 0xff}
)

// longestFlight bounds an arc under the weakest gravity, in ticks.
const longestFlight = 15 * sim.TicksPerSecond

// drawArcs shows where a jump and a flip would take the runner's feet, a dot to a tick.
// In the air it shows the rest of the flight instead.
func (f *frame) drawArcs(r archetypes.Runner) {
	t := f.world.Tuning
	body := num.BoxAt(f.placeOf(r.ID, r.Position), r.Size.Vec)
	if r.Grounded {
		f.drawFlight(body, r.Velocity.X, r.Side, reach.JumpArc(t), jumpColour)
		f.drawFlight(body, r.Velocity.X, r.Side.Other(), reach.FlipArc(t), flipColour)
		return
	}
	colour := jumpColour
	if r.Flipping {
		colour = flipColour
	}
	rising := -r.Velocity.Y*r.Side.Down() + t.Jump.Gravity*f.lag*sim.Dt
	f.drawFlight(body, r.Velocity.X, r.Side, reach.Arc{Velocity: rising, Gravity: t.Jump.Gravity}, colour)
}

// drawFlight follows a body that falls towards a side, to a ring where it lands or a cross where it is lost.
func (f *frame) drawFlight(body num.Box, speed float64, side level.Side, arc reach.Arc, colour color.RGBA) {
	path := Path{Points: f.points[:0], Colour: colour, Dotted: true}
	before := side.Base(body)
	for tick := 0; tick < longestFlight && path.End == NoMark; tick++ {
		x, elevation := body.Centre().X+speed*sim.Seconds(tick), side.Base(body)+arc.Height(sim.Seconds(tick))
		for _, p := range archetypes.Platforms.In(f.world) {
			over := p.Left() < x+body.Size().X/2 && x-body.Size().X/2 < p.Right()
			if p.Side == side && !p.Fallen && over && elevation < p.Surface()-1e-6 {
				path.End = Cross
				if before >= p.Surface()-f.world.Tuning.Grace.Nudge-1e-6 {
					path.End, elevation = Ring, p.Surface()
				}
			}
		}
		if elevation < 0 {
			path.End = Cross
		}
		path.Points, before = append(path.Points, num.V(x, side.Y(elevation))), elevation
	}
	f.drawPath(path)
	f.points = path.Points
}
