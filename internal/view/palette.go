package view

import "math"

// A palette is one hour of a course's day. None has any red in it, and each keeps the land
// behind the runner close in tone, so that turf and hazards stand out.
type palette struct {
	zenith, horizon, sun tint
	far, near            tint // the land; the middle layer lies between
	stone, turf          tint
	stars                float64
}

// paletteSpan is the distance from one palette to the next, in px: about 20 s at first.
const paletteSpan = 9000

var palettes = [...]palette{
	{rgb(0xb072cf), rgb(0xffcfa0), rgb(0xfff4d6), rgb(0x7566c4), rgb(0x393a88), rgb(0x403970), rgb(0x6ff5c6), 0.25}, // dusk
	{rgb(0x283f9c), rgb(0x4f88d4), rgb(0xe4f6ff), rgb(0x28428f), rgb(0x16235c), rgb(0x555c9e), rgb(0x9fe2ff), 1},    // night
	{rgb(0x2b93ad), rgb(0x9bf0c4), rgb(0xf6ffe6), rgb(0x1f7389), rgb(0x0e3d58), rgb(0x3f5878), rgb(0xdcff7a), 0.8},  // aurora
	{rgb(0x7fcdf5), rgb(0xfff0c4), rgb(0xffffff), rgb(0x5f9ad6), rgb(0x33649f), rgb(0x39446f), rgb(0xffd766), 0},    // morning
	{rgb(0x7048cc), rgb(0xdcaaf7), rgb(0xfbeaff), rgb(0x5440ac), rgb(0x281c68), rgb(0x4d4a88), rgb(0x6fe9ff), 0.7},  // amethyst
}

// paletteAt holds each palette for half a span and then blends into the next, round and round.
func paletteAt(x float64) palette {
	whole, part := math.Modf(max(x, 0) / paletteSpan)
	from, to := palettes[int(whole)%len(palettes)], palettes[int(whole+1)%len(palettes)]
	k := ease(2*part - 1)
	return palette{
		from.zenith.towards(to.zenith, k), from.horizon.towards(to.horizon, k), from.sun.towards(to.sun, k),
		from.far.towards(to.far, k), from.near.towards(to.near, k),
		from.stone.towards(to.stone, k), from.turf.towards(to.turf, k),
		from.stars + (to.stars-from.stars)*k,
	}
}
