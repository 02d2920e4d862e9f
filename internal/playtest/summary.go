package playtest

import (
	"cmp"
	"maps"
	"slices"

	"tunecade/internal/games"
	"tunecade/internal/replay"
)

// A Summary is what a batch found.
type Summary struct {
	Batch    Batch    `json:"-"`
	Survival Survival `json:"-"`

	Game       string  `json:"game"`
	Bot        string  `json:"bot"`
	Runs       int     `json:"runs"`
	MaxSeconds float64 `json:"max_seconds"`
	Censored   int     `json:"censored"` // runs that were cut off

	MedianSeconds Time       `json:"median_seconds"`
	Quantiles     []Quantile `json:"quantiles"`
	Causes        []Cause    `json:"causes"`               // the commonest first
	Wins          []Share    `json:"wins,omitempty"`       // of all runs, or for each seat of the duels that ended; none in endless play
	MedianWin     *Estimate  `json:"median_win,omitempty"` // how long a lone player's win takes; nil if there was none
	Levels        []Level    `json:"levels,omitempty"`     // in a game for one player that has levels
	Best          Row        `json:"best"`
	Worst         Row        `json:"worst"`
	Results       []Row      `json:"results"`
}

// A Quantile is the time by which a share of the runs had died.
type Quantile struct {
	Dead float64 `json:"dead"`
	Estimate
}

// A Cause is one way to die, and its share of the first player's deaths.
type Cause struct {
	Name string `json:"cause"`
	Share
}

// A Level is how many cleared a level, of those who played it out.
type Level struct {
	Number int `json:"level"`
	Share
}

// Summarise sums up one or more rows of a batch.
func Summarise(b Batch, rows []Row) Summary {
	s := Summary{
		Batch: b, Survival: SurvivalOf(b, rows), Results: rows,
		Game: b.Spec.Game.ID, Bot: b.Bot, Runs: len(rows), MaxSeconds: b.MaxSeconds,
		Best: slices.MaxFunc(rows, compareRows), Worst: slices.MinFunc(rows, compareRows),
	}
	s.MedianSeconds = s.Survival.Median().Seconds
	for _, dead := range []float64{0.1, 0.25, 0.5, 0.75, 0.9} {
		s.Quantiles = append(s.Quantiles, Quantile{dead, s.Survival.Quantile(dead)})
	}
	wins, causes := 0, map[string]int{}
	for _, row := range rows {
		switch {
		case row.Outcome == replay.Timeout:
			s.Censored++
		case row.Won():
			wins++
		default:
			causes[row.Cause]++
		}
	}
	ended := s.Runs - s.Censored
	s.Causes = rankCauses(causes, ended-wins)
	if b.Spec.Game.Players > 1 {
		s.Wins = []Share{ShareOf(wins, ended), ShareOf(ended-wins, ended)}
		return s
	}
	if s.Survival.Winnable {
		s.Wins = []Share{s.Survival.WinRate()}
	}
	if wins > 0 {
		s.MedianWin = new(s.Survival.MedianWin())
	}
	if b.Spec.Game.Progress == games.ByLevel {
		s.Levels = clearRates(rows, max(1, int(b.Spec.Start)))
	}
	return s
}

// compareRows puts the worse run first. The better win is the sooner; other runs go by score, and then by length.
func compareRows(a, b Row) int {
	standing := func(r Row) []float64 {
		switch {
		case r.Won():
			return []float64{2, -float64(r.Ticks), r.Score}
		case r.Outcome == replay.Timeout:
			return []float64{1, r.Score, float64(r.Ticks)}
		}
		return []float64{0, r.Score, float64(r.Ticks)}
	}
	return slices.Compare(standing(a), standing(b))
}

func rankCauses(counts map[string]int, deaths int) []Cause {
	causes := []Cause{}
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		causes = append(causes, Cause{name, ShareOf(counts[name], deaths)})
	}
	slices.SortStableFunc(causes, func(a, b Cause) int { return cmp.Compare(b.Count, a.Count) })
	return causes
}

// clearRates leaves a run that was cut off out of the level that it was on.
func clearRates(rows []Row, first int) (rates []Level) {
	for level := first; ; level++ {
		cleared, played := 0, 0
		for _, row := range rows {
			if row.Level > level || row.Level == level && row.Won() {
				cleared++
			}
			if row.Level > level || row.Level == level && row.Outcome != replay.Timeout {
				played++
			}
		}
		if played == 0 {
			return rates
		}
		rates = append(rates, Level{level, ShareOf(cleared, played)})
	}
}
