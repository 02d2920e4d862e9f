package bound

import (
	"context"
	"math"

	"tunecade/archetypes"
	"tunecade/internal/sim"
)

// Coverage follows every crowd to the end of a course, and returns a test of whether a real runner is accounted for.
// It returns nil if the budget runs out, or the proof meets what it cannot reason about.
func Coverage(ctx context.Context, q Question) func(*sim.World) bool {
	p := newProof(ctx, q)
	finish := p.finish
	p.goal, p.finish = math.Inf(1), math.Inf(1)
	if p.explore(); p.open() {
		return nil
	}
	standing := map[int][]crowd{} // by tick, if timed
	for kind, times := range p.seen {
		for _, kind.when = range times {
			if kind.grounded {
				standing[kind.tick] = append(standing[kind.tick], kind)
			}
		}
	}
	return func(w *sim.World) bool {
		r, now := archetypes.Runners.In(w)[0], span{w.Run.Clock, w.Run.Clock}.grown(slack)
		if !r.Grounded || now.lo > finish {
			return now.lo <= p.alive
		}
		tick, feet := 0, r.Side.Base(r.Box())
		if q.Timed {
			tick = w.Tick
		}
		for _, c := range standing[tick] {
			if c.side == r.Side && c.when.meets(now) && c.feet.grown(1e-6).meets(span{feet, feet}) {
				return true
			}
		}
		return false
	}
}
