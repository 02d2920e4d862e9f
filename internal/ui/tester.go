//go:build !ebitenginevmguest && !js

package ui

// tester is a window test's way in. In an ordinary build there is none.
type tester struct{}

func (tester) connect() error                                          { return nil }
func (tester) around(elapsed float64, frame func(float64) error) error { return frame(elapsed) }
func (tester) zoom() float64                                           { return 1 }
func (tester) closing() bool                                           { return false }
func (tester) dropped() []Dropped                                      { return nil }

func (*UI) report(Rect, string, string, bool) {}

// Expose lets window tests read a number by name. In an ordinary build it does nothing.
func (*UI) Expose(string, float64) {}
