package bots

import (
	"math"

	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// appetite is what keeps a swimmer at work on a dish, when waiting for the rivals to eat each other would be safer.
type appetite struct {
	radius  float64  // its own, at the last look
	quarry  sighting // what it is going for; the zero value if nothing
	peered  int      // ticks since its last meal in which no food was plain to see
	nearest float64  // px: the closest that it has come to food in this try
	stalled int      // ticks since then
	roam    num.Vec  // the heading that it keeps to
	roaming int      // for so many more ticks
	haunt   num.Vec  // where it looks for food, among rocks
}

// How a swimmer forages, in seconds.
const (
	peerTime   = 0.5 // of looking for a meal, which halves its error about sizes
	stallTime  = 2.0 // without getting nearer to food, after which it tries another way
	detourTime = 0.6 // that it gives to getting out of the rut
	searchTime = 6.0 // that it keeps to a heading, when there may be food out of sight
)

func (b *swimmer) noteMeal() {
	if b.me.R > b.radius {
		b.peered, b.stalled, b.nearest, b.sentries = 0, 0, math.Inf(1), b.sentries[:0]
	}
	b.radius = b.me.R
}

// doubt is the share of its error about sizes that is left. A glance tells only what is plainly smaller,
// but whoever has nothing else to eat looks closer.
func (a *appetite) doubt() float64 { return peerTime / (peerTime + sim.Seconds(a.peered)) }

// lure returns the direction in which the bot wants to go. It aims from where it is drifting to, which brakes it in time.
func (b *swimmer) lure(from, drifted num.Vec) num.Vec {
	b.roaming -= decideEvery
	guarded := b.pickQuarry(from)
	food, found := &b.quarry, b.quarry.id != 0
	if !found || guarded {
		b.peered += decideEvery
	}
	if heading, ok := b.ambush(!found || guarded); ok {
		return heading
	}
	switch {
	case b.goal == level.Survive && (!found || guarded):
		return b.keepClear()
	case !found && b.seesAll:
		return num.Vec{}
	case !found && b.ground.HasRocks():
		return b.explore()
	case !found && b.roaming <= 0:
		b.setOff(searchTime)
	case found && b.roaming > sim.Ticks(detourTime):
		b.roaming = 0 // the search is over
	case found && b.stallsBefore(b.toGo):
		b.setOff(detourTime)
		b.rethink()
	}
	if b.roaming > 0 {
		return b.roam
	}
	way := b.onward
	if b.straight {
		way = food.way.Add(food.velocity.Scale(sim.Seconds(b.lag))).Sub(drifted)
	}
	if guarded && !b.pressed {
		return b.tease(way, drifted)
	}
	return way.WithLen(1)
}

// tease goes towards guarded food, but backs away round any threat that it comes near.
func (b *swimmer) tease(way, drifted num.Vec) num.Vec {
	const (
		wary     = 170 // px of open water
		sideways = 0.5 // for each step back
	)
	for i := range b.threats {
		s := &b.threats[i]
		toThreat := s.way.Sub(drifted)
		if toThreat.Within(s.touch+wary) && !b.walledOff(s) {
			return toThreat.WithLen(-1).Add(num.V(-toThreat.Y, toThreat.X).WithLen(sideways))
		}
	}
	return way.WithLen(1)
}

func (b *swimmer) setOff(seconds float64) {
	b.roam, b.roaming = headings[b.whim.IntBetween(1, len(headings)-1)], sim.Ticks(seconds)
	b.stalled, b.nearest = 0, math.Inf(1)
}

// explore makes for one place after another, since keeping to a heading leads nowhere in a maze.
func (b *swimmer) explore() num.Vec {
	const (
		nearEnough = 150  // px
		farthest   = 1500 // px along each axis
	)
	if b.roaming <= 0 || b.wayTo(b.haunt).Within(nearEnough) {
		b.roaming = sim.Ticks(2 * searchTime)
		b.haunt = b.place(num.V(b.whim.Between(-farthest, farthest), b.whim.Between(-farthest, farthest)))
	}
	heading, ok := b.headFor(b.wayTo(b.haunt), nearEnough)
	if !ok {
		b.roaming = 0
	}
	return heading
}

// stallsBefore reports whether the bot has stopped gaining on its food.
func (a *appetite) stallsBefore(distance float64) bool {
	const gain = 10 // px
	a.stalled += decideEvery
	if distance < a.nearest-gain {
		a.stalled, a.nearest = 0, distance
	}
	return a.stalled > sim.Ticks(stallTime)
}

// pickQuarry settles on food and on the way to it. Food that turns out to be far round, or shut off, is weighed again.
func (b *swimmer) pickQuarry(from num.Vec) (guarded bool) {
	const (
		tries   = 6
		guess   = 150 // px of detour, for food that it has only glanced at
		letDown = 60  // px more than it had thought
	)
	for try := range tries {
		b.quarry, guarded = b.bestFood(from)
		if b.quarry.id == 0 {
			return false
		}
		thought := b.detourTo(b.quarry.id)
		if try < tries-1 && thought == 0 && b.ground != nil && !b.inLine(&b.quarry) {
			b.noteDetour(b.quarry.id, guess)
			continue
		}
		b.findWay(&b.quarry)
		if b.ground == nil || b.noteDetour(b.quarry.id, b.detour()) < thought+letDown {
			break
		}
	}
	if math.IsInf(b.toGo, 1) {
		b.quarry = sighting{}
	}
	return guarded
}

// detour returns how much longer the way to the quarry is than it looks: nothing only if it is straight.
func (b *swimmer) detour() float64 {
	if b.straight {
		return 0
	}
	return max(1, b.toGo-b.quarry.way.Len())
}

// bestFood returns the most tempting food: large, near, and not beside a threat. If all of it is guarded, the bot
// still goes to it, since that draws hunters away and finds it on hand when drifters part.
func (b *swimmer) bestFood(from num.Vec) (best sighting, guarded bool) {
	const (
		nearEnough = 40  // px within which distance hardly matters
		keeps      = 5   // times less urgent is food that lies still
		resolve    = 1.3 // times more tempting is food that it has set out round rocks for
	)
	var most, mostGuarded float64
	var bestGuarded sighting
	for i := range b.food {
		food := &b.food[i]
		appeal := food.worth * math.Sqrt(food.radius) / (food.way.Sub(from).Len() + nearEnough + b.detourTo(food.id))
		if food.velocity == (num.Vec{}) {
			appeal /= keeps
		}
		if food.id == b.routeTo {
			appeal *= resolve
		}
		switch {
		case appeal <= most:
		case food.worth == prize && b.goal == level.ReachExit || !b.guarded(food):
			most, best = appeal, *food
		case appeal > mostGuarded:
			mostGuarded, bestGuarded = appeal, *food
		}
	}
	if most == 0 {
		return bestGuarded, mostGuarded > 0
	}
	return best, false
}

func (b *swimmer) guarded(food *sighting) bool {
	for i := range b.threats {
		s := &b.threats[i]
		if s.way.Sub(food.way).Within(s.touch + comfort/2) {
			return true
		}
	}
	return false
}
