// Package art paints the sprite atlas and the window icon. Every picture is drawn by code in this
// package; `go generate ./assets` writes them out, and the games embed only the result.
package art

import (
	"cmp"
	"image"
	"image/draw"
	"slices"

	"git.sr.ht/~sbinet/gg"

	"tunecade/assets"
)

const (
	scale      = 3    // atlas pixels to a world pixel
	atlasWidth = 2048 // px
	bleed      = 8    // px kept round each frame, so that shrinking never mixes neighbours
)

// A sprite is a named animation, or a set of variants.
type sprite struct {
	name   string
	frames int
	// bounds is in world pixels about the anchor. A tile paints past it, into the bleed, so
	// that no seam shows between tiles.
	bounds image.Rectangle
	paint  func(p pen, frame int)
}

// A cutting is one painted frame on its way into the atlas.
type cutting struct {
	picture image.Image
	kept    image.Rectangle
	frame   *assets.Frame
}

// Atlas paints every sprite and packs the frames on shelves, tallest first.
func Atlas() (*image.RGBA, assets.Index) {
	index := assets.Index{Scale: scale, Sprites: map[string][]assets.Frame{}}
	var cuttings []cutting
	for _, s := range slices.Concat(runnerSprites(), enemySprites(), obstacleSprites(), terrainSprites(), scenerySprites()) {
		frames := make([]assets.Frame, s.frames)
		for i := range frames {
			cuttings = append(cuttings, s.cut(i, &frames[i]))
		}
		index.Sprites[s.name] = frames
	}
	slices.SortStableFunc(cuttings, func(a, b cutting) int { return cmp.Compare(b.kept.Dy(), a.kept.Dy()) })

	var x, y, bottom int
	for _, c := range cuttings {
		if x+c.kept.Dx()+2*bleed > atlasWidth {
			x, y = 0, bottom
		}
		c.frame.X, c.frame.Y = x+bleed, y+bleed
		x += c.kept.Dx() + 2*bleed
		bottom = max(bottom, y+c.kept.Dy()+2*bleed)
	}
	atlas := image.NewRGBA(image.Rect(0, 0, atlasWidth, (bottom+15)/16*16))
	for _, c := range cuttings {
		draw.Draw(atlas, c.frame.Bounds().Inset(-bleed), c.picture, c.kept.Inset(-bleed).Min, draw.Src)
	}
	return atlas, index
}

// cut paints one frame, trims the empty part of its bounds and records its size and anchor.
func (s sprite) cut(number int, frame *assets.Frame) cutting {
	size := s.bounds.Size().Mul(scale)
	anchor := image.Pt(bleed, bleed).Sub(s.bounds.Min.Mul(scale))
	p := pen{gg.NewContext(size.X+2*bleed, size.Y+2*bleed), scale}
	p.Translate(float64(anchor.X), float64(anchor.Y))
	p.Scale(scale, scale)
	s.paint(p, number)

	picture := p.Image()
	kept := picture.Bounds().Inset(bleed).Intersect(painted(picture).Inset(-scale))
	anchor = anchor.Sub(kept.Min)
	*frame = assets.Frame{Width: kept.Dx(), Height: kept.Dy(), AnchorX: anchor.X, AnchorY: anchor.Y}
	return cutting{picture, kept, frame}
}

// painted returns the smallest rectangle that holds every pixel with ink on it.
func painted(picture image.Image) image.Rectangle {
	var inked image.Rectangle
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if _, _, _, alpha := picture.At(x, y).RGBA(); alpha > 0 {
				inked = inked.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return inked
}
