package games_test

import (
	"fmt"
	"math"
	"testing"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

func dishFrom(t *testing.T, text string) *sim.World {
	t.Helper()
	l, err := games.Levels.Read("dish.toml", []byte("game = \"cellular\"\n"+text))
	if err != nil {
		t.Fatal(err)
	}
	return games.Spec{Game: games.Cellular, Seed: 1, Tuning: tuning.Default(), Level: l}.NewWorld()
}

func TestTheWayToAnExitGoesRoundWhatBarsTheShortOne(t *testing.T) {
	// The exit is 800 px to the left, across the seam, and 3200 px to the right.
	const dish = "goal = \"exit\"\nwidth = 4000\nplayer = [{x = 500, y = 360}]\nexit = [{x = 3700, y = 360, radius = 30}]\n"
	for name, bar := range map[string]string{
		"a wall":    "rock = [{x = 100, y = 120, radius = 150}, {x = 100, y = 360, radius = 150}, {x = 100, y = 600, radius = 150}]",
		"a torrent": "current = [{x = 0, y = 0, width = 200, height = 720, ax = 3000}]",
	} {
		w := dishFrom(t, dish+bar)
		for !w.Over() && w.Tick < sim.Ticks(20) {
			goal, x := games.Cellular.Goal(w), archetypes.PlayerCells.In(w)[0].Position.X
			if want := (x - 500) / 3200; math.Abs(goal.Progress-want) > 0.05 || len(goal.Way) == 0 || goal.Way[0].X < x-50 {
				t.Fatalf("behind %s, at x = %.0f: progress %.2f, want %.2f; %d points", name, x, goal.Progress, want, len(goal.Way))
			}
			w.Step(sim.Inputs{components.Right})
		}
		if goal := games.Cellular.Goal(w); goal.Progress != 1 {
			t.Errorf("behind %s it ends at %+v", name, goal)
		}
	}
	if goal := games.Cellular.Goal(dishFrom(t, dish+"rock = [{x = 100, y = 360, radius = 60}]")); goal.Way != nil {
		t.Error("one boulder gives a way of its own")
	}
}

func TestAPlayerWhoMustEatIsToldWhenNothingIsLeft(t *testing.T) {
	const grow, eat, thorn = "goal = \"grow\"\ngoal_radius = 99\n", "goal = \"eat\"\n", "thorn = [{x = 900, y = 600, radius = 20}]\n"
	for _, c := range []struct {
		head   string
		radius float64
		told   bool
	}{
		{grow, 15, true}, {eat, 40, true}, {grow, 14, false}, {eat + thorn, 40, false}, {"goal = \"survive\"\ngoal_seconds = 9\n", 40, false}, {"", 40, false},
	} {
		w := dishFrom(t, fmt.Sprintf("%splayer = [{x = 640, y = 360}]\ncell = [{x = 99, y = 99, radius = %v, marked = true}]", c.head, c.radius))
		if notice := games.Cellular.Notice(w); (notice != "") != c.told {
			t.Errorf("%q with a cell of %v: %q", c.head, c.radius, notice)
		}
	}
}
