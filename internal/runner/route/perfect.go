package route

import (
	"context"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

// Perfect is a runner that searches ahead in a copy of the world, and so dies
// only where it finds no way on. The zero value is ready to play.
type Perfect struct {
	copy   *sim.World
	now    sim.Snapshot
	search Search
	plan   []components.Buttons
	began  int     // the tick that the plan starts at
	clock  float64 // s, at that tick. A sprint or a fast zone hurries it
	tuning *tuning.Tuning
}

const (
	planSeconds = 8          // played from one plan
	forkSeconds = 20         // looked beyond that on a level, where a fork may end blind
	planBudget  = 20_000_000 // for each search; see [Search.Budget]
)

// Buttons implements [sim.Controller].
func (p *Perfect) Buttons(w *sim.World, _ int) components.Buttons {
	at := w.Tick - p.began
	if at < 0 || at >= len(p.plan) || w.Run.Clock-p.clock > planSeconds-sim.Dt/2 || w.Tuning != p.tuning {
		p.think(w)
	}
	return p.plan[w.Tick-p.began]
}

func (p *Perfect) think(w *sim.World) {
	if p.copy == nil {
		p.copy = w.Clone()
	}
	w.SnapshotInto(&p.now)
	p.began, p.clock, p.tuning = w.Tick, w.Run.Clock, w.Tuning

	// Look at least two whole flights past what will be played, however long they are.
	ahead := 1.5*planSeconds + 4*w.Tuning.Jump.Velocity/w.Tuning.Jump.Gravity
	if w.Level != nil {
		ahead += forkSeconds
	}
	p.search.Goal = archetypes.RunnerOf(w).Position.X + w.Tuning.Pace.Minimum.Area(w.Run.Clock, w.Run.Clock+ahead)

	// Plain moves are all that generated terrain may ask for. On a level, wide windows are the quickest to find.
	p.search.Spends = nil
	found := p.try(true, 1)
	for _, window := range []int{6, 3, 2, 1} {
		if !found.Reached && w.Level != nil {
			found = farther(found, p.try(false, window))
		}
	}
	if !found.Reached && (archetypes.RunnerOf(w).Shielded || len(archetypes.Sparks.In(w)) > 0) {
		p.search.Spends = Anywhere
		found = farther(found, p.try(true, 3))
	}
	p.plan = found.Buttons
	if len(p.plan) == 0 { // the run is over
		p.plan = append(p.plan, 0)
	}
}

func farther(a, b Result) Result {
	if b.Reached || b.ended > a.ended {
		return b
	}
	return a
}

func (p *Perfect) try(plain bool, window int) Result {
	p.copy.Restore(&p.now)
	p.search.Plain, p.search.Hasty, p.search.Budget = plain, true, planBudget
	p.search.Window = func(float64) int { return window }
	return p.search.From(context.Background(), p.copy)
}
