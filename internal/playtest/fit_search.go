package playtest

import (
	"math"
	"slices"

	"tunecade/internal/num"
	"tunecade/tuning"
)

// Sizes of a [Target.miss].
const (
	fitAim       = 0.01  // at which there is no need to close in further
	fitSlack     = 0.02  // by which one trial may miss more than another and still count as being as near
	fitTolerance = 0.095 // which is good enough: a median within a tenth
)

// A search assumes nothing about which way is harder, and gets over stretches where nothing changes, as when every
// run is won. It steps outwards along each dial, both ways, until a step passes the targets, and closes in on them.
// With several dials it then follows their slopes to where they share the work best.
type search struct {
	play func(*Trial) error // fills in the tuning and the misses

	dials  []dial
	trials []Trial // the first is of the present values
	err    error   // once there is one, nothing more is played
}

func (s *search) run(present *tuning.Tuning, fields []tuning.Field) {
	for _, field := range fields {
		s.dials = append(s.dials, newDial(field, present))
	}
	start := s.trialAt(make(vector, len(fields)))
	s.err = s.play(&start)
	if s.err != nil {
		return
	}
	s.trials = []Trial{start}
	if start.misses.largest() <= fitSlack {
		return
	}
	var alone, inPairs []vector
	for i := range fields {
		earlier := alone
		for _, sign := range []float64{-1, 1} {
			way := start.turns.plus(sign, s.axis(i))
			alone = append(alone, way)
			for _, other := range earlier {
				inPairs = append(inPairs, way.plus(1, other))
			}
		}
	}
	s.widen(alone)
	if s.best().Change() == 0 && !s.reached() { // no dial helps alone, so there was no slope to follow
		s.widen(inPairs)
	}
}

// axis is a turn of 1 on one dial alone.
func (s *search) axis(dial int) vector {
	turns := make(vector, len(s.dials))
	turns[dial] = 1
	return turns
}

// best is the least change among the trials that came as near as any. Out of reach, it is simply the nearest.
func (s *search) best() Trial {
	nearest := math.Inf(1)
	for _, t := range s.trials {
		nearest = min(nearest, t.misses.largest())
	}
	limit := max(nearest, min(nearest+fitSlack, fitTolerance))
	var best Trial
	for _, t := range s.trials {
		if t.misses.largest() <= limit && (best.Tuning == nil || t.Change() < best.Change()) {
			best = t
		}
	}
	return best
}

func (s *search) reached() bool { return s.best().misses.largest() <= fitTolerance }

// widen steps outwards by all the ways at once, so that the least change is met first. Each step is longer than the last.
func (s *search) widen(ways []vector) {
	start := s.trials[0]
	edges := slices.Repeat([]Trial{start}, len(ways))
	furthest := 0.0
	for _, d := range s.dials {
		furthest = max(furthest, -d.low, d.high)
	}
	const growth = 2.5
	for radius := 0.08; radius < furthest*growth && s.err == nil; radius *= growth {
		passed := false
		for i, way := range ways {
			outer := s.try(start.turns.plus(radius, way))
			passed = s.narrow(edges[i], outer) || passed
			edges[i] = outer
		}
		if passed {
			s.share()
		}
		if passed && s.reached() || s.best().misses.largest() <= fitSlack {
			break
		}
	}
	s.share()
}

// closest returns how far from a to b the misses would be least if they changed evenly, and how large they would be there.
func closest(a, b Trial) (share, miss float64) {
	step := b.misses.plus(-1, a.misses)
	if step.length() > 0 {
		share = num.Clamp(-a.misses.dot(step)/step.dot(step), 0, 1)
	}
	return share, a.misses.plus(share, step).length()
}

// narrow closes in on the targets if they lie between two trials, and reports whether they do.
func (s *search) narrow(a, b Trial) (between bool) {
	const mostSteps = 8
	for range mostSteps {
		share, miss := closest(a, b)
		if share == 0 || share == 1 {
			break
		}
		between = true
		gain := min(a.misses.length(), b.misses.length()) - miss
		alike := b.turns.plus(-1, a.turns).length() < b.Change()/10 // so a small gap between them is mostly noise
		if gain <= fitAim || alike && gain <= fitAim+fitSlack {
			break
		}
		middle := s.try(a.turns.towards(b.turns, num.Clamp(share, 0.3, 0.7))) // a guess near an end gains little if it is wrong
		if middle.Tuning == a.Tuning || middle.Tuning == b.Tuning {
			break
		}
		_, before := closest(a, middle)
		_, after := closest(middle, b)
		if before <= after {
			b = middle
		} else {
			a = middle
		}
	}
	return between
}

// share spreads the change over the dials for as long as that does better, and then puts back any that it can do without.
func (s *search) share() {
	const mostRounds = 5
	if len(s.dials) == 1 {
		return
	}
	for range mostRounds {
		base := s.best()
		goal := s.predict(base)
		s.aim(goal)
		if s.best().Tuning == base.Tuning { // slopes hold only nearby
			s.aim(base.turns.towards(goal, 0.4))
		}
		if s.best().Tuning == base.Tuning {
			break
		}
	}
	for i := range s.dials {
		turns := s.best().turns
		s.try(turns.plus(-turns[i], s.axis(i)))
	}
}

// aim tries some turns, and then more or less of the same.
func (s *search) aim(turns vector) {
	start, guess := s.trials[0], s.try(turns)
	if !s.narrow(start, guess) && guess.misses.largest() > fitAim {
		s.narrow(guess, s.try(start.turns.plus(1.4, turns)))
	}
}

// slope is how the misses change with one dial around a trial. The stride is long enough to stand out from the noise.
func (s *search) slope(base Trial, dial int) vector {
	stride := num.Clamp(base.Change()/2, 0.04, 0.25*max(1, base.turns[dial]))
	stride = max(stride, s.dials[dial].notch())
	below, above := s.try(base.turns.plus(-stride, s.axis(dial))), s.try(base.turns.plus(stride, s.axis(dial)))
	slope := make(vector, len(base.misses))
	apart := above.turns[dial] - below.turns[dial]
	if apart == 0 {
		return slope
	}
	return slope.plus(1/apart, above.misses.plus(-1, below.misses))
}

// predict returns the least turns that would meet the targets if the slopes around a trial held everywhere. It is ridge
// regression within the ranges, by coordinate descent: each dial in turn goes to where it does best.
func (s *search) predict(base Trial) vector {
	slopes := make([]vector, len(s.dials))
	price := 1e-9 // of a turn, against a miss; so low that it only chooses between turns that miss alike
	for i := range slopes {
		slopes[i] = s.slope(base, i)
		price += slopes[i].dot(slopes[i]) / 2000
	}
	turns, misses := slices.Clone(base.turns), base.misses
	for range 4000 {
		for i, slope := range slopes {
			step := -(slope.dot(misses) + price*turns[i]) / (slope.dot(slope) + price)
			step = num.Clamp(turns[i]+step, s.dials[i].low, s.dials[i].high) - turns[i]
			turns[i] += step
			misses = misses.plus(step, slope)
		}
	}
	slight := min(0.01, turns.length()/20)
	for i := range turns {
		if math.Abs(turns[i]) < slight { // not worth a line in the preset
			turns[i] = 0
		}
	}
	return turns
}

// try plays the values at some turns, unless they have been played. After an error it returns the first trial,
// so that the search runs out with no more play.
func (s *search) try(turns vector) Trial {
	t := s.trialAt(turns)
	for _, earlier := range s.trials {
		if slices.EqualFunc(earlier.Values, t.Values, func(a, b Setting) bool { return slices.Equal(a.Value, b.Value) }) {
			return earlier
		}
	}
	if s.err == nil {
		s.err = s.play(&t)
	}
	if s.err != nil {
		return s.trials[0]
	}
	s.trials = append(s.trials, t)
	return t
}

func (s *search) trialAt(turns vector) Trial {
	t := Trial{turns: make(vector, len(turns))}
	for i, d := range s.dials {
		setting := Setting{Field: d.field, Was: d.present}
		setting.Value, t.turns[i] = d.at(turns[i])
		if d.scales {
			setting.Scale = new(1 + t.turns[i])
		}
		t.Values = append(t.Values, setting)
	}
	return t
}
