package art

import (
	"image"

	"git.sr.ht/~sbinet/gg"
)

// Icon paints the window icon, 128 pixels square: the runner's helmet over a tuning slider.
func Icon() image.Image {
	const size, zoom = 128, 3.2
	p := pen{gg.NewContext(size, size), zoom}
	p.Scale(zoom, zoom)
	p.box(0, 0, 40, 40, 9).fill("#5546b0")
	p.turned(pt(20.5, 18), 0, func() { helmet(p, false) })
	p.path(7, 34.5, 33, 34.5).stroke(ink, 2.6)
	p.path(7, 34.5, 26, 34.5).stroke(amber, 2.6)
	p.disc(pt(26, 34.5), 3.2).fill(cream)
	return p.Image()
}
