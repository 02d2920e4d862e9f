package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"tunecade/internal/disk"
	"tunecade/internal/files/store"
	"tunecade/internal/games"
	"tunecade/internal/playtest"
	"tunecade/internal/replay"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

// A recorder keeps the replays of a batch in a folder, and replaces nothing there. A replay of the very same run is
// left as it is, so a batch can be played again or made longer.
type recorder struct {
	dir   string
	batch playtest.Batch
}

func (r recorder) path(seed uint64) string {
	bot := store.EntryAt(r.batch.Bot).Name // of a profile, without its folder and ending
	return filepath.Join(r.dir, fmt.Sprintf("%s-%s-%d%s", r.batch.Spec.Game.ID, bot, seed, replay.Suffix))
}

// prepare makes the folder, and refuses it if anything else has the name of one of the replays.
func (r recorder) prepare() error {
	limit := sim.Ticks(r.batch.MaxSeconds)
	for i := range r.batch.Runs {
		spec := r.batch.Spec
		spec.Seed += uint64(i)
		path := r.path(spec.Seed)
		if !disk.Exists(path) {
			continue
		}
		old, err := store.ReadReplay(path)
		if err != nil || !playsAlike(old, spec) {
			return inTheWay(path)
		}
		if old.Result.Ticks > limit || old.Result.Ticks < limit && old.Result.Outcome == replay.Timeout { // another cut-off
			return inTheWay(path)
		}
	}
	return os.MkdirAll(r.dir, 0o777)
}

func (r recorder) save(rec *replay.Recording) error {
	path := r.path(rec.Spec.Seed)
	if disk.Exists(path) {
		old, err := store.ReadReplay(path)
		if err != nil || !playsAlike(old, rec.Spec) || !slices.Equal(old.Inputs, rec.Inputs) {
			return inTheWay(path)
		}
		return nil
	}
	data, err := rec.Encode()
	if err != nil {
		return err
	}
	return create(path, data)
}

// playsAlike reports whether a recording is of a spec, unedited and under today's rules.
func playsAlike(rec *replay.Recording, spec games.Spec) bool {
	old := rec.Spec
	return rec.Rules == games.RulesVersion && len(rec.Edits) == 0 &&
		old.Game == spec.Game && old.Seed == spec.Seed && old.Start == spec.Start &&
		len(tuning.Diff(old.Tuning, spec.Tuning)) == 0 && bytes.Equal(levelText(old), levelText(spec))
}

func levelText(spec games.Spec) []byte {
	if spec.Level == nil {
		return nil
	}
	return games.Levels.TOML(spec.Level)
}

func inTheWay(path string) error {
	return fmt.Errorf("--record would replace %s, which is not a replay of the same run; choose another folder, or delete it", path)
}
