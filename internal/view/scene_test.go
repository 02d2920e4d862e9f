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
	"tunecade/internal/things"
	"tunecade/internal/tools/windowtest"
	"tunecade/tuning"
)

func TestMain(m *testing.M) { windowtest.Main(m) }

var screen = num.V(level.ViewWidth, level.ViewHeight)

// emptyWorld returns a world with no rules, whose camera sees one screen.
func emptyWorld() *sim.World {
	w := sim.NewWorld(1, tuning.Default(), nil, nil)
	*w.Camera = components.Camera{Centre: screen.Scale(0.5), Size: screen}
	return w
}

func course(things ...level.Thing) *sim.World {
	w := emptyWorld()
	archetypes.SpawnCourse(w)
	return with(w, things)
}

func dish(things ...level.Thing) *sim.World {
	w := emptyWorld()
	archetypes.SpawnDish(w).Torus = num.Torus(screen)
	return with(w, things)
}

func with(w *sim.World, placed []level.Thing) *sim.World {
	for _, thing := range placed {
		things.Place(w, thing)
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

// obstacleCourse has the runner and one of everything on a single screen.
func obstacleCourse() *sim.World {
	w := course(
		level.Thing{Kind: "platform", X: -100, Width: 700, Height: 140},
		level.Thing{Kind: "platform", X: 760, Width: 280, Height: 70, Crumbles: true},
		level.Thing{Kind: "platform", X: 1140, Width: 280, Height: 210},
		level.Thing{Kind: "platform", X: 700, Width: 700, Height: 70, Side: level.Ceiling},
		level.Thing{Kind: "spikes", X: 300, Width: 105, Elevation: 140},
		level.Thing{Kind: "walker", X: 500, Elevation: 140},
		level.Thing{Kind: "flyer", X: 560, Elevation: 140},
		level.Thing{Kind: "saw", X: 1200, Elevation: 210},
		level.Thing{Kind: "beam", X: 1000, Elevation: 70, Side: level.Ceiling},
		level.Thing{Kind: "spikes", X: 800, Width: 70, Elevation: 70, Side: level.Ceiling},
	)
	archetypes.SpawnRunner(w, 170, 140, level.Floor)
	return w
}
