package tuner

import (
	"fmt"
	"slices"
	"time"

	"tunecade/internal/session"
	"tunecade/internal/sim"
	"tunecade/internal/ui"
)

// sampleTicks is how many ticks each reading of the systems is the mean of.
const sampleTicks = 30

// timings measures the systems of a world while they are shown.
type timings struct {
	world *sim.World
	since int       // the tick at which the present sample began
	means []float64 // µs a tick, for each system; nil until the first sample is in
}

func (t *timings) stop() {
	if t.world != nil {
		t.world.Timings = nil
	}
	*t = timings{}
}

func (t *timings) measure(s *session.Session) {
	w := s.World()
	if t.world != w {
		t.stop()
		t.world, t.since, w.Timings = w, w.Tick, make([]time.Duration, len(w.Systems))
	}
	switch ticks := w.Tick - t.since; {
	case s.Paused() || ticks < 0: // a seek runs ticks that cannot be counted from here
	case ticks < sampleTicks:
		return
	default:
		t.means = t.means[:0]
		for _, total := range w.Timings {
			t.means = append(t.means, total.Seconds()*1e6/float64(ticks))
		}
	}
	t.since = w.Tick
	clear(w.Timings)
}

// show lists the systems in the order in which they run, down each column.
func (t *timings) show(u *ui.UI, r ui.Rect, s *session.Session) {
	const columnWidth, rowHeight = 200, 18.0
	t.measure(s)
	u.Fill(r, ui.Corner, ui.Sunken)
	if t.means == nil {
		placeholder(u, r, "The systems are timed while the game runs")
		return
	}
	r = r.Pad(ui.Margin, 4)
	total, slowest := 0.0, max(slices.Max(t.means), 1e-9)
	for _, mean := range t.means {
		total += mean
	}
	summary := fmt.Sprintf("%.1f µs a tick, %.2f%% of the time that it has. %d entities", total, total/(1e6*sim.Dt)*100, len(t.world.IDs()))
	r.CutTop(u.Paragraph(r.Moved(0, 2), summary, ui.Style{Colour: ui.Info}) + 4)

	columns := max(1, int(r.W/columnWidth))
	rows := (len(t.means) + columns - 1) / columns
	u.Scroll(r, "System times", float64(rows)*rowHeight, func(content ui.Rect) {
		for i, mean := range t.means {
			cell := ui.Rect{X: content.X, Y: content.Y + float64(i%rows)*rowHeight, W: content.W, H: rowHeight}.Column(i/rows, columns, 2*ui.Margin)
			bar := cell.Pad(0, 1.5)
			u.Fill(bar.CutLeft(cell.W*mean/slowest), 0, ui.Info.Alpha(0.2))
			cell = cell.Pad(4, 0)
			u.Text(cell, t.world.Systems[i].Name, ui.Style{Size: ui.Small})
			u.Text(cell, fmt.Sprintf("%.2f µs", mean), ui.Style{Size: ui.Small, Colour: ui.Muted, Align: ui.Right})
		}
	})
}
