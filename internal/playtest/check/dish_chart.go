package check

import (
	"math"

	"tunecade/archetypes"
	"tunecade/internal/num"
)

// A chart cuts a dish into squares, and shuts those in which no cell of some radius, or any larger, can have its
// centre. Where it is unsure it leaves a square open, so whatever it cuts off is cut off in the game.
type chart struct {
	torus         num.Torus
	columns, rows int
	step          num.Vec
	blur          float64 // px from the middle of a square to its corners
	shut          []bool
}

func newChart(torus num.Torus, rocks []archetypes.Circle, radius float64) *chart {
	const (
		finest, mostSquares = 2, 1_000_000 // px
		mostWork            = 20_000_000   // squares under the rocks
		graze               = 0.01         // px by which rounding may let a cell into a rock
	)
	covered := 0.0
	for _, rock := range rocks {
		covered += min(2*(rock.R+radius), torus.X) * min(2*(rock.R+radius), torus.Y)
	}
	side := max(finest, math.Sqrt(torus.X*torus.Y/mostSquares), math.Sqrt(covered/mostWork))
	c := &chart{torus: torus, columns: max(1, int(torus.X/side)), rows: max(1, int(torus.Y/side))}
	c.step = num.V(torus.X/float64(c.columns), torus.Y/float64(c.rows))
	c.blur, c.shut = c.step.Len()/2, make([]bool, c.columns*c.rows)
	for _, rock := range rocks {
		c.within(rock.Vec, rock.R+radius-c.blur-graze, func(square int) { c.shut[square] = true })
	}
	return c
}

func (c *chart) squareAt(at num.Vec) int {
	return min(int(at.Y/c.step.Y), c.rows-1)*c.columns + min(int(at.X/c.step.X), c.columns-1)
}

func (c *chart) middle(square int) num.Vec {
	return num.V((float64(square%c.columns)+0.5)*c.step.X, (float64(square/c.columns)+0.5)*c.step.Y)
}

// beside returns the square that is some columns and rows on from another, by less than the dish's size.
func (c *chart) beside(square, columns, rows int) int {
	return (square/c.columns+rows+c.rows)%c.rows*c.columns + (square%c.columns+columns+c.columns)%c.columns
}

// within visits each square whose middle is within reach of a place.
func (c *chart) within(at num.Vec, reach float64, visit func(square int)) {
	if reach <= 0 {
		return
	}
	columns, rows := min(int(reach/c.step.X)+1, c.columns/2), min(int(reach/c.step.Y)+1, c.rows/2)
	centre := c.squareAt(at)
	off := c.middle(centre).Sub(at)
	for row := -rows; row <= rows; row++ {
		for column := -columns; column <= columns; column++ {
			if c.torus.Between(num.Vec{}, off.Add(num.V(float64(column)*c.step.X, float64(row)*c.step.Y))).Within(reach) {
				visit(c.beside(centre, column, row))
			}
		}
	}
}

// flood visits the open squares that can be swum to from one, the nearest first, with the number of steps to each.
// It passes over those that are marked, and marks the rest.
func (c *chart) flood(from int, marked []bool, visit func(square, steps int)) {
	marked[from] = true
	wave, next := []int{from}, []int(nil)
	for steps := 0; len(wave) > 0; steps++ {
		for _, square := range wave {
			visit(square, steps)
			for i := range 9 {
				if other := c.beside(square, i%3-1, i/3-1); !marked[other] && !c.shut[other] {
					marked[other], next = true, append(next, other)
				}
			}
		}
		wave, next = next, wave[:0]
	}
}

// swim returns the least that a cell must swim to bring its centre within reach of the rim of any of some circles.
// It is infinite if there is no way.
func (c *chart) swim(from num.Vec, circles []archetypes.Circle, reach float64) float64 {
	arrived, least := make([]bool, len(c.shut)), math.Inf(1)
	for _, circle := range circles {
		c.within(circle.Vec, circle.R+reach+c.blur, func(square int) { arrived[square] = true })
	}
	c.flood(c.squareAt(from), make([]bool, len(c.shut)), func(square, steps int) {
		if arrived[square] { // places that are a square's side apart are at most a step apart
			least = min(least, float64(steps-1)*min(c.step.X, c.step.Y))
		}
	})
	return least
}

// pools numbers some places, so that cells which start in different pools can never bring their centres within
// reach of each other, nor can any chain of cells between them.
func (c *chart) pools(places []num.Vec, reach float64) []int {
	const mostWork = 30_000_000 // squares looked at across the rocks
	poolOf, marked, pools := make([]int32, len(c.shut)), make([]bool, len(c.shut)), make([]int, len(places))
	reach += 2 * c.blur
	looks := mostWork / (1 + 4*reach*reach/(c.step.X*c.step.Y))
	for i, place := range places {
		first := c.squareAt(place)
		for springs := []int{first}; len(springs) > 0; {
			spring := springs[0]
			springs = springs[1:]
			if marked[spring] {
				continue
			}
			var shore []int
			c.flood(spring, marked, func(square, _ int) {
				poolOf[square] = int32(i)
				if c.shut[c.beside(square, 1, 0)] || c.shut[c.beside(square, -1, 0)] || c.shut[c.beside(square, 0, 1)] || c.shut[c.beside(square, 0, -1)] {
					shore = append(shore, square)
				}
			})
			if spring == first && i == 0 && c.allMarked(places, marked) {
				return pools // there is one pool, as in most dishes
			}
			looks -= float64(len(shore))
			if looks < 0 {
				return make([]int, len(places))
			}
			for _, square := range shore {
				c.within(c.middle(square), reach, func(other int) {
					if !marked[other] && !c.shut[other] && poolOf[other] >= 0 {
						poolOf[other], springs = -1, append(springs, other)
					}
				})
			}
		}
		pools[i] = int(poolOf[first])
	}
	return pools
}

func (c *chart) allMarked(places []num.Vec, marked []bool) bool {
	for _, place := range places {
		if !marked[c.squareAt(place)] {
			return false
		}
	}
	return true
}
