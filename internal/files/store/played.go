package store

import (
	"errors"
	"fmt"
	"hash/fnv"
	"slices"

	"tunecade/internal/disk"
	"tunecade/internal/games"
	"tunecade/internal/replay"
	"tunecade/tuning"
)

const (
	playedFile   = "played.json"
	playedFormat = 1
	// MaxPlayed is how many runs the log holds. The oldest go first, whatever came of them, so those that stay are a fair sample.
	MaxPlayed = 1000
)

// Played is the log of the player's own runs, the oldest first. Replays cannot serve for it: few are kept, and the best for longest.
type Played []playedRun

type playedRun struct {
	ID      int64  `json:"id"`
	Setup   string `json:"setup"`
	Ticks   int    `json:"ticks"`
	Outcome string `json:"outcome"` // as in a [replay.Result]
}

// setupOf is a fingerprint of all that a run starts from, other than its seed and the values that its game does not read.
func setupOf(spec games.Spec) string {
	hash := fnv.New64a()
	fmt.Fprintln(hash, games.RulesVersion, spec.Game.ID, spec.Start)
	values := spec.Level.Tune(spec.Tuning)
	for _, field := range tuning.Fields() {
		if spec.Game.Reads(field) {
			fmt.Fprintln(hash, field.Key, field.Format(values))
		}
	}
	if spec.Level != nil {
		fmt.Fprintf(hash, "%s", games.Levels.TOML(spec.Level.AsPlayed()))
	}
	return fmt.Sprintf("%016x", hash.Sum64())
}

// Under returns the length and outcome of each run that had the game, level, start and values of spec.
func (p Played) Under(spec games.Spec) (results []replay.Result) {
	setup := setupOf(spec)
	for _, run := range p {
		if run.Setup == setup {
			results = append(results, replay.Result{Ticks: run.Ticks, Outcome: run.Outcome})
		}
	}
	return results
}

// Played reads the log. An error is only a notice to show.
func (s *Store) Played() (log Played, err error) {
	if path, err := s.path(playedFile); err != nil || !disk.Exists(path) {
		return nil, nil //nolint:nilerr // the settings give the notice that there is no folder
	}
	err = s.locked(playedFile, func(path string) error {
		file, err := loadRecord[Played](path, playedFormat)
		log = file.Data
		return err
	})
	return log, err
}

// LogRun adds a run to the log. It takes the place of any with the same id: that run, when it had not got so far.
func (s *Store) LogRun(id int64, spec games.Spec, result replay.Result) error {
	return s.locked(playedFile, func(path string) error {
		file, notice := loadRecord[Played](path, playedFormat)
		if notice != nil && !startsAfresh(notice) {
			return notice
		}
		log := slices.DeleteFunc(file.Data, func(run playedRun) bool { return run.ID == id })
		log = append(log, playedRun{id, setupOf(spec), result.Ticks, result.Outcome})
		return errors.Join(notice, saveRecord(path, playedFormat, log[max(0, len(log)-MaxPlayed):]))
	})
}
