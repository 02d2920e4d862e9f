package bots

import (
	"math"

	"tunecade/archetypes"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// How the bot weighs a dash, in the costs of a path.
const (
	price = 2.5 // how much safer than swimming an escape must be
	safe  = 0.5 // the most danger that it runs into for any other reason
)

// weighDash returns a direction in which a dash pays: to escape, to pounce, to get on, or to leave bait.
func (b *swimmer) weighDash(lure num.Vec) (direction int, pays bool) {
	tuned := &b.w.Tuning.Dash
	if tuned.Speed == 0 || b.me.R < tuned.LeastRadius || b.ticks+b.lag < b.dashAt+max(sim.Ticks(tuned.Cooldown), decideEvery) {
		return 0, false
	}
	if then, alarmed := b.looming(); alarmed {
		return b.escape(then, lure)
	}
	pounces, hastens := b.worthAPounce(), b.needsABurst(lure)
	if hunter := b.hunterToFeed(); hunter != nil {
		lure, hastens = hunter.way.WithLen(-1), true
	}
	if !pounces && !hastens {
		return 0, false
	}
	then := b.predict(b.lag)
	if pounces {
		lure = b.quarry.at(&fan{from: then}, 0).Sub(then.at)
	}
	for d, heading := range headings {
		if heading.Dot(lure) > headings[direction].Dot(lure) {
			direction = d
		}
	}
	if pounces && math.Abs(headings[direction].Cross(lure)) > b.quarry.touch {
		return 0, false
	}
	return direction, direction > 0 && b.dashDanger(then, direction) < safe
}

// looming reports whether a threat is about to be upon the bot, by the moment at which a dash could come.
func (b *swimmer) looming() (then moment, alarmed bool) {
	seconds := sim.Seconds(b.lag + stepTicks)
	reach := num.Mul(max(b.topSpeed(), b.me.Velocity.Len()), seconds) + comfort
	for i := range b.threats {
		s := &b.threats[i]
		threat := s.way.Add(s.velocity.Scale(seconds))
		if !threat.Within(s.touch+reach) || b.evenMatch(s) {
			continue
		}
		if then == (moment{}) {
			then = b.predict(b.lag)
		}
		if threat.Sub(then.at).Sub(then.velocity.Scale(stepTicks * sim.Dt)).Within(s.touch + comfort/2) {
			return then, true
		}
	}
	return then, false
}

// evenMatch reports whether a threat is the other player, and seems no larger. A dash would hand it the lead.
func (b *swimmer) evenMatch(s *sighting) bool {
	_, isPlayer := archetypes.PlayerCells.Find(b.w, s.id)
	return isPlayer && b.judge(s.id, s.radius, b.doubt()) < num.Mul(b.me.R, 1+b.sizing)
}

// escape returns the safest dash, if that is much safer than swimming.
func (b *swimmer) escape(then moment, lure num.Vec) (direction int, pays bool) {
	b.imagine(&b.fan, then, 0)
	least := math.Inf(1)
	for _, danger := range b.dangers(&b.fan) {
		least = min(least, danger-price)
	}
	for d := 1; d < len(headings) && least > 0; d++ {
		cost := b.dashDanger(then, d) + num.Mul(safe/2, 1-lure.Dot(headings[d]))
		if cost < least {
			direction, least = d, cost
		}
	}
	return direction, direction > 0
}

// dashDanger returns the cost of one dash. It is fast, so what lies between the points of its path counts too.
func (b *swimmer) dashDanger(then moment, direction int) (danger float64) {
	f, heading := &b.fan, headings[direction]
	b.imagine(f, moment{ticks: then.ticks, at: then.at}, b.w.Tuning.Dash.Speed+max(0, then.velocity.Dot(heading)))
	at, free := then.at, then.at
	for step := range pathSteps - 1 {
		next := f.coast[step].Add(heading.Scale(f.driven[step]))
		to := b.slide(at, next.Sub(free))
		nearness := func(s *sighting, room float64) float64 {
			apart, before := s.at(f, step).Sub(to), s.at(f, step-1).Sub(at)
			return max(0, s.touch+room-num.Closest(apart, apart.Sub(before)).Len()) / room
		}
		for i := range b.threats {
			near := nearness(&b.threats[i], comfort)
			danger += dread * near * near / float64(step+1)
		}
		for i := range b.snags {
			danger += dislike * min(1, nearness(&b.snags[i], 1)) / float64(step+1)
		}
		at, free = to, next
	}
	return danger
}

// dashReach returns how much farther a dash takes the bot, in px.
func (b *swimmer) dashReach() float64 {
	return b.w.Tuning.Dash.Speed / max(b.w.Tuning.Cell.Friction, 2)
}

// worthAPounce reports whether the quarry is in range, would still be smaller, and is either hard to catch or the other player.
func (b *swimmer) worthAPounce() bool {
	const nimble = 0.5 // share of the bot's top speed
	prey, tuned := &b.quarry, b.w.Tuning
	paid := num.Mul(b.me.R, tuned.Dash.Cost)
	if prey.id == 0 || !b.straight || prey.gap() > b.dashReach() || prey.gap() < comfort ||
		b.judge(prey.id, prey.radius, b.doubt()) >= b.safeSize(b.me.R-paid) {
		return false
	}
	if _, isPlayer := archetypes.PlayerCells.Find(b.w, prey.id); isPlayer {
		// A miss must not cost it the lead, and a pounce from afar is seen coming. In a famine it need only wait.
		return !b.dish.Famine && prey.radius < b.me.R-paid-paid && prey.gap() < num.Half(b.dashReach())
	}
	gains := prey.worth > 1 || num.Mul(tuned.Absorb.Growth, prey.radius) > paid
	return gains && b.flowAt(prey.way) == num.Vec{} && prey.velocity.Dot(prey.way.WithLen(1)) > num.Mul(nimble, b.topSpeed())
}

// hunterToFeed returns a hunter that is on the bot's heels when it has nothing to eat and must be the last, or nil.
// One that has swallowed a scrap can eat its equals.
func (b *swimmer) hunterToFeed() *sighting {
	const heels, every = 150, 8.0 // px; s
	if b.w.Level == nil || b.goal != level.BeLast || b.quarry.id != 0 || b.peered < sim.Ticks(stallTime) || b.ticks < b.dashAt+sim.Ticks(every) {
		return nil
	}
	if hunter := b.nearestHunter(); hunter != nil && hunter.gap() < heels {
		return hunter
	}
	return nil
}

// needsABurst reports whether swimming will not do: the bot is too large for a gap, a current is too strong, or time is short and size does not matter.
func (b *swimmer) needsABurst(lure num.Vec) bool {
	const stuck = 0.15 // share of its top speed
	if b.quarry.id == 0 || b.w.Level == nil || b.roaming > 0 {
		return false
	}
	if b.slimTo > 0 && b.me.Velocity.Within(num.Mul(stuck, b.topSpeed())) {
		return true
	}
	at := b.place(b.predict(b.lag).at)
	if b.headway(at, lure) < stuck {
		return true
	}
	spends := b.goal == level.ReachExit || b.quarry.worth == prize && b.quarry.radius < num.Half(b.me.R)
	run := lure.WithLen(b.dashReach())
	return b.pressed && spends && b.toGo > b.dashReach() && b.ground.Open(b.body(at), run)
}
