package main

import (
	"flag"
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"tunecade/internal/playtest"
	"tunecade/internal/ui/probe"
)

var (
	otherSite = flag.String("site", "", "a folder that holds the site to time, such as another release's")
	patience  = flag.Duration("patience", 2*time.Minute, "how long to wait for a forecast; the time of the rest is then projected")
)

// forecastTimes are in ms, from the click that opens the panel.
type forecastTimes struct {
	FirstCurves  float64 // 0 if they never came
	Runs, RunsAt float64 // the most that every bot had played, and since when
	// These leave out the panel's first pictures, which are slow whatever the bots do.
	Frames, Dropped, LongestGap, LongestTask float64
}

// timeForecast follows the next click. A browser reports only tasks of over 50 ms, so the gaps between frames are kept too.
const timeForecast = `window.timed = new Promise((resolve) => addEventListener("mouseup", () => {
	const began = performance.now(), times = { FirstCurves: 0, Runs: 0, RunsAt: 0, Frames: 0, Dropped: 0, LongestGap: 0, LongestTask: 0 };
	let frames = 0, last, settled = Infinity;
	requestAnimationFrame(function frame(now) {
		if (++frames === 5) settled = performance.now();
		if (frames > 6) {
			times.Frames++;
			times.Dropped += Math.max(0, Math.round((now - last) / (1000 / 60)) - 1);
			times.LongestGap = Math.max(times.LongestGap, now - last);
		}
		last = now;
		requestAnimationFrame(frame);
	});
	new PerformanceObserver((tasks) => tasks.getEntries().forEach((task) => {
		if (task.startTime > settled) times.LongestTask = Math.max(times.LongestTask, task.duration);
	})).observe({ type: "longtask" });
	setInterval(() => {
		const { Items, Values } = JSON.parse(%s()), since = performance.now() - began;
		if (Items.filter((item) => item.Name.startsWith("Watch the worst")).length === 3) times.FirstCurves ||= since;
		if (Values["forecast runs"] > times.Runs) Object.assign(times, { Runs: Values["forecast runs"], RunsAt: since });
		if (times.FirstCurves && times.Runs >= %d || since > %d) resolve(times);
	}, 100);
}, { once: true, capture: true })), null`

// timedTab fills no pixels, since Chromium draws in software here and would take the cores that a graphics card leaves free.
func timedTab(b *testing.B, fragment string) *tab {
	files := os.DirFS(*otherSite)
	if *otherSite == "" {
		files = site(b)
	}
	tab := newTab(b, device{1280, 720, 0.25, false}, files, undrawn)
	tab.load(chromedp.Navigate(tab.address + fragment))
	return tab
}

// BenchmarkForecast times the forecast in Chromium, from the opening of the panel. Run it with -benchtime 1x.
func BenchmarkForecast(b *testing.B) {
	for _, scene := range []struct {
		game, preset string
		runs         int // to wait for
	}{
		{"infinity-run", "classic", playtest.ForecastRuns}, {"infinity-run", "default", playtest.ForecastRuns},
		{"cellular", "classic", playtest.ForecastRuns}, {"cellular", "default", playtest.ForecastRuns}, {"cellular", "swarm", 0},
	} {
		b.Run(scene.game+"/"+scene.preset, func(b *testing.B) {
			tab := timedTab(b, fmt.Sprintf("#game=%s&seed=1&preset=%s&v=1", scene.game, scene.preset))
			tune := tab.at("Tune", 0.5)
			tab.frames(30)
			eval[any](tab, timeForecast, probe.PageFunction, scene.runs, patience.Milliseconds())
			tab.do(chromedp.MouseClickXY(tune.X, tune.Y))
			times := eval[forecastTimes](tab, "timed")
			b.ReportMetric(times.FirstCurves, "first-ms")
			if scene.runs > 0 {
				b.ReportMetric(times.Runs, "runs")
				b.ReportMetric(times.RunsAt*playtest.ForecastRuns/times.Runs, "full-ms")
			}
			b.ReportMetric(100*times.Dropped/(times.Frames+times.Dropped), "%dropped")
			b.ReportMetric(times.LongestGap, "gap-ms")
			b.ReportMetric(times.LongestTask, "task-ms")
			b.ReportMetric(0, "ns/op")
		})
	}
}
