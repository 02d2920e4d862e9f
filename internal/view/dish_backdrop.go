package view

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/systems/cellular"
)

// A lattice divides a dish exactly, so that nothing placed by it jumps when the camera crosses the seam.
type lattice struct {
	columns, rows int
	size          num.Vec // px of one square
}

func newLattice(torus num.Torus, spacing num.Vec) lattice {
	columns, rows := max(1, int(math.Round(torus.X/spacing.X))), max(1, int(math.Round(torus.Y/spacing.Y)))
	return lattice{columns, rows, num.V(torus.X/float64(columns), torus.Y/float64(rows))}
}

// A square is one of a lattice's, which go on beyond the seam.
type square struct {
	lattice
	column, row int
}

// squaresIn yields the squares that reach into a box.
func (l lattice) squaresIn(b num.Box) func(func(square) bool) {
	return func(yield func(square) bool) {
		for row := floor(b.Min.Y / l.size.Y); float64(row)*l.size.Y < b.Max.Y; row++ {
			for column := floor(b.Min.X / l.size.X); float64(column)*l.size.X < b.Max.X; column++ {
				if !yield(square{l, column, row}) {
					return
				}
			}
		}
	}
}

// number is the same for a square and its repeats.
func (s square) number() int {
	return (s.column%s.columns+s.columns)%s.columns*s.rows + (s.row%s.rows+s.rows)%s.rows
}

// chance is a number from 0 up to 1 that belongs to the square.
func (s square) chance(salt int) float64 { return scatter(s.number(), salt) }

func (s square) corner() num.Vec { return num.V(float64(s.column)*s.size.X, float64(s.row)*s.size.Y) }

// spot is the square's own place, which strays from its middle over a share of its size.
func (s square) spot(stray float64) num.Vec {
	return s.corner().Add(num.V((0.5+stray*(s.chance(1)-0.5))*s.size.X, (0.5+stray*(s.chance(2)-0.5))*s.size.Y))
}

func (s square) beside(columns, rows int) square {
	return square{s.lattice, s.column + columns, s.row + rows}
}

// drawBackdrop draws what lies under the terrain: the water, and the theme's motif on the bottom.
func (f *frame) drawBackdrop(dish *components.Dish, presence float64) {
	const leastSquare = 20 // pixels; a dish seen from so far off that they are smaller would fill the picture with them
	t := &themes[dish.Theme]
	f.drawWater(dish.Torus, t.clouds, presence)
	l := newLattice(dish.Torus, num.V(160, 160).Scale(math.Ceil(f.pixels(36)/160)))
	if min(l.size.X, l.size.Y) < f.pixels(leastSquare) {
		return
	}
	if dish.Theme == level.Pond && !f.Unruled {
		f.drawGrid(l.size, f.water.stain.towards(rgb(0x0a5a8c), 0.55).faded(presence))
	}
	for s := range l.squaresIn(f.visible.Inset(l.size.Scale(-1))) {
		t.motif(f, s, t.etch.faded(presence))
	}
}

// drawWater is the lamp of the microscope, with stain that gathers towards the corners and drifts in clouds.
// All of that is in the colours of a coarse mesh, since even a simple shader would cost too much over the whole picture.
func (f *frame) drawWater(torus num.Torus, clouds num.Vec, presence float64) {
	const columns, rows = 12, 8
	v, alarm := f.visible, f.alarm()
	waves := num.V(wavenumber(clouds.X, torus.X), wavenumber(clouds.Y, torus.Y))
	depth := (0.2 + 0.2*f.water.night) * presence * ease(min(clouds.X/v.Size().X*columns, clouds.Y/v.Size().Y*rows)/1.5-1) // none that the mesh is too coarse for
	f.blend = ebiten.BlendCopy                                                                                             // nothing lies under it, and blending is much of what a pixel costs
	var above, here [columns + 1]ebiten.Vertex
	for row := range rows + 1 {
		y := num.Lerp(v.Min.Y, v.Max.Y, float64(row)/rows)
		lean, swell := 1.2*math.Sin(y*waves.Y+0.23*f.ambient), math.Cos(y*waves.Y-0.17*f.ambient)
		for column := range columns + 1 {
			x := num.Lerp(v.Min.X, v.Max.X, float64(column)/columns)
			out := num.V(2*float64(column)/columns-1, 2*float64(row)/rows-1)
			rim := out.Dot(out) / 2
			cloud := 0.6*math.Sin(x*waves.X+lean+0.2*f.ambient) + 0.4*swell
			colour := f.water.lamp.towards(f.water.stain, num.Clamp(0.1+rim+depth*cloud, -0.25*f.water.night, 1.1))
			here[column] = f.vertex(num.V(x, y), colour.towards(alarmColour, alarm*rim*math.Sqrt(rim)))
			if row > 0 && column > 0 {
				*f.quad(f.flat) = [4]ebiten.Vertex{above[column-1], above[column], here[column], here[column-1]}
			}
		}
		above = here
	}
	f.flush()
	f.blend = ebiten.Blend{}
}

var alarmColour = rgb(0xf06a10)

// alarm is how strongly the edge of the picture glows as time runs out. It beats once a second.
func (f *frame) alarm() float64 {
	left := cellular.TimeLeft(f.world)
	if left > cellular.HurryTime || f.world.Over() || f.world.Tick == 0 {
		return 0
	}
	beat := left - math.Floor(left)
	if f.ReducedMotion {
		beat = 0.7
	}
	return (1 - 0.6*left/cellular.HurryTime) * (0.55 + 0.45*beat*beat)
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
