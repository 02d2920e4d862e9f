package ui

import (
	"image/color"

	"tunecade/internal/num"
)

// Colour is 0xRRGGBBAA, not premultiplied. Where a style leaves it zero, the theme's is used.
type Colour uint32

// The palette.
const (
	Backdrop Colour = 0x100c22ff // behind everything
	Surface  Colour = 0x1b1735ff // panels and dialogs
	Raised   Colour = 0x2e2953ff // buttons and cards
	Sunken   Colour = 0x120e27ff // text boxes, charts and tracks
	Veil     Colour = 0x150b45b0 // over what lies behind a dialog
	Border   Colour = 0x433d70ff
	Ink      Colour = 0xf8f5ffff // text
	Muted    Colour = 0xb0aad4ff // secondary text
	Faint    Colour = 0x79729fff // disabled text, axes
	Accent   Colour = 0xffbd42ff // the main action; what has been changed
	Info     Colour = 0x5cc8ffff // selection, live values
	Good     Colour = 0x63e2a5ff
	Bad      Colour = 0xff7585ff
)

// Measures of the theme, in logical units.
const (
	Row       = 26.0 // height of a control in a dense panel
	BigRow    = 40.0 // height of a control in a menu
	Fingertip = 44.0 // the least that is easy to touch
	Gap       = 8.0
	Margin    = 10.0 // between a panel's edge and what it holds
	Corner    = 6.0  // radius of a control's corners
)

// Text sizes, in logical units.
const (
	Small   = 11.5
	Body    = 13.0
	Large   = 16.0
	Heading = 22.0
)

// RGBA implements [color.Color].
func (c Colour) RGBA() (r, g, b, a uint32) {
	return color.NRGBA{R: uint8(c >> 24), G: uint8(c >> 16), B: uint8(c >> 8), A: uint8(c)}.RGBA()
}

// Alpha multiplies the opacity of c by share.
func (c Colour) Alpha(share float64) Colour {
	return c&^0xff | Colour(float64(c&0xff)*num.Clamp(share, 0, 1))
}

// Mix moves c the given share of the way to other.
func (c Colour) Mix(other Colour, share float64) Colour {
	var mixed Colour
	for shift := 0; shift < 32; shift += 8 {
		from, to := float64(c>>shift&0xff), float64(other>>shift&0xff)
		mixed |= Colour(from+(to-from)*num.Clamp(share, 0, 1)) << shift
	}
	return mixed
}
