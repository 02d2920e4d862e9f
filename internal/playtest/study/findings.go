package study

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"

	"tunecade/internal/games"
	"tunecade/internal/playtest"
	"tunecade/internal/replay"
	"tunecade/internal/runner/route"
	"tunecade/internal/sim"
	"tunecade/internal/things"
)

// fewestRuns is the least from which a trait or a trend is estimated.
const fewestRuns = playtest.EnoughOwnRuns

// Findings are the answers of a study. In a duel they are of the first player.
type Findings struct {
	Spec     games.Spec   `json:"-"`
	Survival playtest.Own `json:"-"`

	Game   string `json:"game"`
	Level  string `json:"level,omitempty"`
	Runs   int    `json:"runs"`
	Left   int    `json:"censored"` // runs that were quit or cut off
	ByBots int    `json:"by_bots"`  // runs
	// Partial says that some player's older tries had been dropped, so the runs lean to the practised ones.
	Partial bool `json:"partial"`

	Median    playtest.Estimate  `json:"-"`              // the time by which half are dead
	Wins      *playtest.Share    `json:"wins,omitempty"` // of the runs that ended; nil if none did, or there is nothing to win
	MedianWin *playtest.Estimate `json:"median_win,omitempty"`

	Causes []playtest.Cause `json:"causes"`
	Misses []playtest.Cause `json:"misses,omitempty"` // what runners did wrong
	Places []Place          `json:"places"`
	Trend  Trend            `json:"trend"`

	// At most one of these is set. If neither is, Unknown says why.
	Timing  *Timing `json:"-"`
	Lag     *Trait  `json:"-"`
	Unknown string  `json:"unknown,omitempty"`

	Results []Run  `json:"results"`
	Skipped []Skip `json:"skipped"`
}

// A Trait is an estimate in seconds, with its 95% confidence interval.
type Trait struct{ Value, Low, High float64 }

func (t Trait) String() string {
	return fmt.Sprintf("%.0f ms (95%%: %.0f to %.0f ms)", 1000*t.Value, 1000*t.Low, 1000*t.High)
}

// MarshalJSON sets the estimates beside the other fields, with null for those that the runs do not tell.
func (f Findings) MarshalJSON() ([]byte, error) {
	type plain Findings
	return json.Marshal(struct {
		plain
		Median     playtest.Time `json:"median_seconds"`
		MedianLow  playtest.Time `json:"median_low"`
		MedianHigh playtest.Time `json:"median_high"`
		traits
	}{plain(f), f.Median.Seconds, f.Median.Low, f.Median.High, f.traits()})
}

// traits is the timing error and the lag in JSON.
type traits struct {
	Timing     *float64 `json:"timing_error"`
	TimingLow  *float64 `json:"timing_error_low"`
	TimingHigh *float64 `json:"timing_error_high"`
	Bias       *float64 `json:"timing_bias"`
	Presses    *int     `json:"presses"`
	Lag        *float64 `json:"lag"`
	LagLow     *float64 `json:"lag_low"`
	LagHigh    *float64 `json:"lag_high"`
}

func (f Findings) traits() (flat traits) {
	if t := f.Timing; t != nil {
		flat.Timing, flat.TimingLow, flat.TimingHigh, flat.Bias, flat.Presses = &t.Value, &t.Low, &t.High, &t.Bias, &t.Presses
	}
	if t := f.Lag; t != nil {
		flat.Lag, flat.LagLow, flat.LagHigh = &t.Value, &t.Low, &t.High
	}
	return flat
}

func findingsOf(spec games.Spec, runs []Run) Findings {
	f := Findings{Spec: spec}
	f.Results, f.Skipped = sift(runs)
	f.Runs = len(f.Results)
	if f.Runs == 0 {
		return f
	}
	f.Game = spec.Game.ID
	if spec.Level != nil {
		f.Level = cmp.Or(spec.Level.Name, f.Results[0].level)
	}
	for _, r := range f.Results {
		if r.byBot {
			f.ByBots++
		}
		f.Partial = f.Partial || r.partial
	}
	summary := playtest.Summarise(playtest.Batch{Spec: spec}, f.Played().Rows)
	f.Left, f.Causes, f.MedianWin = summary.Censored, summary.Causes, summary.MedianWin
	if summary.Wins != nil && f.Left < f.Runs { // a person who quits has not failed, unlike a bot that runs out of time
		f.Wins = new(playtest.ShareOf(summary.Wins[0].Count, f.Runs-f.Left))
	}
	f.Survival, f.Median = lasting(f.Results)
	f.Places, f.Trend = placesOf(summary), trendOf(f.Results)
	if spec.Game.Levels == things.Course {
		f.Misses = missesOf(f.Results)
	}
	f.estimateTrait(f.authored())
	return f
}

// Played returns the runs as a map of deaths takes them.
func (f Findings) Played() playtest.Played {
	played := playtest.Played{By: "studied"}
	for _, r := range f.Results {
		played.Rows = append(played.Rows, r.Row)
	}
	return played
}

// sift parts the runs that count from those that do not, among which is any copy of an earlier one.
func sift(runs []Run) (kept []Run, skipped []Skip) {
	type identity struct {
		playtest.Row
		buttons uint32
		try     string
	}
	first, skipped := map[identity]string{}, []Skip{}
	for _, r := range runs {
		original, copied := first[identity{r.Row, r.buttons, r.try}]
		switch {
		case r.skipped != nil:
			skipped = append(skipped, Skip{r.File, r.skipped.Error()})
		case copied:
			skipped = append(skipped, Skip{r.File, "it is the same run as " + original})
		default:
			first[identity{r.Row, r.buttons, r.try}] = r.File
			kept = append(kept, r)
		}
	}
	return kept, skipped
}

// lasting allows for runs that were quit. People may quit because they are about to die, or because they are bored of
// living, so the median's interval runs from all of those having died at once to none of them ever dying.
func lasting(runs []Run) (playtest.Own, playtest.Estimate) {
	var results []replay.Result
	worst, best := playtest.Survival{Runs: len(runs)}, playtest.Survival{Runs: len(runs)}
	for _, r := range runs {
		results = append(results, r.Result)
		if !r.Won() {
			worst.Deaths = append(worst.Deaths, sim.Seconds(r.Ticks))
		}
		if r.Died() {
			best.Deaths = append(best.Deaths, sim.Seconds(r.Ticks))
		}
	}
	slices.Sort(worst.Deaths)
	slices.Sort(best.Deaths)
	own := playtest.OwnOf(results)
	return own, playtest.Estimate{Seconds: own.Median, Low: worst.Median().Low, High: best.Median().High}
}

// authored is the x up to which the course was made by hand.
func (f Findings) authored() float64 {
	if f.Spec.Level == nil {
		return math.Inf(-1)
	}
	return playtest.BoundsOf(f.Spec).Max.X
}

func (f *Findings) estimateTrait(authored float64) {
	if f.Runs < fewestRuns {
		f.Unknown = fmt.Sprintf("too few runs to say: it takes %d, and there are %d", fewestRuns, f.Runs)
		return
	}
	if f.Spec.Game.Levels != things.Course {
		lag, steady := lagOf(f.Results)
		if steady {
			f.Lag = &lag
		} else {
			f.Unknown = "too few runs to say: in these, the turns follow the dish after no steady delay"
		}
		return
	}
	var takeOffs []route.TakeOff
	for _, r := range f.Results {
		takeOffs = append(takeOffs, r.takeOffs...)
	}
	timing := timingOf(takeOffs, authored)
	if timing.enough() {
		f.Timing = &timing
	} else {
		f.Unknown = fmt.Sprintf("too few runs to say: it takes about 30 jumps or flips that can be timed, and these have %d", timing.Presses)
	}
}
