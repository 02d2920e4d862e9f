package study

import (
	"cmp"
	"math"
	"slices"

	"tunecade/internal/runner/route"
	"tunecade/internal/sim"
)

// Which windows tell a timing error, in seconds.
const (
	// Nobody takes care in a window that is wider than this.
	widestWindow = 0.8
	// Anyone must take care in one that is no wider than this.
	narrowWindow = 0.35
)

// Timing is how steadily runners press.
type Timing struct {
	Trait
	Presses int       // that it rests on
	Bias    float64   // s by which the usual aim comes after the middle of its window
	Errors  []float64 // s: how far each press that was seen came after its aim

	freedom int // presses, less those that the aims take up
}

// enough reports whether the presses put the interval within about a quarter.
func (t Timing) enough() bool { return t.freedom >= 30 }

// timingOf estimates the timing error behind some take-offs. Wide windows are a help where narrow ones are few,
// but only if the players are as steady in them. The course is authored up to some x, and generated from there on.
func timingOf(takeOffs []route.TakeOff, authored float64) Timing {
	const plenty = 400 // presses; they put the interval within 8%
	narrow := fitAims(aimsOf(takeOffs, narrowWindow, authored))
	if narrow.Presses >= plenty {
		return narrow
	}
	all := fitAims(aimsOf(takeOffs, widestWindow, authored))
	if narrow.enough() && all.Low > narrow.High {
		return narrow
	}
	return all
}

// An aim is where players mean to press in windows of one kind: a straight line in the window's width.
// It has to be fitted, since one player goes for the middle and another for the edge.
type aim struct {
	presses   []press
	at, slope float64 // s from the end of a window of the mean width; s for each s of width
	sloped    bool    // the widths differ by enough to tell a slope
}

// A press lies in a span of time: within a tick if it was seen, and otherwise without end on one side.
type press struct {
	from, to float64 // s from the end of its window
	middle   float64 // of the window, likewise
	wider    float64 // s by which the window is wider than the mean of its aim

	// Under the fit so far: the chance that it is no stray, and if so its expected time and variance.
	weight, time, variance float64
}

func (p press) seen() bool { return !math.IsInf(p.to-p.from, 0) }

func (a *aim) of(p press) float64 { return a.at + a.slope*p.wider }

// aimsOf groups take-offs. On an authored course each place has an aim of its own. On generated terrain no place comes
// twice, so windows go together by the move, what it passes and roughly their width.
func aimsOf(takeOffs []route.TakeOff, widest, authored float64) []*aim {
	const (
		band      = 0.15 // s
		samePlace = 60   // px
	)
	takeOffs = slices.DeleteFunc(slices.Clone(takeOffs), func(t route.TakeOff) bool {
		return t.Seconds() > widest || t.Moving && t.X > authored // where it cannot be learnt, a miss may be a wrong guess
	})
	slices.SortStableFunc(takeOffs, func(a, b route.TakeOff) int { return cmp.Compare(a.X, b.X) })
	type kind struct {
		move   route.Move
		hurdle bool
		laid   bool    // by the generator
		place  float64 // px, or else the band of widths
	}
	var aims []*aim
	byKind, place := map[kind]*aim{}, math.Inf(-1)
	for _, t := range takeOffs {
		if t.X > authored {
			place = math.Floor(t.Seconds() / band)
		} else if t.X > place+samePlace {
			place = t.X
		}
		k := kind{t.Move, t.Hurdle, t.X > authored, place}
		if byKind[k] == nil {
			byKind[k] = &aim{}
			aims = append(aims, byKind[k])
		}
		byKind[k].presses = append(byKind[k].presses, pressOf(t))
	}
	return slices.DeleteFunc(aims, func(a *aim) bool { return !a.begin() })
}

func pressOf(t route.TakeOff) press {
	late := t.Late * sim.Dt
	p := press{from: late - sim.Dt/2, to: late + sim.Dt/2, middle: (sim.Dt - t.Seconds()) / 2, wider: t.Seconds()}
	switch t.Known {
	case route.OrEarlier:
		p.from = math.Inf(-1)
	case route.OrLater:
		p.from, p.to = p.to, math.Inf(1)
	}
	return p
}

// begin makes a first guess at an aim that no stray press can spoil. It is false if too few presses were seen.
func (a *aim) begin() bool {
	const fewest, fewestForASlope = 4, 12
	var times []float64
	width, count := 0.0, float64(len(a.presses))
	for _, p := range a.presses {
		width += p.wider / count
		if p.seen() {
			times = append(times, p.from+sim.Dt/2)
		}
	}
	spread := 0.0
	for i := range a.presses {
		a.presses[i].wider -= width
		spread += a.presses[i].wider * a.presses[i].wider / count
	}
	if len(times) < max(fewest, len(a.presses)/2) {
		return false
	}
	a.at, a.sloped = median(times), len(times) >= fewestForASlope && spread > sim.Dt*sim.Dt/2
	return true
}

// fitAims finds the aims and the error that make the presses likeliest, by expectation maximisation. A press is its
// aim plus a normal error or else, now and then, a stray one that has nothing to do with the window.
//
// A run ends at its first miss, and a late one is often never pressed at all. Leaving those out would make every
// player look steadier, so each counts as a press at some time after the last chance.
func fitAims(aims []*aim) (t Timing) {
	const (
		rounds   = 40
		presumed = 60 // presses that are no strays, so that a few real ones cannot pass off their wider half as such
	)
	fitted := 0.0 // numbers, each of which takes up the error of one press
	var misses []float64
	for _, a := range aims {
		fitted++
		if a.sloped {
			fitted++
		}
		for _, p := range a.presses {
			t.Presses++
			if p.seen() {
				misses = append(misses, math.Abs(p.from+sim.Dt/2-a.at))
			}
		}
	}
	if t.Presses == 0 {
		return t
	}
	sigma, strays := max(1.48*median(misses), sim.Dt/2), 0.02
	for range rounds {
		squares, weight := 0.0, 0.0
		for _, a := range aims {
			for i, p := range a.presses {
				a.presses[i].expect(a.of(p), sigma, strays)
			}
			a.refit()
			for _, p := range a.presses {
				off := p.time - a.of(p)
				squares += p.weight * (off*off + p.variance)
				weight += p.weight
			}
		}
		sigma = max(math.Sqrt(squares/max(1, weight-fitted)), 0.001)
		strays = min((float64(t.Presses)-weight+0.1)/float64(t.Presses+presumed), 0.3)
	}
	t.Trait, t.freedom = timingInterval(aims, sigma, strays), t.Presses-int(fitted)
	var biases []float64
	for _, a := range aims {
		for _, p := range a.presses {
			biases = append(biases, a.of(p)-p.middle)
			if p.seen() {
				t.Errors = append(t.Errors, p.from+sim.Dt/2-a.of(p))
			}
		}
	}
	t.Bias = median(biases)
	return t
}

// likelihood returns the chances of a press coming in its span: as one that was aimed, and as a stray.
func (p press) likelihood(aim, sigma, strays float64) (aimed, stray float64) {
	const straySpan = 1.0 // s over which strays are spread
	aimed = normalBelow((p.to-aim)/sigma) - normalBelow((p.from-aim)/sigma)
	return (1 - strays) * aimed, strays * min(p.to-p.from, straySpan/2) / straySpan
}

// expect works out what a press was likely to have been, from the moments of a normal distribution cut to its span.
func (p *press) expect(aim, sigma, strays float64) {
	const far = 8 // standard deviations
	aimed, stray := p.likelihood(aim, sigma, strays)
	p.weight, p.time, p.variance = aimed/(aimed+stray), aim, 0
	if aimed < 1e-10 {
		return
	}
	low, high := max((p.from-aim)/sigma, -far), min((p.to-aim)/sigma, far)
	within := aimed / (1 - strays)
	shift := (normalDensity(low) - normalDensity(high)) / within
	p.time += sigma * shift
	p.variance = sigma * sigma * (1 + (low*normalDensity(low)-high*normalDensity(high))/within - shift*shift)
}

// refit is weighted least squares.
func (a *aim) refit() {
	var n, x, y, xx, xy float64
	for _, p := range a.presses {
		n, x, y = n+p.weight, x+p.weight*p.wider, y+p.weight*p.time
		xx, xy = xx+p.weight*p.wider*p.wider, xy+p.weight*p.wider*p.time
	}
	if n < 1 {
		return
	}
	spread := xx - x*x/n
	if a.sloped && spread > sim.Dt*sim.Dt {
		a.slope = (xy - x*y/n) / spread
	}
	a.at = (y - a.slope*x) / n
}

// timingInterval takes the standard error from how sharply the likelihood falls away on each side of sigma.
func timingInterval(aims []*aim, sigma, strays float64) Trait {
	const (
		z95  = 1.96
		step = 0.02 // in the logarithm of sigma
		// A window's ends are known only to the tick, which adds about this variance to every press, give or take as much.
		blur = sim.Dt * sim.Dt / 18
	)
	logLikelihood := func(sigma float64) (sum float64) {
		for _, a := range aims {
			for _, p := range a.presses {
				aimed, stray := p.likelihood(a.of(p), sigma, strays)
				sum += math.Log(aimed + stray)
			}
		}
		return sum
	}
	sharpness := (2*logLikelihood(sigma) - logLikelihood(sigma*math.Exp(step)) - logLikelihood(sigma*math.Exp(-step))) / step / step
	reach := math.Exp(z95 / math.Sqrt(max(sharpness, 1)))
	less := func(sigma, variance float64) float64 { return math.Sqrt(max(0, sigma*sigma-variance)) }
	return Trait{Value: less(sigma, blur), Low: less(sigma/reach, 2*blur), High: sigma * reach}
}

func normalBelow(z float64) float64 { return math.Erfc(-z/math.Sqrt2) / 2 }

func normalDensity(z float64) float64 { return math.Exp(-z*z/2) / math.Sqrt(2*math.Pi) }

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}
