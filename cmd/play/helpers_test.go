package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/windowtest"
)

func TestMain(m *testing.M) { windowtest.Main(m) }

const program = "tunecade/cmd/play"

// Levels on which a test knows what will happen.
const (
	flatCourse  = "game = \"infinity-run\"\nfinish = 90000\n[[platform]]\nx = 0\nwidth = 100000\nheight = 140\n"
	shortCourse = "game = \"infinity-run\"\nfinish = 500\n[[platform]]\nx = 0\nwidth = 1400\nheight = 140\n"
)

func startPlay(t *testing.T, args ...string) *windowtest.Window {
	t.Helper()
	return windowtest.Start(t, program, windowtest.Options{Args: args})
}

// startAgain starts the program with the files that an earlier one left.
func startAgain(t *testing.T, earlier *windowtest.Window, args ...string) *windowtest.Window {
	t.Helper()
	return windowtest.Start(t, program, windowtest.Options{Args: args, Config: earlier.Config})
}

func writeTemp(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func wantValue(t *testing.T, w *windowtest.Window, name string, want float64) {
	t.Helper()
	if got := w.Value(name); got != want {
		t.Fatalf("%s = %v, want %v", name, got, want)
	}
}

// moves reports how far a value moved while act ran.
func moves(w *windowtest.Window, name string, act func()) float64 {
	before := w.Value(name)
	act()
	return w.Value(name) - before
}

func jumps(w *windowtest.Window, k ebiten.Key) bool {
	defer w.Frames(60) // to land
	return moves(w, "y1", func() { w.Hold(8, k) }) < -20
}
