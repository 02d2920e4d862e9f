package playtest

import (
	"context"
	"slices"
	"sync"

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
	mu       sync.Mutex
	spec     games.Spec
	cancel   context.CancelFunc // nil while stopped
	outlooks [len(ModelPlayers)]Outlook
}

// An Outlook is one bot's part of a forecast, as far as it has got. Runs is 0 until the first few are in.
type Outlook struct {
	Summary
	Stale bool // it is of earlier values, and stands in until the first new runs are done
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
		f.halt()
		for i, bot := range ModelPlayers {
			if spec.Game != f.spec.Game || Winnable(spec) != Winnable(f.spec) { // the old figures are of another kind
				f.outlooks[i] = Outlook{Summary: Summary{Bot: bot}}
			}
			f.outlooks[i].Stale = true
		}
		f.spec = spec
	}
	if f.cancel == nil {
		var ctx context.Context
		ctx, f.cancel = context.WithCancel(context.Background())
		go f.work(ctx, spec, f.outlooks)
	}
	return slices.Clone(f.outlooks[:])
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

// work gives each bot a few runs in turn, so that all three curves sharpen together.
func (f *Forecast) work(ctx context.Context, spec games.Spec, outlooks [len(ModelPlayers)]Outlook) {
	whole := Batch{Spec: spec, MaxSeconds: ForecastSeconds}.InBackground()
	for busy := true; busy; {
		busy = false
		for i, o := range outlooks {
			if o.Stale {
				o.Results = nil
			}
			whole.Bot = o.Bot
			part := whole
			part.Spec.Seed += uint64(len(o.Results))
			part.Runs = min(4*whole.Jobs, ForecastRuns-len(o.Results))
			if part.Runs == 0 {
				continue
			}
			rows, err := part.Run(ctx)
			if err != nil {
				return
			}
			outlooks[i], busy = Outlook{Summary: Summarise(whole, slices.Concat(o.Results, rows))}, true
			f.publish(ctx, i, outlooks[i])
		}
	}
}

func (f *Forecast) publish(ctx context.Context, i int, o Outlook) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if ctx.Err() == nil {
		f.outlooks[i] = o
	}
}
