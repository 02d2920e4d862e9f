package session

// Comparable reports whether the run says how a lone person fares under the values that it began with, saved or not.
// It must be their own, and played straight through at full speed, as a bot's is.
func (s *Session) Comparable() bool {
	alone := s.Game().Players == 1 && s.People() == 1 && !s.replayed
	straight := len(s.run.Edits()) == 0 && !s.run.Rewound() && !s.FromCheckpoint()
	return alone && straight && !s.slowed && !s.assisted
}
