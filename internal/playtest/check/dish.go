package check

import (
	"fmt"
	"slices"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/components/events"
	"tunecade/internal/playtest"
	"tunecade/internal/sim"
)

func (c *checker) checkDish() {
	c.lookOverDish()
	safe := true
	for seat := range c.Game.Players {
		safe = c.checkStart(seat) && safe
		if c.Verdict == Unbeatable {
			return
		}
	}
	if playtest.Winnable(c.Spec) {
		c.askBots()
	} else if safe {
		c.Verdict = SafeStart
	}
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
		if i := things[e.ID]; e.Kind == events.Absorbed && !c.Level.Things[i].IsPlayer() {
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
	ids := w.IDs()
	for i, id := range ids[len(ids)-len(w.Level.Things):] {
		things[id] = i
	}
	return things
}

// askBots has the model players try the dish, the best first, until one wins. Nothing proves that none could.
func (c *checker) askBots() {
	all := BatchFor(c.Spec)
	one := all.InBackground()
	one.Runs = 1
	for _, one.Bot = range slices.Backward(playtest.ModelPlayers[:]) {
		for i := range all.Runs {
			one.Spec.Seed = all.Spec.Seed + uint64(i)
			rows, err := one.Run(c.ctx)
			if err != nil {
				return
			}
			if rows[0].Won() {
				c.Verdict = Beatable
				c.traceBot(one.Bot, rows[0])
				return
			}
		}
	}
	text := fmt.Sprintf("no model player won within %.0f s, though a person may", all.MaxSeconds)
	c.conclude(Undecided, Finding{Thing: -1, At: c.placeOf(-1), Text: text})
}

func (c *checker) traceBot(bot string, run playtest.Row) {
	spec := c.Spec
	spec.Seed = run.Seed
	seats, _ := spec.Bots(bot) // it has just played
	c.Route = nil
	for w := spec.NewWorld(); w.Tick < run.Ticks && c.ctx.Err() == nil; w.Step(w.Poll(seats...)) {
		c.Route = extend(c.Route, archetypes.PlayerCells.In(w)[0].Position.Vec)
	}
}
