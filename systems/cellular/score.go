package cellular

import "tunecade/internal/sim"

// ScoreEaten scores the sum of the radii that the player has eaten.
var ScoreEaten = sim.System{Name: "ScoreEaten", Run: func(w *sim.World) { w.Run.Score = dishOf(w).Eaten }}
