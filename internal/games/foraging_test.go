package games_test

import (
	"testing"

	"tunecade/archetypes"
	"tunecade/assets"
	"tunecade/components/events"
	"tunecade/internal/games"
	"tunecade/tuning"
)

// forage plays the first dish of some runs. It returns how many were cleared before the rivals' patience ran out,
// and the bot's share of all the cells that were eaten in those.
func forage(t *testing.T, spec games.Spec, bot string, runs int) (cleared int, share float64) {
	var own, all int
	for range runs {
		spec.Seed++
		w, players, meals := spec.NewWorld(), seats(t, spec, bot), map[bool]int{}
		dish := archetypes.Dishes.In(w)[0]
		for !w.Over() && dish.Pause == 0 && w.Run.Clock < spec.Tuning.Standoff.Patience {
			w.Step(w.Poll(players...))
			for _, e := range w.Events {
				if e.Kind == events.Absorbed {
					meals[e.Player]++
				}
			}
		}
		if dish.Pause > 0 || w.Over() && len(archetypes.PlayerCells.In(w)) > 0 {
			cleared, own, all = cleared+1, own+meals[true], all+meals[true]+meals[false]
		}
	}
	return cleared, float64(own) / float64(max(1, all))
}

func TestSwimmersClearADishByEatingIt(t *testing.T) {
	wide := preset(t, "default", "dish.width=3200", "dish.height=2000", "dish.count=30")
	dishes := map[string]games.Spec{"a dish that is mostly out of sight": {Game: games.Cellular, Tuning: wide}}
	for _, name := range []string{"bait", "crossing", "pecking-order", "the-back-door"} {
		text, _ := assets.LevelText(name)
		dish, err := games.Levels.Read(name, text)
		if err != nil {
			t.Fatal(err)
		}
		dishes[name] = games.Spec{Game: games.Cellular, Tuning: tuning.Default(), Level: dish}
	}
	for name, spec := range dishes {
		runs := 30
		if spec.Level != nil { // it has a hundred cells
			runs = 4
		}
		idle, _ := forage(t, spec, "idle", runs)
		novice, _ := forage(t, spec, "novice", runs)
		expert, share := forage(t, spec, "expert", runs)
		if idle > novice || novice > expert || expert < runs*3/4 || share < 0.8 {
			t.Errorf("%s: idle clears %d, novice %d and expert %d, eating %.0f%%", name, idle, novice, expert, 100*share)
		}
	}
}
