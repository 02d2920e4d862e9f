package view

import (
	"math"

	"tunecade/archetypes"
	"tunecade/internal/cellular/terrain"
	"tunecade/internal/level"
	"tunecade/internal/num"
)

// The emblems, as in assets/shaders/emblem.kage.
const (
	thornEmblem = iota
	exitEmblem
	markEmblem
)

var (
	bladeColour = rgb(0xffe23c)
	exitColour  = rgb(0x2c8cff)
	markColour  = rgb(0xffd23c)
)

// An emblem is a thorn, an exit or the mark round a cell.
type emblem struct {
	form, blades    int
	at              num.Vec
	radius          float64
	turned, opacity float64
	colour          tint
}

// drawThorns gives blades to those that would burst a player. One that would burst only the larger
// of two has half as many, in that player's colour.
func (f *frame) drawThorns(m *terrain.Map, players playerSizes, presence float64) {
	for at, radius := range m.ThornsNear(f.seam.Wrap(f.visible.Centre()), 1.4*f.reach()) {
		e := emblem{form: thornEmblem, at: at, radius: radius, turned: at.X + 0.12*math.Sin(f.ambient+at.Y), opacity: presence}
		reach := 1.4
		switch {
		case radius < players.least:
			e.blades, e.colour = 8, bladeColour
		case radius < players.most:
			e.blades, e.colour = 4, seatColours[(players.leastSeat+1)%len(seatColours)]
		default:
			reach = 1.04
		}
		f.drawEmblem(e, reach)
	}
}

// drawExits dims any that the level's goal has no use for.
func (f *frame) drawExits() {
	opacity := 1.0
	if f.world.Level != nil && f.world.Level.Goal != level.ReachExit {
		opacity = 0.35
	}
	for _, exit := range archetypes.Exits.In(f.world) {
		f.drawEmblem(emblem{form: exitEmblem, at: exit.Vec, radius: exit.R, turned: f.turned(0.4), opacity: opacity, colour: exitColour}, 1.5)
	}
}

// markOf returns the pointers that go round a marked cell, clear of any spikes.
func (f *frame) markOf(at num.Vec, radius float64, l *look) emblem {
	const smallest = 18 // px
	if l.spikes != 0 {
		radius *= 1.2
	}
	radius = max(radius+4+math.Sin(4*f.ambient), smallest, f.pixels(12))
	return emblem{form: markEmblem, at: at, radius: radius, turned: f.turned(0.6), opacity: l.opacity, colour: markColour}
}

// turned is the angle of something that turns at a rate, in radians a second.
func (f *frame) turned(rate float64) float64 { return math.Mod(rate*f.ambient, 2*math.Pi) }

// drawEmblem adds a quad that reaches so many radii from the centre, for each place where the emblem shows.
func (f *frame) drawEmblem(e emblem, reach float64) {
	radius, colour := max(e.radius, f.pixels(1.5)), e.colour
	colour.a = float32(e.opacity)
	for at := range f.repeats(e.at, radius*reach) {
		q := f.quad(f.emblem)
		for i, corner := range corners {
			q[i] = f.vertex(at.Add(corner.Scale(radius*reach)), colour)
			q[i].SrcX, q[i].SrcY = float32(corner.X*reach), float32(corner.Y*reach)
			q[i].Custom0, q[i].Custom1, q[i].Custom2, q[i].Custom3 = float32(e.form), float32(radius*f.Scale), float32(e.turned), float32(e.blades)
		}
	}
}
