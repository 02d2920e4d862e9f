package level

import "tunecade/internal/num"

// The size of the view, in px. A course lies between y = 0 and ViewHeight.
const (
	ViewWidth  = 1280
	ViewHeight = 720
)

// Side is the floor or the ceiling of a course. Its methods measure in
// elevation, the distance from that side's edge of the view, so that a rule
// written once works upside down too.
type Side uint8

// The sides, in the order of their words in a file.
const (
	Floor Side = iota
	Ceiling
)

func (s Side) String() string { return thingFields.Find("side").Choices[s] }

// Other returns the opposite side.
func (s Side) Other() Side { return 1 - s }

// Down is the sign of y towards this side.
func (s Side) Down() float64 { return float64(1 - 2*int(s)) }

// Y returns the y at an elevation. It is its own inverse.
func (s Side) Y(elevation float64) float64 {
	if s == Floor {
		return ViewHeight - elevation
	}
	return elevation
}

// Box returns the box whose base is at an elevation.
func (s Side) Box(x, elevation float64, size num.Vec) num.Box {
	return num.BoxAt(num.V(x, min(s.Y(elevation), s.Y(elevation+size.Y))), size)
}

// Base returns the elevation of a box's edge nearest this side: a body's feet.
func (s Side) Base(b num.Box) float64 {
	if s == Floor {
		return ViewHeight - b.Max.Y
	}
	return b.Min.Y
}

// Top returns the elevation of a box's far edge: a platform's surface.
func (s Side) Top(b num.Box) float64 { return ViewHeight - s.Other().Base(b) }
