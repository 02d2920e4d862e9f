package panel

import (
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/tools/windowtest"
	"tunecade/tuning"
)

// closedTick returns all that a tick and a frame ask of an overlay that has been opened and closed.
func closedTick(t testing.TB) func() {
	t.Helper()
	windowtest.NeedGraphics(t)
	o, err := Open(filepath.Join(t.TempDir(), "tuning.toml"), *tuning.Default())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(o.Live.Close)
	screen := ebiten.NewImage(800, 600)
	tick := func() {
		o.tick = -1
		o.Update()
		o.Draw(screen)
		o.DrawOver(screen, ebiten.GeoM{})
	}
	o.Opened = true
	tick()
	if !o.layer.Busy() {
		t.Fatal("the open panel shows nothing")
	}
	o.Opened = false
	tick()
	tick()
	return tick
}

func TestAClosedOverlayAllocatesNothing(t *testing.T) {
	if allocations := testing.AllocsPerRun(10_000, closedTick(t)); allocations != 0 {
		t.Errorf("a tick allocates %v times", allocations)
	}
}

func BenchmarkClosed(b *testing.B) {
	tick := closedTick(b)
	b.ReportAllocs()
	for b.Loop() {
		tick()
	}
}
