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

// stretch returns the scale that takes a sprite to a size, upside down if down is negative.
func stretch(painted, size num.Vec, down float64) num.Vec {
	return num.V(size.X/painted.X, down*size.Y/painted.Y)
}

// drawGlow lights up whatever hurts.
func (f *frame) drawGlow(box num.Box) {
	half := box.Size().Scale(0.5)
	thickness := min(half.X, half.Y)
	spine := half.Sub(num.V(thickness, thickness))
	f.capsule(box.Centre().Sub(spine), box.Centre().Add(spine), thickness+12, noHole, 56, danger.faded(0.4))
}

func (f *frame) drawRail(p piece) {
	patrol, _ := archetypes.Patrollers.Find(f.world, p.id)
	half := p.box.Size().Scale(0.5)
	from, to := patrol.From.Add(half), patrol.To.Add(half)
	f.line(from, to, 12, ink)
	f.disc(to, 9, ink)
	f.line(from, to, 4, rgb(0xb9b4d9))
	f.disc(to, 5, danger)
}

func (f *frame) drawSaw(p piece) {
	f.stamp(f.atlas.saw[0], p.box.Centre(), stretch(sawSize, p.box.Size(), 1), -f.ambient*11, white)
}

func (f *frame) drawWalker(p piece) {
	scale := stretch(walkerSize, p.box.Size(), p.down)
	if m, _ := movers.Find(f.world, p.id); m.Velocity.X > 0 {
		scale.X = -scale.X
	}
	f.stamp(f.atlas.walker.at(f.now*2.2+scatter(int(p.id), 0)), p.base, scale, 0, white)
}

func (f *frame) drawSpikes(p piece) {
	box, size := p.box, p.box.Size()
	count := max(1, math.Round(size.X/max(size.Y, f.pixels(3))))
	size.X /= count
	for i := max(0, math.Floor((f.visible.Min.X-box.Min.X)/size.X)); i < count && box.Min.X+i*size.X < f.visible.Max.X; i++ {
		f.stamp(f.atlas.spike[0], num.V(box.Min.X+(i+0.5)*size.X, p.base.Y), stretch(spikeSize, size, p.down), 0, white)
	}
}

// drawBeam repeats the shaft between two toothed ends.
func (f *frame) drawBeam(p piece) {
	const endHeight = 23
	base, size, down := p.base, p.box.Size(), p.down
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

func (f *frame) drawFlyer(p piece) {
	flyer, _ := archetypes.Flyers.Find(f.world, p.id)
	at, down := p.box.Centre(), p.down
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
