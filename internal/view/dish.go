package view

import (
	"math"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// stains colour the edge of the microscope's field, a new one for each level.
var stains = [...]tint{rgb(0x8fcfd6), rgb(0xa9b9ea), rgb(0xb5d69a), rgb(0xe3c98f), rgb(0xc7b0e4)}

var famineStain = rgb(0xb89a8a)

// drawDish draws a cell game's world, from the back to the front.
func (f *frame) drawDish(dish *components.Dish) {
	stain := stains[max(f.world.Run.Level-1, 0)%len(stains)]
	if dish.Famine {
		stain = famineStain
	}
	f.drawField(stain)
	etch := stain.towards(rgb(0x0a5a8c), 0.55)
	if !f.Unruled {
		f.drawGrid(num.Vec(dish.Torus), etch)
	}
	f.drawSpecks(num.Vec(dish.Torus), etch)
	if f.Camera == nil {
		f.seam = dish.Torus
	} else {
		f.surround(num.Box{Max: num.Vec(dish.Torus)}, ink.faded(0.8))
	}
	players := statureOf(f.world, f.effects.stature)
	f.drawArrivals(players)
	f.drawBeacons(dish)

	// A new level comes into focus. The first is there from the start, as a still world must be.
	opacity := 1.0
	if dish.Age < f.world.Tick {
		opacity = 0.25 + 0.75*ease(sim.Seconds(dish.Age)/0.25)
	}
	f.drawRivals(players, opacity)
	if dish.Pause > 0 {
		f.drawRemnants()
	}
	f.drawParticles()
	if f.Ghost != nil {
		ghost := f.ghost()
		ghost.drawPlayerCells(stature{}, ghostOpacity)
	}
	f.drawPlayerCells(players, 1)
	f.drawMorsels()
}

// drawField is the lamp of the microscope: white in the middle and stained towards the corners.
func (f *frame) drawField(stain tint) {
	const spokes = 40
	lamp := rgb(0xfdfff8)
	rings := [...]struct{ radius, stained float64 }{{0, 0}, {0.5, 0.08}, {0.8, 0.24}, {1.05, 0.5}, {1.25, 0.82}, {1.45, 1.3}}
	half := f.visible.Size().Scale(0.5)
	at := func(spoke int, radius float64) num.Vec {
		p := polar(2*math.Pi*float64(spoke)/spokes, radius)
		return f.Centre.Add(num.V(p.X*half.X, p.Y*half.Y))
	}
	for i, outer := range rings[1:] {
		inner := rings[i]
		for s := range spokes {
			f.band(at(s, inner.radius), at((s+1)%spokes, inner.radius), lamp.towards(stain, inner.stained),
				at(s, outer.radius), at((s+1)%spokes, outer.radius), lamp.towards(stain, outer.stained))
		}
	}
}

// squaresOf returns how many squares the dish is divided into. They fit it exactly, so that
// neither the grid nor the specks jump when the camera crosses the seam.
func (f *frame) squaresOf(dish num.Vec) (columns, rows int, square num.Vec) {
	spacing := 160 * math.Ceil(f.pixels(60)/160)
	columns, rows = max(1, int(math.Round(dish.X/spacing))), max(1, int(math.Round(dish.Y/spacing)))
	return columns, rows, num.V(dish.X/float64(columns), dish.Y/float64(rows))
}

// drawGrid etches a counting grid.
func (f *frame) drawGrid(dish num.Vec, etch tint) {
	const divisions = 4
	_, _, square := f.squaresOf(dish)
	hair, v := f.pixels(max(1, math.Round(f.Scale))), f.visible
	weight := func(line int) tint { return etch.faded([divisions]float64{0.17, 0.06, 0.06, 0.06}[line&(divisions-1)]) }
	for i := floor(v.Min.X / square.X * divisions); float64(i)*square.X/divisions < v.Max.X; i++ {
		x := float64(i) * square.X / divisions
		f.wash(x, x+hair, v.Min.Y, v.Max.Y, weight(i), weight(i))
	}
	for i := floor(v.Min.Y / square.Y * divisions); float64(i)*square.Y/divisions < v.Max.Y; i++ {
		y := float64(i) * square.Y / divisions
		f.wash(v.Min.X, v.Max.X, y, y+hair, weight(i), weight(i))
	}
}

// drawSpecks floats dust out of focus, at most one speck to a square.
func (f *frame) drawSpecks(dish num.Vec, etch tint) {
	columns, rows, square := f.squaresOf(dish)
	v := f.visible
	for column := floor(v.Min.X/square.X) - 1; float64(column-1)*square.X < v.Max.X; column++ {
		for row := floor(v.Min.Y/square.Y) - 1; float64(row-1)*square.Y < v.Max.Y; row++ {
			n := (column%columns+columns)%columns*rows + (row%rows+rows)%rows
			at := num.V((float64(column)+scatter(n, 1))*square.X, (float64(row)+scatter(n, 2))*square.Y)
			at = at.Add(polar(f.ambient*0.2+7*scatter(n, 3), 18))
			switch kind, size := scatter(n, 4), scatter(n, 5); {
			case kind < 0.3:
				f.capsule(at, at, 22+34*size, 14+28*size, 18, etch.faded(0.075))
			case kind < 0.65:
				f.capsule(at, at.Add(polar(20*size+f.ambient*0.1, 16+22*size)), 4+3*size, noHole, 11, etch.faded(0.1))
			}
		}
	}
}

// drawArrivals closes a ring round the place where each announced cell will hatch.
func (f *frame) drawArrivals(players stature) {
	for _, a := range archetypes.Arrivals.In(f.world) {
		ripe := num.Clamp(1-(float64(a.Left)+f.lag)/float64(max(a.Total, 1)), 0, 1)
		colour := players.judge(a.ID, a.R).colour
		for at := range f.repeats(a.Vec, a.R+40) {
			f.disc(at, a.R*ripe, colour.faded(0.2))
			f.ring(at, a.R+34*(1-ripe), 1.5, colour.faded(0.6*ripe))
			for dash := range 8 {
				from := float64(dash)*math.Pi/4 + f.ambient*1.5
				f.arc(at, a.R, from, from+0.2+0.4*ripe, 2.2, colour)
			}
		}
	}
}

// drawBeacons puts a halo behind each player, and at the start of a level a ring that closes on them.
func (f *frame) drawBeacons(dish *components.Dish) {
	for _, p := range archetypes.PlayerCells.In(f.world) {
		colour := seatColours[p.Seat%len(seatColours)]
		closing := fading(sim.Seconds(dish.Age)-f.lag*sim.Dt, 0, 0.9)
		for at := range f.repeats(f.behind(p.Position.Vec, p.Velocity), p.R+130) {
			f.capsule(at, at, p.R+7, noHole, 26, colour.faded(0.55))
			if closing > 0 && f.world.Tick > 0 {
				f.ring(at, p.R+120*closing*closing, 3, colour.faded(1-closing*closing))
			}
		}
	}
}
