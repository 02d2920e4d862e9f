package replay

import (
	"time"

	"tunecade/internal/sim"
)

// Advance plays the next recorded tick, and reports whether there was one.
func (r *Run) Advance() bool {
	r.HideTrail()
	r.world.Events = r.world.Events[:0]
	return r.advance(r.world)
}

// Seek moves the playhead to a tick, or as near as the recording goes. The world is left with no events.
func (r *Run) Seek(tick int) {
	r.Result() // while the world is still at the end
	r.seek(r.world, max(0, tick))
	r.world.Events = r.world.Events[:0]
}

// Approach is [Run.Seek] for a frame loop. In a replay that has just been opened a far tick may be seconds of work away,
// so it goes only about a frame's work past what has been played before, and reports whether it has arrived.
func (r *Run) Approach(tick int) (arrived bool) {
	const work, overhead = 250_000, 100 // ticks times entities; what a tick and its hash cost, in entities
	r.Seek(min(tick, r.checked))
	spent := 0
	for spent < work && r.world.Tick < tick && r.advance(r.world) {
		spent += overhead + len(r.world.IDs())
	}
	r.world.Events = r.world.Events[:0]
	return spent < work || r.world.Tick == tick
}

func (r *Run) seek(w *sim.World, tick int) {
	if from := r.snapshots.before(tick); w.Tick > tick || w.Tick < from.Tick {
		w.Restore(from)
	}
	for more := true; more && w.Tick < tick; {
		more = r.advance(w)
	}
}

// advance plays a recorded tick in any of the run's worlds, checking it if it is the first to get there.
func (r *Run) advance(w *sim.World) bool {
	if !r.rec.playTick(w) {
		return false
	}
	if w.Tick > r.checked {
		r.checked = w.Tick
		if r.divergence == nil && !r.rec.agrees(w) {
			r.divergence = &Divergence{w.Tick, r.rec.Rules}
		}
	}
	r.snapshots.offer(w)
	return true
}

// Survey spends about the given time playing ahead in a replay, out of sight, so that later seeks are quick and any
// divergence is known early. Call it each frame; it reports whether the whole replay has been seen, and is then free.
func (r *Run) Survey(budget time.Duration) (done bool) {
	if r.checked == r.Length() {
		r.scout = nil
		return true
	}
	if r.scout == nil {
		r.scout = r.rec.Spec.NewWorld()
	}
	r.seek(r.scout, r.checked)
	for began := time.Now(); r.advance(r.scout); {
		if time.Since(began) > budget {
			return false
		}
	}
	return true
}

// Divergence returns where a watched replay stops matching its recording, or nil if it matches as far as it has been played.
func (r *Run) Divergence() *Divergence { return r.divergence }
