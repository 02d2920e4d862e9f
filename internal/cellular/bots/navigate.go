package bots

import (
	"cmp"
	"math"

	"tunecade/internal/cellular/terrain"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// navigator is how a swimmer gets to a thing. It plans a route only where no straight line will do, and keeps it while it serves.
type navigator struct {
	straight bool    // nothing is in the way
	onward   num.Vec // otherwise, where to steer
	toGo     float64 // px; infinite if there is no way

	route    []num.Vec // what is left of it, the last point first
	routeTo  sim.ID    // 0 for a mere place
	end      num.Vec   // where that was when the route was planned
	planned  int       // at this tick
	slimTo   float64   // the radius that the route needs, if the bot is too large for it; else 0
	reckless bool      // the route leads over thorns

	sentries  []sentry
	boldUntil int // the tick until which it minds no snag
}

// How a swimmer follows a route.
const (
	stride     = 16  // px between its points, roughly
	sight      = 170 // px along it that the bot steers for at most
	rememberIn = 4.0 // s for which it trusts what it found out about a way
	learnt     = 0.7 // the Foresight of a bot that is carrying out a plan, which holds few surprises
)

func (b *swimmer) body(at num.Vec) terrain.Body {
	return terrain.Body{At: at, Radius: b.me.R, Wary: true}
}

// headFor returns the direction that leads to within reach of a place.
func (b *swimmer) headFor(way num.Vec, reach float64) (heading num.Vec, ok bool) {
	b.quarry = sighting{}
	b.findWay(&sighting{way: way, touch: reach})
	if b.straight {
		const coasting = 0.2 // s
		then := b.expect()
		return way.Sub(then.at).Sub(then.velocity.Scale(coasting)).Scale(1.0 / comfort).Limit(1), true
	}
	return b.onward.WithLen(1), !math.IsInf(b.toGo, 1)
}

func (b *swimmer) expect() moment { return b.predict(int(float64(b.lag) * learnt)) }

// findWay works out the next step towards a thing.
func (b *swimmer) findWay(to *sighting) {
	b.straight, b.toGo = true, to.way.Len()
	if b.ground == nil {
		return
	}
	if b.inLine(to) {
		b.route, b.routeTo, b.reckless, b.slimTo = b.route[:0], 0, false, 0
		return
	}
	then, goal := b.expect(), b.place(to.way)
	at := b.place(then.at)
	if !b.routeServes(to.id, goal) || !b.advance(at) {
		b.plan(at, goal, to)
		b.advance(at)
	}
	points := b.route
	b.straight = false
	if len(points) == 0 {
		b.toGo, b.onward = math.Inf(1), num.Vec{}
		return
	}
	const against = 0.7 // share of its own velocity that it steers against, so as to take corners
	next := b.dish.Torus.Between(at, points[len(points)-1])
	b.toGo = next.Len() + float64(stride*len(points)) + to.touch
	if len(points) == 1 {
		next = to.way.Sub(then.at)
	}
	b.onward = next.WithLen(b.topSpeed()).Sub(then.velocity.Scale(against))
}

// inLine reports whether the bot can swim straight to a thing.
func (b *swimmer) inLine(to *sighting) bool {
	gap := to.gap()
	return gap <= 0 || b.plain(b.body(b.me.Position.Vec), to.way.WithLen(gap))
}

// routeServes reports whether the route still leads to a goal. The longer it is, the farther the goal may have moved.
func (b *swimmer) routeServes(id sim.ID, goal num.Vec) bool {
	slack := float64(stride * (3 + len(b.route)/3))
	return len(b.route) > 0 && id == b.routeTo && b.dish.Torus.Between(b.end, goal).Within(slack) &&
		b.ticks-b.planned < sim.Ticks(rememberIn)
}

// advance drops the points of the route that the bot can cut short, and reports whether it is still on the route.
func (b *swimmer) advance(at num.Vec) bool {
	body := terrain.Body{At: at, Radius: min(cmp.Or(b.slimTo, b.me.R), b.me.R), Wary: !b.reckless}
	reaches := func(i int) bool {
		move := b.dish.Torus.Between(at, b.route[i])
		return move.Within(stride) || move.Within(sight) && b.plain(body, move)
	}
	next := len(b.route) - 1
	moved := false
	for next > 0 && reaches(next-1) {
		next--
		moved = true
	}
	b.route = b.route[:next+1]
	const patience = 12 // ticks between plans
	return next >= 0 && (moved || b.ticks-b.planned < patience || reaches(next))
}

// plain reports whether a straight move meets nothing that is worth going round.
func (b *swimmer) plain(body terrain.Body, move num.Vec) bool {
	if !b.ground.Open(body, move) {
		return false
	}
	if b.toils() {
		steps := math.Ceil(move.Len() / stride)
		for step := 1.0; step <= steps; step++ {
			if b.toil(b.dish.Torus.Wrap(body.At.Add(move.Scale(step/steps))), move) > 1 {
				return false
			}
		}
	}
	return true
}

// plan looks for a route at the bot's size. On a dish that it has learnt, it will go over thorns for its goal, and
// then tries the sizes that it could dash down to.
func (b *swimmer) plan(at, goal num.Vec, to *sighting) {
	const (
		worthwhile = 300  // px of detour, on a dish that it has not learnt
		slimmer    = 0.82 // share of its radius from one try to the next
		tight      = 3    // px by which the search is too careful
	)
	b.routeTo, b.end, b.planned = to.id, goal, b.ticks
	lore, longest := terrain.Lore{Learnt: b.w.Level != nil}, to.way.Len()+worthwhile
	if b.toils() {
		lore.Toil = b.toil
	}
	if lore.Learnt {
		longest = math.Inf(1)
	}
	try := func(slimTo float64, reckless bool) bool {
		body := terrain.Body{At: at, Radius: cmp.Or(slimTo, b.me.R), Wary: !reckless}
		b.route = b.ground.Route(b.route, body, goal, to.touch-b.me.R+body.Radius, longest, lore)
		found := len(b.route) > 0
		b.slimTo, b.reckless = slimTo, reckless && found
		return found
	}
	// Losing size is for the goal itself, or for when there is nothing else to be had.
	desperate := to.worth == prize || b.peered > sim.Ticks(stallTime)
	if try(0, false) || !lore.Learnt || to.id == 0 || !desperate || b.ground.HasThorns() && try(0, true) {
		return
	}
	least := max(1, b.me.R-tight)
	if dash := &b.w.Tuning.Dash; dash.Speed > 0 && dash.Cost > 0 {
		least = min(least, num.Mul(dash.LeastRadius, 1-dash.Cost))
	}
	if try(least, true) {
		for size := num.Mul(b.me.R, slimmer); !try(max(size, least), true); {
			size = num.Mul(size, slimmer)
		}
	}
}

func (b *swimmer) noteDetour(id sim.ID, px float64) float64 {
	m := b.recall(id)
	m.detour, m.until = px, b.ticks+sim.Ticks(rememberIn)
	return px
}

func (b *swimmer) detourTo(id sim.ID) float64 {
	if m := b.recall(id); m.until > b.ticks {
		return m.detour
	}
	return 0
}
