package view

import "image/color"

// A tint is a colour with premultiplied alpha, as vertices carry it.
type tint struct{ r, g, b, a float32 }

// The colours that mean the same everywhere. Red belongs to what kills.
var (
	white  = rgb(0xffffff)
	ink    = rgb(0x140f2b)
	cream  = rgb(0xfff6e4)
	amber  = rgb(0xffb52e)
	cyan   = rgb(0x5df2ff)
	danger = rgb(0xff2d55)
)

func rgb(hex uint32) tint {
	return tint{float32(hex>>16) / 255, float32(hex>>8&255) / 255, float32(hex&255) / 255, 1}
}

func tintOf(c color.Color) tint {
	r, g, b, a := c.RGBA()
	return tint{float32(r) / 0xffff, float32(g) / 0xffff, float32(b) / 0xffff, float32(a) / 0xffff}
}

func (t tint) faded(opacity float64) tint {
	k := float32(opacity)
	return tint{t.r * k, t.g * k, t.b * k, t.a * k}
}

func (t tint) towards(u tint, share float64) tint {
	k := float32(share)
	return tint{t.r + (u.r-t.r)*k, t.g + (u.g-t.g)*k, t.b + (u.b-t.b)*k, t.a + (u.a-t.a)*k}
}
