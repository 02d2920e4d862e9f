package bots

import (
	"math"

	"tunecade/archetypes"
	"tunecade/internal/cellular/terrain"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/systems/cellular"
)

// purpose is what the dish's goal and its clock ask of a swimmer now.
type purpose struct {
	goal    level.Goal
	pressed bool // for time

	fed    float64 // the radius that its largest meal would give it
	tooFat bool    // at that size, no way leads to the exit
}

// What food is worth, where an ordinary meal is 1.
const (
	prize   = 1000 // it is the goal itself
	tidbit  = 8    // a marked cell, while there is still growing to do
	useless = 0.01
)

// mindGoal gives each thing to go for its worth. A generated dish asks only for eating.
func (b *swimmer) mindGoal() {
	l := b.w.Level
	if l == nil {
		return
	}
	b.goal = l.Goal
	late := l.TimeLimit > 0 && b.late()
	b.pressed = late || b.Hurried
	if b.ground != nil {
		b.postSentries(b.threats)
	}
	peckish := b.dish.Meals < b.Meals && !late
	switch {
	case b.goal == level.ReachExit:
		b.mindExits(peckish)
	case b.goal == level.EatMarked:
		b.mindMarks(peckish)
	case b.goal == level.Grow && peckish: // small meals leave room for more of them
		for i := range b.food {
			b.food[i].worth = 1 / num.Mul(b.food[i].radius, b.food[i].radius)
		}
	}
}

// late reports whether the goal would be missed at the usual pace.
func (b *swimmer) late() bool {
	const usual = 0.6 // share of the top speed, or of the time limit
	left := cellular.TimeLeft(b.w)
	if b.goal == level.ReachExit {
		return num.Mul(left, usual*b.topSpeed()) < b.toGo
	}
	return b.goal != level.Survive && left < usual*b.w.Level.TimeLimit*(1-cellular.Progress(b.w))
}

// mindExits puts an exit before any meal. If none can be reached, a thorn may make the bot small enough.
func (b *swimmer) mindExits(peckish bool) {
	if !peckish && b.quarry.worth == prize && b.ground.HasRocks() {
		b.watchWeight()
	}
	shutOut := b.ground.HasThorns()
	for _, exit := range archetypes.Exits.In(b.w) {
		s := b.still(exit)
		s.worth = prize
		shutOut = shutOut && math.IsInf(b.detourTo(s.id), 1) && (b.boldUntil == 0 || b.ticks >= b.boldUntil+sim.Ticks(rememberIn))
		if peckish {
			b.snags = append(b.snags, s)
		} else {
			b.food = append(b.food, s)
		}
	}
	if shutOut {
		b.snags = b.snags[:0]
		for _, thorn := range archetypes.Thorns.In(b.w) {
			if s := b.still(thorn); s.radius < b.me.R {
				s.touch, s.worth = s.touch+comfort, tidbit
				b.food = append(b.food, s)
			}
		}
	}
}

// watchWeight shuns all food, if a meal could make the bot too large for every way to the exit.
func (b *swimmer) watchWeight() {
	fed := b.me.R
	for _, food := range b.food {
		fed = max(fed, b.me.R+num.Mul(b.w.Tuning.Absorb.Growth, food.radius))
	}
	if fed != b.fed && len(b.food) > 0 {
		body := terrain.Body{At: b.ground.Free(b.me.Position.Vec, fed), Radius: fed}
		way := b.ground.Route(nil, body, b.place(b.quarry.way), b.quarry.radius+fed, math.Inf(1), terrain.Lore{Learnt: true})
		b.fed, b.tooFat = fed, len(way) == 0
	}
	if b.tooFat {
		b.postSentries(b.food)
		b.snags, b.food = append(b.snags, b.food...), b.food[:0]
	}
}

// mindMarks goes for the marked cells, wherever they are, and for others only while a marked one is too large.
func (b *swimmer) mindMarks(peckish bool) {
	worth := float64(prize)
	for _, r := range archetypes.Rivals.In(b.w) {
		switch {
		case !r.Marked:
		case b.judge(r.ID, r.R, b.doubt()) >= b.safeSize(b.me.R):
			worth = tidbit
			b.peered += decideEvery // it cannot take its eyes off that one
		case !b.inView(r.Position.Vec, r.R):
			b.food = append(b.food, sighting{id: r.ID, way: b.wayTo(r.Position.Vec), touch: b.me.R + r.R, radius: r.R})
		}
	}
	if peckish && b.dish.Meals+b.dish.Marks < b.Meals {
		worth = useless
	}
	for i, food := range b.food {
		if r, ok := archetypes.Rivals.Find(b.w, food.id); ok && r.Marked {
			b.food[i].worth = worth
		}
	}
}

// keepClear returns the direction of the most open water, for a bot that has only to stay alive.
func (b *swimmer) keepClear() num.Vec {
	const enough = 200 // px
	var away num.Vec
	for _, s := range b.threats {
		gap := max(s.gap(), 1)
		if gap < enough {
			away = away.Sub(s.way.WithLen(enough/gap - 1))
		}
	}
	if away == (num.Vec{}) || b.ground == nil {
		return away.Limit(1)
	}
	return b.ground.Skirt(b.body(b.me.Position.Vec), away.WithLen(1), enough).Scale(min(1, away.Len()))
}
