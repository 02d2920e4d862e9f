package playtest

import (
	"errors"
	"fmt"
	"math"

	"tunecade/internal/profile"
)

// A Target is how one bot should fare: its median or, on a level that can be won, its finish rate.
type Target struct {
	Bot     string
	Profile *profile.Profile // as in a [Batch]
	Value   float64          // s; or for OfWins a share of the runs
	OfWins  bool
}

// String writes the target without its bot.
func (t Target) String() string {
	if t.OfWins {
		return fmt.Sprintf("a finish rate of %.4g%%", 100*t.Value)
	}
	return fmt.Sprintf("a median of %g s", t.Value)
}

// batch is b as the target's bot plays it.
func (t Target) batch(b Batch) Batch {
	b.Bot, b.Profile = t.Bot, t.Profile
	return b
}

// ErrNoWins says that a finish rate was asked of something that has none.
var ErrNoWins = errors.New("only a level that one player can win has a finish rate")

// check says why a batch could never meet the target.
func (t Target) check(b Batch) error {
	switch {
	case t.OfWins && !Winnable(b.Spec):
		return ErrNoWins
	case t.OfWins && !(t.Value >= 0 && t.Value <= 1):
		return fmt.Errorf("a finish rate is a share from 0 to 1, not %g", t.Value)
	case !t.OfWins && !(t.Value >= 0.1 && t.Value < b.MaxSeconds):
		return fmt.Errorf("%v is out of reach: it must be at least 0.1 and under the cut-off, --max-seconds (%g)", t, b.MaxSeconds)
	}
	_, err := t.batch(b).Player()
	return err
}

// miss is how much too easy the runs were; it is negative if they were too hard. Near the target, 0.01 is 1% of a
// median, or half a point of a finish rate of 50%. Towards 0 and 100% a rate is less noisy, so a point counts for more.
func (t Target) miss(s Survival) float64 {
	if t.OfWins {
		angle := func(share float64) float64 { return 2 * math.Asin(math.Sqrt(share)) }
		return angle(s.WinRate().Rate) - angle(t.Value)
	}
	median := s.Median().Seconds
	if median.Known() {
		return math.Log(float64(median) / t.Value)
	}
	// Half never died. That is never near enough, and the fewer did, the further off it is.
	return math.Log(s.Horizon/t.Value) + 2*(1-s.Dead(s.Horizon).Rate)
}

// confirmedBy reports whether the runs came near the target, or missed it by a little more and may have been unlucky.
func (t Target) confirmedBy(s Survival) bool {
	const farOff = 0.223 // a quarter of a median, however wide its interval
	miss := math.Abs(t.miss(s))
	if miss <= fitTolerance || miss > farOff {
		return miss <= fitTolerance
	}
	if t.OfWins {
		wins := s.WinRate()
		return wins.Low <= t.Value && t.Value <= wins.High
	}
	median := s.Median()
	return median.Low <= Time(t.Value) && Time(t.Value) <= median.High && median.High.Known() // an open interval holds anything
}
