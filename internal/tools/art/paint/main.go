// Paint writes atlas.png, atlas.json and icon.png into the current folder.
// `go generate ./assets` runs it.
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"image"
	"image/draw"
	"image/png"
	"log"
	"os"

	"git.sr.ht/~sbinet/gg"

	"tunecade/internal/tools/art"
)

func main() {
	atlas, index := art.Atlas()
	listing, err := json.MarshalIndent(index, "", "\t")
	if err != nil {
		log.Fatal(err)
	}
	// With 256 colours the file is far smaller, which the browser build needs.
	small := image.NewPaletted(atlas.Rect, art.Palette(256, atlas))
	draw.Draw(small, small.Rect, atlas, image.Point{}, draw.Src)
	var packed bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	err = errors.Join(
		encoder.Encode(&packed, small),
		os.WriteFile("atlas.png", packed.Bytes(), 0o644),
		gg.SavePNG("icon.png", art.Icon()),
		os.WriteFile("atlas.json", append(listing, '\n'), 0o644),
	)
	if err != nil {
		log.Fatal(err)
	}
}
