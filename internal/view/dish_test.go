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
	"tunecade/internal/things"
)

var still = Options{Fraction: 1}

func TestCellIsDrawnAtItsTrueSize(t *testing.T) {
	r := renderer(t)
	player := cell("player", 200, 200, 70)
	got := changes(picture(r, dish(player), still), picture(r, dish(player, cell("cell", 700, 400, 50)), still))
	if !near(got, around(num.V(700, 400), 50), 2.5) {
		t.Errorf("a cell of radius 50 at 700, 400 covers %v", got)
	}
}

func TestSpikesTellWhomACellCanEat(t *testing.T) {
	r := renderer(t)
	for _, c := range []struct {
		name        string
		players     []float64
		least, most int
	}{
		{"edible", []float64{41}, 0, 0},
		{"equal", []float64{40}, 0, 0},
		{"dangerous", []float64{39}, 15, 30},
		{"dangerous to one of two", []float64{50, 30}, partialThreat, partialThreat},
		{"dangerous to both", []float64{20, 30}, 15, 30},
	} {
		w := dish()
		for i, radius := range c.players {
			things.Place(w, cell("player", 100, 100+300*float64(i), radius))
		}
		background := picture(r, w, still)
		things.Place(w, cell("cell", 700, 400, 40))
		if got := spikesRound(picture(r, w, still), background, num.V(700, 400), 43.5); got < c.least || got > c.most {
			t.Errorf("%s: %d spikes, want %d to %d", c.name, got, c.least, c.most)
		}
	}
}

func TestTemperamentsDifferInShape(t *testing.T) {
	r := renderer(t)
	centre := num.V(700, 400)
	draw := func(behaviour level.Behaviour, enraged bool) *image.RGBA {
		w := dish(cell("player", 100, 100, 20), level.Thing{Kind: "cell", X: centre.X, Y: centre.Y, Radius: 40, VX: 10, Behaviour: behaviour})
		archetypes.Rivals.In(w)[0].Enraged = enraged
		return picture(r, w, still)
	}
	plain := draw(level.Drift, false)
	if pupil := centre.Add(num.V(15, 0)); !isBlack(at(draw(level.Hunt, false), pupil)) || isBlack(at(plain, pupil)) {
		t.Error("a hunter, and only a hunter, should have a pupil towards its heading")
	}
	if got := changes(plain, draw(level.Flee, false)); float64(got.Min.X) > centre.X-75 {
		t.Errorf("a fleer should trail a flagellum, but differs only in %v", got)
	}
	if got := spikesRound(draw(level.Drift, true), plain, centre, 51.5); got < 10 {
		t.Errorf("an enraged cell has %d flames beyond the reach of spikes", got)
	}
}

func TestPlayersAreBlackAndToldApart(t *testing.T) {
	img := picture(renderer(t), dish(cell("player", 300, 300, 30), cell("player", 900, 300, 30)), still)
	blue := func(c color.RGBA) bool { return c.B > 200 && c.R < 80 }
	yellow := func(c color.RGBA) bool { return c.R > 200 && c.B < 80 }
	one, two := around(num.V(300, 300), 21), around(num.V(900, 300), 21)
	if share(img, one, isBlack) < 0.6 || share(img, two, isBlack) < 0.6 {
		t.Error("both players should be mostly black")
	}
	if share(img, one, blue) == 0 || share(img, one, yellow) > 0 || share(img, two, yellow) == 0 || share(img, two, blue) > 0 {
		t.Error("player one should be marked in blue alone, and player two in amber alone")
	}
}

func TestCellOnACornerShowsInAllFour(t *testing.T) {
	r := renderer(t)
	w := dish(cell("cell", 4, 716, 60))
	empty, wrapped := picture(r, dish(), still), picture(r, w, still)
	edited := picture(r, w, Options{Camera: w.Camera})
	for _, corner := range []num.Vec{num.V(15, 15), num.V(1265, 15), num.V(15, 705), num.V(1265, 705)} {
		if !differ(at(wrapped, corner), at(empty, corner)) {
			t.Errorf("the cell is missing at %v", corner)
		}
		if !differ(at(edited, corner), at(empty, corner)) {
			t.Errorf("under the editor's camera, the cell is missing at %v", corner)
		}
	}
}

func TestCameraSeesAcrossTheSeam(t *testing.T) {
	r := renderer(t)
	w := dish()
	archetypes.Dishes.In(w)[0].Torus = num.Torus{X: 5000, Y: 5000}
	w.Camera.Centre = num.V(4900, 100)
	empty := picture(r, w, still)
	with(w, []level.Thing{cell("cell", 200, 4900, 20), cell("cell", 2500, 2500, 20)})
	if got := changes(empty, picture(r, w, still)); !near(got, around(num.V(940, 160), 20), 7) {
		t.Errorf("the cell beyond the corner covers %v, want it round 940, 160", got)
	}
}

func TestCellsAreDrawnBetweenTicks(t *testing.T) {
	r := renderer(t)
	w := dish()
	w.Tick, archetypes.Dishes.In(w)[0].Age = 100, 100
	empty := picture(r, w, still)
	things.Place(w, cell("cell", 700, 400, 20))
	archetypes.Cells.In(w)[0].Velocity.X = 40 * sim.TicksPerSecond
	for fraction, x := range map[float64]float64{0: 660, 0.5: 680, 1: 700} {
		if got := changes(empty, picture(r, w, Options{Fraction: fraction})); !near(got, around(num.V(x, 400), 22), 4) {
			t.Errorf("at fraction %v the cell covers %v, want it round x = %v", fraction, got, x)
		}
	}
}

func TestAbsorbedCellFlowsIntoItsEater(t *testing.T) {
	r := renderer(t)
	w := dish(cell("player", 100, 100, 35), cell("cell", 700, 400, 40))
	w.Tick, archetypes.Dishes.In(w)[0].Age = 100, 100
	calm := Options{Fraction: 1, ReducedMotion: true}
	after := picture(r, w, calm)
	w.Emit(sim.Event{Kind: events.Absorbed, At: num.V(770, 400), Size: 30, ID: 99, By: archetypes.Rivals.In(w)[0].ID})
	var tips []int
	for range 3 {
		r.Observe(w)
		tips = append(tips, changes(after, picture(r, w, calm)).Max.X)
		for range 12 {
			r.Observe(w)
		}
	}
	if tips[0] < 795 || tips[1] > 785 || tips[1] < 700 || tips[2] != 0 {
		t.Errorf("the morsel's far edge went through x = %v; want 800, then nearer the eater, then gone", tips)
	}
}

func TestRivalsDissolveWhenALevelIsCleared(t *testing.T) {
	r := renderer(t)
	w := dish(cell("player", 100, 100, 35), cell("cell", 700, 400, 40))
	w.Tick, archetypes.Dishes.In(w)[0].Age = 100, 100
	r.Observe(w)
	w.Remove(archetypes.Rivals.In(w)[0].ID)
	w.Sweep()
	w.Tick, archetypes.Dishes.In(w)[0].Pause = 101, 60
	w.Emit(sim.Event{Kind: events.Cleared})
	calm, spot := Options{Fraction: 1, ReducedMotion: true}, num.V(700, 425)
	empty := at(picture(r, w, calm), spot)
	var greens []uint8 // a red cell hides the lamp's green
	for range 3 {
		r.Observe(w)
		greens = append(greens, at(picture(r, w, calm), spot).G)
		for range 20 {
			r.Observe(w)
		}
	}
	if greens[0] >= greens[1] || greens[1] >= greens[2] || greens[2] != empty.G {
		t.Errorf("where the rival was, green went through %v; the empty dish has %v", greens, empty.G)
	}
}

func TestArrivalIsAnnouncedAndGhostShowsThrough(t *testing.T) {
	r := renderer(t)
	w := dish()
	empty := picture(r, w, still)
	ghostly := picture(r, w, Options{Ghost: dish(cell("player", 300, 300, 40))})
	if c := at(ghostly, num.V(300, 325)); isBlack(c) || !differ(c, at(empty, num.V(300, 325))) {
		t.Errorf("a ghost is %v, want grey", c)
	}
	archetypes.SpawnArrival(w, cell("cell", 700, 400, 30), 60)
	if got := changes(empty, picture(r, w, still)); !near(got, around(num.V(700, 400), 30), 3) {
		t.Errorf("the announcement covers %v", got)
	}
}

func TestPathTakesTheShortWayAcrossTheSeam(t *testing.T) {
	blue := color.RGBA{B: 255, A: 255}
	path := Path{Points: []num.Vec{num.V(1200, 300), num.V(80, 300)}, Colour: blue}
	img := picture(renderer(t), dish(), Options{Paths: []Path{path}})
	for x, want := range map[float64]bool{1240: true, 40: true, 640: false} {
		if drawn := !differ(at(img, num.V(x, 300)), blue); drawn != want {
			t.Errorf("drawn at x = %v is %v", x, drawn)
		}
	}
}

func TestRageRadiusAndSelectionAreOutlined(t *testing.T) {
	r := renderer(t)
	w := dish(cell("player", 640, 360, 15), cell("cell", 100, 100, 10))
	plain := picture(r, w, still)
	got := changes(plain, picture(r, w, Options{Fraction: 1, Overlays: Overlays{RageRadius: true}}))
	if !near(got, around(num.V(640, 360), w.Tuning.Rage.Radius), 3) {
		t.Errorf("a rage radius of %v covers %v", w.Tuning.Rage.Radius, got)
	}
	got = changes(plain, picture(r, w, Options{Fraction: 1, Selected: archetypes.Rivals.In(w)[0].ID}))
	if !near(got, around(num.V(100, 100), 18), 3) {
		t.Errorf("the selection covers %v", got)
	}
}

func TestCellsKeepTheirLookWhenThePlayerIsGone(t *testing.T) {
	r := renderer(t)
	w := dish(cell("player", 100, 100, 50), cell("cell", 700, 400, 40))
	w.Tick, archetypes.Dishes.In(w)[0].Age = 100, 100
	r.Observe(w)
	before := at(picture(r, w, still), num.V(700, 425))
	w.Remove(archetypes.PlayerCells.In(w)[0].ID)
	w.Sweep()
	w.Run.Outcome = components.Died
	if after := at(picture(r, w, still), num.V(700, 425)); differ(before, after) {
		t.Errorf("an edible cell went from %v to %v", before, after)
	}
}

func TestADishSeenFromAfarCostsNoMoreThanFromNear(t *testing.T) {
	quadsAt := func(zoom float64) int {
		r, dst := renderer(t), ebiten.NewImage(900, 600)
		r.Draw(dst, dish(), Options{Camera: &components.Camera{Size: size(dst.Bounds()).Scale(1 / zoom)}})
		return len(r.canvas.indices) / 6 // they grow to fit the largest batch
	}
	if far, near := quadsAt(0.004), quadsAt(0.5); far > near {
		t.Errorf("the largest batch is %d quads from afar, and %d from near", far, near)
	}
}
