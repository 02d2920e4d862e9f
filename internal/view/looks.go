package view

import (
	"math"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// The forms of a cell, as in assets/shaders/cell.kage.
const (
	plainForm = iota
	hunterForm
	fleerForm
	playerForm // plus the seat
)

var (
	seatColours    = [components.Seats]tint{rgb(0x1fb6ff), amber}
	edibleColours  = [2]tint{rgb(0x3cc755), rgb(0x17bf98)}
	dangerColours  = [2]tint{rgb(0xe0306e), rgb(0xb83ad0)}
	harmlessColour = rgb(0x8e9bb0)
	enragedColour  = rgb(0xff3a14)
	enragedSnack   = rgb(0x8fcf12)
)

const (
	partialThreat = 6  // spikes on a cell that can eat only one of two players
	spikeSpacing  = 14 // px along the membrane
)

// A look is what the cell shader needs to know.
type look struct {
	colour  tint
	form    int
	spikes  int     // negative for the flames of rage
	heading num.Vec // a unit vector
	stretch float64 // along the heading; 0 is round
	opacity float64
}

// playerSizes are the smallest and the largest of the players, against whom every cell is judged.
type playerSizes struct {
	least, most float64 // radii
	leastSeat   int
}

// measurePlayers measures the living players, and falls back on the last measure when there are none.
func measurePlayers(w *sim.World, last playerSizes) playerSizes {
	for i, p := range archetypes.PlayerCells.In(w) {
		if i == 0 {
			last = playerSizes{p.R, p.R, p.Seat}
		} else if p.R < last.least {
			last.least, last.leastSeat = p.R, p.Seat
		}
		last.most = max(last.most, p.R)
	}
	return last
}

// judge gives spikes to what can eat a player and none to what cannot. A cell that can eat only the
// smaller of two has a few, and that player's colour.
func (s playerSizes) judge(id sim.ID, radius float64) look {
	l := look{heading: num.V(1, 0), opacity: 1}
	variety := float64(id*37%16) / 16
	switch {
	case radius > s.most:
		l.colour, l.spikes = dangerColours[0].towards(dangerColours[1], 0.7*variety), min(5+int(radius*(2*math.Pi/spikeSpacing)), 60)
	case radius > s.least:
		l.colour, l.spikes = seatColours[s.leastSeat%len(seatColours)], partialThreat
	case radius == s.least:
		l.colour = harmlessColour
	default:
		l.colour = edibleColours[0].towards(edibleColours[1], variety)
	}
	return l
}

func (l *look) face(way num.Vec) {
	if way != (num.Vec{}) {
		l.heading = way.WithLen(1)
	}
}

func (l *look) think(m archetypes.MindedRival) {
	l.face(m.Velocity.Vec)
	l.form = hunterForm
	if m.Behaviour == level.Flee {
		l.form = fleerForm
	}
	if m.Alert {
		l.stretch = 0.06
	}
}

// enrage wreathes a cell in flames. One that is edible stays green, with only a few.
func (l *look) enrage(velocity num.Vec) {
	l.face(velocity)
	if l.spikes == 0 {
		l.colour, l.spikes = enragedSnack, -3
		return
	}
	l.colour, l.spikes = enragedColour, -l.spikes
}
