package main

import (
	"path/filepath"
	"testing"

	"tunecade/internal/files/store"
	"tunecade/internal/level"
	"tunecade/internal/tools/windowtest"
)

func TestMain(m *testing.M) { windowtest.Main(m) }

const program = "tunecade/cmd/editor"

// window is the editor, with places given in the level's own px.
type window struct {
	*windowtest.Window
	t testing.TB
}

func start(t testing.TB, o windowtest.Options) window {
	t.Helper()
	o.Dir = t.TempDir()
	return window{windowtest.Start(t, program, o), t}
}

func edit(t testing.TB, file string) window {
	t.Helper()
	return start(t, windowtest.Options{Args: []string{file}})
}

func (w window) at(x, y float64) windowtest.Point {
	zoom := w.Value("zoom")
	return windowtest.Point{X: w.Value("origin x") + x*zoom, Y: w.Value("origin y") + y*zoom}
}

// saved reads a level from the user's own folder.
func (w window) saved(name string) *level.Level {
	w.t.Helper()
	l, err := store.At(filepath.Join(w.Config, "tunecade")).Level(name)
	if err != nil {
		w.t.Fatal(err)
	}
	return l
}

// own is the path of a file in one of the user's own folders.
func (w window) own(folder, name string) string {
	return filepath.Join(w.Config, "tunecade", folder, name+".toml")
}
