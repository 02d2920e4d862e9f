package view

import (
	"math"

	"tunecade/components"
	"tunecade/internal/num"
)

// stains colour the edge of the microscope's field, a new one for each level.
var stains = [...]tint{rgb(0x8fcfd6), rgb(0xa9b9ea), rgb(0xb5d69a), rgb(0xe3c98f), rgb(0xc7b0e4)}

var famineStain = rgb(0xb89a8a)

// squares divide a dish exactly, so that neither the grid nor the specks jump when the camera crosses the seam.
type squares struct {
	columns, rows int
	size          num.Vec // px
}

// drawBackdrop draws what lies under the cells: the microscope's light, a grid and some dust.
func (f *frame) drawBackdrop(dish *components.Dish) {
	const leastSquare = 20 // pixels; a dish seen from so far off that they are smaller would fill the picture with them
	stain := stains[max(f.world.Run.Level-1, 0)%len(stains)]
	if dish.Famine {
		stain = famineStain
	}
	f.drawField(stain)

	spacing, etch := 160*math.Ceil(f.pixels(60)/160), stain.towards(rgb(0x0a5a8c), 0.55)
	s := squares{columns: max(1, int(math.Round(dish.Torus.X/spacing))), rows: max(1, int(math.Round(dish.Torus.Y/spacing)))}
	s.size = num.V(dish.Torus.X/float64(s.columns), dish.Torus.Y/float64(s.rows))
	if min(s.size.X, s.size.Y) < f.pixels(leastSquare) {
		return
	}
	if !f.Unruled {
		f.drawGrid(s.size, etch)
	}
	f.drawSpecks(s, etch)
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

// drawGrid etches a counting grid.
func (f *frame) drawGrid(square num.Vec, etch tint) {
	const divisions = 4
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
func (f *frame) drawSpecks(s squares, etch tint) {
	columns, rows, square, v := s.columns, s.rows, s.size, f.visible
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
