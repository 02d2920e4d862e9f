package model

import (
	"strings"
	"testing"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/internal/things"
)

// A floor, and a slab whose faces are at y = 300 and 335.
const layered = `game = "infinity-run"
finish = 3900
platform = [{x = 0, width = 4000, height = 140}, {x = 1400, width = 1400, height = 420, thickness = 35}]
`

func (ws *Workspace) placeAt(d *things.Descriptor, c Cursor) {
	ws.Tool, ws.Stroke = &d.Kind, One
	ws.click(c)
	ws.Tool = nil
}

func TestThingsStayOnEitherFaceOfASlab(t *testing.T) {
	ws := open(t, layered)
	ws.placeAt(things.Spikes, at(1540, 280))
	ws.placeAt(things.Spikes, at(1750, 360))
	ws.placeAt(things.Portal, at(1960, 280))
	wantFaces := func(after string, top, underside float64) {
		t.Helper()
		s := ws.Shapes()
		if got := [...]float64{s[1].Min.Y, s[2].Max.Y, s[4].Max.Y, s[1].Max.Y, s[3].Min.Y}; got != [...]float64{top, top, top, underside, underside} {
			t.Fatalf("after %s, they touch at %v", after, got)
		}
	}
	wantFaces("placing", 300, 335)
	ws.dragBetween(at(2500, 320), at(2570, 390))
	wantFaces("a move", 370, 405)
	ws.dragBetween(at(2170, 405), at(2170, 440))
	wantFaces("thickening", 370, 440)
	ws.dragBetween(at(2170, 370), at(2170, 335))
	wantFaces("raising", 335, 440)
	ws.Flip()
	if s := ws.Shapes(); s[2].Min.Y != 385 || s[4].Min.Y != 385 || s[3].Max.Y != 280 || len(ws.Copy().indices) != 4 {
		t.Fatalf("flipped, they are at %v", s)
	}
	ws.Flip()
	ws.dragBetween(at(2170, 440), at(2170, 800))
	if slab := ws.Level().Things[1]; slab.Thickness != 0 {
		t.Errorf("drawn out to the edge, it is %v thick", slab.Thickness)
	}
}

func TestAPortalPointsAwayFromItsSurfaceAndTurnsInPlace(t *testing.T) {
	ws := open(t, layered)
	ws.placeAt(things.Portal, at(700, 560))
	ws.dragBetween(at(710, 550), at(850, 520))
	box := ws.Shapes()[2].Box
	if box.Min.X != 840 || box.Max.Y != 580 || ws.Level().Things[2].Side != level.Ceiling {
		t.Fatalf("it is %+v", ws.Level().Things[2])
	}
	must(t, ws.Set(level.Optional("side"), &level.Thing{Side: level.Floor}))
	if ws.Shapes()[2].Box != box || ws.Level().Things[2].Side != level.Floor {
		t.Errorf("turned, it is %+v", ws.Level().Things[2])
	}
}

func TestSparksSpringsAndPortalsHangInTheAir(t *testing.T) {
	for _, d := range []*things.Descriptor{things.Spark, things.Spring, things.Portal} {
		ws := open(t, layered)
		ws.placeAt(d, at(700, 475))
		ws.dragBetween(Cursor{At: ws.Shapes()[2].Centre()}, Cursor{At: ws.Shapes()[2].Centre().Add(num.V(70, 0))})
		if box := ws.Shapes()[2].Box; box.Max.Y < 475 || box.Max.Y > 500 || box.Max.X < 770 {
			t.Errorf("the %s is at %v", d.Name, box)
		}
	}
}

func TestAZoneGivesWayToWhatIsInIt(t *testing.T) {
	ws := open(t, layered)
	ws.placeAt(things.Zone, at(350, 300))
	ws.Change("", func(zone *level.Thing) { zone.Width = 350 })
	ws.placeAt(things.Spikes, at(490, 560))
	ws.click(at(400, 650))
	wantSelection(t, ws, 0)
	ws.dragBetween(at(400, 400), at(600, 570))
	wantSelection(t, ws, 3)
	ws.click(at(400, 300))
	wantSelection(t, ws, 2)
	ws.dragBetween(at(400, 300), at(470, 300))
	if zone := ws.Level().Things[2]; zone.X != 420 || zone.Tuning.Force(ws.Tuning).Jump.Gravity >= ws.Tuning.Jump.Gravity {
		t.Errorf("the zone is %+v", zone)
	}
}

// The flights are checked against a whole run from the start, which knows nothing of guides.
func TestAWholeRunCollectsTheSparksLaidAlongAFlight(t *testing.T) {
	for name, c := range map[string]struct {
		more   string
		along  int
		button components.Buttons
	}{
		"jump":           {"", 1, components.Jump},
		"jump in a zone": {"zone = [{x = 1500, width = 900, tuning = {jump.gravity = 1500, pace.minimum = 700}}]", 1, components.Jump},
		"flip to a slab": {"", 2, components.Flip},
		"spring":         {"spring = [{x = 1680, elevation = 140, velocity = 800}]", 1, 0},
		"portal":         {`portal = [{x = 1800, elevation = 400, height = 180, side = "ceiling"}]`, 3, 0},
	} {
		ws := open(t, layered+c.more)
		ws.Tool, ws.Stroke, ws.Trail = &things.Spark.Kind, Trail, TrailStyle{c.along, 40}
		ws.click(at(1680, 570))
		spec, err := ws.Spec(nil)
		must(t, err)
		w := spec.NewWorld()
		for r := archetypes.Runners.In(w)[0]; r.Position.X < 2700 && !w.Over(); r = archetypes.Runners.In(w)[0] {
			var in sim.Inputs
			if r.Feet().X >= 1677 {
				in[0] = c.button
			}
			w.Step(in)
		}
		laid, box := len(ws.Selection()), ws.SelectionBox()
		if got := archetypes.Runners.In(w)[0].Collected; got != laid || laid < 5 || box.Size().Y < 120 {
			t.Errorf("%s: %d of %d sparks in %v were collected", name, got, laid, box)
		}
		if ws.click(at(1680, 570)); len(ws.Selection()) > 0 {
			t.Errorf("%s: a second click laid %d more", name, len(ws.Selection()))
		}
	}
}

func TestPlayBeginsOnTheFaceThatIsPointedAt(t *testing.T) {
	ws := open(t, layered)
	for y, feet := range map[float64]float64{250: 300, 380: 335, 520: 580} {
		spec, err := ws.Spec(&num.Vec{X: 2000, Y: y})
		must(t, err)
		if r := archetypes.Runners.In(spec.NewWorld())[0]; r.Feet().Y != feet || r.Position.X != 2000 {
			t.Errorf("pointing at y = %v, the runner is at %v", y, r.Feet())
		}
	}
}

func TestALongTextIsCutAndSaysSo(t *testing.T) {
	ws := open(t, layered)
	ws.placeAt(things.Sign, at(700, 560))
	err := ws.Set(level.Optional("text"), &level.Thing{Text: strings.Repeat("跳", level.LongestText+5)})
	if got := ws.Level().Things[2].Text; err == nil || got != strings.Repeat("跳", level.LongestText) {
		t.Errorf("got %q and %v", got, err)
	}
}

func TestEveryPropertyLeftToTheTuningShowsItsValue(t *testing.T) {
	for _, text := range []string{course, dish} {
		ws := open(t, text)
		for _, kind := range ws.Sort().Kinds {
			for _, p := range kind.Properties {
				if fresh := kind.New(); p.Optional && p.Key != "text" && p.Unset(&fresh) && ws.LeftOut(fresh, p.Key) == "as tuned" {
					t.Errorf("a %s's %s has no value to show", kind.Name, p.Key)
				}
			}
		}
	}
}

func TestASceneHasTheClockOfItsRunner(t *testing.T) {
	ws, s := open(t, layered), Scene{}
	w := s.Show(ws, num.BoxAt(num.V(2000, 0), num.V(1280, 720)))
	for _, x := range []float64{0, 1500} {
		s.Stand(Footing{X: x, Elevation: 140})
		if w.Run.Clock != ws.ClockAt(x) {
			t.Errorf("with the runner at x = %v, the clock is at %v s", x, w.Run.Clock)
		}
	}
}
