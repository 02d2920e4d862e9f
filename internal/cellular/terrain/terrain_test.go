package terrain_test

import (
	"math"
	"slices"
	"testing"

	"tunecade/archetypes"
	"tunecade/internal/cellular/terrain"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/internal/things"
	"tunecade/tuning"
)

func dishWith(torus num.Torus, placed []level.Thing) *sim.World {
	w := sim.NewWorld(1, tuning.Default(), nil, nil)
	archetypes.SpawnDish(w).Torus = torus
	for _, t := range placed {
		things.Place(w, t)
	}
	return w
}

func anywhere(random *num.Random, torus num.Torus) num.Vec {
	return num.V(random.Between(0, torus.X), random.Between(0, torus.Y))
}

func scattered(random *num.Random, torus num.Torus, kind string, count int, largest float64) (placed []level.Thing) {
	for range count {
		at := anywhere(random, torus)
		placed = append(placed, level.Thing{
			Kind: kind, X: at.X, Y: at.Y, Radius: random.Between(1, largest),
			Width: random.Between(1, 4*largest), Height: random.Between(1, 4*largest), AX: float64(random.IntBetween(1, 1000)),
		})
	}
	return placed
}

// room is the distance from a place to the nearest rock, by trying each.
func room(torus num.Torus, rocks []level.Thing, at num.Vec) float64 {
	nearest := math.Inf(1)
	for _, r := range rocks {
		nearest = min(nearest, torus.Between(torus.Wrap(at), num.V(r.X, r.Y)).Len()-r.Radius)
	}
	return nearest
}

func TestTheMapAgreesWithTryingEverything(t *testing.T) {
	for seed := range uint64(60) {
		random := num.NewRandom(seed, 0)
		torus, largest := num.Torus{X: random.Between(320, 3000), Y: random.Between(320, 1500)}, random.Between(5, 200)
		rocks, currents := scattered(&random, torus, "rock", random.IntBetween(1, 40), largest), scattered(&random, torus, "current", 9, largest)
		m := terrain.Of(dishWith(torus, slices.Concat(rocks, currents)))
		for range 200 {
			at, radius, push := anywhere(&random, torus), random.Between(0.5, largest), 0.0
			for _, c := range currents {
				if math.Mod(at.X-c.X+torus.X, torus.X) < c.Width && math.Mod(at.Y-c.Y+torus.Y, torus.Y) < c.Height {
					push += c.AX
				}
			}
			fits := room(torus, rocks, at) > radius
			if m.Push(at).X != push || m.Fits(at, radius) != fits {
				t.Fatalf("seed %d, at %v: the push is %v, not %v, and fits = %v", seed, at, m.Push(at), push, !fits)
			}
			water, truth := m.RockClearance(), room(torus, rocks, at)
			if water.AtLeast(at) > max(0, truth) || water.AtMost(at) < truth || water.AtLeast(at.Sub(num.V(torus.X, 0))) > 0 {
				t.Fatalf("seed %d, at %v: the room is %v, not from %v to %v", seed, at, truth, water.AtLeast(at), water.AtMost(at))
			}
			to, _ := m.Slide(at, random.Heading().Scale(3000), radius, sim.Dt)
			if fits && room(torus, rocks, to) < radius-1e-3 {
				t.Fatalf("seed %d: a slide from %v ends in a rock", seed, at)
			}
			grownAt, grown := m.Grow(at, radius, 1.2*radius)
			if fits && (room(torus, rocks, grownAt) < grown-1e-3 || grown < radius) {
				t.Fatalf("seed %d: a cell at %v grows into a rock", seed, at)
			}
		}
	}
}

// reachable floods the places, 4 px apart, at which a cell fits.
func reachable(torus num.Torus, rocks []level.Thing, from, to num.Vec, radius float64) bool {
	snap := func(p num.Vec) num.Vec { return torus.Wrap(num.V(4*math.Round(p.X/4), 4*math.Round(p.Y/4))) }
	seen := map[num.Vec]bool{}
	for open := []num.Vec{snap(from)}; len(open) > 0; {
		at := open[0]
		open = open[1:]
		if seen[at] || room(torus, rocks, at) < radius {
			continue
		}
		seen[at] = true
		open = append(open, snap(at.Add(num.V(4, 0))), snap(at.Add(num.V(-4, 0))), snap(at.Add(num.V(0, 4))), snap(at.Add(num.V(0, -4))))
	}
	return seen[snap(to)]
}

func TestFollowingTheWayArrivesWhereverAFloodDoes(t *testing.T) {
	torus, detours := num.Torus{X: 640, Y: 400}, 0
	for seed := range uint64(60) {
		random := num.NewRandom(seed, 1)
		rocks, radius := scattered(&random, torus, "rock", 34, 45), random.Between(3, 16)
		m := terrain.Of(dishWith(torus, rocks))
		at, goal := m.Free(anywhere(&random, torus), radius+6), m.Free(anywhere(&random, torus), radius+6)
		if !reachable(torus, rocks, at, goal, radius+3) {
			continue
		}
		for step := 0; !torus.Between(at, goal).Within(10); step++ {
			way := m.Way(terrain.Body{At: at, Radius: radius}, goal, 5, math.Inf(1))
			if way.Blocked || step > 300 {
				t.Fatalf("seed %d: %+v at %v, on the way to %v", seed, way, at, goal)
			}
			if step == 0 && !way.Straight {
				detours++
			}
			to, _ := m.Slide(at, way.Heading, radius, 8)
			at = torus.Wrap(to)
		}
	}
	if detours < 20 {
		t.Errorf("only %d ways were not straight", detours)
	}
}

func TestAMapFollowsItsWorldThroughARewind(t *testing.T) {
	w := dishWith(num.Torus{X: 1280, Y: 720}, nil)
	empty, here := w.Snapshot(), num.V(100, 100)
	for _, x := range []float64{100, 500, 100} {
		w.Restore(empty)
		if terrain.Of(w) != nil {
			t.Fatal("open water has a map")
		}
		archetypes.SpawnRock(w, level.Thing{X: x, Y: 100, Radius: 30})
		if terrain.Of(w).Fits(here, 5) == (x == here.X) {
			t.Errorf("the map does not have the rock at %v", x)
		}
	}
}
