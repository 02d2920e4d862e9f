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
	pebbles []stone // too small for the mesh to show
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
		f.drawPebbles(p.pebbles, s.corner(), 0, t.stone.towards(ink, 0.7).faded(presence))
	}
	for s := range squares { // over every outline, so that pebbles merge too
		f.drawPebbles(r.patches[s.number()].pebbles, s.corner(), 1.8, t.stone.towards(t.crust, 0.5).faded(presence))
	}
	for s := range squares {
		f.drawFacets(r.patches[s.number()].facets, s.corner(), t, presence)
	}
}

func (f *frame) drawPebbles(pebbles []stone, corner num.Vec, inset float64, colour tint) {
	for _, p := range pebbles {
		f.disc(corner.Add(p.at), max(p.radius-inset, f.pixels(0.7)), colour)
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
	for way, radius := range m.RocksRound(torus.Wrap(s.corner().Add(middle)), middle.Len()+4*facet+widestFillet) {
		at := middle.Add(way)
		switch {
		case radius >= 0.85*facet:
			stones = append(stones, stone{at, radius})
		case num.Torus(s.size).Holds(at):
			p.pebbles = append(p.pebbles, stone{at, radius})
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

// cragAt shapes the rock at a point: a steep flank, and a rough top.
func cragAt(at num.Vec, stones []stone, facet, roughness float64) crag {
	const flank = 13                                                             // px
	depth := depthIn(stones, at) + 0.05*facet + 3*(math.Mod(7*roughness, 1)-0.5) // flat facets cut a little off a round edge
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

// depthIn returns how far a point is within some rocks. The crease between two that overlap is filled,
// but a gap between two is left as wide as it is.
func depthIn(stones []stone, at num.Vec) float64 {
	var first, second stone
	deepest, next := -1e6, -1e6
	for _, s := range stones {
		switch depth := s.radius - at.Sub(s.at).Len(); {
		case depth > deepest:
			first, second, deepest, next = s, first, depth, deepest
		case depth > next:
			second, next = s, depth
		}
	}
	if second.radius == 0 || !first.at.Sub(second.at).Within(first.radius+second.radius) {
		return deepest
	}
	width := min(0.75*min(first.radius, second.radius), widestFillet)
	blend := max(0, width-(deepest-next))
	return deepest + blend*blend/(4*width)
}
