package session

import (
	"cmp"

	"tunecade/components"
	"tunecade/tuning"
)

// HasCheckpoint reports whether the run has ended in a death after a checkpoint.
func (s *Session) HasCheckpoint() bool {
	w, resume := s.World(), s.Game().Resume
	return !s.watching && resume != nil && w.Run.Outcome == components.Died && resume(w) > 0
}

// RestartAtCheckpoint begins a run from the latest checkpoint, after a moment to get ready.
// Whatever kept the last run from counting holds for this one too.
func (s *Session) RestartAtCheckpoint() {
	const readyTime = 0.5 // seconds
	before, spec, flaw := s.attempt, s.Spec(), s.Flaw()
	if tuning.Diff(s.run.Spec().Tuning, spec.Tuning) != nil {
		flaw = cmp.Or(flaw, "tuned")
	}
	began := spec.Start
	end := s.World().Clone()
	end.Retune(spec.Tuning) // a start is a time, so it depends on the pace
	spec.Start = s.Game().Resume(end)

	s.Restart(spec)
	s.run.MarkFromCheckpoint()
	s.began, s.earlierFlaw, s.countdown = began, flaw, readyTime
	s.assisted, s.replayed = before.assisted, before.replayed
}

// FromCheckpoint reports whether the run went on from a checkpoint. It can finish a level, but sets no record.
func (s *Session) FromCheckpoint() bool { return s.run.FromCheckpoint() }
