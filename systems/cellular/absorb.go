package cellular

import (
	"slices"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/components/events"
	"tunecade/internal/cellular/grid"
	"tunecade/internal/cellular/terrain"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/systems"
)

// Absorb lets each cell swallow the smaller ones that it touched during the
// tick. Equal cells pass through each other.
//
// Who touches whom is judged by the sizes before anyone grows. The largest eats
// first, the older of two equals, and a cell that has been eaten eats nothing.
var Absorb = sim.System{Name: "Absorb", Run: absorb}

type absorbScratch struct {
	near   grid.Neighbours
	eaters []turn
	found  []int32 // indices of cells, from the latest search
	eaten  []bool
}

// turn is a cell's place in the order of eating. It holds a copy of the radius
// so that sorting need not look all over a large dish.
type turn struct {
	radius float64
	cell   int32
	rank   int32 // among equals: the cell's index, unless there is a toss
}

func (a turn) compare(b turn) int {
	switch {
	case a.radius > b.radius:
		return -1
	case a.radius < b.radius:
		return 1
	}
	return int(a.rank - b.rank)
}

var absorbing = sim.NewScratch[absorbScratch]()

func absorb(w *sim.World) {
	s, cells, torus := absorbing.In(w), archetypes.Cells.In(w), dishOf(w).Torus
	if n := len(cells); n > len(s.eaten) { // generously, so that no later tick allocates
		s.eaten, s.eaters, s.found = make([]bool, 2*n), make([]turn, 0, 2*n+32), make([]int32, 0, 2*n+32)
	}
	s.near.Update(torus, cells)
	s.found = s.near.Crowded(cells, s.found[:0])
	if len(s.found) > 0 { // in most ticks of a small dish nobody eats
		s.eat(w, torus, cells)
	}
	w.Sweep()
}

// eat gives a turn to each cell that has been found to be crowded.
func (s *absorbScratch) eat(w *sim.World, torus num.Torus, cells []archetypes.Cell) {
	clear(s.eaten[:len(cells)])
	first, second := toss(w, torus, cells)
	s.eaters = s.eaters[:0]
	for _, i := range s.found {
		t := turn{cells[i].R, i, i}
		switch i {
		case first:
			t.rank = second
		case second:
			t.rank = first
		}
		s.eaters = append(s.eaters, t)
	}
	slices.SortFunc(s.eaters, turn.compare)
	s.eaters = slices.Compact(s.eaters)

	tried, sparing := 0, dishOf(w).Stirred > 0 || dishOf(w).Safe()
	for _, t := range s.eaters {
		if s.eaten[t.cell] {
			continue
		}
		// Whatever has grown in this tick was at least as large already.
		inedible := func(j int32) bool { return s.eaten[j] || cells[j].R >= t.radius }
		if tried > 4*len(cells)+32 { // a pile of equals would cost its square; no later eater is larger
			s.near.Hide(inedible)
			tried = 0
		}
		eater := cells[t.cell]
		s.found = s.near.Near(t.cell, s.found[:0])
		tried += len(s.found)
		s.found = slices.DeleteFunc(s.found, func(j int32) bool {
			return inedible(j) || !grid.Touched(torus, eater, cells[j]) || sparing && spares(w, eater.ID, cells[j].ID)
		})
		slices.Sort(s.found)
		for _, j := range s.found {
			s.eaten[j] = true
			swallow(w, eater, cells[j])
		}
	}
}

// toss returns the indices of two equal players who swap turns, as they do in half of the rounds, or -1 for both.
// Going by age would always favour the first seat.
func toss(w *sim.World, torus num.Torus, cells []archetypes.Cell) (first, second int32) {
	players := archetypes.PlayerCells.In(w)
	if !dishOf(w).Toss || len(players) < 2 || players[0].R != players[1].R {
		return -1, -1
	}
	var at [2]int
	for seat := range at {
		at[seat] = slices.IndexFunc(cells, func(c archetypes.Cell) bool { return c.ID == players[seat].ID })
		me := cells[at[seat]]
		if !slices.ContainsFunc(cells, func(c archetypes.Cell) bool { return c.ID != me.ID && c.R <= me.R && grid.Touched(torus, me, c) }) {
			return -1, -1 // there is nothing to settle
		}
	}
	return int32(at[0]), int32(at[1])
}

// spares reports whether one cell must leave another alone for now. A fresh scrap eats nothing, and its
// parent does not take it back. No player is eaten during a safe start.
func spares(w *sim.World, eater, prey sim.ID) bool {
	if scrap, ok := archetypes.Rivals.Find(w, eater); ok && scrap.Fresh > 0 {
		return true
	}
	if scrap, ok := archetypes.Rivals.Find(w, prey); ok {
		return scrap.Fresh > 0 && sim.ID(scrap.Parent) == eater
	}
	return dishOf(w).Safe()
}

func swallow(w *sim.World, eater, prey archetypes.Cell) {
	tuned := &w.Tuning.Absorb
	grown := max(eater.R, min(eater.R+num.Mul(tuned.Growth, prey.R), tuned.MaxRadius))
	eater.Position.Vec, eater.R = terrain.Of(w).Grow(eater.Position.Vec, eater.R, grown)
	w.Remove(prey.ID)

	_, fed := archetypes.PlayerCells.Find(w, eater.ID)
	victim, lost := archetypes.PlayerCells.Find(w, prey.ID)
	w.Emit(sim.Event{Kind: events.Absorbed, At: prey.Position.Vec, Size: prey.R, ID: prey.ID, By: eater.ID, Player: fed || lost})
	if fed {
		countMeal(w, eater.ID, prey)
	} else if goalOf(w) == level.EatMarked {
		passMark(w, eater.ID, prey.ID)
	}
	if lost {
		systems.Kill(w, prey.ID, victim.Seat, components.Eaten, prey.Position.Vec, prey.R)
	}
}

// countMeal credits a player with what it has eaten. Its own scraps count for nothing, or it could feed on them for ever.
func countMeal(w *sim.World, player sim.ID, prey archetypes.Cell) {
	rival, isRival := archetypes.Rivals.Find(w, prey.ID)
	if isRival && sim.ID(rival.Parent) == player {
		return
	}
	dish := dishOf(w)
	dish.Eaten += prey.R
	dish.Fed = dish.Age
	dish.Meals++
	if isRival && rival.Marked {
		dish.MarksEaten++
		dish.Marks--
	}
}

// passMark marks a rival that has eaten a marked cell, so that only the player can finish the job.
func passMark(w *sim.World, eater, prey sim.ID) {
	heir, _ := archetypes.Rivals.Find(w, eater)
	eaten, isRival := archetypes.Rivals.Find(w, prey)
	if !isRival || !eaten.Marked {
		return
	}
	if heir.Marked {
		dishOf(w).Marks--
	}
	heir.Marked = true
}
