package components

import (
	"github.com/yohamta/donburi"

	"tunecade/internal/num"
)

// The component types of the run itself.
var (
	RunType    = donburi.NewComponentType[Run]()
	CameraType = donburi.NewComponentType[Camera]()
)

// Run is the standing of the whole game. Every world has exactly one.
type Run struct {
	Score   float64
	Clock   float64 // s along the curves over time. A late start and sprinting put it ahead of the ticks
	Level   int     // the level or round, from 1; 0 in a game that has none
	Outcome Outcome
	Fates   [Seats]Cause // what killed each player in this level or round
}

// Outcome is how a run ended, as the first player sees it.
type Outcome uint8

// The outcomes.
const (
	Playing Outcome = iota
	Died
	Won
)

func (o Outcome) String() string { return [...]string{"playing", "died", "won"}[o] }

// Camera is the part of the world that is on screen. It is simulated, because
// it decides what a bot may see. Every world has exactly one.
type Camera struct {
	Centre, Size num.Vec
	Moved        num.Vec // how far the centre went in this tick, for drawing between ticks
}

// Box returns the area in view. On a dish it may reach across the seam.
func (c *Camera) Box() num.Box { return num.BoxAt(c.Centre.Sub(c.Size.Scale(0.5)), c.Size) }
