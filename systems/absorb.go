package systems

import (
	"cmp"
	"math"
	"slices"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/grid"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// Absorb lets each cell swallow the smaller ones that it touched during the
// tick. Equal cells pass through each other.
//
// Who touches whom is judged by the sizes before anyone grows. The largest eats
// first, the older of two equals, and a cell that has been eaten eats nothing.
var Absorb = sim.System{Name: "Absorb", Run: absorb}

type absorbScratch struct {
	grid   grid.Grid
	eaters []int32
	prey   []int32
	eaten  []bool
}

var absorbing = sim.NewScratch[absorbScratch]()

func absorb(w *sim.World) {
	s, cells, torus := absorbing.In(w), archetypes.Cells.In(w), dishOf(w).Torus
	s.build(torus, cells)

	s.eaters = s.grid.Crowded(s.eaters[:0])
	slices.SortFunc(s.eaters, func(a, b int32) int { return cmp.Or(cmp.Compare(cells[b].R, cells[a].R), cmp.Compare(a, b)) })
	s.eaters = slices.Compact(s.eaters)
	toss(w, s.eaters, cells)

	for _, i := range s.eaters {
		if s.eaten[i] {
			continue
		}
		eater := cells[i]
		s.prey = s.grid.Smaller(i, s.prey[:0])
		s.prey = slices.DeleteFunc(s.prey, func(j int32) bool {
			// Whatever has grown in this tick was at least as large already.
			prey := cells[j]
			return s.eaten[j] || prey.R >= eater.R || !touched(torus, eater, prey, eater.R+prey.R)
		})
		slices.Sort(s.prey)
		for _, j := range slices.Compact(s.prey) {
			s.eaten[j] = true
			swallow(w, eater, cells[j])
		}
	}
	w.Sweep()
}

// build fills the grid, allowing for how far two cells can have parted since
// they touched. It sizes the lists generously, so that no later tick allocates.
func (s *absorbScratch) build(torus num.Torus, cells []archetypes.Cell) {
	n := len(cells)
	circles := s.grid.Reset(n)
	s.eaten = slices.Grow(s.eaten[:0], n)[:n]
	s.eaters, s.prey = slices.Grow(s.eaters[:0], n), slices.Grow(s.prey[:0], n)
	clear(s.eaten)
	fastest := 0.0 // squared
	for i, c := range cells {
		circles[i] = grid.Circle{X: float32(c.Position.X), Y: float32(c.Position.Y), R: float32(c.R)}
		if speed := c.Velocity.Dot(c.Velocity.Vec); speed > fastest {
			fastest = speed
		}
	}
	s.grid.Build(torus, float32(math.Sqrt(fastest)*2*sim.Dt))
}

// toss lets the second of two equal players eat first in half of the rounds.
// Going by age would always favour the first seat.
func toss(w *sim.World, eaters []int32, cells []archetypes.Cell) {
	if len(eaters) < 2 {
		return
	}
	players := archetypes.PlayerCells.In(w)
	if !dishOf(w).Toss || len(players) < 2 || players[0].R != players[1].R {
		return
	}
	turn := func(seat int) int {
		return slices.IndexFunc(eaters, func(i int32) bool { return cells[i].ID == players[seat].ID })
	}
	if a, b := turn(0), turn(1); a >= 0 && b >= 0 {
		eaters[a], eaters[b] = eaters[b], eaters[a]
	}
}

// touched reports whether two centres came within a distance at any moment of
// the tick, so that fast cells cannot pass through each other.
func touched(torus num.Torus, a, b archetypes.Cell, distance float64) bool {
	apart := torus.Between(a.Position.Vec, b.Position.Vec)
	moved := b.Velocity.Sub(a.Velocity.Vec).Scale(sim.Dt)
	if parting := apart.Dot(moved); parting > 0 {
		apart = apart.Sub(moved.Scale(min(1, parting/moved.Dot(moved))))
	}
	return apart.Within(distance)
}

func swallow(w *sim.World, eater, prey archetypes.Cell) {
	tuned := &w.Tuning.Absorb
	eater.R = max(eater.R, min(eater.R+num.Mul(tuned.Growth, prey.R), tuned.MaxRadius))
	w.Remove(prey.ID)

	_, fed := archetypes.PlayerCells.Find(w, eater.ID)
	victim, lost := archetypes.PlayerCells.Find(w, prey.ID)
	w.Emit(sim.Event{Kind: sim.Absorbed, At: prey.Position.Vec, Size: prey.R, ID: prey.ID, By: eater.ID, Player: fed || lost})
	if fed {
		dishOf(w).Eaten += prey.R
	}
	if lost {
		kill(w, prey.ID, victim.Seat, components.Eaten, prey.Position.Vec, prey.R)
	}
}
