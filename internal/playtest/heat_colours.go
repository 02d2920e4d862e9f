package playtest

import "math"

// The editor and the reports draw heat alike. Colours are 0xRRGGBBAA, and grow lighter with the heat, so that
// they need no eye for hue.

// Glow returns the colour of a [Patch] of some weight.
func Glow(weight float64) uint32 {
	return ramp(weight, 0, 0xff2d5590, 0xff3b30b0, 0xff8a1fc8, 0xffd84de0)
}

// RiskColour returns the colour of a [Stretch] that kills a share of those who get to it.
func RiskColour(risk float64) uint32 {
	return ramp(risk, 0x2b5c58ff, 0xa8325aff, 0xf0503cff, 0xffa033ff, 0xffe766ff)
}

// ramp picks among colours by the root of a share, so that a few deaths show beside many. Only 0 gets the first alone.
func ramp(share float64, colours ...uint32) uint32 {
	return colours[int(math.Ceil(math.Sqrt(share)*float64(len(colours)-1)))]
}
