package main

import (
	"fmt"
	"strings"
	"testing"

	"tunecade/assets"
	"tunecade/internal/tools/windowtest"
)

// BenchmarkMap scrolls through a pack of copies of a built-in course, so that each picture has a new row of thumbnails.
func BenchmarkMap(b *testing.B) {
	course, _ := assets.LevelText("rush-hour")
	for _, count := range []int{10, 500} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			var files, list []string
			for i := range count {
				files, list = append(files, fmt.Sprint(i, ".toml"), string(course)), append(list, fmt.Sprintf("'%d.toml'", i))
			}
			dir := packFolder(b, append(files, "pack.toml", "[[chapter]]\nlevels = ["+strings.Join(list, ", ")+"]\n")...)
			w := windowtest.Start(b, program, windowtest.Options{Args: []string{"--mute", "--pack", dir}})
			road := w.Find("Level map").Centre()
			w.Picture()
			w.Frames(1)
			busy, frames := w.Value("busy"), w.Value("frames")
			for b.Loop() {
				w.Wheel(road, -5)
				w.Picture()
			}
			w.Frames(1)
			b.ReportMetric(1000*(w.Value("busy")-busy)/(w.Value("frames")-frames), "ms/frame")
		})
	}
}
