package bots

import (
	"math"
	"slices"

	"tunecade/internal/cellular/terrain"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// A sentry is a cell that a route had better go round: one that lies still, or that has held the bot up.
type sentry struct {
	id    sim.ID
	at    num.Vec
	touch float64
}

// postSentries notes the still cells nearby that the bot must not touch, on a dish that it has learnt.
func (b *swimmer) postSentries(cells []sighting) {
	const near = 260 // px
	for i := range cells {
		if s := &cells[i]; s.velocity == (num.Vec{}) && s.way.Within(s.touch+near) {
			b.post(s)
		}
	}
}

func (b *swimmer) post(s *sighting) {
	const remembered = 24
	if len(b.sentries) < remembered && !slices.ContainsFunc(b.sentries, func(old sentry) bool { return old.id == s.id }) {
		b.sentries = append(b.sentries, sentry{s.id, b.place(s.way), s.touch + comfort})
	}
}

// rethink is for when the bot is getting nowhere. It plans again round the threats that are near, minds
// snags less for a while, and at times leaves its goal for later.
func (b *swimmer) rethink() {
	const near = 120 // px
	if b.w.Level == nil {
		return
	}
	if b.quarry.worth == prize && b.whim.Chance(0.3) {
		b.noteDetour(b.quarry.id, math.Inf(1))
	}
	b.route, b.sentries, b.boldUntil = b.route[:0], b.sentries[:0], b.ticks+sim.Ticks(stallTime)
	for i := range b.threats {
		if b.threats[i].gap() < near {
			b.post(&b.threats[i])
		}
	}
}

// toils reports whether anything but rocks and thorns can be worth going round. No generated current is.
func (b *swimmer) toils() bool {
	return len(b.sentries) > 0 || b.w.Level != nil && b.ground.HasCurrents()
}

// toil is [terrain.Lore.Toil], for sentries and for currents that take more than half of the bot's speed.
func (b *swimmer) toil(at, move num.Vec) float64 {
	const hopeless = 30
	for _, s := range b.sentries {
		if b.dish.Torus.Between(at, s.at).Within(s.touch) {
			return hopeless
		}
	}
	if headway := b.headway(at, move); headway < 0.5 {
		return 1 / max(headway, 1.0/hopeless)
	}
	return 1
}

// flow returns the push of the currents at a place, as a share of the bot's thrust.
func (b *swimmer) flow(at num.Vec) num.Vec {
	if !b.ground.HasCurrents() {
		return num.Vec{}
	}
	return b.ground.Push(at).Scale(1 / max(1, b.w.Tuning.Cell.Thrust))
}

// flowAt is [swimmer.flow] some way from the bot's cell.
func (b *swimmer) flowAt(way num.Vec) num.Vec {
	if !b.ground.HasCurrents() {
		return num.Vec{}
	}
	return b.flow(b.place(way))
}

// headway returns the share of its top speed at which the bot can keep to a direction at a place.
func (b *swimmer) headway(at, way num.Vec) float64 {
	flow := b.flow(at)
	if flow == (num.Vec{}) {
		return 1
	}
	heading := way.WithLen(1)
	across := flow.Cross(heading)
	if math.Abs(across) > 1 {
		return 0
	}
	return flow.Dot(heading) + math.Sqrt(1-num.Mul(across, across))
}

// stem turns a wanted direction upstream, so that the current carries the bot along it.
func (b *swimmer) stem(wanted, from num.Vec) num.Vec {
	flow := b.flowAt(from)
	if flow == (num.Vec{}) {
		return wanted
	}
	heading := wanted.WithLen(1)
	across := flow.Sub(heading.Scale(flow.Dot(heading)))
	return wanted.Sub(across.Limit(1)).Limit(1)
}

// walledOff reports whether rock lies between the bot and a threat.
func (b *swimmer) walledOff(s *sighting) bool {
	return !b.ground.Open(terrain.Body{At: b.me.Position.Vec}, s.way)
}
