package ui

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// Finger is one touch of the screen. Widgets follow a single finger; a game's controls need them all.
type Finger struct {
	ID    ebiten.TouchID
	At    Point
	Fresh bool // it came down on this frame
}

// Fingers lists the fingers on the screen, unless a dialog is in the way.
func (u *UI) Fingers() (fingers []Finger) {
	if u.layers.covered {
		return nil
	}
	for _, id := range ebiten.AppendTouchIDs(nil) {
		x, y := ebiten.TouchPositionF(id)
		fingers = append(fingers, Finger{id, Point{X: x / u.scale, Y: y / u.scale}, inpututil.TouchPressDuration(id) == 1})
	}
	return fingers
}
