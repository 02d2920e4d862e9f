package grid

import (
	"math"
	"slices"

	"tunecade/archetypes"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// Neighbours finds the cells that may have touched during a tick.
//
// Each cell has a berth: a wider circle, laid ahead of it, that it takes many ticks to leave. Cells can touch only
// where their berths overlap, so those pairs are listed once and are all that a tick need try. Every update checks
// that each cell is still in its berth, and gives it a new one if not. So a rewind or an edit needs no notice.
type Neighbours struct {
	torus  num.Torus
	slots  []slot
	owners []owner // one for each cell, in their order
	pairs  []pair  // of slots whose berths overlap
	grid   grid    // of the slots, by their berths, old ones included
	strays []int32 // slots whose cells have gone, or have left their berths

	leeway   float64 // px by which a berth may lie ahead of its cell
	listings int     // that the grid may grow to before it is made afresh
	search   int32   // counts the searches of the grid
	piled    bool    // there were too many pairs to list, or the grid has been thinned
}

type owner struct {
	id   sim.ID
	slot int32
}

// A slot is what is known of one cell.
type slot struct {
	swept  circle // holds all that the cell covered during the tick
	berth  circle // holds swept
	cell   int32  // its index among the cells, or gone
	met    int32  // the latest search that has met it
	moored bool   // its berth and its pairs are good
}

const gone = -1

type pair struct {
	a, b  int32
	seam  num.Vec // to add to b's place, if the berths overlap across the seam
	giant bool    // they are so large that they may overlap both ways round
}

// pairsEach is how many pairs are listed for each cell. More are a pile, whose pairs would cost its square.
const pairsEach = 8

// Update takes the cells, wrapped, after their move. Searches name them by their index.
func (n *Neighbours) Update(torus num.Torus, cells []archetypes.Cell) {
	n.strays = n.strays[:0]
	worn := len(n.grid.listings) > n.listings || 2*len(cells) < len(n.slots)
	if torus != n.torus || n.piled || worn || !n.match(cells) {
		n.startAfresh(torus, cells)
		return
	}
	n.follow(cells)
	if len(n.strays) > 0 {
		n.moorStrays(cells)
	}
}

// match gives each cell its old slot, or a new one. It fails if a cell has come back, as after a rewind, or if
// most are new, as on the next level: buckets that were cut for a few cells would cost the square of many.
// A mistaken match would only cost time, since any cell may have any berth that it is in.
func (n *Neighbours) match(cells []archetypes.Cell) bool {
	last := len(cells) - 1
	if len(cells) == len(n.owners) && (last < 0 || cells[last].ID == n.owners[last].id) {
		return true
	}
	kept := 0
	for _, o := range n.owners {
		switch s := &n.slots[o.slot]; {
		case kept > last || cells[kept].ID > o.id:
			s.cell, n.strays = gone, append(n.strays, o.slot)
		case cells[kept].ID == o.id:
			s.cell, n.owners[kept] = int32(kept), o
			kept++
		default:
			return false
		}
	}
	if len(cells) > 2*kept+8 {
		return false
	}
	n.owners = n.owners[:kept]
	n.admit(cells)
	return true
}

// admit gives slots to the cells beyond the last that has one.
func (n *Neighbours) admit(cells []archetypes.Cell) {
	for i := len(n.owners); i < len(cells); i++ {
		n.owners = append(n.owners, owner{cells[i].ID, int32(len(n.slots))})
		n.slots = append(n.slots, slot{})
		n.slots[len(n.slots)-1].cell = int32(i)
	}
}

// follow notes where each cell is, and which have strayed.
func (n *Neighbours) follow(cells []archetypes.Cell) {
	n.strays = slices.Grow(n.strays, len(cells))
	slots, owners := n.slots, n.owners[:len(cells)]
	for i := range cells {
		c, s := &cells[i], &slots[owners[i].slot]
		s.swept = circle{c.Position.Vec, Reach(c.R, c.Velocity.Vec)}
		if !s.berth.holds(s.swept) {
			n.strays = n.strays[:len(n.strays)+1] // append would put a call in this loop
			n.strays[len(n.strays)-1] = owners[i].slot
		}
	}
}

// startAfresh forgets everything, and sizes the berths and the buckets for the cells that there are now.
func (n *Neighbours) startAfresh(torus num.Torus, cells []archetypes.Cell) {
	const leeway = 0.22 // share of the spacing of the cells. Less makes more berths, and more makes more pairs
	count := len(cells)
	if count >= cap(n.slots)/2 {
		room := 2*count + 32 // generous, so that no later tick allocates
		n.slots, n.owners, n.strays = make([]slot, 0, room), make([]owner, 0, room), make([]int32, 0, room)
		n.pairs, n.grid = make([]pair, 0, pairsEach*(count+24)), grid{heads: make([]int32, 0, room), listings: make([]listing, 0, 12*room)}
	}
	n.slots, n.owners, n.pairs, n.strays = n.slots[:0], n.owners[:0], n.pairs[:0], n.strays[:0]
	n.torus, n.search, n.piled = torus, 0, false
	n.admit(cells)
	n.follow(cells)

	area, covered := num.Mul(torus.X, torus.Y), 0.0
	for i := range n.slots {
		covered += num.Mul(4*n.slots[i].swept.radius, n.slots[i].swept.radius)
	}
	spacing := math.Sqrt(area / float64(count+1))
	n.leeway = min(num.Mul(leeway, spacing), torus.X/8, torus.Y/8)
	// Giants get large buckets, so that they are not listed many times over.
	n.grid.reset(torus, math.Sqrt(max(area, covered)/float64(count+1)))
	n.moorStrays(cells)
	n.listings = 2*len(n.grid.listings) + 32
}

// moorStrays drops the pairs of the strays, and gives a berth to each that is still there.
func (n *Neighbours) moorStrays(cells []archetypes.Cell) {
	slots := n.slots
	for _, at := range n.strays {
		slots[at].moored = false
	}
	kept := n.pairs[:0]
	for _, p := range n.pairs {
		if slots[p.a].moored && slots[p.b].moored {
			kept = append(kept, p)
		}
	}
	n.pairs = kept
	for _, at := range n.strays {
		if s := &slots[at]; s.cell != gone {
			s.berth = n.berthFor(s.swept, cells[s.cell].Velocity.Vec)
			n.moor(at)
		}
	}
}

// berthFor returns a berth that leaves a cell a little room all round, and much more ahead.
func (n *Neighbours) berthFor(swept circle, velocity num.Vec) circle {
	const (
		brisk = 40   // px/s at which a cell is given half of the leeway
		spare = 0.14 // share of the leeway that it has all round
	)
	speed := velocity.Len()
	lead := n.leeway / (speed + brisk) // s
	return circle{swept.centre.Add(velocity.Scale(lead)), swept.radius + num.Mul(speed, lead) + num.Mul(spare, n.leeway)}
}

// moor lists a slot's berth, and pairs it with those that it overlaps.
func (n *Neighbours) moor(at int32) {
	n.search++
	for bucket := range n.grid.under(n.slots[at].berth.centre, n.slots[at].berth.half()) {
		if !n.piled {
			n.pairIn(bucket, at)
		}
		n.grid.list(bucket, at)
	}
	n.slots[at].moored = true
}

// pairIn pairs a slot with those of one bucket.
func (n *Neighbours) pairIn(bucket int, at int32) {
	slots, torus, berth := n.slots, n.torus, n.slots[at].berth
	for other := range n.grid.in(bucket) {
		o := &slots[other]
		way, reach := torus.Between(berth.centre, o.berth.centre), berth.radius+o.berth.radius
		if !way.Within(reach) || !o.moored || o.met == n.search {
			continue
		}
		if len(n.pairs) >= pairsEach*(len(slots)+8) {
			n.piled = true
			return
		}
		seam := way.Sub(o.berth.centre.Sub(berth.centre))
		o.met, n.pairs = n.search, append(n.pairs, pair{at, other, seam, reach+reach >= torus.X || reach+reach >= torus.Y})
	}
}
