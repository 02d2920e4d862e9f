package playtest

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"tunecade/tuning"
)

// A Ranking is what a [Sensitivity] has found. It has no Effects until some runs are in.
type Ranking struct {
	Batch    Batch
	By       float64 // the share by which values were moved
	Measure  *Measure
	Present  Standing // with no value moved
	Effects  []Effect // the largest first
	Compared int      // how many values there are. One that has not been played yet has no effect
	Complete bool
}

// An Effect is what moving one value does.
type Effect struct {
	Field         tuning.Field
	Lower, Higher Side
	Change        Difference // higher less lower. Its interval allows for all the other comparisons
	Either        int        // 1 if each side significantly has more of the measure than the present value, -1 if less, and otherwise 0
	Seeds         int        // that it was played on
	Changed       int        // seeds on which either side ended at another time than the present run, or in another way

	present float64 // the figure with nothing moved
	promise float64 // how large the change may turn out to be
	felt    int     // seeds on which the sides left the world in different states, whether or not that changed a result
}

// A Side is a value as it was really played, and how the bot fared. On the seeds that a value was dropped before,
// it counts as changing nothing. That is much nearer the truth than the median of a few runs would be.
type Side struct {
	Value string // as in a preset
	Standing
}

// Size is how far apart the figures are, of the two sides and the present value.
func (e Effect) Size() float64 {
	lower, higher := e.Lower.Figure.Value, e.Higher.Figure.Value
	return max(lower, higher, e.present) - min(lower, higher, e.present)
}

// Significant reports whether the sides differ from each other beyond noise, or both from the present value.
func (e Effect) Significant() bool { return e.Change.Significant || e.Either != 0 }

// leaning is 1 if the figures of both sides are over the present one, -1 if both are under it, and otherwise 0.
func (e Effect) leaning() int {
	return (cmp.Compare(e.Lower.Figure.Value, e.present) + cmp.Compare(e.Higher.Figure.Value, e.present)) / 2
}

// Way is 1 if a higher value significantly lessens the measure, which mostly means that it is harder,
// -1 if a lower one does, and otherwise 0. There is no such way where both do, or neither.
func (e Effect) Way() int {
	if !e.Change.Significant || e.Either != 0 || e.leaning() > 0 {
		return 0
	}
	return cmp.Compare(0, e.Change.Mean)
}

// Verdict words an effect.
func (r Ranking) Verdict(e Effect) string {
	least, most := "lower", "higher" // the sides, by how much of the measure they have
	if e.Change.Mean < 0 {
		least, most = most, least
	}
	switch {
	case e.Either > 0:
		return "either way " + r.Measure.More
	case e.Either < 0:
		return "either way " + r.Measure.Less
	case e.Change.Significant && e.leaning() > 0:
		return fmt.Sprintf("%s %s, maybe %s too", most, r.Measure.More, least)
	case e.Change.Significant && e.leaning() < 0:
		return fmt.Sprintf("%s %s, maybe %s too", least, r.Measure.Less, most)
	case e.Change.Significant:
		return least + " " + r.Measure.Less
	case !r.Complete && e.Seeds == r.Present.Runs:
		return "too early to say"
	case e.Changed == 0:
		return "changed no result"
	}
	return "within noise"
}

// Played says in a few words what the two sides of an effect were.
func (r Ranking) Played(e Effect) string {
	present := e.Field.Curve(r.Batch.Spec.Tuning)
	words := func(s Side, factor float64) string {
		times := fmt.Sprintf("%.4g×", factor)
		limited := func(p tuning.Point) bool { return e.Field.Check(p.Y*factor) != nil }
		switch {
		case s.Value == e.Field.Format(r.Batch.Spec.Tuning):
			return s.Value + " as now"
		case len(present) == 1 || isZero(present):
			return s.Value
		case slices.ContainsFunc(present, limited):
			return times + " within its range"
		}
		return times
	}
	return words(e.Lower, 1-r.By) + " and " + words(e.Higher, 1+r.By)
}

// Place returns the index of a key's effect, or the number of effects if it has none.
func (r Ranking) Place(key string) int {
	for i := range r.Effects {
		if r.Effects[i].Field.Key == key {
			return i
		}
	}
	return len(r.Effects)
}

// Length is that of a side's bar, which starts from the present figure. The longest is 1 or -1.
func (r Ranking) Length(s Side) float64 {
	longest, present := 1e-9, r.Present.Figure.Value
	for i := range r.Effects {
		e := &r.Effects[i]
		longest = max(longest, math.Abs(e.Lower.Figure.Value-present), math.Abs(e.Higher.Figure.Value-present))
	}
	return (s.Figure.Value - present) / longest
}

func (r Ranking) effectOf(p *pair, present []Row, alarms float64) Effect {
	lower, higher := p.sides[0].rows[:p.seeds], p.sides[1].rows[:p.seeds]
	side := func(s *series) Side {
		rows := slices.Concat(s.rows[:p.seeds], present[p.seeds:])
		return Side{p.field.Format(s.tuning), r.Measure.standing(r.Batch, rows)}
	}
	e := Effect{Field: p.field, Lower: side(p.sides[0]), Higher: side(p.sides[1]), Seeds: p.seeds, present: r.Present.Figure.Value}
	// A value may change most runs by a hair and a rare one altogether, which a few seeds would not show.
	_, betweenRuns := r.Measure.spread(present)
	e.Change = r.Measure.compare(lower, higher, betweenRuns, alarms)
	// Both sides must pass the test that a change must, so this is a far rarer false alarm than that is.
	down := r.Measure.compare(present[:p.seeds], lower, betweenRuns, alarms)
	up := r.Measure.compare(present[:p.seeds], higher, betweenRuns, alarms)
	alike := 0.0 // how far both sides have gone the same way
	if down.Mean*up.Mean > 0 {
		alike = min(math.Abs(down.Mean), math.Abs(up.Mean))
	}
	if alike > 0 && down.Significant && up.Significant {
		e.Either = cmp.Compare(up.Mean, 0)
	}
	squares := 0.0
	for i := range p.seeds {
		change := r.Measure.amount(higher[i]) - r.Measure.amount(lower[i])
		squares += change * change
		if !endAlike(lower[i], present[i]) || !endAlike(higher[i], present[i]) {
			e.Changed++
		}
		if lower[i].Hash != higher[i].Hash {
			e.felt++
		}
	}
	e.promise = math.Abs(e.Change.Mean) + alike + math.Sqrt(squares)/float64(p.seeds) // about one standard error more
	return e
}

func endAlike(a, b Row) bool {
	return a.Ticks == b.Ticks && a.Outcome == b.Outcome && a.Level == b.Level
}

func largestFirst(a, b Effect) int {
	return cmp.Or(
		cmp.Compare(b.Size(), a.Size()),
		cmp.Compare(math.Abs(b.Change.Mean), math.Abs(a.Change.Mean)),
		cmp.Compare(min(b.Changed, 1), min(a.Changed, 1)),
	)
}
