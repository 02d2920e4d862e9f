package systems

import "tunecade/internal/sim"

// ScoreTime scores the seconds survived.
var ScoreTime = sim.System{Name: "ScoreTime", Run: func(w *sim.World) { w.Run.Score = sim.Seconds(w.Tick) }}
