// Package bound proves that a course cannot be passed.
//
// Playing every sequence of buttons would take too long, so it plays all the runners of a kind at once: a [crowd] is
// a range of places, and each tick splits it by what it meets. Wherever it is unsure, it lets them live. So every real
// run is among those that it follows, and a place that none of them gets beyond is one that no player gets beyond.
//
// It restates the runner's rules for ranges. A test plays the real ones at random, and fails on a run that is not covered.
package bound

import (
	"context"
	"math"

	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

// A Question asks whether any runner can stand beyond Goal, or cross the finish.
type Question struct {
	Level  *level.Level
	Tuning *tuning.Tuning
	Start  float64 // s, of a late start
	Goal   float64 // px
	// Timed follows saws and walkers tick by tick, which proves more but costs the square of the distance.
	// Otherwise each is taken to be wherever on its patrol suits the runner.
	Timed bool
	// Unshielded asks only of runners who never spend a shield.
	Unshielded bool
	// Budget is how many times a crowd may be moved, or tested against a thing.
	Budget int
}

// A Limit is how far the runner's back can get, at the very most.
type Limit struct {
	Standing, Alive float64 // px
}

// Prove returns a limit short of the goal, if it can show that there is one.
func (q Question) Prove(ctx context.Context) (limit Limit, proved bool) {
	p := newProof(ctx, q)
	p.explore()
	return Limit{p.model.Where(p.standing), p.model.Where(p.alive)}, !p.open()
}

// A proof is a question being answered. Places along the course are times on the run's clock, which fixes the runner's x.
type proof struct {
	Question
	*course

	ctx   context.Context
	moves int // crowds moved or joined, so far

	seen    map[crowd]spans // the times at which each kind of crowd has been at rest; see [proof.rest]
	waiting []crowd         // at rest, and not yet moved on

	goal, finish    float64
	standing, alive float64 // the latest so far
}

func newProof(ctx context.Context, q Question) *proof {
	p := &proof{Question: q, course: newCourse(q), ctx: ctx, seen: map[crowd]spans{}}
	p.goal = p.model.When(q.Goal) - slack
	p.finish = p.model.When(finishOf(q.Level, q.Tuning)) - slack
	if q.Level.Finish == 0 {
		p.finish -= p.broader
	}
	p.rest(p.start)
	return p
}

// finishOf returns the x of the finish or, without one, the x at which the runner meets generated terrain.
func finishOf(l *level.Level, t *tuning.Tuning) float64 {
	if l.Finish != 0 {
		return l.Finish
	}
	end := math.Inf(-1)
	for i := range l.Things {
		if thing := &l.Things[i]; thing.IsPlatform() {
			end = max(end, thing.Right()-t.Runner.Width)
		}
	}
	return end
}

// open reports whether it is now certain that there will be no proof.
func (p *proof) open() bool {
	return p.standing >= p.goal || p.alive >= min(p.finish, p.unknown-slack) || p.Budget < 0
}

// noteMove ends a proof that has been cancelled. It asks often, since that is also when a page gets to draw.
func (p *proof) noteMove() {
	const movesBetweenLooks = 256
	if p.moves%movesBetweenLooks == 0 && p.ctx.Err() != nil {
		p.Budget = -1
	}
	p.moves++
}

// explore alternates between running as far as the ground goes, and every flight from the ground so gained.
// A flight costs as much from a long stretch as from a short one, so the stretches are joined up first.
func (p *proof) explore() {
	for len(p.waiting) > 0 && !p.open() {
		var gained []crowd
		for len(p.waiting) > 0 && !p.open() {
			batch := p.joined(p.waiting)
			p.waiting = p.waiting[:0]
			for _, c := range batch {
				p.inSteps(c, p.carryOn)
				if c.grounded {
					gained = append(gained, c)
				}
			}
		}
		for _, c := range p.joined(gained) {
			p.inSteps(c, p.takeOff)
		}
	}
}

// inSteps hands a crowd over in parts that are short enough for [course.near].
func (p *proof) inSteps(c crowd, do func(crowd)) {
	for from := c.when.lo; !p.open(); from += widest {
		part := c
		part.when = span{from, min(c.when.hi, from+widest)}
		do(part)
		if part.when.hi == c.when.hi {
			return
		}
	}
}

// What it costs to note a crowd at rest, and to remember a new kind of them, which keeps memory within bounds.
const restWork, kindWork = 8, 300

// rest notes a crowd that stands, or has just begun a new flight. These are where different ways meet, so each is moved on only once.
func (p *proof) rest(c crowd) {
	grain := num.Mul(p.Tuning.Pace.Sprint-1, sim.Dt) // what one tick of sprinting gains
	when := c.when
	if p.Timed {
		when = when.onGrid(p.start.when.lo+sim.Seconds(c.tick), grain)
	}
	if when.empty() {
		return
	}
	if c.grounded {
		p.standing = max(p.standing, when.hi)
	}
	kind := p.kindOf(c)
	p.Budget -= restWork
	if p.seen[kind] == nil {
		p.Budget -= kindWork
	}
	all, fresh := p.seen[kind].with(when, grain+slack)
	if len(fresh) > 0 {
		p.seen[kind] = all
	}
	for _, kind.when = range fresh {
		p.waiting = append(p.waiting, kind)
	}
}

// kindOf leaves out a resting crowd's place along the course, and all that makes no difference from here on.
func (p *proof) kindOf(c crowd) crowd {
	kind := crowd{side: c.side, feet: c.feet, grounded: c.grounded, low: true}
	if !c.grounded {
		feetGrain := 1.0 // px
		if c.diving {
			feetGrain = 6 // a quarter of what they fall in a tick
		}
		kind.feet, kind.diving = c.feet.outTo(feetGrain), c.diving
		kind.rise, kind.sprinting, kind.jumping, kind.low = c.rise, c.sprinting, c.jumping, c.low
	}
	if p.Timed {
		kind.tick = c.tick
	}
	if c.cracked != nil && c.when.lo < c.cracked.allClear {
		kind.cracked, kind.age = c.cracked, c.age
	}
	if c.stomped != nil && c.when.lo < c.stomped.allClear {
		kind.stomped = c.stomped
	}
	return kind
}
