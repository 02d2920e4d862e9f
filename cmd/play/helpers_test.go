package main

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/tools/windowtest"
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

func jumps(w *windowtest.Window, k ebiten.Key) bool {
	defer w.Frames(60) // to land
	return w.Change("y1", func() { w.Hold(8, k) }) < -20
}
