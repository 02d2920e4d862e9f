package session

import (
	"cmp"

	"tunecade/internal/files/store"
	"tunecade/internal/replay"
)

// Score is what the run counts as at the playhead. It has no category.
func (s *Session) Score() store.Score {
	w := s.World()
	result := replay.Result{Ticks: w.Tick, Score: w.Run.Score, Outcome: w.Run.Outcome.String()}
	score := store.ScoreOf(store.Category{}, s.run.Spec().Seed, result)
	if s.FromCheckpoint() {
		score.Ticks = 0
	}
	return score
}

// Unranked says why the run cannot set a record, if it cannot.
func (s *Session) Unranked() string {
	if s.FromCheckpoint() {
		return cmp.Or(s.Flaw(), "from a checkpoint")
	}
	return s.Flaw()
}

// Flaw says why the run cannot even count as finishing its level, if it cannot.
func (s *Session) Flaw() string {
	switch {
	case s.earlierFlaw != "":
		return s.earlierFlaw
	case s.replayed:
		return "taken over from a replay"
	case s.Game().Players > 1:
		return "two players"
	case s.unsaved || len(s.run.Edits()) > 0:
		return "tuned"
	case s.run.Spec().Start != 0 && !s.FromCheckpoint():
		return "a late start"
	case s.run.Rewound():
		return "rewound"
	case s.slowed:
		return "slow motion"
	}
	return ""
}

// Assisted reports whether any of the run was played under the player's own speed setting.
func (s *Session) Assisted() bool { return s.assisted }

// OverFor is how long the end of the run has been shown, in seconds. It is 0 while the run is going.
func (s *Session) OverFor() float64 {
	if !s.World().Over() {
		return 0
	}
	return s.overFor
}

// Ending says how a run that is over ended and, if the game can tell, how near a death was.
func (s *Session) Ending() (headline, nearMiss string) {
	if s.nearMiss == nil {
		s.nearMiss = new(s.run.NearMiss()) // a search, too slow for every frame
	}
	return s.Game().Headline(s.World(), s.seats), *s.nearMiss
}
