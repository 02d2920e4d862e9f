package systems

import "tunecade/internal/sim"

// ScoreEaten scores the sum of the radii that the player has eaten.
var ScoreEaten = sim.System{Name: "ScoreEaten", Run: func(w *sim.World) { w.Run.Score = dishOf(w).Eaten }}

// ScoreTime scores the seconds survived.
var ScoreTime = sim.System{Name: "ScoreTime", Run: func(w *sim.World) { w.Run.Score = sim.Seconds(w.Tick) }}
