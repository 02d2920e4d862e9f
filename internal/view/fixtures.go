package view

import (
	"cmp"
	"math"

	"tunecade/archetypes"
	"tunecade/internal/level"
	"tunecade/internal/num"
)

// The colours of what helps.
var (
	gold          = rgb(0xffd84a)
	steel         = rgb(0xe6ebf7)
	secured       = rgb(0x4dea8c)
	portalColours = [2]tint{level.Floor: rgb(0x45c2ff), level.Ceiling: rgb(0xd79bff)}
)

// sparkSize is the size, in px, at which a spark is painted in the atlas.
var sparkSize = num.V(34, 34)

// inked draws lines through points with the dark outline that lifts a figure off any sky.
func (c *canvas) inked(width float64, colour tint, points ...num.Vec) {
	c.stroke(width+3.4, ink.faded(float64(colour.a)), points...)
	c.stroke(width, colour, points...)
}

// stroke draws lines through points.
func (c *canvas) stroke(width float64, colour tint, points ...num.Vec) {
	for i, to := range points[1:] {
		c.line(points[i], to, width, colour)
	}
}

// chevron returns the three points of one whose tip is at a point, and which points along a vector as long as it is deep.
func chevron(tip, way num.Vec) (a, b, c num.Vec) {
	return tip.Add(turn(way, num.V(-1, 1.2))), tip, tip.Add(turn(way, num.V(-1, -1.2)))
}

func (f *frame) drawSparkGlow(p piece) {
	f.capsule(p.box.Centre(), p.box.Centre(), 0.55*p.box.Size().X, noHole, 0.7*p.box.Size().X, gold.faded(0.4))
}

// drawSpark rocks and pulses in a wave that runs along a trail.
func (f *frame) drawSpark(p piece) {
	wave := f.ambient*6 - p.box.Min.X/70
	scale := stretch(sparkSize, p.box.Size(), 1).Scale(1 + 0.1*math.Sin(wave))
	f.stamp(f.atlas.spark[0], p.box.Centre(), scale, 0.2*math.Cos(wave/2), white)
}

// drawSpring is an amber pad on coils, under more chevrons the harder it launches.
func (f *frame) drawSpring(p piece) {
	s, _ := archetypes.Springs.Find(f.world, p.id)
	left, right, ground, up := p.box.Min.X, p.box.Max.X, s.Side.Y(s.Surface), -s.Side.Down()
	height := p.box.Size().Y + 6
	if since := f.now - f.effects.sprung.at; f.effects.sprung.id == p.id && !f.ReducedMotion {
		height += 44 * math.Exp(-7*max(since, 0)) * math.Abs(math.Sin(18*since))
	}
	coils := max(1, math.Round((right-left)/max(70, f.pixels(8))))
	spacing := (right - left) / coils
	for i := max(0, math.Floor((f.visible.Min.X-left)/spacing)); i < coils && left+i*spacing < f.visible.Max.X; i++ {
		x := left + (i+0.5)*spacing
		var coil [5]num.Vec
		for turn := range coil {
			coil[turn] = num.V(x+sides[turn&1]*0.22*min(spacing, 70), ground+up*(2+(height-7)*float64(turn)/4))
		}
		f.inked(2.4, steel, coil[:]...)
		f.drawLift(num.V(x, ground+up*(p.box.Size().Y+26)), up, cmp.Or(s.Launch, f.world.Tuning.Spring.Velocity))
	}
	f.inked(5, rgb(0x8d88b8), num.V(left+8, ground), num.V(right-8, ground))
	f.inked(8, amber, num.V(left+4, ground+up*height), num.V(right-4, ground+up*height))
	f.line(num.V(left+7, ground+up*(height+1.5)), num.V(right-7, ground+up*(height+1.5)), 2, cream)
}

func (f *frame) drawLift(from num.Vec, up, launch float64) {
	count := num.Clamp(math.Round(3*launch/f.world.Tuning.Jump.Velocity-2), 1, 4)
	for i := range int(count) {
		pulse := max(0, math.Sin(f.ambient*7-float64(i)))
		a, b, c := chevron(from.Add(num.V(0, up*(16*float64(i)+4*pulse))), num.V(0, 9*up))
		f.inked(4, amber.towards(cream, pulse), a, b, c)
	}
}

// drawPortal is an open hoop, full of arrows that flow the way that it makes things fall.
func (f *frame) drawPortal(p piece) {
	const spacing = 78 // px between arrows
	portal, _ := archetypes.Portals.Find(f.world, p.id)
	colour, down := portalColours[portal.Side], portal.Side.Down()
	centre, half := p.box.Centre(), p.box.Size().Scale(0.5).Add(num.V(12, 0))
	spine := num.V(0, max(0, half.Y-half.X))
	top, bottom := centre.Sub(spine), centre.Add(spine)
	flare := 0.0
	if f.effects.ported.id == p.id && !f.ReducedMotion {
		flare = fading(f.now, f.effects.ported.at, 0.4)
	}
	f.capsule(top, bottom, half.X+8, noHole, 26, colour.faded(0.4+0.5*flare))
	f.capsule(top, bottom, half.X, noHole, 0, colour.towards(ink, 0.6).faded(0.4*(1-flare)))
	f.capsule(top, bottom, half.X+4.5, half.X-4.5, 0, ink)
	f.capsule(top, bottom, half.X+2.8, half.X-2.8, 0, colour.towards(white, flare))
	flow := math.Mod(f.ambient*130, spacing)
	for i := -math.Ceil(half.Y/spacing) - 1; i*spacing < half.Y; i++ {
		along := i*spacing + flow
		size := ease((half.Y - math.Abs(along) - 8) / 34) // they swell in at one end and shrink away at the other
		if size < 0.2 {
			continue
		}
		middle, way := centre.Add(num.V(0, down*along)), num.V(0, down*size)
		a, tip, c := chevron(middle.Add(way.Scale(21)), way.Scale(13))
		f.inked(6.5*size, white.towards(colour, 0.2), a, tip, middle.Sub(way.Scale(21)), tip, c)
	}
}

// drawCheckpoint is a mast. Its flag hangs low under an empty lamp until it is passed, and then flies under a tick.
func (f *frame) drawCheckpoint(p piece) {
	c, _ := archetypes.Checkpoints.Find(f.world, p.id)
	down, height := c.Side.Down(), p.box.Size().Y
	foot := p.box.Centre().Add(num.V(-8, down*height/2))
	at := func(across, up float64) num.Vec { return foot.Add(num.V(across, -down*up)) }
	raised := 0.0
	if c.Passed {
		raised = 1
	}
	if c.Passed && f.effects.checked.id == p.id && !f.ReducedMotion {
		raised = ease((f.now - f.effects.checked.at) / 0.25)
	}
	colour, lamp := steel.towards(secured, raised), at(0, height-8)
	f.capsule(lamp, lamp, 30*raised, noHole, 36, secured.faded(0.5*raised))
	hoist, fly, wave := 26+(height-68)*raised, 24+20*raised, 3*raised*math.Sin(f.ambient*9)
	cloth := rgb(0x8d88b8).towards(secured, raised)
	f.inked(3, cloth, at(0, hoist+11), at(fly, hoist+11+wave), at(fly, hoist-11+wave), at(0, hoist-11))
	f.band(at(0, hoist+11), at(0, hoist-11), cloth, at(fly, hoist+11+wave), at(fly, hoist-11+wave), cloth)
	f.inked(5, cream, at(0, 3), lamp)
	f.inked(6, rgb(0x8d88b8), at(-11, 3), at(11, 3))
	f.disc(lamp, 17, ink)
	f.capsule(lamp, lamp, 15, 10.5-14*raised, 0, colour)
	if c.Passed {
		f.stroke(4, ink, lamp.Add(num.V(-7, 0)), lamp.Add(num.V(-2, 6)), lamp.Add(num.V(7, -6)))
	}
}
