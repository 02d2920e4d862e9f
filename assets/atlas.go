// Package assets holds the bytes that the programs embed: the sprite atlas and its index, the
// window icon, the shaders and the built-in levels.
package assets

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"image"
	"image/png"
)

//go:generate go run tunecade/internal/tools/art/paint

var (
	//go:embed atlas.png
	atlasPNG []byte
	//go:embed atlas.json
	atlasJSON []byte
	//go:embed icon.png
	iconPNG []byte
)

// Index says where each sprite lies in the atlas.
type Index struct {
	Scale   int                `json:"scale"` // atlas pixels to a world pixel
	Sprites map[string][]Frame `json:"sprites"`
}

// Frame is one picture of a sprite, in atlas pixels. The anchor, measured from the frame's top
// left corner, is the point that is placed in the world: a figure's feet, a saw's hub.
type Frame struct {
	X       int `json:"x"`
	Y       int `json:"y"`
	Width   int `json:"width"`
	Height  int `json:"height"`
	AnchorX int `json:"anchor_x"`
	AnchorY int `json:"anchor_y"`
}

// Bounds returns the frame's rectangle in the atlas.
func (f Frame) Bounds() image.Rectangle { return image.Rect(f.X, f.Y, f.X+f.Width, f.Y+f.Height) }

// Atlas decodes the sprite atlas.
func Atlas() (*image.Paletted, error) {
	picture, err := png.Decode(bytes.NewReader(atlasPNG))
	if err != nil {
		return nil, err
	}
	return picture.(*image.Paletted), nil
}

// AtlasIndex decodes the atlas's index.
func AtlasIndex() (index Index, err error) {
	err = json.Unmarshal(atlasJSON, &index)
	return index, err
}

// Icon decodes the window icon.
func Icon() (image.Image, error) { return png.Decode(bytes.NewReader(iconPNG)) }
