package tuner_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/tools/windowtest"
)

func TestMain(m *testing.M) { windowtest.Main(m) }

const program = "tunecade/cmd/play"

// Courses on which a test knows what will happen. The usual jump is too short for the gap.
const (
	flatCourse = "game = \"infinity-run\"\nfinish = 90000\n[[platform]]\nx = 0\nwidth = 100000\nheight = 140\n"
	gapCourse  = "game = \"infinity-run\"\nfinish = 90000\n[[platform]]\nx = 0\nwidth = 700\nheight = 140\n" +
		"[[platform]]\nx = 1060\nwidth = 100000\nheight = 140\n"
)

// moon is a user's preset.
const moon = "# Low and slow\r\n[jump]\r\nvelocity = 900   # floaty\r\ngravity  = 2000\r\n"

// start starts the game with the panel closed.
func start(t testing.TB, o windowtest.Options, args ...string) *windowtest.Window {
	t.Helper()
	o.Args = append(args, "--mute", "--seed", "1")
	return windowtest.Start(t, program, o)
}

// tune starts the game and opens the panel.
func tune(t testing.TB, args ...string) *windowtest.Window {
	t.Helper()
	w := start(t, windowtest.Options{}, args...)
	w.Press(ebiten.KeyF1)
	return w
}

// tuneOnTheFlat is tune on a course where nothing can go wrong.
func tuneOnTheFlat(t testing.TB, args ...string) *windowtest.Window {
	t.Helper()
	w := tune(t, append(args, "--level", windowtest.TempFile(t, "flat.toml", flatCourse))...)
	w.Click("Inspect") // the forecast would only take the tests' cores
	return w
}

func shown(w *windowtest.Window, key string) string { return w.Find(key + " value").Text }

// jumpHeight holds jump for a whole jump, and returns how high it went.
func jumpHeight(w *windowtest.Window) (height float64) {
	ground := w.Value("y1")
	w.KeyDown(ebiten.KeySpace)
	for w.Frames(2); w.Value("y1") < ground; w.Frames(2) {
		height = max(height, ground-w.Value("y1"))
	}
	w.KeyUp(ebiten.KeySpace)
	w.Frames(2)
	return height
}
