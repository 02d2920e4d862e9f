package view

import (
	"image"
	"image/color"
	"math"
	"testing"

	"tunecade/archetypes"
	"tunecade/components/events"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

func themed(theme level.Theme, things ...level.Thing) *sim.World {
	w := dish(things...)
	archetypes.Dishes.In(w)[0].Theme = theme
	return w
}

// brightness is how light a colour looks, from 0 to 255, to someone who sees no hues.
func brightness(c color.RGBA) float64 {
	return 0.299*float64(c.R) + 0.587*float64(c.G) + 0.114*float64(c.B)
}

// contrast returns the most by which two pictures differ in brightness within a box.
func contrast(a, b *image.RGBA, box num.Box) (most float64) {
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			most = max(most, math.Abs(brightness(at(a, num.V(x, y)))-brightness(at(b, num.V(x, y)))))
		}
	}
	return most
}

func TestInEveryThemeCellsStandOutWithoutHue(t *testing.T) {
	r := renderer(t)
	things := []level.Thing{cell("player", 640, 360, 20), cell("cell", 560, 360, 8), cell("cell", 40, 40, 8), cell("cell", 740, 360, 40), cell("cell", 1200, 660, 40)}
	var seen []*image.RGBA
	for theme := range level.Theme(level.Themes) {
		empty, full := picture(r, themed(theme), still), picture(r, themed(theme, things...), still)
		for _, thing := range things {
			centre := num.V(thing.X, thing.Y)
			if got := contrast(empty, full, around(centre, thing.Radius)); got < 70 {
				t.Errorf("%v: the cell at %v differs from the water by only %.0f in brightness", theme, centre, got)
			}
			if spikes := spikesRound(full, empty, centre, thing.Radius+3.5); thing.Kind == "cell" && (spikes >= 15) != (thing.Radius > 20) {
				t.Errorf("%v: the cell at %v has %d spikes", theme, centre, spikes)
			}
		}
		for other, img := range seen {
			if !differ(at(img, num.V(3, 3)), at(empty, num.V(3, 3))) && !differ(at(img, screen.Scale(0.5)), at(empty, screen.Scale(0.5))) {
				t.Errorf("%v has the colours of %v", theme, level.Theme(other))
			}
		}
		seen = append(seen, empty)
	}
}

func TestWaterBlendsIntoTheNextLevelsButNotAfterARewind(t *testing.T) {
	r, w := renderer(t), dish()
	state := archetypes.Dishes.In(w)[0]
	light := func() float64 {
		return brightness(at(picture(r, w, Options{Fraction: 1, ReducedMotion: true}), screen.Scale(0.5)))
	}
	w.Tick, state.Age = 100, 100
	r.Observe(w)
	w.Tick, state.Age, state.Theme = 101, 0, level.Abyss
	w.Emit(sim.Event{Kind: events.Began, At: w.Camera.Centre})
	r.Observe(w)
	first := light()
	w.Tick, state.Age, w.Events = 128, 27, nil
	r.Observe(w)
	halfway := light()
	r.Reset()
	if rewound := light(); first < 220 || halfway < 100 || halfway > 190 || rewound > 70 {
		t.Errorf("the water's brightness went from %.0f to %.0f, and is %.0f after a rewind", first, halfway, rewound)
	}
}

func TestTheEdgeGlowsAsTimeRunsOut(t *testing.T) {
	r, w := renderer(t), dish()
	w.Level = &level.Level{TimeLimit: 30}
	blueWith := func(secondsLeft float64) uint8 {
		w.Tick = sim.Ticks(30 - secondsLeft)
		archetypes.Dishes.In(w)[0].Age = w.Tick
		return at(picture(r, w, Options{Fraction: 1, ReducedMotion: true}), num.V(10, 10)).B
	}
	if early, calm, warned, last := blueWith(20), blueWith(11), blueWith(9), blueWith(1); early != calm || warned > calm-30 || last > warned-30 {
		t.Errorf("the corner's blue went through %d, %d, %d and %d", early, calm, warned, last)
	}
}
