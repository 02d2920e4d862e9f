package games_test

import (
	"slices"
	"sync"
	"testing"

	"tunecade/internal/games"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

func TestOneSeedGivesOneHashInParallelWorlds(t *testing.T) {
	forEachGame(t, func(t *testing.T, g *games.Game) {
		values := tuning.Default()
		var hashes [8]uint64
		var all sync.WaitGroup
		for i := range hashes {
			all.Go(func() {
				hashes[i] = play(t, games.Spec{Game: g, Seed: uint64(i % 2), Tuning: values}, "expert", 20).Hash()
			})
		}
		all.Wait()
		for i, hash := range hashes {
			if hash != hashes[i%2] || hash == hashes[1-i%2] {
				t.Fatalf("seeds 0 and 1 in turn gave the hashes %x", hashes)
			}
		}
	})
}

func TestARestoredWorldStepsTheSame(t *testing.T) {
	forEachGame(t, func(t *testing.T, g *games.Game) {
		spawned, removed := false, false
		for seed := range uint64(10) {
			spec := games.Spec{Game: g, Seed: seed, Tuning: tuning.Default()}
			w, players := play(t, spec, "expert", 2), seats(t, spec, "expert")
			saved, before, clone := w.Snapshot(), slices.Clone(w.IDs()), w.Clone()
			var inputs []sim.Inputs
			var hashes []uint64
			for range sim.Ticks(40) {
				inputs = append(inputs, w.Poll(players...))
				w.Step(inputs[len(inputs)-1])
				hashes = append(hashes, w.Hash())
			}
			spawned = spawned || slices.Max(w.IDs()) > slices.Max(before)
			removed = removed || slices.ContainsFunc(before, func(id sim.ID) bool { return w.Kind(id) == "" })

			w.Restore(saved)
			for i, in := range inputs {
				w.Step(in)
				if clone.Step(in); w.Hash() != hashes[i] || clone.Hash() != hashes[i] {
					t.Fatalf("seed %d differs %d ticks after the snapshot", seed, i+1)
				}
			}
		}
		if !spawned || !removed {
			t.Errorf("the runs prove little: spawned = %v, removed = %v", spawned, removed)
		}
	})
}

// A steady tick is one that spawns nothing. It may well remove something.
func TestASteadyTickAllocatesNothing(t *testing.T) {
	for _, g := range games.Catalogue {
		spec := games.Spec{Game: g, Seed: 3, Tuning: tuning.Default()}
		w, players := spec.NewWorld(), seats(t, spec, "expert")
		var inputs []sim.Inputs
		start, steady := w.Snapshot(), 0
		for !w.Over() && w.Tick < sim.Ticks(10) { // also grows the world's buffers
			inputs = append(inputs, w.Poll(players...))
			w.Step(inputs[len(inputs)-1])
		}
		w.Restore(start)
		for pair := range slices.Chunk(inputs[:len(inputs)&^1], 2) {
			newest := slices.Max(w.IDs())
			// AllocsPerRun calls once to warm up, then once to count.
			allocs := testing.AllocsPerRun(1, func() { w.Step(pair[w.Tick%2]) })
			if slices.Max(w.IDs()) > newest {
				continue
			}
			if steady++; allocs > 0 {
				t.Errorf("%s: tick %d made %v allocations", g.ID, w.Tick, allocs)
			}
		}
		if steady < 100 {
			t.Errorf("%s: only %d steady ticks", g.ID, steady)
		}
	}
}
