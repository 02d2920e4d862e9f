//go:build ebitenginevmguest || js

package ui

import "tunecade/internal/ui/probe"

func (u *UI) report(r Rect, name, text string, focused bool) {
	r = r.Intersect(u.clip)
	if !r.Empty() && name+text != "" {
		u.tester.report.Items = append(u.tester.report.Items, probe.Item{
			Name: name, Text: text, Focused: focused,
			X: r.X * u.scale, Y: r.Y * u.scale, W: r.W * u.scale, H: r.H * u.scale,
		})
	}
}

// Expose lets window tests read a number by name.
func (u *UI) Expose(name string, value float64) { u.tester.report.Values[name] = value }
