package games

import (
	"fmt"
	"math"
	"strconv"

	"tunecade/components"
	"tunecade/internal/cellular/bots"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/internal/things"
	"tunecade/systems"
	"tunecade/systems/cellular"
	"tunecade/tuning"
)

// Cellular is eat or be eaten, level after level.
var Cellular = &Game{
	ID: "cellular", Title: "Cellular", Players: 1, Music: "dish",
	Tagline:  "Eat what is smaller. Avoid what is larger",
	Sections: []string{"cell", "absorb", "dish", "hunt", "standoff", "round"},
	Controls: swimming,
	Progress: ByLevel,
	Levels:   things.Dish,

	Setup: func(w *sim.World, start float64) {
		w.Run.Level = max(1, int(start))
		cellular.SetUpDish(w, 1)
	},
	Systems: []sim.System{
		systems.ReadControls,
		cellular.DishClock,
		cellular.Thrust(fullThrust),
		cellular.Hunt,
		cellular.Standoff,
		cellular.SpeedLimit,
		systems.Move,
		cellular.Wrap,
		cellular.Absorb,
		cellular.ScoreEaten,
		cellular.Levels,
		systems.Outcome,
		cellular.FollowCells,
	},
	Bots: bots.All,

	Score: points,
	HUD: func(w *sim.World) []Readout {
		return []Readout{
			{Label: "Score", Value: points(w.Run.Score)},
			{Label: "Level", Value: strconv.Itoa(w.Run.Level)},
			{Label: "Cells", Value: strconv.Itoa(cellular.RivalsLeft(w))},
		}
	},
	Insights:  cellInsights(fullThrust),
	Intensity: func(w *sim.World) float64 { return min(1, float64(w.Run.Level)/8) },
}

var swimming = []Control{{components.Left | components.Right | components.Up | components.Down, "Swim"}}

func fullThrust(*tuning.Tuning) float64 { return 1 }

func points(score float64) string { return fmt.Sprintf("%.0f", math.Floor(score)) }

// cellInsights describes the handling of a player's cell under a game's share of thrust.
func cellInsights(scale func(*tuning.Tuning) float64) func(*sim.World) []Readout {
	return func(w *sim.World) []Readout {
		cell := &w.Tuning.Cell
		top, stopping := min(cell.Thrust*scale(w.Tuning), cell.MaxSpeed), "never stops"
		if cell.Friction > 0 {
			top = min(cell.Thrust*scale(w.Tuning)/cell.Friction, cell.MaxSpeed)
			stopping = fmt.Sprintf("%.0f px", top*(1-num.Mul(cell.Friction, sim.Dt))/cell.Friction)
		} else if top > 0 {
			top = cell.MaxSpeed
		}
		return []Readout{{"Top speed", fmt.Sprintf("%.0f px/s", top), "cell"}, {"Stopping distance", stopping, "cell"}}
	}
}
