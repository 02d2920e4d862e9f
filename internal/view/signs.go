package view

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

const (
	signSize  = 32.0 // px of the world, unless that would be too small to read
	signLift  = 110  // px from the foot of a sign on a course to its words: over the runner's head
	mostSigns = 24   // in one picture

	lessonTime = 10 // s for which a generated dish shows its signs
)

// lettered lays out a text at a size in the world, or as much larger as it takes to be legible.
func (f *frame) lettered(s string, size float64, p inks) *lettering {
	const smallest, largest = 11, 120 // pixels
	least := max(smallest, min(f.renderer.LegibleSize, float64(f.Bounds.Dy())/12))
	return f.renderer.letterer.layOut(s, int(num.Clamp(size*f.Scale, least, largest)), p)
}

// drawSigns writes each sign's words on the air. They have no board, which could be taken for
// something solid, and they go under all that is solid or hurts, so that they hide nothing.
func (f *frame) drawSigns() {
	if f.Unsigned {
		return
	}
	dish, inDish := archetypes.Dishes.First(f.world)
	written, opacity := inks{cream, ink}, 1.0
	if inDish && f.world.Level == nil { // a generated sign is about no place, and is in the way once it is read
		opacity = fading(sim.Seconds(dish.Age), lessonTime, 0.4)
	}
	if opacity == 0 {
		return
	}
	if inDish && f.water.night < 0.5 { // it is lit from below
		written = inks{rgb(0x3a4668), white}
	}
	taken := make([]num.Box, 0, mostSigns)
	for _, sign := range archetypes.Signs.In(f.world) {
		centre, down := components.Box(sign.Position, sign.Size).Centre(), sign.Side.Down()
		reach := max(widestLine*signSize, f.visible.Size().X/2)
		if len(taken) == mostSigns || !f.shows(f.nearest(centre), reach) {
			continue
		}
		words := f.lettered(withKeys(sign.Text.String(), f.renderer.KeysOf), signSize, written)
		size := num.V(words.width+words.size, words.height+words.size/2).Scale(1 / f.Scale) // with a margin
		foot := centre.Add(num.V(0, down*sign.Size.Y/2))
		if !inDish {
			centre.Y = f.heightOfWords(foot, down, size.Y)
		}
		wanted := num.BoxAt(centre.Sub(size.Scale(0.5)), size)
		box := clearOf(taken, wanted, -down)
		if box != wanted && f.Camera != nil && f.pixels(words.size) > 2*signSize {
			continue // an editor is so far out that they would pile up
		}
		taken = append(taken, box)
		if !inDish {
			f.drawTether(foot, box.Nearest(foot))
		}
		for at := range f.repeats(box.Centre(), max(size.X, size.Y)/2) {
			f.drawLettering(words, at, opacity)
		}
	}
}

// heightOfWords is the y of the middle of a sign's words on a course. They stay in view with its foot, and under the HUD.
func (f *frame) heightOfWords(foot num.Vec, down, height float64) float64 {
	y, top, bottom := foot.Y-down*(signLift+height/2), f.visible.Min.Y, f.visible.Max.Y
	if f.Camera == nil {
		top += signLift
	} else if foot.Y < top || foot.Y > bottom {
		return y
	}
	return max(top+height/2, min(y, bottom-height/2))
}

// clearOf moves a box up (-1) or down (1) past any that it overlaps.
func clearOf(taken []num.Box, box num.Box, way float64) num.Box {
	for range taken { // a move may put it on one that it had cleared
		for _, other := range taken {
			if box.Overlaps(other) {
				y := other.Centre().Y + way*(other.Size().Y+box.Size().Y+1)/2
				box = num.BoxAt(num.V(box.Min.X, y-box.Size().Y/2), box.Size())
			}
		}
	}
	return box
}

// drawTether joins a sign's words to the place that they are about.
func (f *frame) drawTether(foot, words num.Vec) {
	const dots = 7
	for i := range dots {
		f.disc(foot.Lerp(words, (float64(i)+0.5)/dots), max(1.6, f.pixels(0.8)), cream.faded(0.45))
	}
}

// drawLettering writes round a point of the world.
func (f *frame) drawLettering(l *lettering, centre num.Vec, opacity float64) {
	top := f.ToScreen(centre).Sub(num.V(0, l.height/2))
	top = num.V(math.Round(top.X), math.Round(top.Y)) // or the letters would shimmer as they move
	em := f.pixels(l.size)
	for _, s := range l.spans {
		if s.isKey && opacity > 0.5 { // a keycap cannot be seen through
			corner := f.ToWorld(top.Add(l.leftOf(s))).Add(num.V(0.18*em, -0.6*em))
			face := num.BoxAt(corner, num.V(f.pixels(s.width)-0.36*em, 1.14*em))
			whole := num.Box{Min: face.Min, Max: face.Max.Add(num.V(0, 0.14*em))}
			f.rounded(whole.Inset(num.V(-0.07*em, -0.07*em)), 0.29*em, ink)
			f.rounded(whole, 0.22*em, cream.towards(ink, 0.35))
			f.rounded(face, 0.22*em, cream)
		}
	}
	f.flush()
	picture := l.picture()
	var op ebiten.DrawImageOptions
	op.GeoM.Translate(top.X-float64(picture.Bounds().Dx()/2), top.Y)
	op.ColorScale.ScaleAlpha(float32(opacity))
	f.target.DrawImage(picture, &op)
}

// rounded fills a box that has round corners, with an opaque colour.
func (c *canvas) rounded(b num.Box, radius float64, t tint) {
	inner := b.Inset(num.V(radius, radius))
	c.outline(inner, 2*radius, t)
	c.wash(inner.Min.X, inner.Max.X, inner.Min.Y, inner.Max.Y, t, t)
}
