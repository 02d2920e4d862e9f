package games

import (
	"fmt"

	"tunecade/internal/bots"
	"tunecade/internal/sim"
	"tunecade/systems"
	"tunecade/tuning"
)

// Survival is the dish in which everything nearby turns on you.
var Survival = &Game{
	ID: "cellular-survival", Title: "Cellular: Survival", Players: 1, Music: "survival",
	Tagline:  "Every cell near you flies into a rage. Last as long as you can",
	Sections: []string{"cell", "absorb", "dish", "hunt", "rage", "survival"},
	Controls: swimming,
	Progress: BySeconds,

	Setup: func(w *sim.World, start float64) {
		w.Run.Clock, w.Run.Level = start, 1
		systems.SetUpDish(w, 1)
	},
	Systems: []sim.System{
		systems.ReadControls,
		systems.DishClock,
		systems.Thrust(survivalThrust),
		systems.Hunt,
		systems.SurvivalRage,
		systems.SpeedLimit,
		systems.Move,
		systems.Wrap,
		systems.Absorb,
		systems.Metabolism,
		systems.Hunger,
		systems.Arrivals,
		systems.Expire,
		systems.ScoreTime,
		systems.Outcome,
		systems.FollowCells,
	},
	Bots: bots.Swimmers,

	Score:     seconds,
	HUD:       func(w *sim.World) []Readout { return []Readout{{Label: "Time", Value: seconds(w.Run.Score)}} },
	Insights:  cellInsights(survivalThrust),
	Intensity: func(w *sim.World) float64 { return min(1, w.Run.Clock/45) },
}

func survivalThrust(t *tuning.Tuning) float64 { return t.Survival.ThrustScale }

func seconds(score float64) string { return fmt.Sprintf("%.1f s", score) }
