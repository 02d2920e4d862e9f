package tuner

import (
	"context"
	"slices"
	"sync/atomic"

	"tunecade/internal/games"
	"tunecade/internal/playtest"
	"tunecade/tuning"
)

// A proposal is a fit to the targets that have been dragged on the forecast. It works in the background, and changes
// nothing until it is applied. It is what `playtest fit` would find with the forecast's runs and cut-off.
type proposal struct {
	playtest.Fit
	stop  context.CancelFunc // it then keeps the best so far
	state atomic.Pointer[proposalState]
}

type proposalState struct {
	tried      int
	latest     playtest.Trial
	confirming bool

	done  bool
	found playtest.Fitted
	err   error
}

func startProposal(fit playtest.Fit) *proposal {
	ctx, stop := context.WithCancel(context.Background())
	p := &proposal{Fit: fit, stop: stop}
	p.state.Store(&proposalState{})
	tried := 0
	fit.Tried = func(t playtest.Trial) {
		tried++
		p.state.Store(&proposalState{tried: tried, latest: t})
	}
	fit.Confirming = func(t playtest.Trial) { p.state.Store(&proposalState{tried: tried, latest: t, confirming: true}) }
	go func() {
		defer stop()
		found, err := fit.Run(ctx)
		p.state.Store(&proposalState{latest: found.Trial, done: true, found: found, err: err})
	}()
	return p
}

// working reports whether there is a proposal that still needs the spare cores.
func (p *proposal) working() bool { return p != nil && !p.state.Load().done }

// targetOf returns the target that a bot has been given, if any.
func (p *proposal) targetOf(bot string) (playtest.Target, bool) {
	if p != nil {
		for _, target := range p.Targets {
			if target.Bot == bot {
				return target, true
			}
		}
	}
	return playtest.Target{}, false
}

// propose gives one bot a target, beside any that the others have.
func (p *Panel) propose(target playtest.Target) {
	var targets []playtest.Target
	for _, bot := range playtest.ModelPlayers {
		earlier, aimed := p.proposal.targetOf(bot)
		if bot == target.Bot {
			targets = append(targets, target)
		} else if aimed {
			targets = append(targets, earlier)
		}
	}
	p.refit(targets)
}

// refit starts the search afresh, from the edited values.
func (p *Panel) refit(targets []playtest.Target) {
	p.dismiss()
	if len(targets) == 0 {
		return
	}
	batch := playtest.Batch{Spec: p.labSpec(), Runs: playtest.ForecastRuns, MaxSeconds: playtest.ForecastSeconds}
	fit := playtest.Fit{Batch: batch.InBackground(), Targets: targets}
	keys, chosen := p.fitKeys[kindOf(batch.Spec)]
	if !chosen {
		keys = batch.Spec.FitKeys()
	}
	for _, field := range tuning.Fields() {
		if slices.Contains(keys, field.Key) {
			fit.Fields = append(fit.Fields, field)
		}
	}
	p.proposal = startProposal(fit)
}

func (p *Panel) dismiss() {
	if p.proposal != nil {
		p.proposal.stop()
		p.proposal = nil
	}
}

// outdated reports whether the proposal started from other values, or another level, than there are now.
func (p *Panel) outdated() bool {
	was, now := p.proposal.Batch.Spec, p.labSpec()
	if was.Tuning != now.Tuning && tuning.Diff(was.Tuning, now.Tuning) == nil { // as after a save
		now.Tuning = was.Tuning
	}
	return was != now
}

// A playKind is what one choice of keys holds for: the values that make generated play do nothing on a level.
type playKind struct {
	game     *games.Game
	authored bool
}

func kindOf(spec games.Spec) playKind { return playKind{spec.Game, spec.Level != nil} }

// toggleKey lets proposals change a value, or stops them.
func (p *Panel) toggleKey(key string) {
	var keys []string
	for _, field := range p.proposal.Fields {
		if field.Key != key {
			keys = append(keys, field.Key)
		}
	}
	if len(keys) == len(p.proposal.Fields) {
		keys = append(keys, key)
	}
	p.fitKeys[kindOf(p.proposal.Batch.Spec)] = keys
	p.refit(p.proposal.Targets)
}
