package app

import (
	"fmt"
	"hash/crc32"

	"tunecade/internal/files/store"
	"tunecade/internal/games"
	"tunecade/internal/viewport"
	"tunecade/tuning"
)

// records is the best scores that have been read or set so far. One that cannot be stored lasts as long as the program does.
type records struct {
	services *viewport.Services
	scores   store.Scores
}

// read reads a category's record afresh, since another window may have set it.
func (r *records) read(category store.Category) store.Score {
	stored, err := r.services.Store.Record(category)
	r.services.Report(err)
	r.scores = r.scores.With(stored)
	return r.scores.Best(category)
}

// categoryOf names the record that a run competes for. A user's own file is known by its
// contents too, so making it easier starts a new record.
func categoryOf(game *games.Game, preset store.Entry, saved *tuning.Tuning, level shelved) store.Category {
	category := store.Category{Game: game.ID, Preset: preset.Name, Level: level.Name}
	if !preset.Builtin() {
		category.Preset += store.Stamp(crc32.ChecksumIEEE(fmt.Append(nil, saved.Changes(tuning.Default()))))
	}
	if !level.Builtin() {
		category.Level += store.Stamp(level.checksum)
	}
	return category
}

// presetWith finds the preset that has the given values. If none has, the entry has no name.
func presetWith(files *store.Store, values *tuning.Tuning) store.Entry {
	for _, entry := range files.List(store.Presets) {
		if preset, err := files.Preset(entry.Ref()); err == nil && tuning.Diff(preset.Tuning, values) == nil {
			return entry
		}
	}
	return store.Entry{}
}

// assisted is the category for the same runs at a lower game speed.
func assisted(category store.Category) store.Category {
	category.Preset += " (assisted)"
	return category
}

// bestLine is a record in words, or nothing if there is none.
func bestLine(game *games.Game, best store.Score) string {
	switch {
	case best.Ticks > 0:
		return "Best time " + best.Text(game)
	case best.Finished:
		return "Finished"
	case best.Counts():
		return "Best " + best.Text(game)
	}
	return ""
}
