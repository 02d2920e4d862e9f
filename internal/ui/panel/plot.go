package panel

import (
	"math"

	"tunecade/internal/ui"
	"tunecade/tuning"
)

// axis is a stretch of numbers, from a round one to a round one.
type axis struct{ low, high, tick float64 }

// axisOver returns the shortest axis of about the given number of ticks that holds low to high.
func axisOver(low, high, ticks float64) axis {
	rough := (high - low) / ticks
	power := math.Pow(10, math.Floor(math.Log10(rough)))
	tick := 10 * power
	for _, multiple := range []float64{5, 2, 1} {
		if multiple*power >= rough {
			tick = multiple * power
		}
	}
	return axis{math.Floor(low/tick) * tick, math.Ceil(high/tick) * tick, tick}
}

func (a axis) share(v float64) float64 { return (v - a.low) / (a.high - a.low) }

func (a axis) ticks() []float64 {
	var ticks []float64
	for i := 0.0; a.low+i*a.tick <= a.high+a.tick/100; i++ {
		ticks = append(ticks, a.low+i*a.tick)
	}
	return ticks
}

// plot is a rectangle with two axes.
type plot struct {
	ui.Rect
	x, y axis
}

// inside is the part of a chart's frame that is left by the labels of its axes.
func inside(frame ui.Rect) ui.Rect {
	return ui.Rect{X: frame.X + 44, Y: frame.Y + 12, W: max(1, frame.W-62), H: max(1, frame.H-32)}
}

func (p plot) place(x, y float64) ui.Point {
	return ui.Point{X: p.X + p.W*p.x.share(x), Y: p.Bottom() - p.H*p.y.share(y)}
}

func (p plot) read(at ui.Point) tuning.Point {
	return tuning.Point{X: p.x.low + (at.X-p.X)/p.W*(p.x.high-p.x.low), Y: p.y.low + (p.Bottom()-at.Y)/p.H*(p.y.high-p.y.low)}
}

// trace is a curve from edge to edge.
func (p plot) trace(c tuning.Curve) []ui.Point {
	points := []ui.Point{p.place(p.x.low, c.At(p.x.low))}
	for _, corner := range c {
		if corner.X > p.x.low && corner.X < p.x.high {
			points = append(points, p.place(corner.X, corner.Y))
		}
	}
	return append(points, p.place(p.x.high, c.At(p.x.high)))
}

// grid draws the ticks with their numbers, each followed by its axis's suffix.
func (p plot) grid(u *ui.UI, xSuffix, ySuffix string) {
	line, label := ui.Border.Alpha(0.45), ui.Style{Size: 10.5, Colour: ui.Faint, Align: ui.Centre}
	for _, x := range p.x.ticks() {
		at := p.place(x, p.y.low)
		u.Fill(ui.Rect{X: at.X, Y: p.Y, W: 1, H: p.H}, 0, line)
		u.Text(ui.Around(at, 60, 14).Moved(0, 11), rounded(x)+xSuffix, label)
	}
	label.Align = ui.Right
	for _, y := range p.y.ticks() {
		at := p.place(p.x.low, y)
		u.Fill(ui.Rect{X: p.X, Y: at.Y, W: p.W, H: 1}, 0, line)
		u.Text(ui.Around(at, 40, 14).Moved(-26, 0), rounded(y)+ySuffix, label)
	}
}
