//go:build !ebitenginevmguest

package ui

import "tunecade/internal/ui/probe"

func (*UI) reportShape(probe.Shape, Rect)      {}
func (*UI) reportLetters(Point, string, Style) {}
