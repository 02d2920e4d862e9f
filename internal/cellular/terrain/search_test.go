package terrain

import (
	"math"
	"testing"

	"tunecade/archetypes"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

// flood returns every node that a cell can swim to.
func (m *Map) flood(b Body) (reached []*node) {
	s := &m.search
	s.serial++
	for open := []*node{{at: b.At, square: s.squareAt(b.At)}}; len(open) > 0; open = open[1:] {
		for side := range int32(9) {
			n := m.nodeBeside(open[0].square, side%3-1, side/3-1)
			if !n.done && n.room >= b.Radius && m.Open(Body{open[0].at, b.Radius, b.Wary}, m.torus.Between(open[0].at, n.at)) {
				n.done, open, reached = true, append(open, n), append(reached, n)
			}
		}
	}
	return reached
}

// ringedDish restores a world, and gives it a ring of rocks round a place, and more of them anywhere.
func ringedDish(w *sim.World, empty *sim.Snapshot, random *num.Random) (torus num.Torus, middle num.Vec) {
	w.Restore(empty)
	torus = num.Torus{X: float64(640 + 160*random.IntBetween(0, 1)), Y: 480}
	archetypes.Dishes.In(w)[0].Torus = torus
	anywhere := func() num.Vec { return num.V(random.Between(0, torus.X), random.Between(0, torus.Y)) }
	middle = anywhere()
	count, across := random.IntBetween(4, 8), random.Between(50, 100)
	for i := range count + 4 {
		at := middle.Add(num.Heading(float64(i) / float64(count)).Scale(across))
		if i >= count {
			at = anywhere()
		}
		archetypes.SpawnRock(w, level.Thing{X: at.X, Y: at.Y, Radius: random.Between(25, 40)})
	}
	return torus, middle
}

// One world goes through all the dishes, so that each search comes after others on other terrain.
func TestASearchEndsWhereAFloodComesNearestThoughItGivesUpOnAPocket(t *testing.T) {
	w := sim.NewWorld(1, tuning.Default(), nil, nil)
	archetypes.SpawnDish(w)
	empty, gaveUp, arrived := w.Snapshot(), 0, 0
	for seed := range uint64(200) {
		random := num.NewRandom(seed, 2)
		torus, middle := ringedDish(w, empty, &random)
		m, goal := Of(w), torus.Wrap(middle.Add(random.Heading().Scale(random.Between(0, 30))))
		b := Body{Radius: random.Between(4, 26)}
		b.At = m.Free(torus.Wrap(middle.Add(random.Heading().Scale(240))), b.Radius)

		nearest, reachable := math.Inf(1), false
		for _, n := range m.flood(b) {
			left := torus.Between(n.at, goal)
			nearest = min(nearest, left.Len())
			reachable = reachable || left.Within(b.Radius+2*spacing) && m.leadsTo(Body{At: n.at, Radius: b.Radius}, left, b.Radius)
			if want := roomAt(num.Vec{}, m.rocks.near(torus.Wrap(n.at), wideOpen)); math.Abs(n.room-want) > 1e-9 {
				t.Fatalf("seed %d: the node at %v has %v px of room, not %v", seed, n.at, n.room, want)
			}
		}
		end, found := m.explore(b, goal, b.Radius, math.Inf(1), Lore{})
		if found != reachable || !found && end != nil && torus.Between(end.at, goal).Len() > nearest+1e-9 {
			t.Fatalf("seed %d: found = %v at %+v, but a flood comes within %v px", seed, found, end, nearest)
		}
		if found {
			arrived++
		} else if len(m.search.queue) > 0 {
			gaveUp++
		}
	}
	if gaveUp < 30 || arrived < 30 {
		t.Errorf("only %d searches gave up early, and %d arrived", gaveUp, arrived)
	}
}
