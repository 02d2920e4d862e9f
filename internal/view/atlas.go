package view

import (
	"errors"
	"fmt"
	"image"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/assets"
	"tunecade/internal/level"
	"tunecade/internal/num"
)

// A sprite is the frames of an animation, or a set of variants.
type sprite []assets.Frame

// at returns the frame a share of the way through the sprite, which repeats.
func (s sprite) at(share float64) assets.Frame {
	n := len(s)
	return s[(floor(share*float64(n))%n+n)%n]
}

type atlas struct {
	picture func() *image.Paletted // waits until it is decoded
	sizes   [3]*ebiten.Image       // whole, half and quarter, each made when first needed
	scale   float64                // atlas pixels to a world pixel, in the whole size

	run, jump, fall, flip, slide, dive, death                       sprite
	walker, hover, signal, swoop, alert                             sprite
	spike, saw, beamShaft, beamEnd, spark                           sprite
	cracked, edge, flag                                             sprite
	tree, tower, cloud, airship, domes, palm, whale, giant, station sprite

	materials [1 + level.Regions]material // by region
}

// A material is what a region's platforms are made of. Only some have plants.
type material struct{ tiles, lip, corner, plant sprite }

func loadAtlas() (*atlas, error) {
	picture := sync.OnceValue(func() *image.Paletted { return compiledIn(assets.Atlas()) })
	go picture() // while the window opens
	index, err := assets.AtlasIndex()
	if err != nil {
		return nil, err
	}
	named := func(name string) sprite {
		if len(index.Sprites[name]) == 0 {
			err = errors.Join(err, fmt.Errorf("the atlas has no sprite %q: run go generate ./assets", name))
		}
		return index.Sprites[name]
	}
	a := &atlas{
		picture: picture, scale: float64(index.Scale),

		run: named("runner.run"), jump: named("runner.jump"), fall: named("runner.fall"), flip: named("runner.flip"),
		slide: named("runner.slide"), dive: named("runner.dive"), death: named("runner.death"),
		walker: named("walker"), alert: named("alert"),
		hover: named("flyer.hover"), signal: named("flyer.signal"), swoop: named("flyer.swoop"),
		spike: named("spike"), saw: named("saw"), beamShaft: named("beam.shaft"), beamEnd: named("beam.end"), spark: named("spark"),
		cracked: named("terrain.cracked"), edge: named("terrain.edge"), flag: named("flag"),
		tree: named("scenery.tree"), tower: named("scenery.tower"), cloud: named("scenery.cloud"),
		airship: named("scenery.airship"), domes: named("scenery.domes"), palm: named("scenery.palm"),
		whale: named("scenery.whale"), giant: named("scenery.giant"), station: named("scenery.station"),

		materials: [...]material{
			level.Peaks:   {named("terrain.stone"), named("terrain.turf"), named("terrain.corner"), named("terrain.plant")},
			level.City:    {named("terrain.girder"), named("terrain.neon"), named("terrain.bracket"), nil},
			level.Dunes:   {named("terrain.glaze"), named("terrain.frieze"), named("terrain.bracket"), nil},
			level.Glacier: {named("terrain.ice"), named("terrain.snow"), named("terrain.bracket"), nil},
			level.Orbit:   {named("terrain.hull"), named("terrain.deck"), named("terrain.bracket"), nil},
		},
	}
	return a, err
}

// shrunkFor returns the size of the atlas that suits a zoom, and points the vertices at it.
// Ebitengine's own mipmaps go by the most stretched sprite of a batch, and the rest then shimmer.
func (a *atlas) shrunkFor(zoom float64, vertices []ebiten.Vertex) *ebiten.Image {
	halvings, shrink := 0, float32(1)
	for halvings+1 < len(a.sizes) && a.scale*float64(shrink) > 2*zoom {
		halvings, shrink = halvings+1, shrink/2
	}
	if a.sizes[halvings] == nil {
		// Unmanaged, or Ebitengine would add a border, and so need a texture twice as wide.
		a.sizes[halvings] = ebiten.NewImageFromImageWithOptions(shrunk(a.picture(), halvings), &ebiten.NewImageFromImageOptions{Unmanaged: true})
	}
	for i := range vertices {
		vertices[i].SrcX *= shrink
		vertices[i].SrcY *= shrink
	}
	return a.sizes[halvings]
}

// stamp draws a frame with its anchor at a point: scaled, which mirrors it if negative, and then
// turned clockwise by an angle.
func (c *canvas) stamp(f assets.Frame, at, scale num.Vec, angle float64, t tint) {
	c.shadedStamp(f, at, scale, angle, t, t)
}

// shadedStamp is stamp with one colour for the top of the frame and another for its bottom.
func (c *canvas) shadedStamp(f assets.Frame, at, scale num.Vec, angle float64, top, bottom tint) {
	heading := polar(angle, 1/c.atlas.scale)
	q := c.quad(nil)
	for i, corner := range corners {
		x, y := (corner.X+1)/2*float64(f.Width), (corner.Y+1)/2*float64(f.Height)
		offset := num.V((x-float64(f.AnchorX))*scale.X, (y-float64(f.AnchorY))*scale.Y)
		q[i] = c.vertex(at.Add(turn(offset, heading)), top.towards(bottom, (corner.Y+1)/2))
		q[i].SrcX, q[i].SrcY = float32(float64(f.X)+x), float32(float64(f.Y)+y)
	}
}
