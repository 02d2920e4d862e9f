package games

import (
	"fmt"
	"slices"
	"strconv"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/cellular/bots"
	"tunecade/internal/sim"
	"tunecade/internal/things"
	"tunecade/systems"
	"tunecade/systems/cellular"
)

// Duel is two players in one dish. Its score and outcome are the first player's.
var Duel = &Game{
	ID: "cellular-duel", Title: "Cellular: Duel", Players: 2, Music: "duel", Generated: "Duel",
	Tagline:  "Two cells, one dish. Outgrow your rival, then eat them",
	Sections: []string{"cell", "dash", "absorb", "dish", "rock", "current", "thorn", "scrap", "hunt", "round", "duel"},
	FitKeys:  FitKeys{Generated: []string{"dish.small_share", "dish.speed"}, Authored: []string{"duel.famine_after", "duel.famine"}},
	Controls: swimming,
	Progress: ByLevel,
	Levels:   things.Dish,

	Setup: func(w *sim.World, start float64) {
		w.Run.Level = max(1, int(start))
		cellular.SetUpDish(w, cellular.Duel)
	},
	Systems: []sim.System{
		systems.ReadControls,
		cellular.DishClock,
		cellular.Thrust(cellular.Duel.Thrust),
		cellular.Dash,
		cellular.Hunt,
		cellular.Currents,
		cellular.Drag,
		cellular.SafeStart,
		cellular.SpeedLimit,
		systems.Move,
		cellular.Rocks,
		cellular.Wrap,
		cellular.Thorns,
		cellular.Absorb,
		cellular.Famine,
		cellular.Rounds,
		cellular.FollowCells,
	},
	Bots: bots.All, Model: bots.Model,

	Score: func(score float64) string { return fmt.Sprintf("%.0f won", score) },
	HUD: func(w *sim.World) []Readout {
		wins := archetypes.Dishes.In(w)[0].Wins
		return slices.Concat(
			[]Readout{{Player: 1, Value: strconv.Itoa(wins[0])}}, DashGauge(w, 0),
			[]Readout{{Label: "Round", Value: strconv.Itoa(w.Run.Level)}, {Player: 2, Value: strconv.Itoa(wins[1])}}, DashGauge(w, 1),
		)
	},
	Banner: roundBanner,
	Goal:   duelGoal,
	Notice: crowdingNotice,
	Tally: func(w *sim.World) string {
		wins := archetypes.Dishes.In(w)[0].Wins
		return fmt.Sprintf("%d – %d", wins[0], wins[1])
	},
	Insights: cellInsights(cellular.Duel.Thrust),
	Intensity: func(w *sim.World) float64 {
		wins := archetypes.Dishes.In(w)[0].Wins
		return min(1, float64(1+max(wins[0], wins[1]))/float64(w.Tuning.Duel.Wins))
	},
}

// duelGoal measures the progress of whoever leads.
func duelGoal(w *sim.World) Goal {
	wins, needed := archetypes.Dishes.In(w)[0].Wins, w.Tuning.Duel.Wins
	return Goal{Words: "Eat or outlast your rival", Progress: min(1, float64(slices.Max(wins[:]))/float64(needed)), Count: fmt.Sprintf("first to %d", needed)}
}

func roundBanner(w *sim.World, seats Seats) string {
	dish := archetypes.Dishes.In(w)[0]
	winner := slices.Index(dish.Taken[:], true)
	switch {
	case dish.Pause == 0 && sim.Seconds(dish.Age) <= bannerTime:
		return fmt.Sprintf("Round %d", w.Run.Level)
	case dish.Pause == 0:
		return ""
	case winner < 0:
		return "A draw"
	case w.Run.Fates[winner] != components.Alive:
		return "A draw. " + seats.Name(winner) + " wins the toss"
	}
	return seats.Name(winner) + " takes the round"
}
