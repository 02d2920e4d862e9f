package view

import (
	"math"

	"tunecade/components"
	"tunecade/internal/cellular/terrain"
	"tunecade/internal/num"
)

// drawCurrents draws each as a stream of coloured water, full of darts that swim with it.
func (f *frame) drawCurrents(m *terrain.Map, dish *components.Dish, presence float64) {
	const margin = 60 // px by which a bank or a dart may stand out of its box
	flows := m.AppendFlowsNear(f.renderer.flows[:0], dish.Torus.Wrap(f.visible.Centre()), f.reach()+margin)
	f.renderer.flows = flows
	colour := themes[dish.Theme].flow
	each := func(draw func(terrain.Flow)) {
		for _, flow := range flows {
			size := flow.Size()
			for at := range f.repeats(flow.Centre(), max(size.X, size.Y)/2+margin) {
				box := num.BoxAt(at.Sub(size.Scale(0.5)), size)
				if box.Inset(num.V(-margin, -margin)).Overlaps(f.visible) {
					draw(terrain.Flow{Box: box, Push: flow.Push})
				}
			}
		}
	}
	each(func(flow terrain.Flow) {
		f.drawStream(flow.Box, dish.Torus, colour.faded(presence*(0.16+0.26*f.strength(flow.Push))))
	})
	dart := colour.towards(ink, 0.25).towards(colour.towards(white, 0.65), f.water.night).faded(0.8 * presence)
	each(func(flow terrain.Flow) { f.drawDarts(m, dish.Torus, flow, dart) })
}

// strength is a push against the player's thrust: 1 for one that cannot be swum against.
func (f *frame) strength(push num.Vec) float64 {
	return math.Sqrt(min(1, push.Len()/max(f.world.Tuning.Cell.Thrust, 1)))
}

// drawStream fills a box between soft, wandering banks. Every edge fades evenly about the true one, so boxes that meet run together.
func (f *frame) drawStream(b num.Box, torus num.Torus, colour tint) {
	// It is worked out for a box that lies along x, and any other is mirrored in the diagonal.
	place, view, round := func(x, y float64) num.Vec { return num.V(x, y) }, f.visible, torus.X
	if b.Size().Y > b.Size().X {
		place, round = func(x, y float64) num.Vec { return num.V(y, x) }, torus.Y
		b, view = num.Box{Min: place(b.Min.X, b.Min.Y), Max: place(b.Max.X, b.Max.Y)}, num.Box{Min: place(view.Min.X, view.Min.Y), Max: place(view.Max.X, view.Max.Y)}
	}
	soft, waves := min(22, b.Size().Y/4), wavenumber(260, round)
	section := func(x float64) (points [4]num.Vec, t tint) {
		top := b.Min.Y + 0.3*soft*math.Sin(x*waves+f.ambient)
		bottom := b.Max.Y + 0.3*soft*math.Sin(x*waves+2-0.8*f.ambient)
		points = [4]num.Vec{place(x, top-soft), place(x, top+soft), place(x, bottom-soft), place(x, bottom+soft)}
		return points, colour.faded(min(1, (min(x-b.Min.X, b.Max.X-x)+soft)/(2*soft)))
	}
	step := max(52, f.pixels(24))
	x := max(b.Min.X-soft, step*math.Floor(view.Min.X/step))
	from, fromColour := section(x)
	for x < min(b.Max.X+soft, view.Max.X) {
		switch {
		case x < b.Min.X+soft:
			x = b.Min.X + soft
		case x < b.Max.X-soft:
			x = min(step*math.Floor(x/step+1.001), b.Max.X-soft)
		default:
			x = b.Max.X + soft
		}
		to, toColour := section(x)
		left, right := [4]tint{1: fromColour, 2: fromColour}, [4]tint{1: toColour, 2: toColour}
		for i := range 3 {
			q := f.quad(f.flat)
			q[0], q[1] = f.vertex(from[i], left[i]), f.vertex(to[i], right[i])
			q[2], q[3] = f.vertex(to[i+1], right[i+1]), f.vertex(from[i+1], left[i+1])
			if (i == 0) == (fromColour.a < toColour.a) { // at a corner, split it so that the corner is cut off
				q[0], q[1], q[2], q[3] = q[1], q[2], q[3], q[0]
			}
		}
		from, fromColour = to, toColour
	}
}

// drawDarts shows the way and the strength of the water: darts are longer and faster where it is stronger, and
// have up to three chevrons. Each swims a little way and fades, and turns where it nears another current.
func (f *frame) drawDarts(m *terrain.Map, torus num.Torus, flow terrain.Flow, colour tint) {
	zoom := max(1, math.Exp2(math.Ceil(2*math.Log2(f.pixels(0.6)))/2)) // from afar they are fewer and larger
	if flow.Size().Within(f.pixels(8)) {
		return
	}
	along := flow.Push.WithLen(1)
	l := newLattice(num.Torus(flow.Size()), num.V(44+56*along.X*along.X, 44+56*along.Y*along.Y).Scale(zoom))
	near := f.visible.Inset(num.V(-80*zoom, -80*zoom))
	shown := num.Box{Min: flow.Nearest(near.Min).Sub(flow.Min), Max: flow.Nearest(near.Max).Sub(flow.Min).Scale(0.99999)}
	for s := range l.squaresIn(shown) {
		home := flow.Min.Add(s.spot(0.4))
		push := m.Push(torus.Wrap(home))
		if push.Within(1) {
			continue
		}
		strength := f.strength(push)
		age := s.chance(3) + f.ambient*(0.3+1.3*strength)
		age -= math.Floor(age)
		if f.ReducedMotion {
			age = 0.5
		}
		length := zoom * (20 + 66*strength)
		heading := push.WithLen(1)
		if ahead := m.Push(torus.Wrap(home.Add(heading.Scale(110)))); ahead.Dot(heading) >= 0 {
			heading = push.Lerp(ahead, 0.35*age+0.25).WithLen(1)
		}
		tip := home.Add(heading.Scale(length/3 + (age-0.5)*min(70*zoom, flow.Size().Len()/2)))
		f.drawDart(tip, heading, length, 7.5*zoom, 1+min(2, floor(2.8*strength)), colour.faded(min(1, 5*age*(1-age))))
	}
}

func (f *frame) drawDart(tip, heading num.Vec, length, halfWidth float64, chevrons int, t tint) {
	q := f.quad(f.dart)
	for i, corner := range corners {
		local := num.V((corner.X-1)/2*length, corner.Y*halfWidth)
		q[i] = f.vertex(tip.Add(turn(local, heading)), t)
		q[i].SrcX, q[i].SrcY = float32(local.X*f.Scale), float32(local.Y*f.Scale)
		q[i].Custom0, q[i].Custom1, q[i].Custom2 = float32(length*f.Scale), float32(halfWidth*f.Scale), float32(chevrons)
	}
}
