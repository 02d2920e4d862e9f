package layout

import (
	"math"
	"slices"

	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/tuning"
)

// A Site is a dish that is to be given terrain.
type Site struct {
	Tuning      *tuning.Tuning
	Torus       num.Torus
	Cells       int       // that it will hold
	Starts      []num.Vec // of the players
	ThrustScale float64   // their share of cell.thrust
	Flip        bool      // left for right
}

// Lay returns the plan's terrain. A large dish repeats it in tiles, each large enough for the largest cell that there can be.
// A dish that is too small for even one has a lone boulder for its rocks.
func (p Plan) Lay(site Site) (laid []level.Thing) {
	t := site.Tuning
	largest := max(t.Absorb.MaxRadius, t.Cell.Radius, t.Dish.SmallMin, t.Dish.SmallMax, t.Dish.LargeMin, t.Dish.LargeMax)
	columns, rows := site.tiles(largest / roomFor)
	rocks, currents, thorns := site.whole(p.rocks), site.whole(p.currents), site.whole(p.thorns)
	if rocks != nil && min(site.Torus.X/level.ViewWidth, site.Torus.Y/level.ViewHeight) < largest/roomFor {
		rocks, columns, rows = boulder, 1, 1
	}
	size := num.V(site.Torus.X/float64(columns), site.Torus.Y/float64(rows))
	stretch := num.V(size.X/level.ViewWidth, size.Y/level.ViewHeight)
	for i := range columns * rows {
		tile := tile{site, num.V(num.Mul(float64(i%columns)+0.5, size.X), num.Mul(float64(i/columns)+0.5, size.Y)), stretch}
		ground := tile.rocks(rocks)
		laid = append(laid, tile.currents(currents)...)
		laid = append(laid, ground...)
		laid = append(laid, tile.thorns(thorns, ground)...)
	}
	return laid
}

// tiles returns how many fit, at a scale of at least so many screens. The counts are odd, so that one is in the middle.
func (s Site) tiles(scale float64) (columns, rows int) {
	const leastCells = 30 // to a tile, which keeps the terrain in proportion to them
	screens := s.Torus.X * s.Torus.Y / (level.ViewWidth * level.ViewHeight)
	scale = max(1, scale, math.Sqrt(screens*leastCells/float64(s.Cells+1)))
	odd := func(count float64) int { return max(1, (int(count)-1)|1) }
	return odd(s.Torus.X / level.ViewWidth / scale), odd(s.Torus.Y / level.ViewHeight / scale)
}

// whole returns both halves of a pattern.
func (s Site) whole(half pattern) (p pattern) {
	for _, t := range half {
		if s.Flip {
			t.X, t.AX = -t.X, -t.AX
		}
		twin := t
		twin.X, twin.Y, twin.AX, twin.AY = -t.X, -t.Y, -t.AX, -t.AY
		p = append(p, t, twin)
	}
	return p
}

// crowds reports whether a circle comes too near where a player starts.
func (s Site) crowds(t level.Thing) bool {
	return slices.ContainsFunc(s.Starts, func(start num.Vec) bool {
		return s.Torus.Between(start, num.V(t.X, t.Y)).Within(t.Radius + s.Tuning.Cell.Radius + s.Tuning.Cell.Radius)
	})
}

// A tile is the part of a dish that has the patterns once.
type tile struct {
	Site
	centre  num.Vec
	stretch num.Vec // its size, in screens
}

// scale is that of rocks and thorns, which must keep their shape.
func (t tile) scale() float64 { return min(t.stretch.X, t.stretch.Y) }

func (t tile) place(thing level.Thing) level.Thing {
	at := t.centre.Add(num.V(thing.X, thing.Y).Scale(t.scale()))
	if math.Abs(thing.X) == level.ViewWidth/2 { // what is on the seam stays there
		at.X = t.centre.X + num.Mul(thing.X, t.stretch.X)
	}
	at = t.Torus.Wrap(at)
	thing.X, thing.Y = at.X, at.Y
	return thing
}

// rocks lays all of a pattern or none, since a hole in a wall could be a pocket.
func (t tile) rocks(p pattern) (laid []level.Thing) {
	for _, rock := range p {
		rock = t.place(rock)
		rock.Radius = num.Mul(rock.Radius, t.scale())
		if t.crowds(rock) {
			return nil
		}
		laid = append(laid, rock)
	}
	return laid
}

func (t tile) thorns(p pattern, rocks []level.Thing) (laid []level.Thing) {
	for _, thorn := range p {
		thorn = t.place(thorn)
		thorn.Radius = num.Mul(thorn.Radius, t.Tuning.Thorn.Size*t.Tuning.Cell.Radius)
		onRock := slices.ContainsFunc(rocks, func(rock level.Thing) bool {
			return t.Torus.Between(num.V(rock.X, rock.Y), num.V(thorn.X, thorn.Y)).Within(rock.Radius + thorn.Radius)
		})
		if !onRock && !t.crowds(thorn) {
			laid = append(laid, thorn)
		}
	}
	return laid
}

// currents stretch with the tile, so that they join up. A player can always swim against them.
func (t tile) currents(p pattern) (laid []level.Thing) {
	const strongest = 0.4 // share of the player's thrust
	thrust := t.Tuning.Cell.Thrust * t.ThrustScale
	push := min(t.Tuning.Current.Push, strongest*thrust)
	for _, c := range p {
		c.Width, c.Height = num.Mul(c.Width, t.stretch.X), num.Mul(c.Height, t.stretch.Y)
		corner := t.Torus.Wrap(t.centre.Add(num.V(num.Mul(c.X, t.stretch.X)-num.Half(c.Width), num.Mul(c.Y, t.stretch.Y)-num.Half(c.Height))))
		c.X, c.Y, c.AX, c.AY = corner.X, corner.Y, num.Mul(c.AX, push), num.Mul(c.AY, push)
		laid = append(laid, c)
	}
	return laid
}
