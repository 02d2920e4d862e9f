package main

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/tracing"
	"github.com/chromedp/chromedp"

	"tunecade/assets"
	"tunecade/internal/tools/windowtest"
)

// BenchmarkEditor times the editor's page while a level is opened, checked and saved. Run it with -benchtime 1x.
func BenchmarkEditor(b *testing.B) {
	var course, dish strings.Builder
	course.WriteString("game = 'infinity-run'\nfinish = 769000\n")
	dish.WriteString("game = 'cellular'\nwidth = 3200\nheight = 3200\n[[player]]\nx = 50\ny = 100\n")
	for i := range 500 {
		fmt.Fprintf(&course, "[[platform]]\nx = %d\nwidth = 1400\nheight = 140\n[[spikes]]\nx = %d\nwidth = 70\nelevation = 140\n", i*1540, i*1540+700)
	}
	for i := range 999 {
		fmt.Fprintf(&dish, "[[cell]]\nx = %d\ny = %d\nradius = %d\nvx = 20\n", i%32*100, i/32*100+50, 10+i%25)
	}
	for name, text := range map[string]string{
		"long-shot": string(must(assets.LevelText("long-shot"))(b)), "saw-and-walker": sawAndWalker, "course-1000": course.String(), "dish-1000": dish.String(),
	} {
		b.Run(name, func(b *testing.B) {
			tab := open(b, laptop, "editor.html#level=first-steps&v=1")
			tab.WaitFor("Can be beaten") // the first check and the first picture also compile code and shaders
			tab.timeFrames(b, "open", func() {
				tab.drop(windowtest.TempFile(b, "timed.toml", strings.Replace(text, "Long shot", "Timed", 1)+"# not a built-in\n"))
				tab.WaitFor("timed")
			})
			tab.timeFrames(b, "check", func() {
				for end := time.Now().Add(time.Minute); time.Now().Before(end) && (!tab.Sees("Expert bot") || tab.Sees("are playing")); {
					time.Sleep(time.Second)
				}
			})
			tab.shortcut("a")
			tab.press("ArrowRight")
			tab.WaitFor("timed *")
			tab.timeFrames(b, "save", func() {
				tab.shortcut("s")
				tab.Until("the save", func() bool { return !tab.Sees("timed *") })
			})
			b.ReportMetric(0, "ns/op")
		})
	}
}

// timeFrames reports the most processor time that the page took in one go, during which no frame can begin,
// and the longest wait for a frame by the clock.
func (b *tab) timeFrames(bench *testing.B, phase string, during func()) {
	type event struct {
		Name     string
		Pid, Tid int
		TS, Tdur float64 // µs
	}
	var events []event
	done := make(chan struct{})
	listening, stop := context.WithCancel(b.ctx)
	defer stop()
	must(0, chromedp.Listen(listening, func(heard any) {
		switch heard := heard.(type) {
		case *tracing.EventDataCollected:
			for _, raw := range heard.Value {
				var e event
				_ = json.Unmarshal(raw, &e) // what has another shape is of no use here
				events = append(events, e)
			}
		case *tracing.EventTracingComplete:
			close(done)
		}
	}))(bench)
	categories := []string{"devtools.timeline", "disabled-by-default-devtools.timeline"}
	call(b, tracing.Start, tracing.StartParams{TraceConfig: &tracing.TraceConfig{IncludedCategories: categories}})
	during()
	call(b, tracing.End, cdp.Empty{})
	<-done

	var frames []float64
	var page event
	for _, e := range events {
		if e.Name == "FireAnimationFrame" {
			frames, page = append(frames, e.TS), e
		}
	}
	slices.Sort(frames)
	var task, wait float64
	for _, e := range events {
		if e.Name == "RunTask" && e.Pid == page.Pid && e.Tid == page.Tid {
			task = max(task, e.Tdur)
		}
	}
	for i := 1; i < len(frames); i++ {
		wait = max(wait, frames[i]-frames[i-1])
	}
	bench.ReportMetric(task/1000, phase+"-task-ms")
	bench.ReportMetric(wait/1000, phase+"-frame-ms")
}

// sawAndWalker is a course whose verdict takes a long search.
const sawAndWalker = `game = "infinity-run"
finish = 1830
[[platform]]
x = 0
width = 880
height = 140
[[saw]]
x = 630
elevation = 140
travel = 220
radius = 70
[[walker]]
x = 830
elevation = 140
[[platform]]
x = 1150
width = 180
height = 210
[[spikes]]
x = 1270
elevation = 210
width = 70
[[platform]]
x = 1530
width = 500
height = 280
`
