package view

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/components/events"
	"tunecade/internal/cellular/terrain"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/internal/things"
)

func TestRockIsDrawnWhereTheRulesFindIt(t *testing.T) {
	r, random := renderer(t), rand.New(rand.NewPCG(4, 4))
	w := dish(cell("rock", 1270, 710, 70))
	for range 40 {
		things.Place(w, cell("rock", random.Float64()*screen.X, random.Float64()*screen.Y, 5+60*random.Float64()))
	}
	for _, camera := range []*components.Camera{nil, {Centre: num.V(1120, 630), Size: screen.Scale(0.25)}} {
		o := Options{Fraction: 1, Camera: camera}
		empty, img, view := picture(r, dish(), o), picture(r, w, o), Fit(image.Rect(0, 0, 1280, 720), *w.Camera)
		if camera != nil {
			view = Fit(view.Bounds, *camera)
		}
		for range 4000 {
			pixel := num.V(random.Float64()*screen.X, random.Float64()*screen.Y)
			place, drawn := view.ToWorld(pixel), differ(at(img, pixel), at(empty, pixel))
			solid, open := !terrain.Of(w).Fits(place, -3.5), terrain.Of(w).Fits(place, 16) // room for a crease and a shadow
			if solid && !drawn || open && drawn {
				t.Fatalf("at %v and zoom %v, rock is drawn: %v", place, view.Scale, drawn)
			}
		}
	}
}

func TestOverlappingRocksHaveNoEdgeBetweenThemButAGapStaysOpen(t *testing.T) {
	r := renderer(t)
	img := picture(r, dish(cell("rock", 300, 300, 40), cell("rock", 350, 300, 40)), still)
	outline := func(c color.RGBA) bool { return brightness(c) < 35 }
	if share(img, num.BoxAt(num.V(280, 285), num.V(90, 30)), outline) > 0 || share(img, around(num.V(260, 300), 5), outline) == 0 {
		t.Error("a pair of rocks should have an outline round it, and none through it")
	}
	for x := 700.0; x < 700+facetSize; x += 3 { // wherever it falls on the mesh
		img = picture(r, dish(cell("rock", x, 300, 60), cell("rock", x+134, 300, 60)), still)
		if gap := at(img, num.V(x+68, 296)); brightness(gap) < 150 {
			t.Errorf("a gap of 14 px at x = %v is filled with %v", x+67, gap)
		}
	}
}

func TestMovedRockIsDrawnInItsNewPlace(t *testing.T) {
	r := renderer(t)
	empty := picture(r, dish(), still)
	for _, x := range []float64{300, 800, 300} {
		if got := changes(empty, picture(r, dish(cell("rock", x, 300, 50)), still)); !near(got, around(num.V(x, 300), 52), 9) {
			t.Errorf("a rock at x = %v covers %v", x, got)
		}
	}
}

func TestThornHasBladesOnlyForWhomItWouldBurst(t *testing.T) {
	r := renderer(t)
	for blades, players := range map[int][]float64{0: {40}, 8: {40.1}, 4: {30, 50}} {
		w := dish()
		for i, radius := range players {
			things.Place(w, cell("player", 100, 100+300*float64(i), radius))
		}
		background := picture(r, w, still)
		things.Place(w, cell("thorn", 700, 400, 40))
		if got := spikesRound(picture(r, w, still), background, num.V(700, 400), 46); got != blades {
			t.Errorf("against players of %v a thorn of 40 has %d blades, want %d", players, got, blades)
		}
	}
}

func TestAStillCurrentShowsItsWayAndStrength(t *testing.T) {
	r, centre := renderer(t), num.V(640, 360)
	// dart returns how much ink the one dart of a small current has, and how far the middle of that is from the middle of its length.
	dart := func(push num.Vec) (ink float64, head num.Vec) {
		w := dish(level.Thing{Kind: "current", X: centre.X - 25, Y: centre.Y - 25, Width: 50, Height: 50, AX: push.X, AY: push.Y})
		img := picture(r, w, Options{ReducedMotion: true})
		dark := func(c color.RGBA) bool { return c.R < 155 }
		var extent image.Rectangle
		for n := range 160 * 160 {
			p := centre.Add(num.V(float64(n%160-80), float64(n/160-80)))
			if dark(at(img, p)) {
				ink, head = ink+1, head.Add(p)
				extent = extent.Union(image.Rect(int(p.X), int(p.Y), int(p.X)+1, int(p.Y)+1))
			}
		}
		return ink, head.Scale(1 / ink).Sub(Transform{Bounds: extent}.middle())
	}
	for _, way := range []num.Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		weak, _ := dart(way.Scale(100))
		strong, head := dart(way.Scale(1500))
		if weak == 0 || strong < 2*weak || head.Dot(way) < 1 {
			t.Errorf("towards %v: %v pixels of dart when weak and %v when strong, with its weight at %v", way, weak, strong, head)
		}
	}
}

func TestEverythingShowsOnBothSidesOfTheSeam(t *testing.T) {
	r := renderer(t)
	marked := cell("cell", 1275, 300, 10)
	plain := picture(r, dish(marked), still)
	marked.Marked = true
	for _, thing := range []level.Thing{
		marked, cell("thorn", 1275, 300, 40), cell("exit", 1275, 300, 40), {Kind: "current", X: 1200, Y: 250, Width: 200, Height: 100, AX: 400},
	} {
		img := picture(r, dish(thing), still)
		if contrast(plain, img, num.BoxAt(num.V(11, 280), num.V(20, 40))) < 25 || contrast(plain, img, num.BoxAt(num.V(1240, 280), num.V(19, 40))) < 25 {
			t.Errorf("a %s on the seam is missing on one side", thing.Kind)
		}
	}
}

func TestDashGaugeFillsAndARefusalShows(t *testing.T) {
	r, w := renderer(t), dish(cell("player", 640, 360, 20))
	w.Tick, archetypes.Dishes.In(w)[0].Age = 100, 100
	p, calm := archetypes.PlayerCells.In(w)[0], Options{Fraction: 1, ReducedMotion: true}
	ready := picture(r, w, calm)
	p.Cooldown = sim.Ticks(w.Tuning.Dash.Cooldown) / 3
	waiting := picture(r, w, calm)
	for angle, filled := range map[float64]bool{0: true, math.Pi / 2: true, -3 * math.Pi / 4: false} {
		spot := p.Position.Add(polar(angle, 27))
		if differ(at(ready, spot), at(waiting, spot)) != filled {
			t.Errorf("two thirds of the way to the next dash, the gauge at %v should be filled: %v", angle, filled)
		}
	}
	for why, spoil := range map[string]func(){"not ready": func() { p.R, p.Cooldown = 20, 12 }, "too small": func() { p.R, p.Cooldown = 6, 0 }} {
		spoil()
		r.Reset()
		before := picture(r, w, calm)
		w.Emit(sim.Event{Kind: events.Refused, At: p.Position.Vec, ID: p.ID, Player: true})
		r.Observe(w)
		if contrast(before, picture(r, w, calm), around(p.Position.Vec, 32)) < 70 {
			t.Errorf("nothing shows that the player is %s", why)
		}
	}
}

func TestTerrainOutOfViewIsNeverLookedAt(t *testing.T) {
	work := func(far int) [3]int {
		r, w := renderer(t), dish()
		archetypes.Dishes.In(w)[0].Torus = num.Torus{X: 40000, Y: 40000}
		for i := range 1 + far {
			x, y := 600+float64(i%100)*390, 300+float64(i/100)*390
			if i > 0 {
				x, y = 4000+x*0.8, 4000+y*0.8
			}
			with(w, []level.Thing{cell("rock", x, y, 40), cell("thorn", x, y+90, 20), {Kind: "current", X: x, Y: y, Width: 90, Height: 90, AX: 300}})
		}
		r.Draw(ebiten.NewImage(640, 360), w, still)
		return [3]int{len(r.reef.patches), len(r.flows), len(r.canvas.indices)}
	}
	if alone, among := work(0), work(5000); alone != among {
		t.Errorf("patches, currents and indices: %v alone, and %v with 15,000 things out of view", alone, among)
	}
}

func TestACurrentLargerThanItsDishIsDrawnOnce(t *testing.T) {
	r, current := renderer(t), level.Thing{Kind: "current", Width: screen.X, Height: screen.Y, AX: 400}
	once := picture(r, dish(current), still)
	current.Width, current.Height = 5000, 5000
	if got := contrast(once, picture(r, dish(current), still), num.Box{Max: screen}); got > 1 {
		t.Errorf("it differs by %v from one that just fills the dish", got)
	}
}
