package main

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"tunecade/internal/playtest"
)

// expectFlags turn a batch into a test.
type expectFlags struct {
	ExpectMedian *secondsRange `placeholder:"LOW..HIGH" help:"Fail unless the median is within these seconds. One end may be left out."`
	ExpectWins   *shareRange   `placeholder:"LOW..HIGH" help:"Fail unless the share of wins is within these, as 0.4..0.6 or 40%..60%. One end may be left out."`
}

// check refuses what the batch could never show.
func (f expectFlags) check(b playtest.Batch) error {
	if f.ExpectWins != nil && !playtest.Winnable(b.Spec) && b.Spec.Game.Players == 1 {
		return fmt.Errorf("--expect-wins: %w; here there is only --expect-median", playtest.ErrNoWins)
	}
	if f.ExpectMedian != nil && f.ExpectMedian.low > b.MaxSeconds {
		return fmt.Errorf("--expect-median %s cannot be told from runs that are cut off at %g s; raise --max-seconds", f.ExpectMedian.text, b.MaxSeconds)
	}
	return nil
}

// judge says by how much each expectation was missed.
func (f expectFlags) judge(s playtest.Summary) error {
	return errors.Join(f.ExpectMedian.judge(s.Survival), f.ExpectWins.judge(s))
}

// A numberRange includes its ends. One that was left out is infinite.
type numberRange struct {
	text      string
	low, high float64
}

func parseRange(text string, parse func(string) (float64, error)) (numberRange, error) {
	r := numberRange{text, math.Inf(-1), math.Inf(1)}
	low, high, found := strings.Cut(text, "..")
	if !found || strings.HasPrefix(high, ".") || strings.TrimSpace(low+high) == "" { // 0...5 could be 0 to 5 or 0 to .5
		return r, fmt.Errorf("%q is not a range; write LOW..HIGH, LOW.. or ..HIGH", text)
	}
	var lowErr, highErr error
	if strings.TrimSpace(low) != "" {
		r.low, lowErr = parse(low)
	}
	if strings.TrimSpace(high) != "" {
		r.high, highErr = parse(high)
	}
	if err := errors.Join(lowErr, highErr); err != nil {
		return r, err
	}
	if r.low > r.high {
		return r, fmt.Errorf("%s is the wrong way round; write %s..%s", text, high, low)
	}
	return r, nil
}

// miss says how far a value is outside the range, and on which side. It is 0 inside.
func (r numberRange) miss(value float64) (by float64, side string) {
	if value < r.low {
		return r.low - value, "under"
	}
	return max(0, value-r.high), "over"
}

func parseSeconds(text string) (float64, error) {
	seconds, err := strconv.ParseFloat(strings.Trim(text, " s"), 64)
	if err != nil || !(seconds >= 0) || math.IsInf(seconds, 1) {
		return 0, fmt.Errorf("%q is not a number of seconds, such as 45 or 7.5", text)
	}
	return seconds, nil
}

func parseShare(text string) (float64, error) {
	number, isPercent := strings.CutSuffix(strings.TrimSpace(text), "%")
	if isPercent {
		number = strings.TrimSpace(number) + "e-2" // dividing would round twice, and 57% would not be 0.57
	}
	share, err := strconv.ParseFloat(number, 64)
	if err != nil || !(share >= 0 && share <= 1) {
		return 0, fmt.Errorf("%q is not a share from 0 to 1, such as 0.6 or 60%%", text)
	}
	return share, nil
}

type secondsRange struct{ numberRange }

func (r *secondsRange) UnmarshalText(text []byte) (err error) {
	r.numberRange, err = parseRange(string(text), parseSeconds)
	return err
}

// judge takes a median that the runs do not tell as later than the cut-off, which only a range with no upper end is sure to hold.
func (r *secondsRange) judge(s playtest.Survival) error {
	if r == nil {
		return nil
	}
	median := s.Median()
	missed := "--expect-median " + r.text + " is missed"
	switch {
	case median.Seconds.Known():
		by, side := r.miss(float64(median.Seconds))
		if by == 0 {
			return nil
		}
		return fmt.Errorf("%s: the median is %v, which is %.3g s %s", missed, median, by, side)
	case math.IsInf(r.high, 1):
		return nil
	case len(s.Wins) > 0:
		return fmt.Errorf("%s: there is no median, since fewer than half die and the bot wins %v; try --expect-wins", missed, s.WinRate())
	case r.high < s.Horizon:
		return fmt.Errorf("%s: the median is over %g s, which is more than %.4g s over", missed, s.Horizon, s.Horizon-r.high)
	}
	return fmt.Errorf("%s: the median is over %g s, and may be past the range; raise --max-seconds", missed, s.Horizon)
}

type shareRange struct{ numberRange }

func (r *shareRange) UnmarshalText(text []byte) (err error) {
	written := strings.TrimSpace(string(text))
	r.numberRange, err = parseRange(written, func(end string) (float64, error) {
		if strings.HasSuffix(written, "%") && !strings.Contains(end, "%") { // 40..60%
			end += "%"
		}
		return parseShare(end)
	})
	return err
}

// judge goes by the first player's wins, which in a duel are of the matches that ended.
func (r *shareRange) judge(s playtest.Summary) error {
	if r == nil {
		return nil
	}
	wins := s.Wins[0]
	if wins.Of == 0 {
		return fmt.Errorf("--expect-wins %s is missed: no match ended within %g s; raise --max-seconds", r.text, s.MaxSeconds)
	}
	by, side := r.miss(wins.Rate)
	if by == 0 {
		return nil
	}
	return fmt.Errorf("--expect-wins %s is missed: the first player wins %v, a share of %.3g, which is %.3g %s", r.text, wins, wins.Rate, by, side)
}
