package main

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"testing"
)

func TestFilmPlaysBackItsFramesWithinItsLimit(t *testing.T) {
	var frames []*image.RGBA
	for i := range 6 {
		frame := image.NewRGBA(image.Rect(0, 0, 40, 20))
		draw.Draw(frame, frame.Rect, image.NewUniform(color.RGBA{90, 80, 160, 255}), image.Point{}, draw.Src)
		draw.Draw(frame, image.Rect(5*i, 5, 5*i+8, 13), image.NewUniform(color.RGBA{255, 45, 85, 255}), image.Point{}, draw.Src)
		frames = append(frames, frame)
	}
	file, err := encode([][]*image.RGBA{frames}, 10_000)
	if err != nil {
		t.Fatal(err)
	}
	film, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil || len(film.Image) != len(frames) {
		t.Fatalf("the film does not decode to %d frames: %v", len(frames), err)
	}
	shown := image.NewRGBA(frames[0].Rect)
	for i, frame := range film.Image {
		if draw.Draw(shown, shown.Rect, frame, image.Point{}, draw.Over); !bytes.Equal(shown.Pix, frames[i].Pix) {
			t.Errorf("frame %d plays back changed", i)
		}
	}
	if _, err := encode([][]*image.RGBA{frames}, 50); err == nil {
		t.Error("a film over its limit was accepted")
	}
}
