package view

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/components"
	"tunecade/internal/cellular/terrain"
	"tunecade/internal/num"
)

// Rocks are drawn as one faceted surface. A mesh lies over the dish, each corner of it knows how deep it is
// within the rocks taken together, and the shader cuts the edge where that depth is zero.
const (
	facetSize   = 14.0 // px, at the usual zoom
	mostFacets  = 200  // across the picture: from afar they are coarser
	patchFacets = 12   // along each side of a patch
	mostPatches = 2000 // kept at once
)

// A reef is the patches of mesh that have been seen since the terrain or the zoom last changed.
type reef struct {
	layout  uint64
	torus   num.Torus
	facet   float64
	patches map[int]patch // by the number of their square
}

// A patch is the rock in one square of the dish, measured from the square's corner.
type patch struct {
	facets  [][4]crag
	pebbles []stone // too small for the mesh: each is a dark disc under facets of its own
}

type stone struct {
	at     num.Vec
	radius float64
}

// A crag is a corner of a facet.
type crag struct {
	at            num.Vec
	depth, height float64 // px; the depth is negative in open water
	shadow, crust float64 // shares
}

func (f *frame) drawRocks(m *terrain.Map, dish *components.Dish, presence float64) {
	facet := facetSize * math.Exp2(max(0, math.Ceil(math.Log2(2*f.reach()/mostFacets/facetSize))))
	r := &f.renderer.reef
	if r.layout != dish.Layout || r.torus != dish.Torus || r.facet != facet || len(r.patches) > mostPatches {
		*r = reef{dish.Layout, dish.Torus, facet, map[int]patch{}}
	}
	t, squares := &themes[dish.Theme], newLattice(dish.Torus, num.V(facet, facet).Scale(patchFacets)).squaresIn(f.visible.Inset(num.V(-facet, -facet)))
	for s := range squares {
		p, known := r.patches[s.number()]
		if !known {
			p = carve(m, dish.Torus, s)
			r.patches[s.number()] = p
		}
		for _, pebble := range p.pebbles {
			f.disc(s.corner().Add(pebble.at), max(pebble.radius, f.pixels(0.7)), t.stone.towards(ink, 0.7-0.5*t.night).faded(presence))
		}
	}
	for s := range squares { // over every pebble's outline, so that those merge too
		f.drawFacets(r.patches[s.number()].facets, s.corner(), t, presence)
	}
}

func (f *frame) drawFacets(facets [][4]crag, corner num.Vec, t *theme, opacity float64) {
	origin, outline := corner.Scale(f.Scale).Add(f.origin), float32(max(1, 1.8*f.Scale))
	for i := range facets {
		q := f.quad(f.rock)
		for j := range q {
			c := &facets[i][j]
			x, y, colour := float32(origin.X+c.at.X*f.Scale), float32(origin.Y+c.at.Y*f.Scale), t.stone.towards(t.crust, c.crust)
			q[j] = ebiten.Vertex{
				DstX: x, DstY: y, SrcX: x, SrcY: y, ColorR: colour.r, ColorG: colour.g, ColorB: colour.b, ColorA: float32(opacity),
				Custom0: float32(c.depth * f.Scale), Custom1: float32(c.height * f.Scale), Custom2: outline, Custom3: float32(c.shadow),
			}
		}
	}
}

// carve makes the patch of a square.
func carve(m *terrain.Map, torus num.Torus, s square) (p patch) {
	fine := lattice{s.columns * patchFacets, s.rows * patchFacets, s.size.Scale(1.0 / patchFacets)}
	middle, facet := s.size.Scale(0.5), max(fine.size.X, fine.size.Y)
	var stones []stone
	for way, radius := range m.RocksRound(torus.Wrap(s.corner().Add(middle)), middle.Len()+5*facet+widestFillet) {
		at := middle.Add(way)
		switch {
		case radius >= 0.85*facet:
			stones = append(stones, stone{at, radius})
		case num.Torus(s.size).Holds(at):
			p.addPebble(stone{at, radius}, facet)
		}
	}
	if len(stones) == 0 {
		return p
	}
	var crags [patchFacets + 1][patchFacets + 1]crag
	for row := range crags {
		for column := range crags[row] {
			node := square{fine, s.column*patchFacets + column, s.row*patchFacets + row}
			crags[row][column] = cragAt(node.spot(0.5).Sub(s.corner()).Sub(fine.size.Scale(0.5)), stones, facet, node.chance(3))
			if row == 0 || column == 0 {
				continue
			}
			q := [4]crag{crags[row-1][column-1], crags[row-1][column], crags[row][column], crags[row][column-1]}
			if node.chance(4) < 0.5 { // split it along the other diagonal
				q = [4]crag{q[1], q[2], q[3], q[0]}
			}
			if max(q[0].depth, q[1].depth, q[2].depth, q[3].depth) > -1 || max(q[0].shadow, q[1].shadow, q[2].shadow, q[3].shadow) > 0 {
				p.facets = append(p.facets, q)
			}
		}
	}
	return p
}

// addPebble gives a pebble eight facets, unless they would be too small to see.
func (p *patch) addPebble(s stone, facet float64) {
	p.pebbles = append(p.pebbles, s)
	if s.radius < facet/5 {
		return
	}
	peak := crag{at: s.at, depth: facet, height: 0.7 * s.radius, crust: 0.8}
	foot := func(eighth int) crag {
		return crag{at: s.at.Add(polar(float64(eighth)*math.Pi/4+s.radius, 0.88*s.radius)), depth: facet, crust: 0.4}
	}
	for n := 0; n < 8; n += 2 {
		p.facets = append(p.facets, [4]crag{peak, foot(n), foot(n + 1), foot(n + 2)})
	}
}

// cragAt shapes the rock at a point: a steep flank, and a rough top.
func cragAt(at num.Vec, stones []stone, facet, roughness float64) crag {
	const flank = 13 // px
	at = intoGap(stones, at, facet)
	depth := depthIn(stones, at) + 0.05*facet     // flat facets cut a little off a round edge
	depth += 3 * (math.Mod(7*roughness, 1) - 0.5) // a ragged edge
	rise := num.Clamp(depth/flank, 0, 1)
	return crag{
		at: at, depth: depth,
		height: 0.9*min(depth, flank) + 0.2*max(depth, 0) + 0.55*facet*rise*roughness,
		shadow: (depthIn(stones, at.Sub(num.V(3, 5))) + 1) / 4,
		crust:  rise * (0.6 + 0.4*roughness),
	}
}

// widestFillet limits how far the crease between two rocks is filled: by a quarter of this many px.
const widestFillet = 28

// A nearby is a rock, and how deep a point is within it.
type nearby struct {
	stone
	depth float64
}

// nearestTwo returns the rocks in which a point is deepest, and whether they overlap.
func nearestTwo(stones []stone, at num.Vec) (first, second nearby, joined bool) {
	first.depth, second.depth = -1e6, -1e6
	for _, s := range stones {
		n := nearby{s, s.radius - at.Sub(s.at).Len()}
		switch {
		case n.depth > first.depth:
			first, second = n, first
		case n.depth > second.depth:
			second = n
		}
	}
	return first, second, second.radius > 0 && first.at.Sub(second.at).Within(first.radius+second.radius)
}

// depthIn returns how far a point is within some rocks, with the crease filled between two that overlap.
func depthIn(stones []stone, at num.Vec) float64 {
	first, second, joined := nearestTwo(stones, at)
	if !joined {
		return first.depth
	}
	width := min(0.75*min(first.radius, second.radius), widestFillet)
	blend := max(0, width-(first.depth-second.depth))
	return first.depth + blend*blend/(4*width)
}

// intoGap moves a corner of the mesh to the middle of any gap beside it, or a facet could bridge that.
func intoGap(stones []stone, at num.Vec, facet float64) num.Vec {
	first, second, joined := nearestTwo(stones, at)
	way := (first.depth - second.depth) / 2
	if joined || way > 0.75*facet || second.depth < -2*facet {
		return at
	}
	return at.Add(second.at.Sub(first.at).WithLen(way))
}
