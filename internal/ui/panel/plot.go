package panel

import (
	"tunecade/internal/axis"
	"tunecade/internal/ui"
	"tunecade/tuning"
)

// plot is a rectangle with two axes.
type plot struct {
	ui.Rect
	x, y axis.Axis
}

// inside is the part of a chart's frame that is left by the labels of its axes.
func inside(frame ui.Rect) ui.Rect {
	return ui.Rect{X: frame.X + 44, Y: frame.Y + 12, W: max(1, frame.W-62), H: max(1, frame.H-32)}
}

func (p plot) place(x, y float64) ui.Point {
	return ui.Point{X: p.X + p.W*p.x.Share(x), Y: p.Bottom() - p.H*p.y.Share(y)}
}

func (p plot) read(at ui.Point) tuning.Point {
	return tuning.Point{X: p.x.At((at.X - p.X) / p.W), Y: p.y.At((p.Bottom() - at.Y) / p.H)}
}

// trace is a curve from edge to edge.
func (p plot) trace(c tuning.Curve) []ui.Point {
	points := []ui.Point{p.place(p.x.Low, c.At(p.x.Low))}
	for _, corner := range c {
		if corner.X > p.x.Low && corner.X < p.x.High {
			points = append(points, p.place(corner.X, corner.Y))
		}
	}
	return append(points, p.place(p.x.High, c.At(p.x.High)))
}

// grid draws the ticks with their numbers, each followed by its axis's suffix.
func (p plot) grid(u *ui.UI, xSuffix, ySuffix string) {
	line, label := ui.Border.Alpha(0.45), ui.Style{Size: 10.5, Colour: ui.Faint, Align: ui.Centre}
	for _, x := range p.x.Ticks() {
		at := p.place(x, p.y.Low)
		u.Fill(ui.Rect{X: at.X, Y: p.Y, W: 1, H: p.H}, 0, line)
		u.Text(ui.Around(at, 60, 14).Moved(0, 11), rounded(x)+xSuffix, label)
	}
	label.Align = ui.Right
	for _, y := range p.y.Ticks() {
		at := p.place(p.x.Low, y)
		u.Fill(ui.Rect{X: p.X, Y: at.Y, W: p.W, H: 1}, 0, line)
		u.Text(ui.Around(at, 40, 14).Moved(-26, 0), rounded(y)+ySuffix, label)
	}
}
