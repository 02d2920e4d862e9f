package check

import (
	"fmt"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/components/events"
	"tunecade/internal/games"
	"tunecade/internal/playtest"
	"tunecade/internal/sim"
)

const (
	// Each bot plays dishRuns runs of up to dishSeconds. A dish of many cells gets fewer
	// and shorter runs, to keep within dishWork ticks times cells.
	dishRuns, dishSeconds, dishWork = 20, 120, 10_000_000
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
	if safe && !playtest.Winnable(c.Spec) {
		c.Verdict = SafeStart
	}
	c.askBots()
	c.tryIdling()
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
	for i, cell := range archetypes.Cells.In(w) {
		things[cell.ID] = i
	}
	return things
}

// patience is how many ticks a run in the dish is followed for.
func (c *checker) patience() int { return min(sim.Ticks(dishSeconds), dishWork/len(c.Level.Things)) }

// askBots has each model player try the dish. A win proves that it can be beaten; nothing proves that it cannot.
func (c *checker) askBots() {
	batch := playtest.Batch{Spec: c.Spec, Jobs: 1, MaxSeconds: sim.Seconds(c.patience())}
	batch.Runs = min(dishRuns, dishWork/len(c.Level.Things)/c.patience())
	for _, batch.Bot = range playtest.ModelPlayers {
		rows, err := batch.Run(c.ctx)
		if err != nil {
			return
		}
		s := playtest.Summarise(batch, rows)
		c.Fared = append(c.Fared, batch.Bot+" bot: "+fared(s))
		if playtest.Winnable(c.Spec) && s.Best.Won() {
			c.Verdict = Beatable
			c.traceBot(batch.Bot, s.Best)
		}
	}
	if c.Verdict == Undecided && playtest.Winnable(c.Spec) {
		text := fmt.Sprintf("no model player won within %.0f s, though a person may", batch.MaxSeconds)
		c.conclude(Undecided, Finding{Thing: -1, At: c.placeOf(-1), Text: text})
	}
}

func fared(s playtest.Summary) string {
	switch {
	case playtest.Winnable(s.Batch.Spec):
		return fmt.Sprintf("cleared %d of %d", s.Wins[0].Count, s.Runs)
	case s.Batch.Spec.Game.Players == 1:
		return "lasts " + s.MedianSeconds.Text(s.MaxSeconds)
	case s.Censored == s.Runs:
		return fmt.Sprintf("no match ends in %.0f s", s.MaxSeconds)
	}
	return fmt.Sprintf("player 1 wins %d of %d", s.Wins[0].Count, s.Runs-s.Censored)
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

// tryIdling warns of a dish that a player wins without touching a button: alone, or again and again against the best bot.
func (c *checker) tryIdling() {
	const matches = 6 // a toss gives them all to one seat once in 64 times
	if playtest.Winnable(c.Spec) {
		w := c.playOut(c.Spec, c.patience(), sim.Holding(0))
		if w.Run.Outcome == components.Won && w.Tick > 1 { // a win at once has a warning of its own
			c.warn(-1, c.placeOf(-1), "the dish is won by doing nothing, in %.0f s", sim.Seconds(w.Tick))
		}
	}
	if c.Game.Players == 1 {
		return
	}
	for seat, victory := range []components.Outcome{components.Won, components.Died} {
		spec, won := c.Spec, 0
		for ; won < matches; won++ {
			spec.Seed++
			seats, _ := spec.Bots(playtest.ModelPlayers[len(playtest.ModelPlayers)-1])
			seats[seat] = sim.Holding(0)
			if c.playOut(spec, c.patience(), seats...).Run.Outcome != victory {
				break
			}
		}
		if won == matches {
			c.warn(-1, c.placeOf(-1), "player %d wins by doing nothing", seat+1)
		}
	}
}

func (c *checker) playOut(spec games.Spec, ticks int, seats ...sim.Controller) *sim.World {
	w := spec.NewWorld()
	for !w.Over() && w.Tick < ticks && c.ctx.Err() == nil {
		w.Step(w.Poll(seats...))
	}
	return w
}
