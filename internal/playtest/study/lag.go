package study

import (
	"math"
	"slices"

	"tunecade/internal/cellular/bots"
	"tunecade/internal/games"
	"tunecade/internal/num"
	"tunecade/internal/profile"
	"tunecade/internal/sim"
)

// longestLag is in ticks.
const longestLag = 48

// echoes say, for each delay in ticks, how far a swimmer's turns repeat those that a model with no lag would have made
// that much earlier. A swimmer need not think as the model does, only turn to food and from threats.
type echoes [longestLag + 1]float64

// listener returns what steps a run and adds up its echoes.
// The model thinks only every few ticks, so it starts on a tick of its own in each run, to keep in step with nobody.
func (e *echoes) listener(spec games.Spec, start int) func(*sim.World, sim.Inputs) {
	model := spec.Game.Model(games.Custom, profile.Profile{}).New(spec.Seed)
	var advised, held num.Vec
	var turns [longestLag + 1]num.Vec // the model's, the latest first
	return func(w *sim.World, in sim.Inputs) {
		var advice num.Vec
		if w.Tick >= start {
			advice = model.Buttons(w, 0).Direction()
		}
		copy(turns[1:], turns[:])
		if w.Tick == start { // its setting off answers nothing in the dish
			advised = advice
		}
		turns[0], advised = advice.Sub(advised), advice
		turn := in[0].Direction().Sub(held)
		held = in[0].Direction()
		if turn != (num.Vec{}) {
			for delay, earlier := range turns {
				e[delay] += turn.Dot(earlier)
			}
		}
		w.Step(in)
	}
}

// smoothed evens out neighbouring delays, since nobody answers after the very same time twice.
func (e echoes) smoothed() (smooth echoes) {
	const reach = 6 // ticks
	for delay := range e {
		for near := max(0, delay-reach); near <= min(longestLag, delay+reach); near++ {
			smooth[delay] += e[near] * (reach - math.Abs(float64(near-delay)))
		}
	}
	return smooth
}

// loudest returns the delay with the strongest echo.
func (e echoes) loudest() int { return slices.Index(e[:], slices.Max(e[:])) }

// centre returns the middle of the echo whose top is at a delay, to less than a tick.
func (e echoes) centre(top int) float64 {
	const reach = 5 // ticks
	var sum, weight float64
	for near := max(0, top-reach); near <= min(longestLag, top+reach); near++ {
		loudness := max(0, e[near]-e[top]/2)
		sum, weight = sum+loudness*float64(near), weight+loudness
	}
	return sum / weight
}

// lagOf estimates a swimmer's lag, with an interval from drawing the runs again at random.
// It is false if no echo stands out from what chance would give.
func lagOf(runs []Run) (Trait, bool) {
	const draws, standsOut = 400, 3.5 // the latter in standard errors, allowing for the choice among delays
	each := make([]echoes, len(runs))
	for i, r := range runs {
		each[i] = r.echoes.smoothed()
	}
	sum := func(pick func(i int) int) (total echoes) {
		for i := range each {
			for delay, echo := range each[pick(i)] {
				total[delay] += echo
			}
		}
		return total
	}
	total := sum(func(i int) int { return i })
	lag, spread := total.loudest(), 0.0
	for _, e := range each {
		off := e[lag] - total[lag]/float64(len(each))
		spread += off * off
	}
	random, lags := num.NewRandom(1, 1), make([]int, draws)
	for i := range lags {
		lags[i] = sum(func(int) int { return random.IntBetween(0, len(each)-1) }).loudest()
	}
	slices.Sort(lags)
	const blur = 1.5 // ticks: both turns are known only to the tick
	low, high := min(lag, lags[draws/40]), max(lag, lags[draws-1-draws/40])
	// Looking ahead is no help against a surprise, such as a meal, and the runs do not say how many turns answer one.
	// So the interval reaches from all of them doing so to none.
	estimate := Trait{lagBehind(total.centre(lag), bots.Foresight*foreseen), lagBehind(float64(low)-blur, 0), lagBehind(float64(high)+blur, bots.Foresight)}
	return estimate, total[lag] > standsOut*math.Sqrt(spread) && lag < longestLag
}

// foreseen is about how many of a model swimmer's turns answer something that it saw coming.
const foreseen = 0.75

// lagBehind returns the lag of a swimmer that answers after some ticks, having made up for a share of it by looking ahead.
func lagBehind(delay, foresight float64) float64 { return max(0, delay) * sim.Dt / (1 - foresight) }
