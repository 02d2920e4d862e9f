package check

import (
	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/components/events"
	"tunecade/internal/cellular/terrain"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/playtest"
	"tunecade/internal/sim"
	"tunecade/internal/things"
)

func (c *checker) checkDish() {
	c.lookOverDish()
	c.watchFirstTick()
	safe := true
	for seat := range c.Game.Players {
		safe = c.checkStart(seat) && safe
		if c.Verdict == Unbeatable {
			return
		}
	}
	if !playtest.Winnable(c.Spec) {
		if safe {
			c.Verdict = SafeStart
		}
		return
	}
	c.proveUnbeatable()
	if c.Verdict != Unbeatable {
		c.askBots()
	}
}

// lookOverDish warns of things that are not where they were put when play begins, or that can do nothing.
func (c *checker) lookOverDish() {
	w := c.NewWorld()
	torus, ground, thingOf := archetypes.Dishes.In(w)[0].Torus, terrain.Of(w), thingsByID(w)
	for i, t := range c.Level.Things {
		at := c.placeOf(i)
		if t.X > torus.X || t.Y > torus.Y {
			c.warn(i, at, "this %s is outside the dish, and wraps round into it", t.Kind)
		}
		switch kind := things.Named(t.Kind); {
		case (kind == things.Thorn || kind == things.Exit) && ground.HasRocks() && ground.Buried(torus.Wrap(at), t.Radius):
			c.warn(i, at, "this %s is inside a rock", t.Kind)
		case kind == things.Exit && c.Level.Goal != level.ReachExit:
			c.warn(i, at, `this exit does nothing without goal = "exit"`)
		case t.Marked && c.Level.Goal != level.EatMarked:
			c.warn(i, at, `this cell's mark does nothing without goal = "eat"`)
		case kind == things.Current && num.V(t.AX, t.AY) == num.Vec{}:
			c.warn(i, at, "this current does nothing, since its ax and ay are both 0")
		}
	}
	for _, cell := range archetypes.Cells.In(w) {
		i := thingOf[cell.ID]
		switch kind, put := c.Level.Things[i].Kind, torus.Wrap(c.placeOf(i)); {
		case !ground.HasRocks() || ground.ClearOfRocks(put, cell.R):
		case cell.Position.Vec == put:
			c.warn(i, c.placeOf(i), "this %s is in a rock, and no open water has room for it", kind)
		default:
			c.warn(i, c.placeOf(i), "this %s is in a rock, and starts at %.0f, %.0f instead", kind, cell.Position.X, cell.Position.Y)
		}
	}
}

// wonAtOnce says, for each goal, why a dish is won in its first tick.
var wonAtOnce = [...]string{
	level.BeLast:    "at most one other cell is left",
	level.Grow:      "the player is large enough",
	level.EatMarked: "the player touches every marked cell",
	level.Survive:   "goal_seconds is so short",
	level.ReachExit: "the player touches an exit",
}

// watchFirstTick warns of what happens before anyone can press a button.
func (c *checker) watchFirstTick() {
	w := c.NewWorld()
	thingOf := thingsByID(w)
	w.Step(sim.Inputs{})
	for _, e := range w.Events {
		switch i, placed := thingOf[e.ID]; {
		case !placed: // a scrap
		case e.Kind == events.Absorbed && !c.Level.Things[i].IsPlayer():
			c.warn(i, c.placeOf(i), "this cell starts touching a larger one, and is eaten at once")
		case e.Kind == events.Burst:
			c.warn(i, c.placeOf(i), "this %s starts touching a smaller thorn, and bursts at once", c.Level.Things[i].Kind)
		}
	}
	if w.Run.Outcome == components.Won && playtest.Winnable(c.Spec) {
		c.warn(-1, c.placeOf(-1), "the dish is won at once, because %s", wonAtOnce[c.Level.Goal])
	}
}

// thingsByID maps the entities of a new world to the things that they were placed from, in order.
func thingsByID(w *sim.World) map[sim.ID]int {
	thingOf := map[sim.ID]int{}
	ids := w.IDs()
	for i, id := range ids[len(ids)-len(w.Level.Things):] {
		thingOf[id] = i
	}
	return thingOf
}
