package tuner_test

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/playtest"
	"tunecade/internal/tools/windowtest"
)

func medianMilliseconds(times []time.Duration) float64 {
	slices.Sort(times)
	return times[len(times)/2].Seconds() * 1000
}

// BenchmarkFrame times whole frames of the real program, pixels included, with the panel and without.
// The two take turns, so that whatever else the machine is doing falls on both.
func BenchmarkFrame(b *testing.B) {
	for _, game := range []string{"infinity-run", "cellular"} {
		b.Run(game, func(b *testing.B) {
			w := tune(b, "--game", game)
			w.Click("Pause")
			forecastOf(w, playtest.ForecastRuns)
			var times [2][]time.Duration // open, closed
			for b.Loop() {
				w.Click("Restart")
				for i := range times {
					for range 10 {
						began := time.Now()
						w.Frames(1)
						w.Draw()
						times[i] = append(times[i], time.Since(began))
					}
					w.Press(ebiten.KeyF1)
				}
			}
			open, closed := medianMilliseconds(times[0]), medianMilliseconds(times[1])
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(open, "ms/open")
			b.ReportMetric(closed, "ms/closed")
			b.ReportMetric(open/closed, "times")
		})
	}
}

// BenchmarkEditToCurve times the forecast from Enter in a text box to the first new curve on the screen, and to
// the first of 20 runs. Frames go on at 60 a second meanwhile; they are not drawn, as that is a graphics card's work.
func BenchmarkEditToCurve(b *testing.B) {
	w := tune(b, "--game", "infinity-run")
	w.Click("Pause")
	var first, twenty, frames []time.Duration
	for velocity := 1081; b.Loop(); velocity++ {
		w.Click("jump.velocity value")
		w.Type(strconv.Itoa(velocity))
		began := time.Now()
		w.Press(ebiten.KeyEnter)
		until := func(runs float64) time.Duration {
			for w.Value("novice runs") < runs {
				time.Sleep(time.Second / 60)
				before := time.Now()
				w.Frames(1)
				frames = append(frames, time.Since(before))
			}
			return time.Since(began)
		}
		first, twenty = append(first, until(1)), append(twenty, until(20))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(medianMilliseconds(first), "ms/first-curve")
	b.ReportMetric(medianMilliseconds(twenty), "ms/20-runs")
	b.ReportMetric(slices.Max(frames).Seconds()*1000, "ms/slowest-update")
}

// BenchmarkOutsideEdit times a change from its write to the frame that has it.
func BenchmarkOutsideEdit(b *testing.B) {
	path := windowtest.TempFile(b, "moon.toml", moon)
	w := tuneOnTheFlat(b, "--preset", path)
	for velocity := 901; b.Loop(); velocity++ {
		windowtest.WriteFile(b, path, moonWith("900", strconv.Itoa(velocity)))
		for ; shown(w, "jump.velocity") != strconv.Itoa(velocity); w.Frames(1) {
			time.Sleep(time.Second / 60)
		}
	}
}
