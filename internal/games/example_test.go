package games_test

import (
	"fmt"

	"tunecade/internal/games"
	"tunecade/internal/sim"
	"tunecade/systems"
	"tunecade/systems/cellular"
	"tunecade/tuning"
)

// A third game made of existing parts: survival's arrivals and the duel's
// famine, with no rage. Eat or waste away.
func Example_aThirdGame() {
	hunger := *games.Survival // its set-up, controls, bots, HUD and music will do
	hunger.ID, hunger.Title, hunger.Tagline = "hunger", "Hunger", "Eat or waste away"
	hunger.Sections = []string{"cell", "absorb", "dish", "rock", "hunt", "survival", "duel"}
	hunger.Systems = []sim.System{
		systems.ReadControls,
		cellular.DishClock,
		cellular.Thrust(func(*tuning.Tuning) float64 { return 1 }),
		cellular.Hunt,
		cellular.SpeedLimit,
		systems.Move,
		cellular.Rocks,
		cellular.Wrap,
		cellular.Absorb,
		cellular.Famine,
		cellular.Arrivals,
		systems.Expire,
		systems.ScoreTime,
		systems.Outcome,
		cellular.FollowCells,
	}

	values, _ := tuning.Default().With("dish.speed=0", "current.first=0", "thorn.first=0")
	w := games.Spec{Game: &hunger, Seed: 1, Tuning: values}.NewWorld()
	for !w.Over() {
		w.Step(sim.Inputs{})
	}
	fmt.Println(w.Run.Fates[0].Sentence(), "after", hunger.Score(w.Run.Score))
	// Output: Wasted away in the famine after 25.0 s
}
