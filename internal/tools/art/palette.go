package art

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"slices"
)

// Palette chooses at most count colours for some pictures. Each next one is the colour that those
// so far serve worst, by its area times its squared error. So flat inks are kept exactly, and a
// small bright figure is not lost to a large sky.
func Palette(count int, pictures ...*image.RGBA) color.Palette {
	areas := map[[4]uint8]int64{}
	for _, picture := range pictures {
		for pixel := range slices.Chunk(picture.Pix, 4) {
			areas[[4]uint8(pixel)]++
		}
	}
	type candidate struct {
		colour     [4]uint8
		area, loss int64
	}
	var candidates []candidate
	for _, colour := range slices.SortedFunc(maps.Keys(areas), func(a, b [4]uint8) int { return slices.Compare(a[:], b[:]) }) {
		candidates = append(candidates, candidate{colour, areas[colour], areas[colour] * 4 * 255 * 255})
	}
	var palette color.Palette
	for range min(count, len(candidates)) {
		chosen := slices.MaxFunc(candidates, func(a, b candidate) int { return cmp.Compare(a.loss, b.loss) }).colour
		palette = append(palette, color.RGBA{chosen[0], chosen[1], chosen[2], chosen[3]})
		for i, c := range candidates {
			var squared int64
			for channel := range chosen {
				gap := int64(c.colour[channel]) - int64(chosen[channel])
				squared += gap * gap
			}
			candidates[i].loss = min(c.loss, c.area*squared)
		}
	}
	return palette
}
