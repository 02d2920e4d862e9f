package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"slices"

	"tunecade/internal/sim"
	"tunecade/internal/tools/art"
)

// encode joins scenes into a GIF, as faithful as fits in a number of bytes.
func encode(scenes [][]*image.RGBA, limit int) ([]byte, error) {
	for tolerance := 12; tolerance <= 48; tolerance += 12 {
		var film gif.GIF
		for _, frames := range scenes {
			film.Image = append(film.Image, develop(frames, tolerance)...)
		}
		film.Delay = slices.Repeat([]int{100 * ticksPerFrame / sim.TicksPerSecond}, len(film.Image))
		var file bytes.Buffer
		if err := gif.EncodeAll(&file, &film); err != nil || file.Len() <= limit {
			return file.Bytes(), err
		}
	}
	return nil, fmt.Errorf("the film does not fit in %d bytes: shorten a scene", limit)
}

// develop gives a scene's frames one palette. To keep the file small, a pixel lets the
// frame before show through if that is near enough, or else repeats its neighbour if that is.
// The tolerance is summed over red, green and blue.
func develop(frames []*image.RGBA, tolerance int) []*image.Paletted {
	inks := art.Palette(127, frames...)
	unchanged := uint8(len(inks))
	palette := append(slices.Clip(inks), color.RGBA{})
	nearest := map[color.RGBA]uint8{}
	bounds := frames[0].Bounds()
	shown := image.NewRGBA(bounds)

	developed := make([]*image.Paletted, len(frames))
	for i, frame := range frames {
		developed[i] = image.NewPaletted(bounds, palette)
		for n := range developed[i].Pix {
			x, y := n%bounds.Dx(), n/bounds.Dx()
			wanted := frame.RGBAAt(x, y)
			index, known := nearest[wanted]
			if !known {
				index = uint8(inks.Index(wanted))
				nearest[wanted] = index
			}
			allowed := distance(inks[index].(color.RGBA), wanted)
			if i > 0 && frames[i-1].RGBAAt(x, y) != wanted { // a pixel that has settled is put right, so nothing leaves a smear
				allowed += tolerance
			}
			switch left := developed[i].Pix[max(n-1, 0)]; {
			case i > 0 && distance(shown.RGBAAt(x, y), wanted) <= allowed:
				index = unchanged
			case left != unchanged && distance(inks[left].(color.RGBA), wanted) <= allowed:
				index = left
			}
			if index != unchanged {
				shown.Set(x, y, inks[index])
			}
			developed[i].Pix[n] = index
		}
	}
	return developed
}

func distance(a, b color.RGBA) int {
	gap := func(x, y uint8) int { return int(max(x, y) - min(x, y)) }
	return gap(a.R, b.R) + gap(a.G, b.G) + gap(a.B, b.B)
}
