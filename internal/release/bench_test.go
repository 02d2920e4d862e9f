package main

import (
	"fmt"
	"testing"
	"time"

	"tunecade/internal/games"
	"tunecade/internal/tools/windowtest"
	"tunecade/tuning"
)

// BenchmarkPlay times the same games on the desktop and in Chromium, at 1280x720. Run it with -benchtime 1x.
func BenchmarkPlay(b *testing.B) {
	type scene struct{ game, preset string }
	var scenes []scene
	for _, game := range games.Catalogue {
		scenes = append(scenes, scene{game.ID, tuning.DefaultName})
	}
	for _, s := range append(scenes, scene{games.Cellular.ID, "swarm"}) {
		b.Run(s.game+"/"+s.preset+"/desktop", func(b *testing.B) {
			windowtest.Build(b, "tunecade/cmd/play")
			began := time.Now()
			d := windowtest.StartOnDesktop(b, "tunecade/cmd/play", windowtest.Options{Args: []string{"--game", s.game, "--preset", s.preset, "--seed", "1"}})
			d.Until("the first picture", func() bool { return d.Value("frames") > 0 })
			b.ReportMetric(float64(time.Since(began).Milliseconds()), "start-ms")
			reportFrames(b, d.Screen)
		})
		b.Run(s.game+"/"+s.preset+"/browser", func(b *testing.B) {
			tab := open(b, device{1280, 720, 1, false}, fmt.Sprintf("#game=%s&seed=1&preset=%s&v=1", s.game, s.preset))
			b.ReportMetric(eval[float64](tab, "performance.getEntriesByName('first picture')[0].startTime"), "start-ms")
			tab.click("Play")
			reportFrames(b, tab.Screen)
		})
	}
}

// reportFrames gives the time from one frame to the next, and how much of it is the program's own work.
func reportFrames(b *testing.B, s *windowtest.Screen) {
	s.Until("the game to settle", func() bool { return s.Value("tick") > 30 })
	began, frames, busy := time.Now(), s.Value("frames"), s.Value("busy")
	time.Sleep(2500 * time.Millisecond) // about as long as an idle runner lasts
	frames, busy = s.Value("frames")-frames, s.Value("busy")-busy
	b.ReportMetric(1000*time.Since(began).Seconds()/frames, "frame-ms")
	b.ReportMetric(1000*busy/frames, "work-ms")
	b.ReportMetric(0, "ns/op")
}
