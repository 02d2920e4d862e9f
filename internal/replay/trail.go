package replay

import (
	"slices"

	"tunecade/internal/sim"
	"tunecade/tuning"
)

// Lengths of a trail, in ticks. It runs past the playhead, to show how a move that is under way comes out.
const (
	trailBack  = 3 * sim.TicksPerSecond
	trailAhead = 2 * sim.TicksPerSecond
	// runUp is how long before a take-off the present values take hold. At the take-off itself it could be too late
	// for a fair window, and the runner's terrain would be laid again for that reason alone.
	runUp = sim.TicksPerSecond / 3
	// lastChance is how long before a death a landing still counts as its cause.
	lastChance = sim.TicksPerSecond

	// trailWork is the most ticks times entities that a trail may cost; in a crowded world it is shorter.
	trailWork = 200_000
)

// A Trail shows what playing on will do, if the same buttons are pressed as were recorded.
//
// An edit that began at the playhead could not change a jump that is under way, or one that has just failed. So the
// present values take hold a little earlier, at the fork, and playing on replaces the run from there.
type Trail struct {
	From     int  // the tick at which both paths start
	Fork     int  // the tick at which they may part
	Was, Now Path // as recorded, and under the present values
}

// trails is what a run keeps so that only what has changed is simulated again.
type trails struct {
	Trail
	shown bool // and so promised

	scratch, playhead *sim.World    // playhead is on the path Now
	start             *sim.Snapshot // at From
	tick, length      int           // of the run, when start was taken
	moveBegan         int           // the fork, if there is an edit
	tuning            *tuning.Tuning
}

// Trail returns the trail at the playhead, and promises that playing on will follow it.
// It is free to ask again until the playhead or the present values change.
func (r *Run) Trail() Trail {
	t, now := &r.trails, r.world.Tick
	scale := min(1, trailWork/float64(len(r.world.IDs())*(trailBack+trailAhead)))
	from, to := max(0, now-int(trailBack*scale)), now+int(trailAhead*scale)
	if !r.Result().Died() {
		to = min(to, r.Length()) // what was never played is worth a guess only where the run was cut short
	}
	if t.start == nil || t.tick != now || t.length != r.Length() {
		r.traceAsItWas(from, to)
	}
	if t.tuning != r.Tuning() {
		r.traceAsItIsNow(to)
	}
	t.shown = true
	return t.Trail
}

// HideTrail takes the promise back, so that an edit takes hold at the playhead.
func (r *Run) HideTrail() { r.trails.shown = false }

// Shown returns the world that playing on would start from: the one on the trail, if that is shown. Only read it.
func (r *Run) Shown() *sim.World {
	if r.trails.shown && r.Trail().Fork < r.world.Tick {
		return r.trails.playhead
	}
	return r.world
}

// FollowTrail makes [Run.Shown] the run's own world. That can undo a death, which [Run.Step] alone never does.
func (r *Run) FollowTrail() {
	forked := r.Shown() != r.world
	r.HideTrail()
	if !forked {
		return
	}
	inputs := slices.Clone(r.rec.Inputs[r.trails.Fork:r.world.Tick])
	r.Seek(r.trails.Fork)
	for _, in := range inputs {
		r.Step(in)
	}
}

func (r *Run) traceAsItWas(from, to int) {
	t := &r.trails
	if t.scratch == nil {
		t.scratch, t.playhead = r.rec.Spec.NewWorld(), r.rec.Spec.NewWorld()
	}
	w := t.scratch
	w.Restore(r.snapshots.before(from))
	r.seek(w, from)
	for w.Tick < r.world.Tick && w.Run.Level < r.world.Run.Level { // a path from another level would mean nothing in this one
		r.advance(w)
	}
	t.From, t.start, t.tick, t.length, t.tuning = w.Tick, w.Snapshot(), r.world.Tick, r.Length(), nil

	flying := []bool{r.inFlight(w)}
	t.Was = trace(w, to, func(w *sim.World) bool {
		more := r.advance(w)
		flying = append(flying, r.inFlight(w))
		return more
	})
	t.moveBegan = t.From + moveBegan(flying[:t.tick-t.From+1], r.world.Over())
}

func (r *Run) inFlight(w *sim.World) bool {
	inFlight := r.rec.Spec.Game.InFlight
	return inFlight != nil && inFlight(w)
}

// moveBegan takes whether the player was in flight at each tick up to the playhead. It returns the index at which
// the run-up began: to the flight that is under way, or to the one that led to the end of the run.
func moveBegan(flying []bool, over bool) int {
	i := len(flying) - 1
	for waited := 0; over && waited < lastChance && i > 0 && !flying[i]; waited++ {
		i--
	}
	i = max(0, i-1) // a runner who has only just landed has not yet had the terrain ahead checked
	for i > 0 && flying[i] {
		i--
	}
	for ran := 0; ran < runUp && i > 0 && !flying[i-1]; ran++ {
		i--
	}
	return i
}

func (r *Run) traceAsItIsNow(to int) {
	t := &r.trails
	t.tuning, t.Fork = r.Tuning(), t.tick
	if tuning.Diff(t.tuning, r.world.Tuning) != nil {
		t.Fork = t.moveBegan
	}
	t.playhead.Restore(t.start)
	for t.playhead.Tick < t.tick && !t.playhead.Over() {
		r.stepAlongTrail(t.playhead)
	}
	t.scratch.Restore(t.start)
	t.Now = trace(t.scratch, to, func(w *sim.World) bool {
		if w.Tick >= r.Length()+runUp && r.rec.Spec.Game.InFlight != nil && !r.inFlight(w) {
			return false // it has landed, and nothing was ever pressed for what comes next
		}
		r.stepAlongTrail(w)
		return true
	})
}

func (r *Run) stepAlongTrail(w *sim.World) {
	switch {
	case w.Tick < r.trails.Fork:
		r.rec.playTick(w)
	case w.Tick < r.Length():
		retune(w, r.trails.tuning)
		w.Step(r.rec.Inputs[w.Tick])
	default:
		retune(w, r.trails.tuning)
		w.Step(w.Inputs) // past the end of the recording, the buttons stay as they were
	}
}
