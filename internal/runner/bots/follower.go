package bots

import (
	"context"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/runner/pathfinder"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

// A follower plays a course as someone who has learnt it would: it knows the way that the level check finds, and
// misses each cue on it by a normal error. That way comes from the real simulation, so the follower needs to know
// nothing of any kind of thing. Where there is no way to follow, it improvises.
type follower struct {
	improviser
	ctx    context.Context // of the rehearsal, and so of the run
	learnt *tuning.Tuning  // under which the way was found
	way    *pathfinder.Way // nil once there is none to follow
	cues   pathfinder.Cues
	late   float64 // s; the error for the next timed cue
	inTime bool    // the latest tick's press was within its window
}

// Rehearse implements [sim.Rehearser].
func (b *follower) Rehearse(ctx context.Context, w *sim.World) error {
	b.ctx, b.learnt = ctx, w.Tuning
	if w.Level == nil {
		return nil
	}
	way, err := pathfinder.Find(ctx, w, pathfinder.Options{})
	if err != nil {
		return err
	}
	b.way, b.cues, b.late = way, way.Cues.From(archetypes.RunnerOf(w).Position.X), b.drawError()
	return nil
}

func (b *follower) Buttons(w *sim.World, seat int) components.Buttons {
	if w.Tuning != b.learnt {
		_ = b.Rehearse(context.Background(), w) // it fails only when cancelled
	}
	if b.way == nil {
		return b.improviser.Buttons(w, seat)
	}
	r := archetypes.RunnerOf(w)
	if r.Grounded && r.Position.X >= b.way.End {
		b.way = nil
		return 0
	}
	if b.inTime {
		b.cues, b.inTime = b.way.Onward(b.ctx, w, b.cues), false
	}
	next := b.cues.Next()
	if next < 0 {
		return b.follow(r, 0)
	}
	cue, before := b.cues[next], len(b.cues)
	// Nobody can press for a place sooner than they can react to seeing it.
	seenAt := cue.Closes - (w.Camera.Box().Max.X - r.Feet().X)
	buttons := b.follow(r, max(b.late, (seenAt-cue.X)/r.Velocity.X+b.Reaction))
	if before-len(b.cues) > next {
		const rounding = 0.01 // px
		b.late, b.inTime = b.drawError(), cue.Opens-rounding <= r.Feet().X && r.Feet().X <= cue.Closes+rounding
	}
	return buttons
}

func (b *follower) follow(r *archetypes.Runner, late float64) components.Buttons {
	buttons, used := b.cues.Follow(r, late)
	b.cues = b.cues[used:]
	return buttons
}
