package replay

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"tunecade/internal/games"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

// longRun reaches a length as a stubborn designer would: by rewinding from each death and trying again.
func longRun(spec games.Spec, ticks int) *Run {
	r := Record(spec)
	if _, err := spec.Bots("perfect"); err == nil {
		play(r, "perfect", ticks)
	}
	for try := 0; r.Length() < ticks && try < 300; try++ {
		r.Seek(r.Length() - 60*(1+try%5))
		spec.Seed++
		for w, seats := r.World(), must(spec.Bots("expert")); !w.Over() && w.Tick < ticks; {
			r.Step(w.Poll(seats...))
		}
	}
	return r
}

// measure reports the 99th percentile as well as the mean, since it is the slow calls that drop a frame.
func measure(b *testing.B, r *Run, call func(random *rand.Rand)) {
	random := rand.New(rand.NewPCG(1, 1))
	var times []time.Duration
	for b.Loop() {
		began := time.Now()
		call(random)
		times = append(times, time.Since(began))
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(float64(r.Memory())/(1<<20), "snapshot-MB")
	b.ReportMetric(sim.Seconds(r.Length()), "run-s")
}

func BenchmarkRewind(b *testing.B) {
	swarm := specOf("cellular")
	swarm.Tuning = must(tuning.Builtin("swarm"))
	for name, spec := range map[string]games.Spec{"runner": specOf("infinity-run"), "cellular": specOf("cellular"), "swarm": swarm} {
		b.Run(name, func(b *testing.B) {
			r := longRun(spec, sim.Ticks(600))
			b.Run("seek", func(b *testing.B) {
				measure(b, r, func(random *rand.Rand) { r.Seek(random.IntN(r.Length())) })
			})
			b.Run("fresh", func(b *testing.B) { // a frame of a seek to the end of a replay that has just been opened
				rec := r.Recording()
				watched := Watch(rec)
				measure(b, r, func(*rand.Rand) {
					if watched.Approach(watched.Length()) {
						watched = Watch(rec)
					}
				})
			})
			b.Run("trail", func(b *testing.B) {
				r.Seek(r.Length() / 2)
				measure(b, r, func(*rand.Rand) { r.Retune(new(*spec.Tuning)); r.Trail() })
			})
		})
	}
}
