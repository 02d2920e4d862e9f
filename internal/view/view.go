// Package view draws a [sim.World]. It goes by the components that it finds, never by game, and
// only reads the world. Its only text is what stands in the world.
//
// Call [Renderer.Observe] after each tick and [Renderer.Draw] for each frame.
package view

import (
	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/cellular/terrain"
	"tunecade/internal/runner/route"
	"tunecade/internal/sim"
)

// A Renderer draws worlds, and keeps the effects of the one that it observes.
type Renderer struct {
	// KeysOf names the keys that stand in for a word in braces on a sign. Where it gives none, the word stays.
	KeysOf func(word string) []string
	// LegibleSize is the least size of text that the display shows well, in pixels.
	LegibleSize float64

	canvas   *canvas
	effects  effects
	letterer letterer

	arcs  route.Rehearsal
	reef  reef
	flows []terrain.Flow // room for those in the picture
	marks []emblem       // likewise
}

// Options says how to draw one frame.
type Options struct {
	// Fraction is how far the picture is from the tick before (0) to the latest (1).
	// A world that has not begun, or is over, is drawn as it stands.
	Fraction float64
	// Camera, if set, replaces the world's own. A dish is then drawn once, and the rest is shaded.
	Camera *components.Camera
	// ReducedMotion stills the scenery, and leaves out shaking, flashing and particles.
	ReducedMotion bool
	// Unruled leaves out a dish's grid, for a caller that rules its own.
	Unruled bool
	// Unsigned leaves out signs, for a picture that has other words over it or is too small for them.
	Unsigned bool

	Best       float64    // a score to mark on a course; 0 for none
	BestBeaten bool       // passing it sets a record
	Ghost      *sim.World // another run, whose players show through
	Paths      []Path
	Overlays   Overlays
	Selected   sim.ID // an entity to outline; 0 for none
}

// New starts to load the atlas and the shaders.
func New() (*Renderer, error) {
	c, err := newCanvas()
	if err != nil {
		return nil, err
	}
	font, err := opentype.Parse(gobold.TTF)
	return &Renderer{canvas: c, effects: newEffects(), letterer: letterer{font: font}}, err
}

// A frame is one picture in the making.
type frame struct {
	*canvas
	Options
	renderer *Renderer
	world    *sim.World
	effects  *effects
	lag      float64 // ticks by which the picture trails the world, from 0 to 1
	now      float64 // s on the clock of the effects
	ambient  float64 // s for motion that is only decoration; it stands still under ReducedMotion
	water    water   // of a dish
}

// Draw fills dst, which may be a sub-image, with as large a picture as fits and dark bars beside it.
// It returns where the world went.
func (r *Renderer) Draw(dst *ebiten.Image, w *sim.World, o Options) Transform {
	f := frame{canvas: r.canvas, Options: o, renderer: r, world: w, effects: &r.effects, lag: lagOf(w, o.Fraction)}
	f.now = r.effects.clock(w) - (1-o.Fraction)*sim.Dt
	camera := *w.Camera
	camera.Centre = camera.Centre.Sub(camera.Moved.Scale(f.lag))
	if o.Camera != nil {
		camera = *o.Camera
	}
	steady := Fit(dst.Bounds(), camera)
	if steady.Bounds.Empty() {
		return steady
	}
	shaken := steady
	if !o.ReducedMotion {
		f.ambient = f.now
		shaken.Centre = shaken.Centre.Add(r.effects.shake(f.now))
	}

	f.begin(dst, shaken)
	if dish, ok := archetypes.Dishes.First(w); ok {
		f.compileForDishes()
		f.drawDish(dish.Dish)
	}
	if course, ok := archetypes.Courses.First(w); ok {
		f.drawCourse(course.Course)
	}
	if !o.ReducedMotion {
		f.drawFlash()
	}
	for _, path := range o.Paths {
		f.drawPath(path)
	}
	f.drawOverlays()
	f.end()
	return steady
}

// ghost returns the frame that draws the players of [Options.Ghost].
func (f *frame) ghost() frame {
	g := *f
	g.world, g.lag = f.Ghost, min(f.lag, lagOf(f.Ghost, f.Fraction))
	return g
}

const ghostOpacity = 0.5
