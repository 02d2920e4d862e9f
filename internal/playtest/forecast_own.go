package playtest

import (
	"cmp"
	"math"
	"slices"

	"tunecade/internal/replay"
	"tunecade/internal/sim"
)

// EnoughOwnRuns is how many of a person's runs must have ended before they are shown. With fewer, a median's interval has no ends.
const EnoughOwnRuns = 6

// Own is how a person has fared, to set beside a forecast. People leave runs unfinished, at any time, and dropping
// those or counting them as deaths would make them look worse than they are. So this is the Kaplan-Meier estimate: a
// run that is left hands its weight to those that lasted longer.
type Own struct {
	Ended, Left int
	Steps       []OwnStep // in order, from the start to the end of the longest run
	Median      Time      // by which half are dead
	Wins        float64   // share
}

// An OwnStep is the share of runs still going from some time on.
type OwnStep struct{ Seconds, Going float64 }

// OwnOf sums up a person's runs.
func OwnOf(results []replay.Result) Own {
	// A run that is left on the tick of another's death has outlasted it.
	order := func(r replay.Result) int {
		if r.Outcome == replay.Timeout {
			return 2*r.Ticks + 1
		}
		return 2 * r.Ticks
	}
	results = slices.SortedFunc(slices.Values(results), func(a, b replay.Result) int { return cmp.Compare(order(a), order(b)) })

	const rounding = 1e-9
	own := Own{Steps: []OwnStep{{0, 1}}, Median: Time(math.Inf(1))}
	going, dead := 1.0, 0.0
	for i, r := range results {
		seconds, weight := sim.Seconds(r.Ticks), going/float64(len(results)-i)
		switch {
		case r.Won():
			own.Ended, own.Wins, going = own.Ended+1, own.Wins+weight, going-weight
		case r.Died():
			if math.Abs(dead-0.5) < rounding { // the curve is level at a half, so the median is midway, as a bot's is
				own.Median = (own.Median + Time(seconds)) / 2
			}
			own.Ended, dead, going = own.Ended+1, dead+weight, going-weight
		default:
			own.Left++
		}
		if dead > 0.5-rounding && !own.Median.Known() {
			own.Median = Time(seconds)
		}
		own.Steps = append(own.Steps, OwnStep{seconds, going})
	}
	return own
}
