package ui

import "github.com/hajimehoshi/ebiten/v2"

// wheelNotches converts a browser's wheel, which counts pixels.
func wheelNotches() (x, y float64) {
	const pixelsPerNotch = 100
	x, y = ebiten.Wheel()
	return x / pixelsPerNotch, y / pixelsPerNotch
}
