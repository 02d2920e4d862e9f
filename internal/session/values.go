package session

import (
	"tunecade/internal/files/store"
	"tunecade/internal/files/workfile"
	"tunecade/internal/replay"
	"tunecade/livetune"
	"tunecade/tuning"
)

// Values is an open preset. It outlasts a [Session], since a preset stays open between games.
type Values struct{ *workfile.Preset }

// replayEntry stands in for the file that a replay's values do not have.
var replayEntry = store.Entry{Name: "replay-tuning"}

// OpenValues opens a preset by its name or path. An empty ref is the default one.
func OpenValues(files *store.Store, h *livetune.History, ref string) (*Values, error) {
	preset, err := workfile.OpenPreset(files, h, ref)
	return &Values{Preset: preset}, err
}

// ValuesOf opens the values that a replay ended with, as a preset with an undo of its own.
func ValuesOf(files *store.Store, rec *replay.Recording) (*Values, error) {
	preset, err := workfile.NewPreset(files, &livetune.History{}, store.File{Entry: replayEntry, Data: rec.LastTuning().TOML()})
	return &Values{Preset: preset}, err
}

// FromReplay reports whether the saved values are a replay's, and so are neither built in nor in a file.
func (v *Values) FromReplay() bool { return v.Entry() == replayEntry }

// InForce is the values that a game runs on, and that are shared.
func (v *Values) InForce() *tuning.Tuning { return v.Value() }
