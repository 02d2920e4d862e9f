package games

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"tunecade/archetypes"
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
	ID: "cellular", Title: "Cellular", Players: 1, Music: "dish", Generated: "Standard",
	Tagline:  "Eat what is smaller. Avoid what is larger",
	Sections: []string{"cell", "dash", "absorb", "dish", "rock", "current", "thorn", "scrap", "hunt", "standoff", "round"},
	FitKeys:  FitKeys{Generated: []string{"dish.small_share", "dish.speed"}, Authored: []string{"hunt.speed", "absorb.growth", "cell.friction"}},
	Controls: swimming,
	Progress: ByLevel,
	Levels:   things.Dish,
	HasGoals: true,
	Medals:   []Medal{finished, underPar, wellFed},

	Setup: func(w *sim.World, start float64) {
		w.Run.Level = max(1, int(start))
		cellular.SetUpDish(w, cellular.Standard)
	},
	Systems: []sim.System{
		systems.ReadControls,
		cellular.DishClock,
		cellular.Thrust(cellular.Standard.Thrust),
		cellular.Dash,
		cellular.Hunt,
		cellular.Standoff,
		cellular.Currents,
		cellular.Drag,
		cellular.SafeStart,
		cellular.SpeedLimit,
		systems.Move,
		cellular.Rocks,
		cellular.Wrap,
		cellular.Thorns,
		cellular.Absorb,
		cellular.ScoreEaten,
		cellular.Levels,
		systems.Outcome,
		cellular.FollowCells,
	},
	Bots: bots.All, Model: bots.Model,

	Score: points,
	HUD: func(w *sim.World) []Readout {
		readouts := []Readout{{Label: "Score", Value: points(w.Run.Score)}}
		if w.Level == nil { // an authored dish goes by its name
			readouts = append(readouts, Readout{Label: "Level", Value: strconv.Itoa(w.Run.Level)})
		}
		return slices.Concat(readouts, mealsReadout(w), DashGauge(w, 0))
	},
	Banner:    levelBanner,
	Goal:      dishGoal,
	Notice:    dishNotice,
	Insights:  cellInsights(cellular.Standard.Thrust),
	Intensity: func(w *sim.World) float64 { return min(1, float64(w.Run.Level)/8) },
}

var swimming = []Control{{components.Left | components.Right | components.Up | components.Down, "Swim"}, {components.Dash, "Dash"}}

func points(score float64) string { return fmt.Sprintf("%.0f", math.Floor(score)) }

// How long the opening of a level or round is announced, in seconds.
const bannerTime, noticeTime = 1.2, 5

func levelBanner(w *sim.World, _ Seats) string {
	dish := archetypes.Dishes.In(w)[0]
	switch {
	case dish.Pause > 0:
		return fmt.Sprintf("Level %d cleared", w.Run.Level)
	case sim.Seconds(dish.Age) <= bannerTime && w.Level == nil:
		return fmt.Sprintf("Level %d", w.Run.Level)
	}
	return ""
}

func crowdingNotice(w *sim.World) string {
	if dish := archetypes.Dishes.In(w)[0]; dish.Shortfall > 0 && sim.Seconds(dish.Age) < noticeTime {
		return fmt.Sprintf("The dish is too crowded: %d cells did not fit", dish.Shortfall)
	}
	return ""
}

// cellInsights describes the handling of a player's cell under a game's share of thrust.
func cellInsights(scale func(*tuning.Tuning) float64) func(*tuning.Tuning, float64) []Insight {
	return func(t *tuning.Tuning, _ float64) []Insight {
		cell := &t.Cell
		top, stopping := min(cell.Thrust*scale(t), cell.MaxSpeed), "never stops"
		if cell.Friction > 0 {
			top = min(cell.Thrust*scale(t)/cell.Friction, cell.MaxSpeed)
			stopping = fmt.Sprintf("%.0f px", top*(1-num.Mul(cell.Friction, sim.Dt))/cell.Friction)
		} else if top > 0 {
			top = cell.MaxSpeed
		}
		return []Insight{{"Top speed", fmt.Sprintf("%.0f px/s", top), "cell"}, {"Stopping distance", stopping, "cell"}}
	}
}
