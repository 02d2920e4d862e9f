package playtest

import (
	"math"
	"math/rand/v2"
	"testing"

	"tunecade/tuning"
)

// searched runs a search on a formula in place of a game.
func searched(fields []tuning.Field, misses func(turns vector) vector) *search {
	s := &search{play: func(t *Trial) (err error) {
		t.Tuning, t.misses = tuning.Default(), misses(t.turns)
		for _, setting := range t.Values {
			t.Tuning, err = setting.Field.WithCurve(t.Tuning, setting.Value)
			if err != nil {
				return err
			}
		}
		return nil
	}}
	s.run(tuning.Default(), fields)
	return s
}

// leastOnGrid is the least change, among all the turns of three dials, whose misses are within the aim.
func leastOnGrid(misses func(vector) vector) float64 {
	least, turns := math.Inf(1), make(vector, 3)
	const reach, step = 0.6, 0.02
	for turns[0] = -reach; turns[0] <= reach; turns[0] += step {
		for turns[1] = -reach; turns[1] <= reach; turns[1] += step {
			for turns[2] = -reach; turns[2] <= reach; turns[2] += step {
				if turns.length() < least && misses(turns).largest() <= fitAim {
					least = turns.length()
				}
			}
		}
	}
	return least
}

func TestTheSearchChangesAsLittleAsABruteForceGrid(t *testing.T) {
	fields := fieldsOf(t, "jump.velocity", "jump.gravity", "pace.minimum")
	random := rand.New(rand.NewPCG(1, 2))
	some := func(size float64) vector {
		return vector{size * (2*random.Float64() - 1), size * (2*random.Float64() - 1), size * (2*random.Float64() - 1)}
	}
	for round := range 60 {
		// Each target is a bent slope through one hidden point. Every other round it levels off, as a finish rate does.
		hidden, targets := some(0.4), 1+round%3
		var slopes, bends []vector
		for range targets {
			slopes, bends = append(slopes, some(2.5)), append(bends, some(0.8))
		}
		misses := func(turns vector) (all vector) {
			for i := range targets {
				height := func(at vector) float64 { return slopes[i].dot(at) + bends[i].dot(at)*bends[i].dot(at) }
				miss := height(turns) - height(hidden)
				if round%2 == 1 {
					miss = math.Tanh(miss)
				}
				all = append(all, miss)
			}
			return all
		}
		s := searched(fields, misses)
		best, least := s.best(), min(hidden.length(), leastOnGrid(misses))
		if !s.reached() || best.Change() > 1.05*least+0.01 || len(s.trials) > 150 {
			t.Errorf("round %d: it misses by %.3f with a change of %.3f after %d trials; the grid needs %.3f", round, best.misses, best.Change(), len(s.trials), least)
		}
	}
}

func TestTheSearchLeavesAloneWhatNeedNotChange(t *testing.T) {
	fields := fieldsOf(t, "jump.velocity", "jump.gravity", "terrain.most_alike")
	met := searched(fields, func(turns vector) vector { return vector{0.015 + turns[0]} })
	if len(met.trials) != 1 {
		t.Errorf("a target that was already met took %d trials", len(met.trials))
	}
	best := searched(fields, func(turns vector) vector { return vector{0.3 - turns[1]} }).best()
	if best.Values[0].Changed() || best.Values[2].Changed() || math.Abs(best.turns[1]-0.3) > fitAim+fitSlack {
		t.Errorf("only gravity matters, and the turns are %v", best.turns)
	}
}

func TestTheSearchCrossesGroundWhereNoValueHelpsAlone(t *testing.T) {
	s := searched(fieldsOf(t, "jump.velocity", "jump.gravity"), func(turns vector) vector {
		return vector{max(-1, 5*min(turns[0], -turns[1])-1.5)}
	})
	if best := s.best(); !s.reached() || best.Change() > 0.45 {
		t.Errorf("turns of %v miss by %v; 0.3 and -0.3 hit", best.turns, best.misses)
	}
}

func TestOutOfReachTheSearchGivesTheNearest(t *testing.T) {
	s := searched(fieldsOf(t, "jump.cut", "terrain.flip_share"), func(turns vector) vector { return vector{3 - turns[0] + turns[1]} })
	if jump := s.best().Tuning; s.reached() || jump.Jump.Cut != 1 || jump.Terrain.FlipShare != 0 {
		t.Errorf("the nearest is at both ends, not at %v", s.best().turns)
	}
}
