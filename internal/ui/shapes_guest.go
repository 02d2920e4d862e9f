//go:build ebitenginevmguest

package ui

import "tunecade/internal/ui/probe"

// reportShape tells a test that has asked for shapes of one that lies in r.
func (u *UI) reportShape(s probe.Shape, r Rect) {
	if !u.tester.request.Shapes {
		return
	}
	s.Whole, s.Seen, s.Scrolls = u.Pixels(r), u.Pixels(r.Intersect(u.clip)), u.scrolling
	u.tester.report.Shapes = append(u.tester.report.Shapes, s)
}

// reportLetters is given the middle of a line's left end.
func (u *UI) reportLetters(from Point, s string, style Style) {
	size := u.measure(s, style).size
	height := 0.9 * size / u.scale // from the tops of capitals to the tails of letters
	u.reportShape(probe.Shape{Kind: probe.Letters, Name: s, Size: size}, Rect{from.X, from.Y - height/2, u.TextWidth(s, style), height})
}
