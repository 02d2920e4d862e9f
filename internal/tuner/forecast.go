package tuner

import (
	"context"

	"tunecade/internal/games"
	"tunecade/internal/playtest"
	"tunecade/internal/replay"
)

// forecast is the outlook under the edited values and under the saved ones. They take turns at
// the spare cores, so that two forecasts cost the frames no more than one.
type forecast struct {
	edited, saved *prediction
	front, behind []playtest.Outlook // as last shown
	worst         *worstRun          // nil unless one has been asked for
	own           ownRuns
}

// prediction is a forecast, with what it last said.
type prediction struct {
	playtest.Forecast
	spec     games.Spec
	outlooks []playtest.Outlook
}

func newForecast() forecast { return forecast{edited: &prediction{}, saved: &prediction{}} }

func (f *forecast) stop() {
	f.edited.Stop()
	f.saved.Stop()
	f.own = ownRuns{} // another window may play meanwhile
	if f.worst != nil {
		f.worst.cancel()
		f.worst = nil
	}
}

func (p *prediction) poll(spec games.Spec) { p.spec, p.outlooks = spec, p.Poll(spec) }

// runs is how many runs of spec every bot has played.
func (p *prediction) runs(spec games.Spec) int {
	least := playtest.ForecastRuns
	for _, o := range p.outlooks {
		if o.Stale {
			return 0
		}
		least = min(least, o.Runs)
	}
	if p.spec != spec {
		return 0
	}
	return least
}

// poll returns the outlooks to show in front, and those to show behind them if any.
func (f *forecast) poll(edited, saved games.Spec) (front, behind []playtest.Outlook) {
	if f.edited.spec == saved && f.saved.spec != saved { // the edits have just been saved
		f.edited, f.saved = f.saved, f.edited
	}
	if edited == saved {
		f.edited.Stop()
		f.saved.poll(saved)
		return f.saved.outlooks, nil
	}
	const turn = 20 // runs. The answer to an edit comes first, and each change of turn drops the runs under way
	if f.edited.runs(edited)/turn > f.saved.runs(saved)/turn {
		f.edited.Stop()
		f.saved.poll(saved)
	} else {
		f.saved.Stop()
		f.edited.poll(edited)
	}
	if f.saved.runs(saved) == 0 {
		return f.edited.outlooks, nil
	}
	return f.edited.outlooks, f.saved.outlooks
}

// worstRun is a bot's worst run, being played again in the background to be recorded.
type worstRun struct {
	bot    string
	cancel context.CancelFunc
	done   chan error
	rec    *replay.Recording // once done
}

func (f *forecast) recordWorst(o playtest.Outlook) {
	f.stop()
	ctx, cancel := context.WithCancel(context.Background())
	run := &worstRun{bot: o.Bot, cancel: cancel, done: make(chan error, 1)}
	batch := o.Batch
	batch.Spec, batch.Runs = o.WorstRun(), 1
	batch.Record = func(rec *replay.Recording) error {
		run.rec = rec
		return nil
	}
	go func() {
		defer cancel()
		_, err := batch.Run(ctx)
		run.done <- err
	}()
	f.worst = run
}
