package store

import (
	"errors"
	"slices"
	"strings"

	"tunecade/internal/disk"
	"tunecade/internal/games"
	"tunecade/systems/runner"
)

const (
	scoresFile = "scores.json"
	// scoresFormat 2 added finishes and their times.
	scoresFormat = 2
)

// Scores reads every record in the file of scores. An error is only a notice to show.
func (s *Store) Scores() (all Scores, err error) {
	if path, err := s.path(scoresFile); err != nil || !disk.Exists(path) {
		return nil, err
	}
	err = s.locked(scoresFile, func(path string) error {
		all, err = s.loadScores(path)
		return err
	})
	return all, err
}

// Record returns the record of a category, or the zero Score. A record's replay vouches for
// it, so it outlasts a damaged file of scores. An error is only a notice to show.
func (s *Store) Record(category Category) (Score, error) {
	all, err := s.Scores()
	return all.With(s.bestReplayed(category)).Best(category), err
}

// Records is [Store.Record] for many categories at once. It reads a replay only where the file of scores has nothing.
func (s *Store) Records(categories []Category) (Scores, error) {
	all, err := s.Scores()
	missing := map[string]Category{}
	for _, category := range categories {
		if all.index(category) < 0 {
			missing[category.fingerprint()] = category
		}
	}
	for _, r := range s.replays(bestPrefix) {
		category, wanted := missing[r.category]
		if !wanted {
			continue
		}
		if score, err := r.Score(category); err == nil {
			all = all.With(score)
		}
	}
	return all, err
}

// Submit stores a run if it beats its category's record. It reads the file afresh
// under a lock, so two games open at once keep each other's records.
func (s *Store) Submit(run Score) error {
	return s.locked(scoresFile, func(path string) error {
		before, notice := s.loadScores(path)
		if notice != nil && !startsAfresh(notice) {
			return notice
		}
		after := before.With(s.bestReplayed(run.Category)).With(run)
		if slices.Equal(before, after) {
			return notice
		}
		return errors.Join(notice, saveRecord(path, scoresFormat, after))
	})
}

// loadScores reads the file, and brings one of format 1 up to date.
func (s *Store) loadScores(path string) (Scores, error) {
	file, err := loadRecord[Scores](path, scoresFormat)
	all := file.Data
	if file.Format != 1 {
		return all, err
	}
	for i, old := range all {
		all[i].Finished = s.reachedFinish(old)
		replayed := s.bestReplayed(old.Category)
		if replayed.Beats(all[i]) {
			all[i] = replayed
		}
	}
	_ = saveRecord(path, scoresFormat, all) // if this fails, the old file is whole and is brought up to date again
	return all, nil
}

// reachedFinish reports whether a distance is as long as its course, if that is still to be found.
func (s *Store) reachedFinish(score Score) bool {
	name, _, own := strings.Cut(score.Level, " #")
	l, err := s.Level(name)
	if err != nil || l.Finish == 0 || own && score.Level != name+Stamp(games.Levels.Checksum(l)) {
		return false
	}
	return score.Value >= (l.Finish-l.Things[l.Start()].X)/runner.PixelsPerMetre
}

// bestReplayed is the score of the category's best replay, or the zero Score.
func (s *Store) bestReplayed(category Category) (best Score) {
	for _, r := range s.replays(bestPrefix) {
		if !r.Of(category) {
			continue
		}
		score, err := r.Score(category)
		if err == nil && score.Beats(best) {
			best = score
		}
	}
	return best
}
