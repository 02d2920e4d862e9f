package view

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/internal/windowtest"
	"tunecade/tuning"
)

func TestMain(m *testing.M) { windowtest.Main(m) }

var screen = num.V(level.ViewWidth, level.ViewHeight)

// stage returns a world with no rules, whose camera sees one screen.
func stage() *sim.World {
	w := sim.NewWorld(1, tuning.Default(), nil, nil)
	*w.Camera = components.Camera{Centre: screen.Scale(0.5), Size: screen}
	return w
}

func course(things ...level.Thing) *sim.World {
	w := stage()
	archetypes.SpawnCourse(w)
	return with(w, things)
}

func dish(things ...level.Thing) *sim.World {
	w := stage()
	archetypes.SpawnDish(w).Torus = num.Torus(screen)
	return with(w, things)
}

func with(w *sim.World, things []level.Thing) *sim.World {
	for _, thing := range things {
		archetypes.Place(w, thing)
	}
	return w
}

func cell(kind string, x, y, radius float64) level.Thing {
	return level.Thing{Kind: kind, X: x, Y: y, Radius: radius}
}

func renderer(t testing.TB) *Renderer {
	t.Helper()
	windowtest.NeedGraphics(t)
	r, err := New()
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// picture draws a world at one pixel to a unit.
func picture(r *Renderer, w *sim.World, o Options) *image.RGBA {
	dst := ebiten.NewImage(level.ViewWidth, level.ViewHeight)
	defer dst.Deallocate()
	r.Draw(dst, w, o)
	return windowtest.Pixels(dst)
}
