package playtest

import (
	"context"
	"slices"
	"sync"
	"time"

	"tunecade/internal/games"
)

// What a forecast plays: the same runs as `playtest run` with these --runs and --max-seconds.
const (
	ForecastRuns    = 200 // for each bot
	ForecastSeconds = 300
)

// ModelPlayers are the bots that stand in for people, the weakest first.
var ModelPlayers = [...]string{"novice", "average", "expert"}

// A Forecast works out, in the background, how each bot fares. Its zero value is ready to use.
// It always plays the same seeds, so two forecasts differ only as their values do.
type Forecast struct {
	mu     sync.Mutex
	spec   games.Spec
	since  time.Time          // it was first given
	cancel context.CancelFunc // nil while stopped
	bots   [len(ModelPlayers)]botRuns
}

// An Outlook is one bot's part of a forecast, as far as it has got. Runs is 0 until the first few are in.
type Outlook struct {
	Summary
	// Stale says that it stands in until the first new runs are done. It is of earlier values or,
	// if those runs are slow to come, of their beginnings, with a MaxSeconds to match.
	Stale bool
}

// WorstRun returns the start of the bot's worst run. The bot plays it the same way again.
func (o Outlook) WorstRun() games.Spec {
	spec := o.Batch.Spec
	spec.Seed = o.Worst.Seed
	return spec
}

// Poll returns the outlook of each bot, and never waits for a run. Call it each frame: it starts the work afresh
// whenever the game, the tuning, the level or the start is not the one that it was last given.
func (f *Forecast) Poll(spec games.Spec) []Outlook {
	f.mu.Lock()
	defer f.mu.Unlock()
	spec.Seed = 1
	if spec != f.spec {
		f.restart(spec)
	}
	if f.cancel == nil {
		var ctx context.Context
		ctx, f.cancel = context.WithCancel(context.Background())
		go f.work(ctx, spec, f.partsLeft())
	}
	const patience = 300 * time.Millisecond // or the curves would flicker at each edit
	outlooks := make([]Outlook, len(f.bots))
	for i := range f.bots {
		played := &f.bots[i]
		if played.outlook.Stale && played.glance.Runs > 0 && time.Since(f.since) > patience {
			played.outlook.Summary = played.glance
		}
		outlooks[i] = played.outlook
	}
	return outlooks
}

func (f *Forecast) restart(spec games.Spec) {
	f.halt()
	for i, bot := range ModelPlayers {
		old := f.bots[i].outlook.Summary
		if spec.Game != f.spec.Game || Winnable(spec) != Winnable(f.spec) { // the old figures are of another kind
			old = Summary{Bot: bot}
		}
		f.bots[i] = botRuns{outlook: Outlook{Summary: old, Stale: true}, turns: map[int][]Row{}}
	}
	f.spec, f.since = spec, time.Now()
}

// Stop ends the background work. The next [Forecast.Poll] takes it up where it left off.
func (f *Forecast) Stop() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.halt()
}

func (f *Forecast) halt() {
	if f.cancel != nil {
		f.cancel()
		f.cancel = nil
	}
}

// A forecastPart is a few of one bot's runs.
type forecastPart struct {
	bot        int // of the [ModelPlayers]
	from, runs int
	seconds    float64 // the cut-off
}

// glances are played first. On a crowded dish a whole run takes seconds, and these give a curve as far as their cut-off.
var glances = [...]forecastPart{{runs: 1, seconds: 5}, {runs: 2, seconds: 20}, {runs: 4, seconds: 80}}

// partsLeft gives each bot a few runs in turn, so that all three curves sharpen together.
func (f *Forecast) partsLeft() (parts []forecastPart) {
	for _, glance := range glances {
		for bot, played := range f.bots {
			// Runs that are cut short say nothing of a share of wins.
			if played.outlook.Stale && played.glance.MaxSeconds < glance.seconds && !Winnable(f.spec) {
				glance.bot = bot
				parts = append(parts, glance)
			}
		}
	}
	for from := 0; from < ForecastRuns; from += seedsPerTurn {
		for bot, played := range f.bots {
			if played.turns[from] == nil {
				parts = append(parts, forecastPart{bot, from, min(seedsPerTurn, ForecastRuns-from), ForecastSeconds})
			}
		}
	}
	return parts
}

func (f *Forecast) work(ctx context.Context, spec games.Spec, parts []forecastPart) {
	spec.Tuning = spec.Level.Tune(spec.Tuning) // once, so that the runs share one search for the way through a course
	all := Batch{Spec: spec}.InBackground()
	// Every game has these bots, so it fails only when it is cancelled.
	_, _ = all.shareTurns(ctx, len(parts), func(ctx context.Context, i int) error {
		p, whole := parts[i], all
		whole.Bot, whole.MaxSeconds = ModelPlayers[p.bot], p.seconds
		rows, err := whole.part(p.from, p.runs).Run(ctx)
		f.mu.Lock()
		defer f.mu.Unlock()
		if err == nil && ctx.Err() == nil {
			f.bots[p.bot].add(whole, p.from, rows)
		}
		return err
	})
}

// botRuns is what one bot has played for a forecast.
type botRuns struct {
	outlook Outlook
	rows    []Row         // from the first seed, with no gap: taking them as they come would favour short runs
	turns   map[int][]Row // all that have come in, by their first run
	glance  Summary       // the longest so far
}

func (r *botRuns) add(whole Batch, from int, rows []Row) {
	if whole.MaxSeconds < ForecastSeconds {
		if whole.MaxSeconds > r.glance.MaxSeconds {
			r.glance = Summarise(whole, rows)
		}
		return
	}
	r.turns[from] = rows
	if from > len(r.rows) {
		return
	}
	for r.turns[len(r.rows)] != nil {
		r.rows = append(r.rows, r.turns[len(r.rows)]...)
	}
	r.outlook = Outlook{Summary: Summarise(whole, slices.Clip(r.rows))}
}
