package bots

import (
	"math"

	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// appetite is what keeps a swimmer at work on a dish, when waiting for the rivals to eat each other would be safer.
type appetite struct {
	radius  float64 // its own, at the last look
	seesAll bool    // the whole dish is on screen
	peered  int     // ticks since its last meal in which no food was plain to see
	nearest float64 // px: the closest that it has come to food in this try
	stalled int     // ticks since then
	roam    num.Vec // the heading that it keeps to
	roaming int     // for so many more ticks
}

// How a swimmer forages, in seconds.
const (
	peerTime   = 0.5 // of looking for a meal, which halves its error about sizes
	stallTime  = 2.0 // without getting nearer to food, after which it tries another way
	detourTime = 0.6 // that it gives to getting out of the rut
	searchTime = 6.0 // that it keeps to a heading, when there may be food out of sight
)

func (a *appetite) noteMeal(radius float64) {
	if radius > a.radius {
		a.peered, a.stalled, a.nearest = 0, 0, math.Inf(1)
	}
	a.radius = radius
}

// doubt is the share of its error about sizes that is left. A glance tells only what is plainly smaller,
// but whoever has nothing else to eat looks closer.
func (a *appetite) doubt() float64 { return peerTime / (peerTime + sim.Seconds(a.peered)) }

// lure returns the direction in which the bot wants to go. It aims from where it is drifting to, which brakes it in time.
func (b *swimmer) lure(from, drifted num.Vec) num.Vec {
	b.roaming -= decideEvery
	food, found, guarded := b.bestFood(from)
	if !found || guarded {
		b.peered += decideEvery
	}
	switch {
	case !found && b.seesAll:
		return num.Vec{}
	case !found && b.roaming <= 0:
		b.setOff(searchTime)
	case found && b.roaming > sim.Ticks(detourTime):
		b.roaming = 0 // the search is over
	case found && b.stallsBefore(food):
		b.setOff(detourTime)
	}
	if b.roaming > 0 {
		return b.roam
	}
	way := food.way.Add(food.velocity.Scale(sim.Seconds(b.lag))).Sub(drifted)
	if guarded {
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
	for _, s := range b.seen {
		toThreat := s.way.Sub(drifted)
		if !s.edible && toThreat.Within(s.touch+wary) {
			return toThreat.WithLen(-1).Add(num.V(-toThreat.Y, toThreat.X).WithLen(sideways))
		}
	}
	return way.WithLen(1)
}

func (b *swimmer) setOff(seconds float64) {
	b.roam, b.roaming = headings[b.whim.IntBetween(1, len(headings)-1)], sim.Ticks(seconds)
	b.stalled, b.nearest = 0, math.Inf(1)
}

// stallsBefore reports whether the bot has stopped gaining on its food.
func (a *appetite) stallsBefore(food sighting) bool {
	const gain = 10 // px
	a.stalled += decideEvery
	distance := food.way.Len()
	if distance < a.nearest-gain {
		a.stalled, a.nearest = 0, distance
	}
	return a.stalled > sim.Ticks(stallTime)
}

// bestFood returns the most tempting food: large, near, and not beside a threat. If all of it is guarded, the bot
// still goes to it, since that draws hunters away and finds it on hand when drifters part.
func (b *swimmer) bestFood(from num.Vec) (best sighting, found, guarded bool) {
	const (
		nearEnough = 40 // px within which distance hardly matters
		keeps      = 5  // times less urgent is food that lies still
	)
	var most, mostGuarded float64
	var bestGuarded sighting
	for _, food := range b.seen {
		if !food.edible {
			continue
		}
		appeal := math.Sqrt(food.radius) / (food.way.Sub(from).Len() + nearEnough)
		if food.velocity == (num.Vec{}) {
			appeal /= keeps
		}
		switch {
		case appeal <= most:
		case !b.guarded(food):
			most, best = appeal, food
		case appeal > mostGuarded:
			mostGuarded, bestGuarded = appeal, food
		}
	}
	if most == 0 {
		return bestGuarded, mostGuarded > 0, mostGuarded > 0
	}
	return best, true, false
}

func (b *swimmer) guarded(food sighting) bool {
	for _, s := range b.seen {
		if !s.edible && s.way.Sub(food.way).Within(s.touch+comfort/2) {
			return true
		}
	}
	return false
}
