package ui

import "tunecade/internal/axis"

// A Plot is a rectangle with two axes.
type Plot struct {
	Rect
	Across, Up axis.Axis
}

// PlotIn is the part of a chart's frame that is left by the labels of its axes.
func PlotIn(frame Rect, across, up axis.Axis) Plot {
	return Plot{Rect{frame.X + 44, frame.Y + 12, max(1, frame.W-62), max(1, frame.H-32)}, across, up}
}

// Place is where a pair of values lies.
func (p Plot) Place(x, y float64) Point {
	return Point{X: p.X + p.W*p.Across.Share(x), Y: p.Bottom() - p.H*p.Up.Share(y)}
}

// Read is the inverse of [Plot.Place].
func (p Plot) Read(at Point) Point {
	return Point{X: p.Across.At((at.X - p.X) / p.W), Y: p.Up.At((p.Bottom() - at.Y) / p.H)}
}

// Grid draws the ticks with their numbers, each followed by its axis's suffix.
func (p Plot) Grid(u *UI, xSuffix, ySuffix string) {
	line, label := Border.Alpha(0.45), Style{Size: 10.5, Colour: Faint, Align: Centre}
	for _, x := range p.Across.Ticks() {
		at := p.Place(x, p.Up.Low)
		u.Fill(Rect{X: at.X, Y: p.Y, W: 1, H: p.H}, 0, line)
		u.Text(Around(at, 60, 14).Moved(0, 11), Rounded(x)+xSuffix, label)
	}
	label.Align = Right
	for _, y := range p.Up.Ticks() {
		at := p.Place(p.Across.Low, y)
		u.Fill(Rect{X: p.X, Y: at.Y, W: p.W, H: 1}, 0, line)
		u.Text(Around(at, 40, 14).Moved(-26, 0), Rounded(y)+ySuffix, label)
	}
}
