package app

import (
	"cmp"
	"fmt"
	"strings"

	"tunecade/internal/files/store"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/ui"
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

// readAll is [records.read] for a campaign's worth. An error is only a notice to show.
func (r *records) readAll(categories []store.Category) (store.Scores, error) {
	stored, err := r.services.Store.Records(categories)
	for _, score := range r.scores {
		stored = stored.With(score)
	}
	return stored, err
}

// elsewhere describes the best that a game and level have under another preset or game speed, if any.
// The same preset at another speed comes first.
func (r *records) elsewhere(game *games.Game, category store.Category) string {
	all, _ := r.services.Store.Scores() // reading the category's own has given any notice
	var best store.Score
	for _, score := range append(all, r.scores...) {
		if score.Game != category.Game || score.Level != category.Level || score.Category == category {
			continue
		}
		if assisted(score.Category) == category || score.Category == assisted(category) {
			best = score
			break
		}
		if score.Beats(best) {
			best = score
		}
	}
	if !best.Counts() {
		return ""
	}
	return bestLine(game, best) + " " + conditions(r.presetOf(best.Category), best)
}

// presetOf is the present name of a category's preset.
func (r *records) presetOf(category store.Category) string {
	files, wanted := r.services.Store, strings.TrimSuffix(category.Preset, assistedSuffix)
	first, _, _ := strings.Cut(wanted, " #")
	name := first
	for _, entry := range files.List(store.Presets) {
		if files.FirstName(entry) != first {
			continue
		}
		if preset, err := files.Preset(entry.Ref()); err == nil && presetKey(files, entry, preset.Tuning) == wanted {
			return entry.Name
		}
		name = entry.Name + " as it was"
	}
	return name
}

// conditions says which preset and game speed a record belongs to.
func conditions(preset string, best store.Score) string {
	speed := "full"
	if best.Speed > 0 {
		speed = fmt.Sprintf("%.0f%%", 100*best.Speed)
	} else if strings.HasSuffix(best.Preset, assistedSuffix) {
		speed = "reduced"
	}
	return "at " + speed + " speed with " + ui.Capital(preset)
}

// categoryOf names the record that a run competes for. A user's own file is known by its first
// name and its contents, so renaming it keeps its records, and making it easier starts new ones.
func categoryOf(game *games.Game, presetKey string, level shelved) store.Category {
	category := store.Category{Game: game.ID, Preset: presetKey, Level: level.Name}
	if !level.Builtin() {
		category.Level = cmp.Or(level.id, level.firstName+store.Stamp(level.checksum))
	}
	return category
}

// presetKey is how a category knows a preset that has the given values saved.
func presetKey(files *store.Store, preset store.Entry, saved *tuning.Tuning) string {
	if preset.Builtin() {
		return preset.Name + preset.Stamp
	}
	return files.FirstName(preset) + store.Stamp(saved.Checksum())
}

// presetWith finds the preset that plays a level as the given values do, and returns its own. If none does, the entry has no name.
func presetWith(files *store.Store, values *tuning.Tuning, l *level.Level) (store.Entry, *tuning.Tuning) {
	for _, entry := range files.List(store.Presets) {
		if preset, err := files.Preset(entry.Ref()); err == nil && playAlike(l, preset.Tuning, values) {
			return entry, preset.Tuning
		}
	}
	return store.Entry{}, values
}

// presetWith is [presetWith], but tries the preset of the level's pack first.
func (l *library) presetWith(values *tuning.Tuning, played shelved) (store.Entry, *tuning.Tuning) {
	in, _ := l.placeOf(played)
	if own, has := l.presetOf(in); has && playAlike(played.level, in.PresetFile.Tuning, values) {
		return own.Entry, in.PresetFile.Tuning
	}
	return presetWith(l.files, values, played.level)
}

func playAlike(l *level.Level, a, b *tuning.Tuning) bool {
	return tuning.Diff(l.Tune(a), l.Tune(b)) == nil
}

const assistedSuffix = " (assisted)"

// assisted is the category for the same runs at a lower game speed.
func assisted(category store.Category) store.Category {
	category.Preset += assistedSuffix
	return category
}

// finishedLine is a record that has no time.
const finishedLine = "Finished"

// bestLine is a record in words, or nothing if there is none.
func bestLine(game *games.Game, best store.Score) string {
	switch {
	case best.Ticks > 0:
		return "Best time " + best.Text(game)
	case best.Finished:
		return finishedLine
	case best.Counts():
		return "Best " + best.Text(game)
	}
	return ""
}
