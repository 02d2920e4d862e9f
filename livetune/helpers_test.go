package livetune_test

import (
	"image/color"
	"os"
	"path/filepath"
	"testing"
	"time"

	"tunecade/livetune"
)

type weapon uint16

// every has a value of every kind.
type every struct {
	Title string
	Ship  struct {
		Thrust float64 `range:"0 900"`
		Drag   float32
		Lives  uint8
		Gun    struct {
			Auto   bool
			Shot   weapon        `choices:"pea laser"`
			Reload time.Duration `range:"0s 1m"`
			Rate   livetune.Curve
		}
	}
	Seed   int64
	Mode   string `choices:"easy hard"`
	Sky    color.RGBA
	Glow   color.NRGBA
	Crew   []string
	Bonus  int      `toml:"bonus,omitempty" range:"0 9"`
	Hidden chan int `toml:"-"`
}

func defaults() every {
	v := every{Title: "Moon", Mode: "easy", Sky: color.RGBA{A: 255}, Crew: []string{"Ann"}, Bonus: 2}
	v.Ship.Thrust, v.Ship.Drag, v.Ship.Lives = 300, 0.1, 3
	v.Ship.Gun.Reload, v.Ship.Gun.Rate = time.Second, livetune.Curve{{X: 0, Y: 1}, {X: 60, Y: 4}}
	return v
}

func succeed(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func openAt(t testing.TB, path string) *livetune.Live[every] {
	t.Helper()
	live, err := livetune.Open(path, defaults())
	succeed(t, err)
	t.Cleanup(live.Close)
	return live
}

// open opens a file that holds text. With none, the file is missing.
func open(t testing.TB, text string) *livetune.Live[every] {
	t.Helper()
	path := filepath.Join(t.TempDir(), "tuning.toml")
	if text != "" {
		write(t, path, text)
	}
	return openAt(t, path)
}

// write truncates the file, and then fills it.
func write(t testing.TB, path, text string) {
	t.Helper()
	succeed(t, os.WriteFile(path, []byte(text), 0o644))
}

func read(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	succeed(t, err)
	return string(text)
}

// until runs ticks until something is so.
func until(t testing.TB, live *livetune.Live[every], what string, so func() bool) {
	t.Helper()
	for deadline := time.Now().Add(20 * time.Second); !so(); time.Sleep(2 * time.Millisecond) {
		live.Update()
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting until " + what)
		}
	}
}
