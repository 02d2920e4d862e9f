package cellular

import "tunecade/internal/sim"

// DishClock keeps the time of the run, and of the level or round.
var DishClock = sim.System{Name: "DishClock", Run: func(w *sim.World) {
	w.Run.Clock += sim.Dt
	dishOf(w).Age++
}}
