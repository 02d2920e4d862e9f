package view

import (
	"image"
	"image/color"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/components/events"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/internal/tools/windowtest"
)

func TestDrawFitsASubImageAndLeavesTheRest(t *testing.T) {
	r := renderer(t)
	green := color.RGBA{G: 255, A: 255}
	dst := ebiten.NewImage(900, 700)
	dst.Fill(green)
	area := image.Rect(100, 50, 740, 650)
	got := r.Draw(dst.SubImage(area).(*ebiten.Image), dish(cell("player", 1000, 200, 80)), still)
	if want := image.Rect(100, 170, 740, 530); got.Bounds != want || got.Scale != 0.5 {
		t.Fatalf("the picture is at %v and scale %v, want %v and 0.5", got.Bounds, got.Scale, want)
	}
	img := windowtest.Pixels(dst)
	untouched := share(img, num.Box{Max: num.V(900, 700)}, func(c color.RGBA) bool { return c == green })
	if want := 1 - 640.0*600/(900*700); untouched < want-1e-9 || untouched > want+1e-9 {
		t.Errorf("%v of the image is untouched, want %v", untouched, want)
	}
	if bar := img.RGBAAt(400, 100); bar != (color.RGBA{0x14, 0x0f, 0x2b, 0xff}) {
		t.Errorf("the bar is %v", bar)
	}
	body := num.V(1000, 250)
	if pixel := got.ToScreen(body); !isBlack(at(img, pixel)) || got.ToWorld(pixel) != body {
		t.Errorf("the player is not at %v, or the way back leads to %v", pixel, got.ToWorld(pixel))
	}
}

func TestEveryPixelIsPaintedAtAnyZoomAndShape(t *testing.T) {
	r := renderer(t)
	for _, w := range []*sim.World{obstacleCourse(), dish(cell("cell", 10, 10, 5000))} {
		for _, shape := range []image.Point{{1, 1}, {600, 40}, {90, 400}} {
			for _, zoom := range []float64{0.001, 0.3, 50} {
				dst := ebiten.NewImage(shape.X, shape.Y)
				extent := size(dst.Bounds())
				r.Draw(dst, w, Options{Camera: &components.Camera{Centre: num.V(-300, 500), Size: extent.Scale(1 / zoom)}})
				if bare := share(windowtest.Pixels(dst), num.Box{Max: extent}, func(c color.RGBA) bool { return c.A < 255 }); bare > 0 {
					t.Errorf("%v at zoom %v: %v of the picture is bare", shape, zoom, bare)
				}
			}
		}
	}
}

func TestDrawingOnlyReadsAndHardlyAllocates(t *testing.T) {
	r := renderer(t)
	dst := ebiten.NewImage(64, 36)
	everything := Options{Fraction: 0.5, Best: 10, Overlays: Overlays{true, true, true, true}}
	for name, w := range map[string]*sim.World{"course": obstacleCourse(), "dish": crowd(300, 1)} {
		w.Tick = 1
		for kind := range events.Kinds {
			w.Emit(sim.Event{Kind: kind, At: num.V(300, 300), Size: 10})
		}
		before := w.Hash()
		allocations := testing.AllocsPerRun(20, func() {
			r.Observe(w)
			r.Draw(dst, w, everything)
		})
		if w.Hash() != before {
			t.Errorf("drawing changed the %s", name)
		}
		// Ebitengine allocates a little for each draw call until the frame ends.
		if allocations > 60 {
			t.Errorf("a frame of the %s makes %v allocations", name, allocations)
		}
		r.Reset()
	}
}

func TestEntityAt(t *testing.T) {
	cells := dish(cell("player", 10, 300, 60), cell("cell", 30, 300, 5))
	run := course(level.Thing{Kind: "platform", Width: 700, Height: 140}, level.Thing{Kind: "saw", X: 100, Elevation: 140})
	archetypes.SpawnRunner(run, 300, 140, level.Floor)
	for _, c := range []struct {
		world *sim.World
		at    num.Vec
		want  string
	}{
		{cells, num.V(31, 301), "cell"},
		{cells, num.V(1260, 300), "player"},
		{cells, num.V(-20, 300), "player"},
		{cells, num.V(600, 300), ""},
		{run, num.V(128, 590), "saw"},
		{run, num.V(500, 590), "platform"},
		{run, num.V(500, 900), "platform"},
		{run, num.V(310, 550), "player"},
		{run, num.V(500, 300), ""},
	} {
		if id, found := EntityAt(c.world, c.at); found != (c.want != "") || found && c.world.Kind(id) != c.want {
			t.Errorf("at %v: found %v, a %q; want %q", c.at, found, c.world.Kind(id), c.want)
		}
	}
}
