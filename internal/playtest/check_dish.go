package playtest

import (
	"fmt"
	"slices"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/num"
	"tunecade/internal/route"
	"tunecade/internal/sim"
)

const (
	// instant is how soon a death counts as at once, in ticks.
	instant = sim.TicksPerSecond / 2
	// Each bot plays dishRuns runs of up to dishSeconds. A dish of many cells gets fewer
	// and shorter runs, to keep within dishWork ticks times cells.
	dishRuns, dishSeconds, dishWork = 20, 120, 10_000_000
)

func (c *checker) checkDish() {
	c.lookOverDish()
	for seat := range c.Game.Players {
		if !c.checkStart(seat) {
			return
		}
	}
	c.askBots()
}

// lookOverDish warns of cells that are not where, or not there, when play begins.
func (c *checker) lookOverDish() {
	w := c.NewWorld()
	size, things := archetypes.Dishes.In(w)[0].Torus, thingsByID(w)
	for i, t := range c.Level.Things {
		if t.X > size.X || t.Y > size.Y {
			c.warn(i, c.placeOf(i), "this %s is outside the dish, and wraps round into it", t.Kind)
		}
	}
	w.Step(sim.Inputs{})
	for _, e := range w.Events {
		if i := things[e.ID]; e.Kind == sim.Absorbed && !c.Level.Things[i].IsPlayer() {
			c.warn(i, c.placeOf(i), "this cell starts touching a larger one, and is eaten at once")
		}
	}
	if w.Run.Outcome == components.Won {
		c.warn(-1, c.placeOf(-1), "the dish is won at once, because at most one other cell is left")
	}
}

// thingsByID maps the cells of a new world to the things that they were placed from, in order.
func thingsByID(w *sim.World) map[sim.ID]int {
	things := map[sim.ID]int{}
	for i, cell := range archetypes.Cells.In(w) {
		things[cell.ID] = i
	}
	return things
}

// checkStart reports whether any direction gets a player through the first instant.
func (c *checker) checkStart(seat int) bool {
	w := c.NewWorld()
	start, things, me := w.Snapshot(), thingsByID(w), archetypes.PlayerCells.In(w)[seat].ID
	eater := -1 // of a player who keeps still
	const everyDirection = components.Left | components.Right | components.Up | components.Down
	for held := range everyDirection + 1 {
		var in sim.Inputs
		in[seat] = held
		for w.Restore(start); w.Tick < instant && !w.Over() && w.Run.Fates[seat] == components.Alive; {
			w.Step(in)
		}
		if w.Run.Fates[seat] == components.Alive {
			if held != 0 {
				c.warn(eater, c.placeOf(eater), "this cell eats a player who has not moved within %.1f s", sim.Seconds(instant))
			}
			return true
		}
		if i := slices.IndexFunc(w.Events, func(e sim.Event) bool { return e.Kind == sim.Absorbed && e.ID == me }); held == 0 && i >= 0 {
			eater = things[w.Events[i].By]
		}
	}
	c.fail(eater, c.placeOf(eater), "the start is fatal: this cell eats the player at once, whichever way they swim")
	return false
}

// askBots has each model player try the dish. A win proves that it can be beaten; nothing proves that it cannot.
func (c *checker) askBots() {
	seconds := sim.Seconds(dishWork / len(c.Level.Things))
	batch := Batch{Spec: c.Spec, Jobs: 1, MaxSeconds: min(dishSeconds, seconds)}
	batch.Runs = int(num.Clamp(seconds/dishSeconds, 1, dishRuns))
	endless := c.Game.Progress == games.BySeconds
	if c.Open = endless || c.Game.Players > 1; c.Open {
		c.Verdict = route.Passable
	}
	for _, batch.Bot = range forecastBots {
		rows, err := batch.Run(c.ctx)
		if err != nil {
			return
		}
		s := Summarise(batch, rows)
		won := len(slices.DeleteFunc(slices.Clone(rows), func(r Row) bool { return !r.Won() }))
		result := fmt.Sprintf("cleared %d of %d", won, s.Runs)
		switch {
		case endless:
			result = "lasts " + s.MedianSeconds.Text(batch.MaxSeconds)
		case c.Game.Players > 1 && s.Censored == s.Runs:
			result = fmt.Sprintf("no match ends in %.0f s", batch.MaxSeconds)
		case c.Game.Players > 1:
			result = fmt.Sprintf("player 1 wins %d of %d", won, s.Runs-s.Censored)
		}
		c.Results = append(c.Results, batch.Bot+" bot: "+result)
		if won > 0 {
			c.Verdict = route.Passable
		}
		if s.Best.Won() && c.Game.Players == 1 {
			c.traceBot(batch, s.Best.Seed)
		}
	}
	if c.Verdict == route.Undecided {
		text := fmt.Sprintf("no model player won within %.0f s, though a person may", batch.MaxSeconds)
		c.conclude(route.Undecided, Finding{Thing: -1, At: c.placeOf(-1), Text: text})
	}
}

func (c *checker) traceBot(batch Batch, seed uint64) {
	batch.Spec.Seed = seed
	w := batch.Spec.NewWorld()
	c.Route = nil
	_ = batch.drive(c.ctx, w, func(in sim.Inputs) { // it fails only when the whole check is cancelled
		c.Route = extend(c.Route, archetypes.PlayerCells.In(w)[0].Position.Vec)
		w.Step(in)
	})
}
