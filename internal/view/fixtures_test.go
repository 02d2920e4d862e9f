package view

import (
	"image"
	"image/color"
	"testing"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/components/events"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

var calm = Options{Fraction: 1, ReducedMotion: true}

func zoneWith(t *testing.T, assignments ...string) level.Thing {
	t.Helper()
	values, err := tuning.Default().With(assignments...)
	if err != nil {
		t.Fatal(err)
	}
	changed := func(f tuning.Field) bool { return f.Format(values) != f.Format(tuning.Default()) }
	return level.Thing{Kind: "zone", X: 400, Width: 500, Tuning: tuning.Pick(values, changed)}
}

func TestWhatHelpsIsSeenInEveryRegionAndIsNeverRed(t *testing.T) {
	r := renderer(t)
	for i := range level.Regions {
		clock := 30*float64(i) + 10
		w := under(course(
			level.Thing{Kind: "spark", X: 100, Elevation: 300}, level.Thing{Kind: "spring", X: 300, Elevation: 140},
			level.Thing{Kind: "portal", X: 500, Elevation: 140}, level.Thing{Kind: "portal", X: 700, Elevation: 140, Side: level.Ceiling},
			level.Thing{Kind: "checkpoint", X: 900, Elevation: 140},
		), clock)
		bare, img := picture(r, under(course(), clock), calm), picture(r, w, calm)
		for _, p := range archetypes.Pieces.In(w) {
			area := image.Rect(int(p.Position.X), int(p.Position.Y), int(p.Box().Max.X), int(p.Box().Max.Y))
			marked := 0
			for y := area.Min.Y; y < area.Max.Y; y++ {
				for x := area.Min.X; x < area.Max.X; x++ {
					if differ(bare.RGBAAt(x, y), img.RGBAAt(x, y)) {
						marked++
					}
				}
			}
			if 4*marked < area.Dx()*area.Dy() || share(img, p.Box(), isRed) > 0 {
				t.Errorf("at %v s the %s is red, or marks only %d pixels of %v", clock, w.Kind(p.ID), marked, area)
			}
		}
	}
}

func TestAPortalsArrowsPointToItsSide(t *testing.T) {
	r := renderer(t)
	for _, side := range []level.Side{level.Floor, level.Ceiling} {
		img := picture(r, course(level.Thing{Kind: "portal", X: 300, Elevation: 140, Side: side}), calm)
		head := num.Box{Min: num.V(305, 0), Max: num.V(315, 22)} // beside the shaft of the middle arrow
		pale := func(y float64) float64 {
			return share(img, num.BoxAt(head.Min.Add(num.V(0, y)), head.Size()), func(c color.RGBA) bool { return min(c.R, c.G, c.B) > 200 })
		}
		if above, below := pale(338), pale(360); (below-above)*side.Down() < 0.2 {
			t.Errorf("to the %v, the arrow's head fills %.2f above its middle and %.2f below", side, above, below)
		}
	}
}

func TestAZoneLooksLikeWhatItChangesMost(t *testing.T) {
	for want, cases := range map[*zoneLook][][]string{
		&lightZone: {{"jump.gravity=1000"}, {"jump.gravity=1000", "pace.minimum=400"}},
		&heavyZone: {{"jump.gravity=9000"}},
		&fastZone:  {{"pace.minimum=900"}},
		&slowZone:  {{"pace.minimum=200"}},
		&otherZone: {{"jump.cut=0.95"}, {}},
	} {
		for _, assignments := range cases {
			f := frame{world: course(zoneWith(t, assignments...))}
			if got := f.lookOfZone(400); got != want {
				t.Errorf("%v looks like %v, want %v", assignments, got.colour, want.colour)
			}
		}
	}
	r := renderer(t)
	want := num.Box{Min: num.V(400, 0), Max: num.V(900, 720)}
	if got := changes(picture(r, course(), calm), picture(r, course(zoneWith(t, "pace.minimum=900")), calm)); !near(got, want, 5) {
		t.Errorf("the zone covers %v, want %v", got, want)
	}
}

func TestASlabIsDrawnAsThickAsItIs(t *testing.T) {
	r := renderer(t)
	empty := picture(r, course(), calm)
	for _, thickness := range []float64{8, 35, 180} {
		for _, side := range []level.Side{level.Floor, level.Ceiling} {
			w := course(level.Thing{Kind: "platform", X: 200, Width: 420, Height: 400, Thickness: thickness, Side: side, Crumbles: thickness == 35})
			want := archetypes.Platforms.In(w)[0].Box()
			if got := changes(empty, picture(r, w, calm)); !near(got, want, 5) {
				t.Errorf("a slab covers %v, want %v", got, want)
			}
			if _, found := EntityAt(w, num.V(300, side.Y(-10))); found {
				t.Error("a slab is picked beyond the edge of the view")
			}
		}
	}
}

func TestEachStateOfTheRunnerAndACheckpointHasItsOwnPicture(t *testing.T) {
	r := renderer(t)
	slide := func(ticks int) func(archetypes.Runner, archetypes.Checkpoint) {
		return func(r archetypes.Runner, _ archetypes.Checkpoint) {
			r.Sliding, r.Held, r.Slid = true, components.Duck, ticks
		}
	}
	seen := map[string]*image.RGBA{}
	for name, set := range map[string]func(archetypes.Runner, archetypes.Checkpoint){
		"plain":          func(archetypes.Runner, archetypes.Checkpoint) {},
		"a spark":        func(r archetypes.Runner, _ archetypes.Checkpoint) { r.Charge = 1 },
		"many sparks":    func(r archetypes.Runner, _ archetypes.Checkpoint) { r.Charge = 10 },
		"shielded":       func(r archetypes.Runner, _ archetypes.Checkpoint) { r.Shielded = true },
		"passed":         func(_ archetypes.Runner, c archetypes.Checkpoint) { c.Passed = true },
		"slide starting": slide(2),
		"slide ending":   slide(sim.Ticks(tuning.Default().Runner.SlideLimit) - 4),
	} {
		w := course(level.Thing{Kind: "checkpoint", X: 600, Elevation: 140})
		set(archetypes.SpawnRunner(w, 300, 140, level.Floor), archetypes.Checkpoints.In(w)[0])
		img := picture(r, w, calm)
		for other, earlier := range seen {
			if changes(earlier, img).Empty() {
				t.Errorf("%s looks like %s", name, other)
			}
		}
		seen[name] = img
	}
}

func TestAShieldBreaksTheWholeHazardIntoShards(t *testing.T) {
	r := renderer(t)
	w := under(course(level.Thing{Kind: "beam", X: 340, Elevation: 140}), 0)
	beam := archetypes.Hazards.In(w)[0]
	box, runner := beam.Box(), archetypes.SpawnRunner(w, 300, 140, level.Floor)
	runner.Shielded = true
	r.Observe(w)
	w.Tick, runner.Shielded = 2, false
	w.Emit(sim.Event{Kind: events.Shattered, ID: beam.ID})
	r.Observe(w)
	highest := box.Max.Y
	for _, p := range r.effects.live {
		if p.colour == danger && box.Nearest(p.from) == p.from {
			highest = min(highest, p.from.Y)
		}
	}
	if highest > box.Centre().Y {
		t.Errorf("the shards of %v reach only up to %v", box, highest)
	}
}

func TestWhatCrumblesHasAnOutlineInEveryRegion(t *testing.T) {
	r := renderer(t)
	for i := range level.Regions {
		w := under(course(level.Thing{Kind: "platform", X: 200, Width: 420, Height: 200, Thickness: 35, Crumbles: true}), 30*float64(i)+10)
		box := archetypes.Platforms.In(w)[0].Box()
		below := num.BoxAt(num.V(box.Min.X, box.Max.Y+2), num.V(420, 1))
		if dark := share(picture(r, w, calm), below, func(c color.RGBA) bool { return max(c.R, c.G, c.B) < 70 }); dark < 0.9 {
			t.Errorf("in region %d only %.2f of its edge is dark", i, dark)
		}
	}
}

func TestASignIsAsBrightInAZoneAndCanBeLeftOut(t *testing.T) {
	r := renderer(t)
	sign, zone := level.Thing{Kind: "sign", X: 650, Elevation: 140, Text: "Heavy!"}, zoneWith(t, "jump.gravity=9000")
	letters := func(w *sim.World) float64 {
		return share(picture(r, w, calm), around(num.V(650, 450), 60), func(c color.RGBA) bool { return min(c.R, c.G, c.B) > 215 })
	}
	if outside, inside := letters(under(course(sign), 40)), letters(under(course(sign, zone), 40)); outside == 0 || inside < 0.9*outside {
		t.Errorf("bright letters fill %.3f outside a zone, and %.3f inside", outside, inside)
	}
	unsigned := calm
	unsigned.Unsigned = true
	if got := changes(picture(r, course(), calm), picture(r, course(sign), unsigned)); !got.Empty() {
		t.Errorf("a sign that is left out covers %v", got)
	}
}
