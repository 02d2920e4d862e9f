package replay

import (
	"tunecade/internal/games"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

// A Run is a world together with its past, whether it is being played or watched. The world's tick is the playhead:
// [Run.Seek] and [Run.Advance] move it along what is recorded, and [Run.Step] plays on from wherever it is.
type Run struct {
	rec       *Recording
	world     *sim.World
	snapshots snapshots
	present   *tuning.Tuning // the values to play on with; nil while a replay is only watched
	unsealed  bool           // the world is at the end of the recording, whose result is out of date

	checked    int // every tick up to this has been played under these rules
	divergence *Divergence
	scout      *sim.World // see [Run.Survey]
	trails     trails
}

// Record starts a run to be played.
func Record(spec games.Spec) *Run {
	spec.Tuning = spec.Level.Tune(spec.Tuning)
	r := newRun(&Recording{Spec: spec, Rules: games.RulesVersion})
	r.present, r.unsealed = spec.Tuning, true
	return r
}

// Watch starts a recorded run from its beginning. The recording itself is never changed.
func Watch(rec *Recording) *Run { return newRun(rec.clone()) }

func newRun(rec *Recording) *Run {
	r := &Run{rec: rec, world: rec.Spec.NewWorld(), snapshots: snapshots{limit: DefaultMemory}}
	r.snapshots.offer(r.world)
	return r
}

// World returns the world at the playhead, the same one for the life of the run. Only read it.
func (r *Run) World() *sim.World { return r.world }

// Spec returns what the run started from.
func (r *Run) Spec() games.Spec { return r.rec.Spec }

// Length returns how many ticks are recorded.
func (r *Run) Length() int { return len(r.rec.Inputs) }

// Edits lists the recorded edits. The slice belongs to the run.
func (r *Run) Edits() []Edit { return r.rec.Edits }

// Result returns how the run stands at its last recorded tick.
func (r *Run) Result() Result {
	if r.unsealed {
		r.rec.Result, r.unsealed = ResultOf(r.world), false
	}
	return r.rec.Result
}

// Recording returns a copy of all that is recorded, wherever the playhead is.
func (r *Run) Recording() *Recording {
	r.Result()
	return r.rec.clone()
}

// MarkSlowed notes in the recording that the run is not being played at the usual speed.
func (r *Run) MarkSlowed() { r.rec.Slowed = true }

// MarkFromCheckpoint sets [Recording.FromCheckpoint].
func (r *Run) MarkFromCheckpoint() { r.rec.FromCheckpoint = true }

// FromCheckpoint is [Recording.FromCheckpoint].
func (r *Run) FromCheckpoint() bool { return r.rec.FromCheckpoint }

// SetSeats notes in the recording who is playing.
func (r *Run) SetSeats(seats games.Seats) { r.rec.Seats = &seats }

// Standard is [Recording.Standard] for the run so far.
func (r *Run) Standard() bool { return r.rec.Standard() }

// Rewound reports whether someone has gone back and played on.
func (r *Run) Rewound() bool { return r.rec.Rewound }

// Tuning returns the present values: those that playing on and the trail will use. They stay as they are when the
// playhead moves, except in a replay that nobody has touched, where they are those in force at the playhead.
func (r *Run) Tuning() *tuning.Tuning {
	if r.present == nil {
		return r.world.Tuning
	}
	return r.present
}

// Retune changes the present values. It becomes an edit at the next [Run.Step], so it costs no recorded future.
func (r *Run) Retune(t *tuning.Tuning) { r.present = r.rec.Spec.Level.Tune(t) }

// Step plays one new tick under the present values, and drops whatever was recorded after the playhead.
// If a trail is shown, it first follows that. Once the world's run is over it does nothing.
func (r *Run) Step(in sim.Inputs) {
	w, rec := r.world, r.rec
	if !w.Over() {
		r.FollowTrail()
	}
	if w.Over() {
		w.Step(in) // clears the events
		return
	}
	if w.Tick < r.Length() {
		r.dropFuture()
	}
	r.present = r.Tuning()
	if set := retune(w, r.present); len(set) > 0 {
		rec.Edits = append(rec.Edits, Edit{w.Tick, set})
	}
	if !rec.hashesHold() {
		clear(rec.checks)
		rec.Rules = games.RulesVersion
	}
	w.Step(in)
	rec.Inputs, rec.checks = append(rec.Inputs, in), append(rec.checks, checkIfDue(w))
	r.checked, r.unsealed, r.divergence = w.Tick, true, nil
	r.snapshots.offer(w)
}

// retune puts values in force in a world, and returns what that changes.
func retune(w *sim.World, t *tuning.Tuning) (set []string) {
	if t == w.Tuning {
		return nil
	}
	set = t.Changes(w.Tuning)
	if len(set) > 0 {
		w.Retune(t)
	}
	w.Tuning = t // equal values are no edit, and need no second look
	return set
}

func (r *Run) dropFuture() {
	now, rec := r.world.Tick, r.rec
	edits, _ := rec.firstEditFrom(now)
	rec.Inputs, rec.checks, rec.Edits, rec.Rewound = rec.Inputs[:now], rec.checks[:now], rec.Edits[:edits], true
	r.snapshots.dropAfter(now)
	r.scout, r.trails.start = nil, nil
	if r.divergence != nil && r.divergence.Tick <= now {
		// The past is now what these rules made of it, not what the file remembers.
		clear(rec.checks[max(0, r.divergence.Tick-snapshotEvery):])
	}
}

// SetMemory sets how many bytes of snapshots are kept. With fewer, a seek takes longer.
func (r *Run) SetMemory(bytes int) {
	r.snapshots.limit = bytes
	r.snapshots.thin(r.world.Tick)
}

// Memory returns how many bytes the snapshots take.
func (r *Run) Memory() int { return r.snapshots.used }
