package route

import (
	"tunecade/components"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

// Perfect is a runner that searches ahead in a copy of the world, and so dies
// only where there is no way on. The zero value is ready to play.
type Perfect struct {
	copy   *sim.World
	now    sim.Snapshot
	search Search

	plan   []components.Buttons
	began  int // the tick that the plan starts at
	trust  int // ticks of the plan to play before looking again
	tuning *tuning.Tuning
}

const (
	planTicks  = 8 * sim.TicksPerSecond // played from one plan
	planBudget = 2_000_000              // ticks simulated for one plan
)

// Buttons implements [sim.Controller].
func (p *Perfect) Buttons(w *sim.World, _ int) components.Buttons {
	if at := w.Tick - p.began; at < 0 || at >= p.trust || w.Tuning != p.tuning {
		p.think(w)
	}
	if at := w.Tick - p.began; at < len(p.plan) {
		return p.plan[at]
	}
	return 0
}

func (p *Perfect) think(w *sim.World) {
	if p.copy == nil {
		p.copy = w.Clone()
	}
	w.SnapshotInto(&p.now)
	// Look at least two whole flights past what will be played, however long they are.
	flight := sim.Ticks(2 * w.Tuning.Jump.Velocity / w.Tuning.Jump.Gravity)
	p.began, p.trust, p.tuning = w.Tick, planTicks, w.Tuning
	p.search.Goal = func(c *sim.World) bool { return c.Tick >= p.began+planTicks+planTicks/2+2*flight }
	p.search.Budget = planBudget

	var found Result
	for _, moves := range []func() []Move{PlainMoves, AllMoves} {
		p.copy.Restore(&p.now)
		p.search.Moves = moves()
		if found = p.search.From(p.copy); found.Verdict == Passable || w.Level == nil {
			break
		}
	}
	p.plan = found.Buttons

	// Think again only where a search can begin: with footing.
	p.copy.Restore(&p.now)
	for p.trust = 0; p.trust < len(p.plan) && (p.trust < planTicks || runnerOf(p.copy).Footing == 0); p.trust++ {
		p.copy.Step(sim.Inputs{p.plan[p.trust]})
	}
}
