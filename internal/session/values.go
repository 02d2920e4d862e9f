package session

import (
	"tunecade/internal/files/store"
	"tunecade/internal/files/workfile"
	"tunecade/internal/replay"
	"tunecade/livetune"
	"tunecade/tuning"
)

// Values is an open preset. It outlasts a [Session], since a preset stays open between games.
// The values of the level being played lie over it; see [Values.On].
type Values struct {
	*workfile.Preset
	// ToLevel sends every edit to the level that is being edited, if any.
	ToLevel bool

	laid laid
}

// replayEntry stands in for the file that a replay's values do not have.
var replayEntry = store.Entry{Name: "replay-tuning"}

// OpenValues opens a preset by its name or path. An empty ref is the default one.
func OpenValues(files *store.Store, h *livetune.History, ref string) (*Values, error) {
	return OpenValuesFor(files, h, ref, store.Pack{})
}

// OpenValuesFor is [OpenValues] for a pack. If that has a preset, an empty ref stands for it.
func OpenValuesFor(files *store.Store, h *livetune.History, ref string, p store.Pack) (*Values, error) {
	file, err := files.PresetFor(ref, p)
	if err != nil {
		return nil, err
	}
	preset, err := workfile.NewPreset(files, h, file)
	return &Values{Preset: preset}, err
}

// ValuesOf opens the values that a replay ended with, as a preset with an undo of its own.
func ValuesOf(files *store.Store, rec *replay.Recording) (*Values, error) {
	last := rec.LastTuning()
	own := last // what lay under the level's values is not recorded
	if l := rec.Spec.Level; l != nil {
		for _, f := range l.Tuning.Fields() {
			own = f.Copy(own, tuning.Default())
		}
	}
	preset, err := workfile.NewPreset(files, &livetune.History{}, store.File{Entry: replayEntry, Data: own.TOML()})
	if err != nil {
		return nil, err
	}
	v := &Values{Preset: preset}
	v.On(rec.Spec.Level)
	return v, v.Override("the replay's values", last)
}

// FromReplay reports whether the saved values are a replay's, and so are neither built in nor in a file.
func (v *Values) FromReplay() bool { return v.Entry() == replayEntry }

// InForce is the values that a game runs on, and that are shared. They hold those of the level that [Values.On] was last given.
func (v *Values) InForce() *tuning.Tuning { return v.Value() }

// Bare is the values in force with no level's over them: the preset's own.
func (v *Values) Bare() *tuning.Tuning {
	saved, edited := v.Own()
	if v.Comparing() {
		return saved
	}
	return edited
}
