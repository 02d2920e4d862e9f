package view

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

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
			size := num.V(min(flow.Size().X, dish.Torus.X), min(flow.Size().Y, dish.Torus.Y)) // it pushes once, however often it goes round
			for at := range f.repeats(flow.Min.Add(size.Scale(0.5)), max(size.X, size.Y)/2+margin) {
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

// drawStream fills a box between soft, wandering banks.
func (f *frame) drawStream(b num.Box, torus num.Torus, colour tint) {
	// It is worked out for a box that lies along x, and any other is mirrored in the diagonal.
	upright := b.Size().Y > b.Size().X
	mirror := func(p num.Vec) num.Vec {
		if upright {
			return num.V(p.Y, p.X)
		}
		return p
	}
	b = num.Box{Min: mirror(b.Min), Max: mirror(b.Max)}
	width := b.Size().Y
	soft := min(56, width/2, 13+width/9+60*width/b.Size().X) // px; a short box has the softest edge, to hide its corners
	waves, step := wavenumber(380, mirror(num.Vec(torus)).X), max(80, f.pixels(32))
	section := func(x float64) (banks [2]ebiten.Vertex) {
		top := b.Min.Y + 0.25*soft*math.Sin(x*waves+f.ambient)
		bottom := b.Max.Y + 0.25*soft*math.Sin(x*waves+2-0.8*f.ambient)
		for i, y := range [...]float64{top - soft/2, bottom + soft/2} {
			v := f.vertex(mirror(num.V(x, y)), colour)
			v.Custom0, v.Custom1 = float32((y-top)/soft), float32((bottom-y)/soft)
			v.Custom2, v.Custom3 = float32((x-b.Min.X)/soft), float32((b.Max.X-x)/soft)
			banks[i] = v
		}
		return banks
	}
	start, end := max(b.Min.X-soft/2, mirror(f.visible.Min).X-soft), min(b.Max.X+soft/2, mirror(f.visible.Max).X+soft)
	from := section(start)
	for n := floor(start / step); float64(n)*step < end; n++ {
		to := section(min(float64(n+1)*step, end))
		*f.quad(f.stream) = [4]ebiten.Vertex{from[0], to[0], to[1], from[1]}
		from = to
	}
}

// drawDarts shows the way and the strength of the water: darts are longer and faster where it is stronger, and
// have up to three chevrons. Each swims a little way and fades, and turns where it nears another current.
func (f *frame) drawDarts(m *terrain.Map, torus num.Torus, flow terrain.Flow, colour tint) {
	if flow.Size().Within(f.pixels(8)) {
		return
	}
	zoom := max(1, math.Exp2(math.Ceil(2*math.Log2(f.pixels(0.6)))/2)) // from afar they are fewer and larger
	along := flow.Push.WithLen(1)
	l := newLattice(num.Torus(flow.Size()), num.V(40+42*along.X*along.X, 40+42*along.Y*along.Y).Scale(zoom))
	near := f.visible.Inset(num.V(-80*zoom, -80*zoom))
	shown := num.Box{Min: flow.Nearest(near.Min).Sub(flow.Min), Max: flow.Nearest(near.Max).Sub(flow.Min).Scale(0.99999)}
	for s := range l.squaresIn(shown) {
		home := flow.Min.Add(s.spot(0.35))
		push := m.Push(torus.Wrap(home))
		if push.Within(1) {
			continue
		}
		strength := f.strength(push)
		age := 0.38*float64(s.column+s.row) + 0.2*s.chance(3) + f.ambient*(0.3+1.3*strength)
		age -= math.Floor(age)
		if f.ReducedMotion {
			age = 0.5
		}
		length := zoom * (20 + 66*strength)
		heading := push.WithLen(1)
		if ahead := m.Push(torus.Wrap(home.Add(heading.Scale(110)))); ahead.Dot(heading) >= 0 {
			heading = push.Lerp(ahead, 0.35*age+0.25).WithLen(1)
		}
		tip := home.Add(heading.Scale(length/3 + (age-0.5)*min(56*zoom, flow.Size().Len()/2)))
		f.drawDart(tip, heading, length, 7.5*zoom, 1+min(2, floor(2.8*strength)), colour.faded(min(1, 8*age*(1-age))))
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
