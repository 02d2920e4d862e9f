package games

import (
	"fmt"

	"tunecade/archetypes"
	"tunecade/internal/cellular/bots"
	"tunecade/internal/sim"
	"tunecade/internal/things"
	"tunecade/systems"
	"tunecade/systems/cellular"
)

// Survival is the dish in which everything nearby turns on you.
var Survival = &Game{
	ID: "cellular-survival", Title: "Cellular: Survival", Players: 1, Music: "survival", Generated: "Survival",
	Tagline:  "Every cell near you flies into a rage. Last as long as you can",
	Sections: []string{"cell", "dash", "absorb", "dish", "rock", "current", "thorn", "scrap", "hunt", "rage", "survival"},
	FitKeys:  FitKeys{Generated: []string{"rage.cap", "dish.small_share"}, Authored: []string{"rage.cap", "survival.arrivals"}},
	Controls: swimming,
	Progress: BySeconds,
	Levels:   things.Dish,

	Setup: func(w *sim.World, start float64) {
		w.Run.Clock, w.Run.Level = start, 1
		cellular.SetUpDish(w, cellular.Survival)
	},
	Systems: []sim.System{
		systems.ReadControls,
		cellular.DishClock,
		cellular.Thrust(cellular.Survival.Thrust),
		cellular.Dash,
		cellular.Hunt,
		cellular.SurvivalRage,
		cellular.Currents,
		cellular.Drag,
		cellular.SafeStart,
		cellular.SpeedLimit,
		systems.Move,
		cellular.Rocks,
		cellular.Wrap,
		cellular.Thorns,
		cellular.Absorb,
		cellular.Metabolism,
		cellular.Hunger,
		cellular.Arrivals,
		systems.Expire,
		systems.ScoreTime,
		systems.Outcome,
		cellular.FollowCells,
	},
	Bots: bots.All, Model: bots.Model,

	Score: seconds,
	HUD: func(w *sim.World) []Readout {
		return append([]Readout{{Label: "Time", Value: seconds(w.Run.Score)}}, DashGauge(w, 0)...)
	},
	Goal:      survivalGoal,
	Notice:    survivalNotice,
	Insights:  cellInsights(cellular.Survival.Thrust),
	Intensity: func(w *sim.World) float64 { return min(1, w.Run.Clock/45) },
}

// survivalGoal aims at the next half minute, since survival has no winning.
func survivalGoal(w *sim.World) Goal {
	const stretch = 30 // s
	next := stretch * (1 + w.Tick/sim.Ticks(stretch))
	return Goal{Words: "Eat, and stay alive", Progress: sim.Seconds(w.Tick) / float64(next), Count: fmt.Sprintf("aim for %d s", next)}
}

// survivalNotice keeps the famine out of the banner, which would hide threats for as long as it lasts.
func survivalNotice(w *sim.World) string {
	if archetypes.Dishes.In(w)[0].Famine && !w.Over() {
		return "Eat, or waste away"
	}
	return crowdingNotice(w)
}

func seconds(score float64) string { return fmt.Sprintf("%.1f s", score) }
