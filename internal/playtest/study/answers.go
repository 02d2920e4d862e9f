package study

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tunecade/internal/playtest"
	"tunecade/internal/sim"
	"tunecade/internal/things"
)

// An Answer is one of a study's findings in words.
type Answer struct{ Question, Text string }

// Answers returns what every view of a study says.
func (f Findings) Answers() []Answer {
	return []Answer{{"How long", f.howLong()}, {"Where", f.where()}, {"Why", f.why()}, {"Practice", f.practice()}, f.Trait()}
}

func (f Findings) howLong() string {
	var left string
	if f.Left > 0 {
		left = fmt.Sprintf("; %d more left unfinished", f.Left)
	}
	switch {
	case f.Left == f.Runs:
		return fmt.Sprintf("no run ended: %d left unfinished", f.Left)
	case f.Wins != nil && f.MedianWin != nil:
		return fmt.Sprintf("won %v, in a median of %.1f s%s", *f.Wins, f.MedianWin.Seconds, left)
	case f.Wins != nil && !f.Median.Seconds.Known():
		return fmt.Sprintf("won %v%s", *f.Wins, left)
	case f.Wins != nil:
		return fmt.Sprintf("won %v; half are dead by %.1f s%s", *f.Wins, f.Median.Seconds, left)
	case f.Median.Seconds.Known():
		return "the median run lasts " + f.Median.String()
	}
	return fmt.Sprintf("too few deaths to say: %d of %d runs were left unfinished", f.Left, f.Runs)
}

func (f Findings) where() string {
	switch {
	case len(f.Causes) == 0:
		return "nobody died"
	case len(f.Places) == 0:
		return "only on the generated terrain that follows the level"
	}
	worst := slices.MaxFunc(f.Places, func(a, b Place) int { return cmp.Compare(a.Count, b.Count) })
	where := fmt.Sprintf("most often at %s: %d of the %d that got there", worst.Name, worst.Count, worst.Of)
	return strings.TrimSuffix(where+"; "+worst.Causes, "; ")
}

func (f Findings) why() string {
	list := func(causes []playtest.Cause, most int) string {
		var parts []string
		for _, c := range causes[:min(len(causes), most)] {
			parts = append(parts, fmt.Sprintf("%s %.0f%%", c.Name, 100*c.Rate))
		}
		return strings.Join(parts, ", ")
	}
	switch {
	case len(f.Causes) == 0:
		return "nobody died"
	case len(f.Misses) == 0 || f.Misses[0].Name == otherMiss:
		return list(f.Causes, 3)
	}
	return fmt.Sprintf("%s; %.0f%% %s", list(f.Causes, 3), 100*f.Misses[0].Rate, f.Misses[0].Name)
}

func (f Findings) practice() string {
	t := f.Trend
	if t.Verdict == "too few" {
		return "too few runs to say"
	}
	halves := fmt.Sprintf("a median of %s, then %s", f.Spec.Game.Score(t.Earlier.MedianScore), f.Spec.Game.Score(t.Later.MedianScore))
	if t.Earlier.Wins+t.Later.Wins > 0 {
		halves = fmt.Sprintf("won %d of the first %d, then %d of %d", t.Earlier.Wins, t.Earlier.Runs, t.Later.Wins, t.Later.Runs)
	}
	if t.Verdict == "unclear" {
		return "no change beyond chance: " + halves
	}
	return fmt.Sprintf("later runs go %s: %s", t.Verdict, halves)
}

// Trait is the answer that a profile is made from.
func (f Findings) Trait() Answer {
	switch {
	case f.Timing != nil:
		return Answer{"Timing error", fmt.Sprintf("%v, from %d presses", f.Timing.Trait, f.Timing.Presses)}
	case f.Lag != nil:
		return Answer{"Lag", f.Lag.String()}
	case f.Spec.Game.Levels == things.Course:
		return Answer{"Timing error", f.Unknown}
	}
	return Answer{"Lag", f.Unknown}
}

// A Bar is one of a histogram, in ms and in percent.
type Bar struct{ From, To, Percent, Expected float64 }

// Histogram counts the presses by their error, beside what a normal error would give. It leaves out the farthest strays.
func (t Timing) Histogram() []Bar {
	const side = 8 // bars, each half a standard deviation wide
	sigma := max(t.Value, 0.005)
	bars := make([]Bar, 2*side)
	for i := range bars {
		from, to := float64(i-side)/2, float64(i+1-side)/2
		bars[i] = Bar{From: 1000 * sigma * from, To: 1000 * sigma * to, Expected: 100 * (normalBelow(to) - normalBelow(from))}
	}
	for _, e := range t.Errors {
		from, to := 1000*(e-sim.Dt/2), 1000*(e+sim.Dt/2) // a press came at some time in its tick
		for i, b := range bars {
			within := max(0, min(to, b.To)-max(from, b.From)) / (to - from)
			bars[i].Percent += 100 * within / float64(len(t.Errors))
		}
	}
	return bars
}
