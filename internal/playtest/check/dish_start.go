package check

import (
	"slices"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/components/events"
	"tunecade/internal/sim"
)

const (
	// instant is how soon a death counts as at once, in ticks.
	instant = sim.TicksPerSecond / 2
	// escapeWork is what may be spent on trying every way out of a start, in ticks times entities.
	escapeWork = 2_000_000
)

// headings are the ways that a cell can swim, keeping still first.
var headings = []components.Buttons{
	0, components.Left, components.Right, components.Up, components.Down,
	components.Left | components.Up, components.Left | components.Down, components.Right | components.Up, components.Right | components.Down,
}

// dashing are the same with a dash.
var dashing = func() (all []components.Buttons) {
	for _, held := range headings {
		all = append(all, held|components.Dash)
	}
	return all
}()

// choices returns all that a seat can do in this tick. The dash counts only when it is ready.
func choices(w *sim.World, seat int) []components.Buttons {
	for _, p := range archetypes.PlayerCells.In(w) {
		if p.Seat == seat && w.Tuning.Dash.Speed > 0 && p.Cooldown <= 1 {
			return slices.Concat(headings, dashing)
		}
	}
	return headings
}

// checkStart reports whether a player has been seen to get through the first instant.
func (c *checker) checkStart(seat int) bool {
	w := c.NewWorld()
	start, things, me := w.Snapshot(), thingsByID(w), archetypes.PlayerCells.In(w)[seat].ID
	eater := -1 // of a player who keeps still
	for _, held := range choices(w, seat) {
		var in sim.Inputs
		in[seat] = held
		w.Restore(start)
		for !settled(w, seat) {
			w.Step(in)
		}
		if w.Run.Fates[seat] != components.Eaten {
			if held.Has(components.Dash) {
				c.warn(eater, c.placeOf(eater), "this cell eats the player within %.1f s, whichever direction they hold, unless they dash at once", sim.Seconds(instant))
			} else if held != 0 {
				c.warn(eater, c.placeOf(eater), "this cell eats a player who has not moved within %.1f s", sim.Seconds(instant))
			}
			return true
		}
		meal := slices.IndexFunc(w.Events, func(e sim.Event) bool { return e.Kind == events.Absorbed && e.ID == me })
		if held == 0 && meal >= 0 {
			eater = things[w.Events[meal].By]
		}
	}

	w.Restore(start)
	e := escape{seat: seat, players: c.Game.Players, budget: c.budget(escapeWork)}
	escaped := e.from(w)
	if !escaped && e.budget >= 0 {
		c.fail(eater, c.placeOf(eater), "the start is fatal: this cell eats the player at once, whichever way they swim")
		return false
	}
	c.warn(eater, c.placeOf(eater), "this cell eats the player within %.1f s, whichever direction they hold", sim.Seconds(instant))
	return escaped
}

func settled(w *sim.World, seat int) bool {
	return w.Tick >= instant || w.Over() || w.Run.Fates[seat] != components.Alive
}

// An escape is a search through every choice of every player at every tick.
type escape struct{ seat, players, budget int }

func (e *escape) from(w *sim.World) bool {
	if settled(w, e.seat) {
		return w.Run.Fates[e.seat] != components.Eaten
	}
	here := w.Snapshot()
	others := headings[:1]
	if e.players > 1 {
		others = choices(w, 1)
	}
	for _, first := range choices(w, 0) {
		for _, second := range others {
			e.budget -= len(w.IDs())
			if e.budget < 0 {
				return false
			}
			w.Restore(here)
			w.Step(sim.Inputs{first, second})
			if e.from(w) {
				return true
			}
		}
	}
	return false
}
