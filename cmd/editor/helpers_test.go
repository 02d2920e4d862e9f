package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/level"
	"tunecade/internal/windowtest"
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

func (w window) ctrl(k ebiten.Key) { w.Press(ebiten.KeyControlLeft, k) }

func (w window) wantValue(name string, want float64) {
	w.t.Helper()
	if got := w.Value(name); got != want {
		w.t.Fatalf("%s = %v, want %v", name, got, want)
	}
}

// wantFields takes names, each followed by what its control should show.
func (w window) wantFields(pairs ...string) {
	w.t.Helper()
	for ; len(pairs) > 0; pairs = pairs[2:] {
		if got := w.Find(pairs[0]).Text; got != pairs[1] {
			w.t.Fatalf("%s is %q, want %q", pairs[0], got, pairs[1])
		}
	}
}

// shot leaves a picture, if pictures were asked for.
func (w window) shot(name string) {
	if os.Getenv(windowtest.ShotsVariable) != "" {
		w.Screenshot(name)
	}
}

// saved reads a level from the user's own folder.
func (w window) saved(name string) *level.Level {
	w.t.Helper()
	l, err := level.Read(name, []byte(read(w.t, filepath.Join(w.Config, "tunecade", "levels", name+".toml"))))
	if err != nil {
		w.t.Fatal(err)
	}
	return l
}

func read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func write(t testing.TB, path, text string) string {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}
