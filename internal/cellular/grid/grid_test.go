package grid_test

import (
	"slices"
	"testing"

	"tunecade/archetypes"
	"tunecade/internal/cellular/grid"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

// A scene is cells that drift, and to which anything may happen between two ticks.
type scene struct {
	*sim.World
	random num.Random
	torus  num.Torus
	saved  []*sim.Snapshot
}

// newScene has mostly small cells, with some as large as the torus and some on its seam. Every tenth has a pile.
func newScene(seed uint64) *scene {
	s := &scene{World: sim.NewWorld(seed, tuning.Default(), nil, nil), random: num.NewRandom(seed, 0)}
	s.resize()
	for i := range s.random.IntBetween(0, 90) {
		cell := s.draw()
		if seed%10 == 0 {
			cell.X, cell.Y = float64(i%8), 100
		}
		archetypes.SpawnRival(s.World, cell)
	}
	return s
}

func (s *scene) resize() {
	s.torus = num.Torus{X: s.random.Between(320, 3000), Y: s.random.Between(320, 1000)}
}

func (s *scene) draw() level.Thing {
	r := &s.random
	velocity := r.Heading().Scale([]float64{0, 20, 100, 1200}[r.IntBetween(0, 3)])
	cell := level.Thing{X: r.Between(0, s.torus.X), Y: r.Between(0, s.torus.Y), Radius: float64(r.IntBetween(1, 30)), VX: velocity.X, VY: velocity.Y}
	if r.Chance(0.01) {
		cell.Radius = r.Between(100, 3000)
	}
	if r.Chance(0.05) {
		cell.X = 0
	}
	return cell
}

// step makes a few changes, and moves the cells.
func (s *scene) step() []archetypes.Cell {
	for s.random.Chance(0.5) {
		s.change()
	}
	cells := archetypes.Cells.In(s.World)
	for _, c := range cells {
		c.Position.Vec = s.torus.Wrap(c.Position.Add(c.Velocity.Scale(sim.Dt)))
	}
	return cells
}

func (s *scene) change() {
	cells, other, chance := archetypes.Cells.In(s.World), s.draw(), s.random.IntBetween(0, 40)
	if len(cells) == 0 || chance > 32 {
		archetypes.SpawnRival(s.World, other)
		return
	}
	switch c := cells[s.random.IntBetween(0, len(cells)-1)]; {
	case chance == 0:
		s.resize()
	case chance == 1 && len(s.saved) > 0:
		s.Restore(s.saved[s.random.IntBetween(0, len(s.saved)-1)])
	case chance < 5:
		s.saved = append(s.saved, s.Snapshot())
	case chance < 10:
		c.Position.Vec = num.V(other.X, other.Y)
	case chance < 15:
		c.Velocity.Vec = num.V(other.VX, other.VY)
	case chance < 22:
		c.R += s.random.Between(0, 6)
	default:
		s.Remove(c.ID)
		s.Sweep()
	}
}

// touching tries every other cell against one.
func (s *scene) touching(cells []archetypes.Cell, i int) (found []int32) {
	for j := range cells {
		if j != i && grid.Touched(s.torus, cells[i], cells[j]) {
			found = append(found, int32(j))
		}
	}
	return found
}

func TestNeighboursAgreeWithTryingEveryPairWhateverHappens(t *testing.T) {
	var near grid.Neighbours // it is not told of a new scene either
	touches, falseAlarms := 0, 0
	for seed := range uint64(80) {
		s := newScene(seed)
		for tick := range 120 {
			cells := s.step()
			near.Update(s.torus, cells)
			crowded := near.Crowded(cells, nil)
			for i, c := range cells {
				want, got := s.touching(cells, i), near.Near(int32(i), nil)
				got = slices.DeleteFunc(got, func(j int32) bool { return !grid.Touched(s.torus, c, cells[j]) })
				slices.Sort(got)
				eats := slices.ContainsFunc(want, func(j int32) bool { return cells[j].R < c.R })
				listed := slices.Contains(crowded, int32(i))
				if !slices.Equal(got, want) || eats && !listed {
					t.Fatalf("seed %d, tick %d: cell %d touches %v, but finds %v, and crowded = %v", seed, tick, i, want, got, listed)
				}
				if eats {
					touches++
				} else if listed {
					falseAlarms++
				}
			}
		}
	}
	if falseAlarms > touches/4 {
		t.Errorf("%d false alarms to %d touches", falseAlarms, touches)
	}
}

func TestADishThatIsFilledAgainGetsBucketsToMatch(t *testing.T) {
	var near grid.Neighbours
	s := &scene{World: sim.NewWorld(1, tuning.Default(), nil, nil), random: num.NewRandom(1, 0), torus: num.Torus{X: 16000, Y: 9000}}
	for _, added := range []int{3, 2000} {
		for range added {
			archetypes.SpawnRival(s.World, level.Thing{X: s.random.Between(0, s.torus.X), Y: s.random.Between(0, s.torus.Y), Radius: 5})
		}
		near.Update(s.torus, archetypes.Cells.In(s.World))
	}
	if near.BucketCount() < 1000 {
		t.Errorf("2,003 cells share %d buckets", near.BucketCount())
	}
}

func TestHiddenCellsSearchButAreNotFoundUntilTheNextUpdate(t *testing.T) {
	odd := func(i int32) bool { return i%2 == 1 }
	for seed := range uint64(40) {
		var near grid.Neighbours
		s := newScene(seed)
		cells := s.step()
		searchAll := func() (found [][]int32) {
			for i := range cells {
				found = append(found, near.Near(int32(i), nil))
			}
			return found
		}
		near.Update(s.torus, cells)
		before := searchAll()
		near.Hide(odd)
		hidden := searchAll()
		near.Update(s.torus, cells)
		for i, after := range searchAll() {
			if !slices.Equal(after, before[i]) || !slices.Equal(hidden[i], slices.DeleteFunc(slices.Clone(after), odd)) {
				t.Fatalf("seed %d: cell %d finds %v, then %v, then %v", seed, i, before[i], hidden[i], after)
			}
		}
	}
}

func TestPackingAgreesWithTryingEveryPair(t *testing.T) {
	for seed := range uint64(200) {
		s := newScene(seed)
		cells := archetypes.Cells.In(s.World)
		packing := grid.NewPacking(s.torus, len(cells), 1)
		var added []archetypes.Cell
		for _, c := range cells {
			want := !slices.ContainsFunc(added, func(o archetypes.Cell) bool {
				return s.torus.Between(c.Position.Vec, o.Position.Vec).Within(c.R + o.R)
			})
			if packing.Fits(c.Position.Vec, c.R) != want {
				t.Fatalf("seed %d: the cell at %v fits = %v", seed, c.Position, !want)
			}
			if want {
				packing.Add(c.Position.Vec, c.R)
				added = append(added, c)
			}
		}
	}
}
