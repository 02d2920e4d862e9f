package app

import (
	"tunecade/internal/ui"
	"tunecade/internal/workfile"
)

// tuner is the tuning panel's place in the program.
type tuner struct{ open bool }

// watch runs on every frame, on every screen.
func (*tuner) watch(*App, *ui.UI) {}

// frame runs in a game or a replay, and cuts the panel's share off area.
func (*tuner) frame(*App, *ui.UI, *ui.Rect) {}

// confirm calls then once the preset's unsaved edits, if any, may be dropped.
func (*tuner) confirm(_ *App, _ *ui.UI, _ *workfile.Preset, then func()) { then() }
