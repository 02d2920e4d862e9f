package view

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/archetypes"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

func (f *frame) drawRivals(players playerSizes, opacity float64) {
	minded := archetypes.MindedRivals.In(f.world)
	rivals := archetypes.Rivals.In(f.world)
	culler := f.culler(f.world.Tuning.Cell.MaxSpeed*sim.Dt + max(12, f.pixels(18)))
	marks := f.renderer.marks[:0]
	for i := range rivals {
		r := &rivals[i]
		if culler.misses(r.Position.Vec, r.R*longestReach) {
			continue
		}
		l := players.judge(r.ID, r.R)
		l.opacity = opacity
		for len(minded) > 0 && minded[0].ID < r.ID { // both lists are in order of ID
			minded = minded[1:]
		}
		if len(minded) > 0 && minded[0].ID == r.ID {
			l.think(minded[0])
		}
		if r.Enraged {
			l.enrage(r.Velocity.Vec)
		}
		if r.Fresh > 0 {
			f.shed(&l, r)
		}
		at := f.behind(r.Position.Vec, r.Velocity)
		f.drawCell(r.ID, at, r.R, &l)
		if r.Marked {
			marks = append(marks, f.markOf(at, r.R, &l))
		}
	}
	for _, mark := range marks {
		f.drawEmblem(mark, 1.65)
	}
	f.renderer.marks = marks
}

// drawPlayerCells gives the larger of two players spikes, since it can eat the other.
func (f *frame) drawPlayerCells(players playerSizes, opacity float64) {
	for _, p := range archetypes.PlayerCells.In(f.world) {
		l := look{colour: seatColours[p.Seat%len(seatColours)], form: playerForm + p.Seat, heading: num.V(1, 0), opacity: opacity}
		l.face(p.Velocity.Vec)
		l.stretch = min(p.Velocity.Len()/4000, 0.1, 2/p.R) + 0.3*dashing(f.world, p)
		if p.R > players.least && players.least > 0 {
			l.spikes = players.judge(p.ID, math.Nextafter(players.most, math.Inf(1))).spikes
		}
		f.drawCell(p.ID, f.behind(p.Position.Vec, p.Velocity), p.R, &l)
	}
}

// longestReach is how far, in radii, any part of a cell lies from its centre: the tip of a flagellum.
const longestReach = 2.2

// drawCell adds a quad to the batch for each place where the cell shows.
func (f *frame) drawCell(id sim.ID, centre num.Vec, radius float64, l *look) {
	size := max(radius*f.Scale, 1) // px; any smaller and it would flicker
	margin := 1.05 + 1/size        // radii
	if l.spikes != 0 {
		margin += 0.3
	}
	tail := margin
	if l.form == fleerForm {
		tail = longestReach
	}
	phase := float64(id%64)*0.83 + f.ambient*1.1
	phase -= 2 * math.Pi * math.Floor(phase/(2*math.Pi))
	along, across := l.heading.Scale(size*(1+l.stretch)), num.V(-l.heading.Y, l.heading.X).Scale(size/(1+l.stretch))
	model := ebiten.Vertex{
		ColorR: l.colour.r, ColorG: l.colour.g, ColorB: l.colour.b, ColorA: float32(l.form) + float32(0.4*f.water.night),
		Custom0: float32(size), Custom1: float32(phase), Custom2: float32(l.spikes), Custom3: float32(l.opacity),
	}
	front, back, side := along.Scale(margin), along.Scale(-tail), across.Scale(margin)
	corner := func(v *ebiten.Vertex, pixel num.Vec, x, y float64) {
		*v = model
		v.DstX, v.DstY, v.SrcX, v.SrcY = float32(pixel.X), float32(pixel.Y), float32(x), float32(y)
	}
	for at := range f.repeats(centre, radius*tail*(1+l.stretch)) {
		pixel, q := at.Scale(f.Scale).Add(f.origin), f.quad(f.cell)
		corner(&q[0], pixel.Add(back).Sub(side), -tail, -margin)
		corner(&q[1], pixel.Add(front).Sub(side), margin, -margin)
		corner(&q[2], pixel.Add(front).Add(side), margin, margin)
		corner(&q[3], pixel.Add(back).Add(side), -tail, margin)
	}
}
