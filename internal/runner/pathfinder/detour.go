package pathfinder

import (
	"context"
	"sync"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/runner/route"
	"tunecade/internal/sim"
)

const (
	// foresight is how many timed cues a follower looks ahead.
	foresight = 2
	// detourWork is what one search for a detour may spend; see [route.Search.Budget].
	detourWork = 1_500_000
	// mostRemembered limits the memory of detours. It counts junctions and new cues together.
	mostRemembered = 200_000
)

// detours remembers what [Way.Onward] has worked out. Runs with small errors come to the same few states again and again.
type detours struct {
	mu    sync.Mutex
	known map[junction]Cues
	size  int
}

// A junction is a state of the world, with the cues that were still to come.
type junction struct {
	next  *Cue
	tick  int
	state uint64
}

// Onward returns the cues to follow after a press that was within its window. Such a press always leaves a way on,
// but not always the same one: a late jump may land on a walker that an early one clears.
func (way *Way) Onward(ctx context.Context, w *sim.World, cues Cues) Cues {
	here := junction{tick: w.Tick, state: way.search().State(w)}
	if w.Level.Finish == 0 { // the terrain that follows depends on the seed
		here.state = w.Hash()
	}
	if len(cues) > 0 {
		here.next = &cues[0]
	}
	around, known := way.detours.recall(here)
	if !known {
		around = way.detour(ctx, w, cues)
		if ctx.Err() == nil {
			way.detours.remember(here, around)
		}
	}
	if around == nil {
		return cues
	}
	return around
}

// search returns one that may spend a shield where the way does, and nowhere else.
func (way *Way) search() *route.Search { return &route.Search{Spends: way.spends.test()} }

func (d *detours) recall(at junction) (around Cues, known bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	around, known = d.known[at]
	return around, known
}

func (d *detours) remember(at junction, around Cues) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.size > mostRemembered {
		clear(d.known)
		d.size = 0
	}
	d.known[at] = around
	d.size += 1 + len(around)
}

// spareWorlds holds, for each run, the world in which its follower looks ahead.
var spareWorlds = sim.NewScratch[*sim.World]()

// detour returns all the cues from here on, or nil if the old ones still get the runner past the next few, or nothing does.
func (way *Way) detour(ctx context.Context, from *sim.World, cues Cues) Cues {
	goal, least := way.End, route.Comfortable
	for ahead, rest := 0, cues; rest.Next() >= 0; ahead++ {
		next := rest[rest.Next()]
		if ahead == foresight {
			goal = next.Opens - from.Tuning.Runner.Width
			break
		}
		least, rest = min(least, next.least), rest[rest.Next()+1:]
	}
	spare := spareWorlds.In(from)
	if *spare == nil {
		*spare = from.Clone()
	}
	w, search := *spare, way.search()
	w.Restore(from.Snapshot())
	search.Strip(w)
	start := w.Snapshot()
	if survives(w, cues, goal) {
		return nil
	}
	search.Goal, search.Window = goal, func(float64) int { return least }
	for _, plain := range []bool{true, false} {
		w.Restore(start)
		search.Plain, search.Budget = plain, detourWork
		if !search.From(ctx, w).Found {
			continue
		}
		search.Budget = 2 * detourWork
		buttons, presses, ok := search.Walk(start, goal)
		if !ok {
			break
		}
		w.Restore(start)
		around := append(Cues{}, cuesOf(w, buttons, pressesThatMatter(presses))...) // never nil, though it may need no press
		return append(around, cues.From(archetypes.RunnerOf(w).Feet().X)...)
	}
	return nil
}

// survives reports whether cues, followed without error, win or leave the runner standing beyond x.
func survives(w *sim.World, cues Cues, x float64) bool {
	for r := archetypes.RunnerOf(w); !w.Over(); {
		if r.Grounded && r.Position.X >= x {
			return true
		}
		buttons, used := cues.Follow(r, 0)
		cues = cues[used:]
		w.Step(sim.Inputs{buttons})
	}
	return w.Run.Outcome == components.Won
}
