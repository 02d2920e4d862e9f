package study

import (
	"cmp"
	"math"
	"slices"

	"tunecade/internal/replay"
)

// A Trend is whether players do better as they play on. It goes by the runs that ended, and sets each against the same
// player's others, so that a good player who plays more is no improvement.
type Trend struct {
	// Verdict is "better", "worse", "unclear" or "too few".
	Verdict string `json:"verdict"`
	// Correlation is Spearman's, of how late a run came with how well it went, and P the chance of one as far from 0.
	Correlation float64 `json:"correlation"`
	P           float64 `json:"p"`
	// Earlier and Later are the halves of each player's runs.
	Earlier Half `json:"earlier"`
	Later   Half `json:"later"`
}

// A Half sums up half of the runs.
type Half struct {
	Runs        int     `json:"runs"`
	Wins        int     `json:"wins"`
	MedianScore float64 `json:"median_score"`
}

func trendOf(runs []Run) Trend {
	var earlier, later []Run
	var together, ofOrder, ofRank, variance float64
	for _, own := range byPlayer(runs) {
		var sum, orders, ranks float64
		sorted, middle := slices.SortedFunc(slices.Values(own), compareRuns), float64(len(own)-1)/2
		for i, r := range own {
			order, rank := float64(i)-middle, rankIn(sorted, r)-middle
			sum, orders, ranks = sum+order*rank, orders+order*order, ranks+rank*rank
		}
		together, ofOrder, ofRank = together+sum, ofOrder+orders, ofRank+ranks
		variance += orders * ranks / float64(max(1, len(own)-1)) // of the sum, if their order were chance
		earlier, later = append(earlier, own[:len(own)/2]...), append(later, own[(len(own)+1)/2:]...)
	}
	if len(earlier)+len(later) < fewestRuns {
		return Trend{Verdict: "too few", P: 1}
	}
	t := Trend{Verdict: "unclear", P: 1, Earlier: halfOf(earlier), Later: halfOf(later)}
	if variance > 0 {
		t.Correlation, t.P = together/math.Sqrt(ofOrder*ofRank), 2*normalBelow(-math.Abs(together)/math.Sqrt(variance))
	}
	switch {
	case t.P >= 0.05:
	case together > 0:
		t.Verdict = "better"
	default:
		t.Verdict = "worse"
	}
	return t
}

// byPlayer groups the runs that ended.
func byPlayer(runs []Run) (players [][]Run) {
	var previous string
	for _, r := range runs {
		if r.Outcome == replay.Timeout {
			continue
		}
		if players == nil || r.player != previous {
			players, previous = append(players, nil), r.player
		}
		players[len(players)-1] = append(players[len(players)-1], r)
	}
	return players
}

// compareRuns puts the worse run first. Any win is better than any death, and a sooner win than a later one.
func compareRuns(a, b Run) int {
	standing := func(r Run) float64 {
		if r.Won() {
			return float64(2*replay.MaxTicks - r.Ticks)
		}
		return -1 / (1 + r.Score)
	}
	return cmp.Compare(standing(a), standing(b))
}

// rankIn returns a run's place among some sorted ones, from 0. Equals share the middle of their places.
func rankIn(sorted []Run, r Run) float64 {
	first, _ := slices.BinarySearchFunc(sorted, r, compareRuns)
	beyond, _ := slices.BinarySearchFunc(sorted, r, func(a, b Run) int { return cmp.Or(compareRuns(a, b), -1) })
	return float64(first+beyond-1) / 2
}

func halfOf(runs []Run) Half {
	half, scores := Half{Runs: len(runs)}, make([]float64, len(runs))
	for i, r := range runs {
		scores[i] = r.Score
		if r.Won() {
			half.Wins++
		}
	}
	half.MedianScore = median(scores)
	return half
}
