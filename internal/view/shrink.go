package view

import (
	"encoding/binary"
	"image"
	"image/color"
)

// shrunk returns a picture with its sides halved up to four times. Each pixel is the mean of those that it covers.
// Most screens need only a smaller atlas, and making it here spares the graphics the whole one.
func shrunk(picture *image.Paletted, halvings int) *image.RGBA {
	var colours [256]channels
	for i, c := range picture.Palette {
		colours[i] = channelsOf(color.RGBAModel.Convert(c).(color.RGBA))
	}
	small := image.NewRGBA(image.Rect(0, 0, picture.Rect.Dx()>>halvings, picture.Rect.Dy()>>halvings))
	sums := make([]channels, small.Rect.Dx())
	for y := range small.Rect.Dy() {
		clear(sums)
		for row := y << halvings; row < (y+1)<<halvings; row++ {
			addRow(sums, picture.Pix[row*picture.Stride:][:len(sums)<<halvings], &colours, uint8(halvings))
		}
		writeMeans(small.Pix[y*small.Stride:], sums, uint8(2*halvings))
	}
	return small
}

// channels are red, blue, green and alpha in 16 bits each, so that one addition sums all four.
type channels uint64

func channelsOf(c color.RGBA) channels {
	return channels(c.R) | channels(c.B)<<16 | channels(c.G)<<32 | channels(c.A)<<48
}

func addRow(sums []channels, row []uint8, colours *[256]channels, halvings uint8) {
	for x, index := range row {
		sums[x>>halvings] += colours[index]
	}
}

// writeMeans halves each sum a number of times, to the nearest, and writes it as a pixel.
func writeMeans(pixels []byte, sums []channels, halvings uint8) {
	const ones = 0x0001_0001_0001_0001
	half := channels(1) << halvings / 2 * ones
	for x, sum := range sums {
		mean := (sum + half) >> halvings & (0xff * ones)
		binary.LittleEndian.PutUint32(pixels[4*x:], uint32(mean|mean>>24))
	}
}
