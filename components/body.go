// Package components is the data that entities are made of: each struct with
// its donburi component type, and the tags.
//
// A component is a plain value: no pointers, slices, closures or images. That
// lets a snapshot copy it and a hash cover it with no code of its own. Units
// are pixels and seconds, and y points down.
package components

import (
	"github.com/yohamta/donburi"

	"tunecade/internal/num"
)

// The component types of a body.
var (
	PositionType = donburi.NewComponentType[Position]()
	PreviousType = donburi.NewComponentType[Previous]()
	VelocityType = donburi.NewComponentType[Velocity]()
	SizeType     = donburi.NewComponentType[Size]()
	RadiusType   = donburi.NewComponentType[Radius]()
	LifetimeType = donburi.NewComponentType[Lifetime]()
)

// Position is a circle's centre, or a box's top left corner.
type Position struct{ num.Vec }

// Previous is the [Position] before this tick's movement.
type Previous struct{ num.Vec }

// Velocity is in px/s.
type Velocity struct{ num.Vec }

// Size makes an entity a box.
type Size struct{ num.Vec }

// Radius makes an entity a circle.
type Radius struct{ R float64 }

// Lifetime removes an entity when it runs out.
type Lifetime struct{ Left, Total int } // ticks

// Box returns the box that a position and a size describe.
func Box(p *Position, s *Size) num.Box { return num.BoxAt(p.Vec, s.Vec) }
