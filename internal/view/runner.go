package view

import (
	"math"

	"tunecade/archetypes"
	"tunecade/assets"
	"tunecade/components"
	"tunecade/internal/num"
)

// runnerSize is the size, in px, at which the standing runner is painted in the atlas.
var runnerSize = num.V(40, 60)

// A pose is how to draw the runner in one frame. Its offsets are in the sprite's own pixels.
type pose struct {
	frame  assets.Frame
	feet   num.Vec // in the world
	neck   num.Vec // from the feet
	squash float64 // positive is short and wide
	spin   float64 // radians forwards, about the waist
}

// poseOf follows from the runner's components alone, so it is right for a ghost and after a rewind.
func (f *frame) poseOf(r archetypes.Runner) pose {
	p := pose{feet: r.Feet(), neck: num.V(-1, -38)}
	p.feet = p.feet.Add(f.placeOf(r.ID, r.Position).Sub(r.Position.Vec))
	jump, falling := &f.world.Tuning.Jump, r.Velocity.Y*r.Side.Down()
	const somersault = 0.26 // s
	turned := (falling - jump.FlipPush) / jump.Gravity / somersault
	switch {
	case f.world.Run.Outcome == components.Died:
		p.frame, p.neck = f.atlas.death.at(f.ambient*4), num.V(-6, -37)
	case r.Sliding:
		p.frame, p.neck = f.atlas.slide.at(f.now*6), num.V(-15, -12)
		if left := slideLeft(f.world, r); left > 0 {
			p.squash = -0.25 * ease(1-left/slideEnding) // it begins to get up
		}
	case r.Diving:
		p.frame, p.neck = f.atlas.dive[0], num.V(7, -32)
	case r.Flipping && turned < 1:
		p.frame, p.neck, p.spin = f.atlas.flip[0], num.V(-3, -33), math.Pi*(max(turned, 0)-1)
	case r.Grounded:
		p.frame = f.atlas.run.at(p.feet.X/190 + f.now*0.6)
	case falling < 0:
		p.frame = f.atlas.jump.at(num.Clamp(1+falling/jump.Velocity, 0, 0.99))
	default:
		p.frame = f.atlas.fall.at(f.now * 4)
	}
	return p
}

// drawPlayer adds to the runner's pose what only the observed run has: bounce, and a tumble at the end.
func (f *frame) drawPlayer(r archetypes.Runner) {
	p := f.poseOf(r)
	p.squash += 0.22*fading(f.now, f.effects.landed, 0.14) - 0.16*fading(f.now, f.effects.jumped, 0.18)
	const hitStop = 0.1 // s
	if tumble := f.now - f.effects.died - hitStop; tumble > 0 && f.effects.died != never && f.world.Over() && !f.ReducedMotion {
		f.drawRunner(r, p, white.faded(0.3)) // stays to show where it happened
		if f.world.Run.Fates[r.Seat] != components.Fell {
			p.feet = p.feet.Add(num.V(-150*tumble, r.Side.Down()*(1100*tumble-620)*tumble))
			p.spin = -7 * tumble
		}
	}
	f.drawRunner(r, p, white)
	f.drawShield(r, p)
	f.drawSlideGauge(r, p)
	f.pointAt(r, p)
}

// pointAt marks a runner who is above or below the picture: a badge at its edge, which shrinks with the distance.
func (f *frame) pointAt(r archetypes.Runner, p pose) {
	const radius, halvesAt = 26.0, 500.0 // px
	body := r.Side.Box(p.feet.X, r.Side.Y(p.feet.Y), r.Size.Vec)
	edge, outwards := f.visible.Min.Y, -1.0
	if body.Min.Y > edge {
		edge, outwards = f.visible.Max.Y, 1
	}
	beyond := (body.Centre().Y - edge) * outwards
	if beyond <= 0 || outwards == r.Side.Down() || f.world.Over() { // past its own side it is falling to its death
		return
	}
	size := radius * (0.6 + 0.4*halvesAt/(halvesAt+beyond))
	tip := num.V(p.feet.X, edge-3*outwards)
	centre := tip.Sub(num.V(0, 1.5*size*outwards))
	for _, coat := range [2]struct {
		extra  float64
		colour tint
	}{{3, ink}, {0, amber}} {
		wing := num.V(0.6*size+coat.extra, 0)
		f.band(tip, tip, coat.colour, centre.Sub(wing), centre.Add(wing), coat.colour)
		f.disc(centre, size+coat.extra, coat.colour)
	}
	f.disc(centre, size-4, cream)
	scale := 1.25 * size / runnerSize.Y
	f.stamp(p.frame, centre.Add(num.V(0, r.Side.Down()*scale*runnerSize.Y/2)), stretch(runnerSize, runnerSize.Scale(scale), r.Side.Down()), 0, white)
}

func (f *frame) drawRunner(r archetypes.Runner, p pose, t tint) {
	body, down := &f.world.Tuning.Runner, r.Side.Down()
	scale := stretch(runnerSize, num.V(body.Width*(1+p.squash), body.Height*(1-p.squash)), down)
	waist, heading := num.V(0, -scale.Y*runnerSize.Y/2), polar(p.spin*down, 1)
	place := func(offset num.Vec) num.Vec {
		return p.feet.Add(waist).Add(turn(num.V(offset.X*scale.X, offset.Y*scale.Y).Sub(waist), heading))
	}
	if t.a == 1 { // its overlapping strokes would blotch a translucent figure
		f.drawScarf(place(p.neck), r.Velocity.Vec, body.Height/runnerSize.Y)
	}
	f.stamp(p.frame, place(num.Vec{}), scale, p.spin*down, t)
}

// drawScarf streams out behind the way that the runner is going.
func (f *frame) drawScarf(neck, velocity num.Vec, scale float64) {
	const links = 9
	wind := num.V(-max(velocity.X, 200), -0.45*velocity.Y).WithLen(scale)
	length := 3.6 + min(velocity.X, 900)/300
	for pass, colour := range [2]tint{ink, amber} {
		from := neck
		for i := 1.0; i <= links; i++ {
			to := neck.Add(turn(num.V(i*length, 0.55*i*math.Sin(i*0.8-f.ambient*19)), wind))
			f.line(from, to, (10-0.4*i-3.2*float64(pass))*scale, colour)
			from = to
		}
	}
}
