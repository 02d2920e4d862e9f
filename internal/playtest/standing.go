package playtest

import (
	"fmt"
	"math"
)

// A Standing is how a bot fared under one tuning, in brief.
type Standing struct {
	Runs          int     `json:"runs"`
	MedianSeconds Time    `json:"median_seconds"`
	MedianLow     Time    `json:"median_low"`
	MedianHigh    Time    `json:"median_high"`
	Wins          []Share `json:"wins,omitempty"`       // one, on a level that can be won
	MeanLevel     float64 `json:"mean_level,omitempty"` // reached, if that is the measure
	Figure        Figure  `json:"-"`
}

// A Figure sums up many runs by a [Measure], with its 95% interval. A time that the runs do not tell is the cut-off.
type Figure struct {
	Value, Low, High float64
	Text, Interval   string // for a reader
}

// standing sums up one or more rows of a batch.
func (m *Measure) standing(b Batch, rows []Row) Standing {
	survival := SurvivalOf(b, rows)
	median, wins := survival.Median(), survival.WinRate()
	s := Standing{Runs: len(rows), MedianSeconds: median.Seconds, MedianLow: median.Low, MedianHigh: median.High}
	if survival.Winnable {
		s.Wins = []Share{wins}
	}
	switch m {
	case Wins:
		s.Figure = Figure{100 * wins.Rate, 100 * wins.Low, 100 * wins.High, fmt.Sprintf("%.0f%%", 100*wins.Rate), wins.Interval()}
	case Levels:
		s.Figure = meanLevel(rows)
		s.MeanLevel = s.Figure.Value
	default:
		capped := func(t Time) float64 { return min(float64(t), b.MaxSeconds) }
		s.Figure = Figure{capped(median.Seconds), capped(median.Low), capped(median.High), median.Seconds.Text(b.MaxSeconds), median.Interval()}
	}
	return s
}

func meanLevel(rows []Row) Figure {
	const leastDeviation = 0.5 // levels; a few runs that agree do not make it certain
	count := float64(len(rows))
	centre, deviation := Levels.spread(rows)
	reach := max(deviation, leastDeviation) / math.Sqrt(count) * studentsReach(FalseAlarms, max(1, count-1))
	low, high := max(1, centre-reach), centre+reach
	return Figure{centre, low, high, fmt.Sprintf("%.2f", centre), fmt.Sprintf("%.2f to %.2f", low, high)}
}
