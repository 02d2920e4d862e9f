package route_test

import (
	"testing"

	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/runner/route"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

// At 6 px a tick the runner leaves the edge at tick 101, and a 40-tick jump
// reaches the far side from tick 93 on: a window of eight ticks.
func TestNearMiss(t *testing.T) {
	values, err := tuning.Default().With("pace.minimum=360", "grace.coyote=0", "grace.nudge=0", "grace.buffer=0")
	if err != nil {
		t.Fatal(err)
	}
	spec := games.Spec{Game: games.InfinityRun, Tuning: values, Level: &level.Level{Finish: 2000, Things: []level.Thing{
		{Kind: "platform", Width: 603, Height: 140}, {Kind: "platform", X: 841, Width: 2000, Height: 140},
	}}}
	for _, c := range []struct {
		button   components.Buttons
		from, to int
		want     string
	}{
		{components.Jump, 90, 200, "jumped 50 ms early; the window was 133 ms"},
		{components.Jump, 103, 200, "jumped 50 ms late; the window was 133 ms"},
		{components.Jump, 97, 99, "jumped in time, but cut it short; the window was 133 ms"},
		{components.Flip, 97, 200, "it took a jump; the window was 133 ms"},
		{components.Jump, 97, 200, ""}, // it gets across
	} {
		w := spec.NewWorld()
		var buttons []components.Buttons
		for !w.Over() {
			var held components.Buttons
			if w.Tick >= c.from && w.Tick < c.to {
				held = c.button
			}
			buttons = append(buttons, held)
			w.Step(sim.Inputs{held})
		}
		if got := route.NearMiss(spec.NewWorld(), buttons); got != c.want {
			t.Errorf("pressed at tick %d: %q, want %q", c.from, got, c.want)
		}
	}
}
