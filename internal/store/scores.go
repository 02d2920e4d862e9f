package store

import (
	"errors"
	"slices"
)

const scoresFile = "scores.json"

// A Board is what one record is the best of. Runs that cannot be compared must
// differ in some field; a standard run has no Level.
type Board struct {
	Game   string `json:"game"`
	Preset string `json:"preset,omitempty"`
	Level  string `json:"level,omitempty"`
}

// A Score is the best result on one board. A higher Value is better.
type Score struct {
	Board
	Value float64 `json:"score"`
	Seed  uint64  `json:"seed"`
}

// Scores holds at most one Score for each board.
type Scores []Score

// Best returns the record of a board, if it has one.
func (all Scores) Best(board Board) (Score, bool) {
	if i := all.index(board); i >= 0 {
		return all[i], true
	}
	return Score{}, false
}

// With returns the scores after a run, and whether it set a record. It keeps
// records going in memory where they cannot be stored.
func (all Scores) With(run Score) (after Scores, beaten bool) {
	i := all.index(run.Board)
	if i < 0 {
		return append(slices.Clip(all), run), true
	}
	if run.Value <= all[i].Value {
		return all, false
	}
	after = slices.Clone(all)
	after[i] = run
	return after, true
}

func (all Scores) index(board Board) int {
	return slices.IndexFunc(all, func(s Score) bool { return s.Board == board })
}

// Scores reads every record. An error is only a notice to show.
func (s *Store) Scores() (all Scores, err error) {
	if path, err := s.path(scoresFile); err != nil || !Exists(path) {
		return nil, err
	}
	err = s.locked(scoresFile, func(path string) error {
		all, err = loadRecord[Scores](path)
		return err
	})
	return all, err
}

// Submit stores a run if it beats its board's record. It reads the file afresh
// under a lock, so two games open at once keep each other's records.
func (s *Store) Submit(run Score) (beaten bool, err error) {
	err = s.locked(scoresFile, func(path string) error {
		all, notice := loadRecord[Scores](path)
		if notice != nil && !startsAfresh(notice) {
			return notice
		}
		if all, beaten = all.With(run); !beaten {
			return notice
		}
		return errors.Join(notice, saveRecord(path, all))
	})
	return beaten, err
}
