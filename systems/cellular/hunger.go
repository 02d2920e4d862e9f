package cellular

import "tunecade/internal/sim"

// Hunger wastes away a player who has gone too long without a meal, so that
// survival ends even in a dish where no threat ever comes near.
var Hunger = sim.System{Name: "Hunger", Run: hunger}

func hunger(w *sim.World) {
	tuned, dish := &w.Tuning.Survival, dishOf(w)
	rate := tuned.Famine.At(w.Run.Clock)
	dish.Famine = rate > 0 && dish.Age-dish.Fed >= sim.Ticks(tuned.FamineAfter.At(w.Run.Clock))
	if dish.Famine {
		starve(w, rate)
	}
}
