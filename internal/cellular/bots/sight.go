package bots

import (
	"cmp"
	"math"
	"slices"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

const (
	attention = 200 // cells; of more, it heeds the nearest
	memorable = 512 // things
)

// eyes hold what a swimmer saw at its last look.
type eyes struct {
	food, threats []sighting
	thorns        []sighting // those that are near
	snags         []sighting // not deadly, but better left untouched
	seesAll       bool       // the whole dish is on screen
	memories      [memorable]memory
}

// sighting is a cell, a thorn or an exit as the bot believes it to be.
type sighting struct {
	id            sim.ID
	way, velocity num.Vec // from the bot's own cell
	touch         float64 // distance between the centres at contact
	radius        float64
	worth         float64 // of food, for its goal
}

func (s *sighting) gap() float64 { return s.way.Len() - s.touch }

// memory is what the bot has made up its mind about one thing.
type memory struct {
	id     sim.ID
	miss   float64 // how far off its idea of the size is, as a share
	detour float64 // px by which the way there is longer than it looks
	until  int     // the tick at which it forgets the detour
}

// recall returns the memory of a thing. One may push out another, but the error about a size always comes back the same.
func (b *swimmer) recall(id sim.ID) *memory {
	m := &b.memories[id%memorable]
	if m.id != id {
		b.firstSight(m, id)
	}
	return m
}

func (b *swimmer) firstSight(m *memory, id sim.ID) {
	random := num.NewRandom(b.seed, uint64(id)*components.Seats+uint64(b.me.Seat))
	*m = memory{id: id, miss: num.Mul(b.sizing, random.Normal())}
}

// judge returns the radius that a thing seems to have.
func (b *swimmer) judge(id sim.ID, radius, doubt float64) float64 {
	return b.recall(id).seems(radius, doubt)
}

func (m *memory) seems(radius, doubt float64) float64 {
	return num.Mul(radius, 1+num.Mul(doubt, m.miss))
}

// safeSize returns how large a thing may seem, for a cell of a radius to be sure that it is smaller.
func (b *swimmer) safeSize(radius float64) float64 {
	return num.Mul(radius, 1-num.Mul(2*b.doubt(), b.sizing))
}

// look notes the cells on screen. It takes for food only what looks safely smaller.
func (b *swimmer) look() {
	torus, view := b.dish.Torus, b.w.Camera
	b.food, b.threats = b.food[:0], b.threats[:0]
	b.seesAll = torus.X <= view.Size.X && torus.Y <= view.Size.Y
	at, radius, doubt, safe := b.me.Position.Vec, b.me.R, b.doubt(), b.safeSize(b.me.R)
	for _, c := range archetypes.Cells.In(b.w) {
		if c.ID == b.me.ID || !b.seesAll && !b.inView(c.Position.Vec, c.R) {
			continue
		}
		seen := &b.threats
		if b.recall(c.ID).seems(c.R, doubt) < safe {
			seen = &b.food
		}
		*seen = append(*seen, sighting{})
		s := &(*seen)[len(*seen)-1] // filled in place, which takes half the time of copying one in
		s.id, s.way, s.velocity = c.ID, torus.Between(at, c.Position.Vec), c.Velocity.Vec
		s.touch, s.radius, s.worth = radius+c.R, c.R, 1
	}
	b.food, b.threats = nearest(b.food, attention/2), nearest(b.threats, attention/2)
	b.lookAtThorns()
}

func (b *swimmer) inView(at num.Vec, radius float64) bool {
	onScreen, half := b.dish.Torus.Between(b.w.Camera.Centre, at), b.w.Camera.Size.Scale(0.5)
	return math.Abs(onScreen.X) <= half.X+radius && math.Abs(onScreen.Y) <= half.Y+radius
}

// nearest keeps at most so many sightings.
func nearest(seen []sighting, most int) []sighting {
	if len(seen) <= most {
		return seen
	}
	slices.SortStableFunc(seen, func(p, q sighting) int { return cmp.Compare(p.gap(), q.gap()) })
	return seen[:most]
}

// lookAtThorns notes the thorns nearby, and takes for snags those that seem smaller than the bot.
func (b *swimmer) lookAtThorns() {
	const near = 260 // px
	b.thorns, b.snags = b.thorns[:0], b.snags[:0]
	if !b.ground.HasThorns() {
		return
	}
	for _, thorn := range archetypes.Thorns.In(b.w) {
		s := b.still(thorn)
		if !s.way.Within(s.touch + near) {
			continue
		}
		b.thorns = append(b.thorns, s)
		if !b.reckless && b.judge(s.id, s.radius, b.doubt()) < b.me.R {
			b.snags = append(b.snags, s)
		}
	}
}

// still returns the sighting of a thorn or an exit.
func (b *swimmer) still(c archetypes.Circle) sighting {
	return sighting{id: c.ID, way: b.wayTo(c.Vec), touch: b.me.R + c.R, radius: c.R}
}
