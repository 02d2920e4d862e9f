package replay

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"testing"

	"tunecade/internal/games"
	"tunecade/internal/sim"
)

// tinker plays on for some ticks as a designer would: every few seconds, and after each death, it rewinds,
// changes some values and looks at the trail. With restarts it begins a new run at each death instead.
func tinker(r *Run, ticks int, restarts bool, random *rand.Rand) *Run {
	for spec := r.Spec(); ticks > 0; {
		spec.Seed = random.Uint64()
		w, seats := r.World(), must(spec.Bots("novice"))
		for end := max(0, ticks-sim.Ticks(10)); ticks > end && !w.Over(); ticks-- {
			r.Step(w.Poll(seats...))
		}
		if w.Over() && restarts {
			r = recordFrugally(spec)
			continue
		}
		r.Seek(w.Tick - 1 - random.IntN(sim.Ticks(6)))
		r.Retune(must(spec.Tuning.With(fmt.Sprint("jump.velocity=", 1000+random.IntN(200)), fmt.Sprint("cell.thrust=", 1600+random.IntN(400)))))
		r.Trail()
	}
	return r
}

// recordFrugally has a cap on snapshots that is reached within a minute or two.
func recordFrugally(spec games.Spec) *Run {
	r := Record(spec)
	r.SetMemory(128 << 10)
	return r
}

// unexplained is the live heap less what the runs are meant to hold: snapshots, and 3 bytes for each recorded tick.
func unexplained(runs ...*Run) int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	bytes := int(stats.HeapAlloc)
	for _, r := range runs {
		bytes -= r.Memory() + 3*r.Length()
	}
	return bytes
}

func TestAnHourOfTinkeringLeavesMemoryFlat(t *testing.T) {
	const allowance = 512 << 10 // for edits and spare capacity; a leak of one word a tick would be over twice this
	forEachGame(t, func(t *testing.T, spec games.Spec) {
		if spec.Game == games.Cellular {
			spec.Start = 10 // so that the terrain's working space is there at both measurements
		}
		random := rand.New(rand.NewPCG(1, 1))
		lasting, restarted := recordFrugally(spec), recordFrugally(spec)
		after := func(minutes float64) int {
			lasting = tinker(lasting, sim.Ticks(60*minutes*0.8), false, random)
			restarted = tinker(restarted, sim.Ticks(60*minutes*0.2), true, random)
			return unexplained(lasting, restarted)
		}
		early, late := after(5), after(55)
		if t.Logf("the rest of the heap grew by %d KB, with %d ticks recorded", (late-early)>>10, lasting.Length()); late-early > allowance {
			t.Errorf("the rest of the heap went from %d to %d bytes", early, late)
		}
	})
}
