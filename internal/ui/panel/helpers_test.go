package panel_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/windowtest"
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
	w := tune(t, append(args, "--level", file(t, "flat.toml", flatCourse))...)
	w.Click("Inspect") // the forecast would only take the tests' cores
	return w
}

func file(t testing.TB, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	write(t, path, text)
	return path
}

func write(t testing.TB, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func holds(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); string(got) != want {
		t.Fatalf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

func shown(w *windowtest.Window, key string) string { return w.Find(key + " value").Text }

func shows(t *testing.T, w *windowtest.Window, key, want string) {
	t.Helper()
	if got := shown(w, key); got != want {
		t.Fatalf("%s shows %s, want %s", key, got, want)
	}
}

func ctrl(w *windowtest.Window, k ebiten.Key) { w.Press(ebiten.KeyControlLeft, k) }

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

// ticksIn counts the ticks that the game runs during act.
func ticksIn(w *windowtest.Window, act func()) float64 {
	before := w.Value("tick")
	act()
	return w.Value("tick") - before
}
