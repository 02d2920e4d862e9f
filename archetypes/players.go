package archetypes

import (
	"tunecade/components"
	"tunecade/internal/sim"
)

// Players finds the players of any game.
var Players = sim.NewQuery[struct {
	ID sim.ID
	*components.Player
	*components.Position
}]()
