package check

import (
	"fmt"
	"math"
	"slices"

	"tunecade/archetypes"
	"tunecade/internal/cellular/terrain"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// limits are what no run of a dish can go beyond, whatever is pressed. Each errs on the player's side.
type limits struct {
	w      *sim.World // at the start
	me     archetypes.PlayerCell
	rivals []archetypes.Rival
	torus  num.Torus

	walled   bool    // there are rocks, and no cell starts stuck in one, so they hold every cell
	thorny   bool    // bursts can shrink any cell, and make food without end
	smallest float64 // radius of the player
	burst    float64 // the least radius that a thorn leaves; infinite if there is none
	drift    float64 // px/s of the fastest rival
	pools    []int   // of each rival, where the player's is 0: see [chart.pools]
	largest  float64 // radius of the player
	px       float64 // that it can swim in the time limit
	meals    float64 // cells that anyone can eat in that time, scraps included
}

func limitsOf(w *sim.World) *limits {
	t, ground := w.Tuning, terrain.Of(w)
	l := &limits{w: w, me: archetypes.PlayerCells.In(w)[0], rivals: archetypes.Rivals.In(w), torus: archetypes.Dishes.In(w)[0].Torus}
	l.thorny, l.burst = ground.HasThorns(), math.Inf(1)
	for _, thorn := range archetypes.Thorns.In(w) {
		l.burst = min(l.burst, thorn.R*t.Thorn.Keep)
	}
	l.smallest = min(l.me.R, l.burst)
	if t.Dash.Speed > 0 && t.Dash.Cost > 0 {
		l.smallest = min(l.smallest, t.Dash.LeastRadius*(1-t.Dash.Cost))
	}
	l.drift = max(t.Hunt.Speed, t.Standoff.Speed, t.Scrap.Speed)
	if ground.HasCurrents() {
		l.drift = max(l.drift, t.Cell.MaxSpeed)
	}
	l.walled = ground.HasRocks() && ground.ClearOfRocks(l.me.Position.Vec, l.me.R)
	places, least := []num.Vec{l.me.Position.Vec}, l.smallest
	for _, r := range l.rivals {
		l.drift, l.walled = max(l.drift, r.Cruise), l.walled && ground.ClearOfRocks(r.Position.Vec, r.R)
		places, least = append(places, r.Position.Vec), min(least, r.R)
	}
	l.pools = make([]int, len(l.rivals))
	if l.walled {
		// Whatever a large cell touches, a small one could touch from inside it. So the smallest stands for all.
		reach := 2*least + l.swept() + l.drift*sim.Dt
		l.pools = newChart(l.torus, archetypes.Rocks.In(w), least).pools(places, reach)[1:]
	}
	l.largest = l.growth()
	l.px, l.meals = l.travel()
	return l
}

// swept is how far from its place a player can touch something, since touching counts all through a tick.
func (l *limits) swept() float64 { return l.w.Tuning.Cell.MaxSpeed * sim.Dt }

// growth returns the radius that comes of eating all that can be eaten, the smallest first. No more can come of
// letting a rival eat it first, or of a dash, whose scrap gives back no more than it took.
func (l *limits) growth() float64 {
	const rounding = 1e-6
	tuned, radius := &l.w.Tuning.Absorb, l.me.R
	most := max(radius, tuned.MaxRadius)
	if l.thorny && tuned.Growth > 0 {
		return most
	}
	var meals []float64
	for i, r := range l.rivals {
		if l.pools[i] == 0 {
			meals = append(meals, r.R)
		}
	}
	slices.Sort(meals)
	for _, meal := range meals {
		if meal < radius {
			radius = min(radius+tuned.Growth*meal+rounding, most)
		}
	}
	return radius
}

// travel returns the farthest that the player can swim in the time limit, with every current and a dash whenever
// one is allowed, and the most meals in that time.
func (l *limits) travel() (px, meals float64) {
	t, ticks := l.w.Tuning, sim.Ticks(l.w.Level.TimeLimit)
	push, speed := t.Cell.Thrust, 0.0
	for _, current := range archetypes.Currents.In(l.w) {
		push += current.Push.Len()
	}
	meals = float64(len(l.rivals))
	for tick := range ticks {
		speed = speed*(1-t.Cell.Friction*sim.Dt) + push*sim.Dt
		if t.Dash.Speed > 0 && tick%sim.Ticks(t.Dash.Cooldown) == 0 {
			speed += t.Dash.Speed
			meals++
		}
		px += speed * sim.Dt
	}
	if l.thorny {
		meals = math.Inf(1)
	}
	return min(px, t.Cell.MaxSpeed*sim.Seconds(ticks)), meals
}

// proveUnbeatable looks for a reason why no run can reach the dish's goal.
func (c *checker) proveUnbeatable() {
	w := c.NewWorld()
	l, things := limitsOf(w), thingsByID(w)
	switch c.Level.Goal {
	case level.ReachExit:
		c.proveNoExit(l, things[archetypes.Exits.In(w)[0].ID])
	case level.Grow:
		if l.largest < c.Level.GoalRadius {
			c.fail(-1, l.me.Position.Vec, "the player cannot grow to %v: %s", c.Level.GoalRadius, l.whyNoLarger())
		}
	case level.EatMarked:
		for i, r := range l.rivals {
			if r.Marked && c.Verdict != Unbeatable {
				c.proveInedible(l, i, things[r.ID])
			}
		}
	case level.BeLast:
		first := slices.IndexFunc(l.pools, shutOff)
		if slices.ContainsFunc(l.pools, func(pool int) bool { return pool != 0 && pool != l.pools[first] }) {
			thing := things[l.rivals[first].ID]
			c.fail(thing, c.placeOf(thing), "rocks shut this cell off from the player, and another off from both, so two will always be left")
		}
	}
}

func shutOff(pool int) bool { return pool != 0 }

func (l *limits) whyNoLarger() string {
	switch {
	case l.largest >= l.w.Tuning.Absorb.MaxRadius:
		return fmt.Sprintf("absorb.max_radius is %v", l.w.Tuning.Absorb.MaxRadius)
	case slices.ContainsFunc(l.pools, shutOff):
		return fmt.Sprintf("eating all that it can, of what rocks do not shut off, makes it %.1f", math.Floor(10*l.largest)/10)
	}
	return fmt.Sprintf("eating all that it can makes it %.1f", math.Floor(10*l.largest)/10)
}

func (c *checker) proveNoExit(l *limits, thing int) {
	exits, rocks, way := archetypes.Exits.In(l.w), archetypes.Rocks.In(l.w), math.Inf(1)
	for _, exit := range exits {
		way = min(way, l.torus.Between(l.me.Position.Vec, exit.Vec).Len()-exit.R-l.smallest)
	}
	if l.walled {
		way = max(way, newChart(l.torus, rocks, l.smallest).swim(l.me.Position.Vec, exits, l.smallest+l.swept()))
	}
	if math.IsInf(way, 1) {
		c.fail(thing, c.placeOf(thing), "rocks shut off every exit, even at the player's smallest radius of %.1f", l.smallest)
		return
	}
	px := l.px + l.largest - l.smallest
	if len(rocks) > 0 { // a meal beside a rock pushes the player clear of it, by less than its radius
		px += l.swept() + l.meals*l.largest
	}
	if c.Level.TimeLimit > 0 && px < way {
		c.fail(thing, c.placeOf(thing), "the time limit of %v s is too short: the nearest exit is at least %.0f px away, and no player gets farther than %.0f px",
			c.Level.TimeLimit, way, px)
	}
}

// proveInedible is about one marked rival. Whatever eats it takes over the mark, and is larger.
func (c *checker) proveInedible(l *limits, rival, thing int) {
	r := l.rivals[rival]
	switch {
	case l.pools[rival] != 0:
		c.fail(thing, c.placeOf(thing), "rocks shut this marked cell off from the player, whatever their sizes")
	case min(r.R, l.burst) >= l.largest:
		c.fail(thing, c.placeOf(thing), "the player cannot outgrow this marked cell of radius %v: %s", r.R, l.whyNoLarger())
	case c.Level.TimeLimit > 0:
		// Each meal can hand the mark on by two radii, and rocks can push the eater by a third.
		px := l.px + l.drift*c.Level.TimeLimit + l.meals*(3*l.largest+2*l.swept())
		if way := l.torus.Between(l.me.Position.Vec, r.Position.Vec).Len(); px < way {
			c.fail(thing, c.placeOf(thing), "the time limit of %v s is too short to reach this marked cell, %.0f px away", c.Level.TimeLimit, way)
		}
	}
}
