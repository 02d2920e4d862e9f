// Package replay records runs and plays them again.
//
// A run is a function of its [games.Spec], its inputs and its edits, so those are all that a [Recording] needs.
// A [Run] adds snapshots, which let it seek, rewind and draw a [Trail].
package replay

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

// A Recording is a whole run, as a replay file holds it.
type Recording struct {
	Spec    games.Spec
	Rules   int          // the [games.RulesVersion] that made it
	Inputs  []sim.Inputs // Inputs[i] takes the world from tick i to tick i+1
	Edits   []Edit       // in order, at most one a tick
	Rewound bool         // someone went back and played on
	Slowed  bool         // some of it was played at another speed than the usual
	Preset  string       // the name that its values had for the player; empty if the file does not say
	Seats   *games.Seats // who played; nil if the file does not say
	Result  Result

	// FromCheckpoint says that its late start goes on from a run that died.
	FromCheckpoint bool

	// Ignored lists the keys in the file that these rules do not have, or no longer allow such a value.
	Ignored []string

	checks []check // checks[i] is of the world after Inputs[i]
}

// An Edit is a live change to the tuning, made when the world stood at Tick.
type Edit struct {
	Tick int      `json:"tick"`
	Set  []string `json:"set"` // such as "jump.velocity=900"
}

// A Result is how a run stood when it ended or was cut off.
type Result struct {
	Ticks   int     `json:"ticks"`
	Score   float64 `json:"score"`
	Outcome string  `json:"outcome"`         // "died" or "won", as the first player sees it, or [Timeout]
	Cause   string  `json:"cause"`           // of a death
	Level   int     `json:"level,omitempty"` // the level or round reached
	Hash    Hash    `json:"hash"`
}

// Timeout is the outcome of a run that was still going.
const Timeout = "timeout"

// ResultOf sums up a world.
func ResultOf(w *sim.World) Result {
	r := Result{Ticks: w.Tick, Score: w.Run.Score, Outcome: Timeout, Level: w.Run.Level, Hash: Hash(w.Hash())}
	if w.Over() {
		r.Outcome = w.Run.Outcome.String()
	}
	if w.Run.Outcome == components.Died {
		r.Cause = w.Run.Fates[0].String()
	}
	return r
}

// Won reports whether the run ended well for the first player.
func (r Result) Won() bool { return r.Outcome == components.Won.String() }

// Died reports whether the run ended badly for the first player.
func (r Result) Died() bool { return r.Outcome == components.Died.String() }

func (r Result) String() string {
	ending := r.Outcome
	if r.Outcome == Timeout {
		ending = "stopped"
	} else if r.Cause != "" {
		ending += " (" + r.Cause + ")"
	}
	return fmt.Sprintf("%s after %.1f s with a score of %.0f", ending, sim.Seconds(r.Ticks), math.Floor(r.Score)) // as on screen
}

// Standard reports whether the run was played straight through from the start, with no edit and no rewind.
func (rec *Recording) Standard() bool {
	return len(rec.Edits) == 0 && !rec.Rewound && rec.Spec.Start == 0
}

// LastTuning returns the values that were in force when the run ended.
func (rec *Recording) LastTuning() *tuning.Tuning {
	values := rec.Spec.Tuning
	for _, edit := range rec.Edits {
		values, _ = assign(values, edit.Set) // Decode has listed what is ignored
	}
	return values
}

// firstEditFrom returns the index of the first edit made at or after a tick, and whether it is at that very tick.
func (rec *Recording) firstEditFrom(tick int) (index int, exact bool) {
	return slices.BinarySearchFunc(rec.Edits, tick, func(e Edit, tick int) int { return cmp.Compare(e.Tick, tick) })
}

// playTick steps a world as the recording did, and reports whether there was a tick left to play.
func (rec *Recording) playTick(w *sim.World) bool {
	if w.Tick >= len(rec.Inputs) || w.Over() {
		return false
	}
	if i, ok := rec.firstEditFrom(w.Tick); ok {
		edited, _ := assign(w.Tuning, rec.Edits[i].Set) // Decode has listed what is ignored
		w.Retune(edited)
	}
	w.Step(rec.Inputs[w.Tick])
	return true
}

// assign makes those assignments that these rules accept, and returns the rest.
func assign(t *tuning.Tuning, assignments []string) (changed *tuning.Tuning, refused []string) {
	for _, a := range assignments {
		if changed, err := t.With(a); err == nil {
			t = changed
		} else {
			refused = append(refused, a)
		}
	}
	return t, refused
}

func (rec *Recording) clone() *Recording {
	c := *rec
	c.Inputs, c.Edits, c.checks = slices.Clone(rec.Inputs), slices.Clone(rec.Edits), slices.Clone(rec.checks)
	return &c
}
