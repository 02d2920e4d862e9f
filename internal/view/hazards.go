package view

import (
	"math"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/num"
)

// The sizes, in px, at which hazards are painted in the atlas.
var (
	spikeSize  = num.V(35, 35)
	beamSize   = num.V(70, 40) // one repeat of its shaft
	sawSize    = num.V(56, 56)
	walkerSize = num.V(48, 40)
	flyerSize  = num.V(56, 36)
)

// hazardMargin is how far, in px, a hazard's rail, glow or wings may reach outside its box.
const hazardMargin = 300

// stretch returns the scale that takes a sprite to a size, upside down if down is negative.
func stretch(painted, size num.Vec, down float64) num.Vec {
	return num.V(size.X/painted.X, down*size.Y/painted.Y)
}

// boxOf returns where a hazard is at the moment of the picture, and whether that is near enough to draw.
func (f *frame) boxOf(h archetypes.Hazard) (num.Box, bool) {
	if !h.Box().Inset(num.V(-hazardMargin, -hazardMargin)).Overlaps(f.visible) {
		return h.Box(), false
	}
	return num.BoxAt(f.placeOf(h.ID, h.Position), h.Size.Vec), true
}

// drawHazardBackings draws what goes behind the terrain: a glow for every hazard, and saws with
// their rails, since they sink into the ground.
func (f *frame) drawHazardBackings() {
	for _, h := range archetypes.Hazards.In(f.world) {
		box, near := f.boxOf(h)
		if !near {
			continue
		}
		half := box.Size().Scale(0.5)
		thickness := min(half.X, half.Y)
		spine := half.Sub(num.V(thickness, thickness))
		f.capsule(box.Centre().Sub(spine), box.Centre().Add(spine), thickness+12, noHole, 56, danger.faded(0.4))
		if p, ok := archetypes.Patrollers.Find(f.world, h.ID); ok && h.Round {
			from, to := p.From.Add(half), p.To.Add(half)
			f.line(from, to, 12, ink)
			f.disc(to, 9, ink)
			f.line(from, to, 4, rgb(0xb9b4d9))
			f.disc(to, 5, danger)
		}
	}
}

func (f *frame) drawHazards() {
	for _, h := range archetypes.Hazards.In(f.world) {
		box, near := f.boxOf(h)
		if !near {
			continue
		}
		down := h.Side.Down()
		base := num.V(box.Centre().X, box.Centre().Y+down*h.Size.Y/2)
		switch h.Cause {
		case components.HitSpikes:
			f.drawSpikes(box, base.Y, down)
		case components.HitBeam:
			f.drawBeam(base, h.Size.Vec, down)
		case components.HitSaw:
			f.stamp(f.atlas.saw[0], box.Centre(), stretch(sawSize, h.Size.Vec, 1), -f.ambient*11, white)
		case components.HitWalker:
			scale := stretch(walkerSize, h.Size.Vec, down)
			if m, ok := movers.Find(f.world, h.ID); ok && m.Velocity.X > 0 {
				scale.X = -scale.X
			}
			f.stamp(f.atlas.walker.at(f.now*2.2+scatter(int(h.ID), 0)), base, scale, 0, white)
		case components.HitFlyer:
			if flyer, ok := archetypes.Flyers.Find(f.world, h.ID); ok {
				f.drawFlyer(flyer, box.Centre())
			}
		default: // a hazard that has no art yet must still be seen
			f.wash(box.Min.X, box.Max.X, box.Min.Y, box.Max.Y, danger, danger)
		}
	}
}

func (f *frame) drawSpikes(box num.Box, base, down float64) {
	size := box.Size()
	count := max(1, math.Round(size.X/max(size.Y, f.pixels(3))))
	size.X /= count
	for i := max(0, math.Floor((f.visible.Min.X-box.Min.X)/size.X)); i < count && box.Min.X+i*size.X < f.visible.Max.X; i++ {
		f.stamp(f.atlas.spike[0], num.V(box.Min.X+(i+0.5)*size.X, base), stretch(spikeSize, size, down), 0, white)
	}
}

// drawBeam repeats the shaft between two toothed ends.
func (f *frame) drawBeam(base, size num.Vec, down float64) {
	const endHeight = 23
	squash := min(1, size.Y/(2*endHeight))
	inset := endHeight * squash * 0.7
	repeats := max(1, math.Round((size.Y-2*inset)/beamSize.Y))
	piece := num.V(size.X, (size.Y-2*inset)/repeats)
	for i := range int(repeats) {
		top := base.Sub(num.V(0, down*(inset+float64(i+1)*piece.Y)))
		f.stamp(f.atlas.beamShaft[0], top, stretch(beamSize, piece, down), 0, white)
	}
	f.stamp(f.atlas.beamEnd[0], base, num.V(size.X/beamSize.X, down*squash), 0, white)
	f.stamp(f.atlas.beamEnd[0], base.Sub(num.V(0, down*size.Y)), num.V(size.X/beamSize.X, -down*squash), 0, white)
}

func (f *frame) drawFlyer(flyer archetypes.Flyer, at num.Vec) {
	down := flyer.Side.Down()
	scale := stretch(flyerSize, flyer.Size.Vec, down)
	switch flyer.Phase {
	case components.Hovering:
		beat := f.now*2.6 + scatter(int(flyer.ID), 0)
		f.stamp(f.atlas.hover.at(beat), at.Add(num.V(0, 2.5*down*math.Sin(2*math.Pi*beat))), scale, 0, white)
	case components.Signalling:
		f.stamp(f.atlas.signal.at(f.ambient*3), at, scale, 0, white)
		f.stamp(f.atlas.alert[0], at.Sub(num.V(0, down*(flyer.Size.Y/2+30))), num.V(1.5, 1.5), 0, white)
	case components.Swooping:
		f.capsule(at, at.Sub(flyer.Velocity.WithLen(60)), 7, noHole, 16, danger.faded(0.55))
		f.stamp(f.atlas.swoop[0], at, scale, math.Atan2(-flyer.Velocity.Y, -flyer.Velocity.X), white)
	}
}
