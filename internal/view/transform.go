package view

import (
	"image"
	"math"

	"tunecade/components"
	"tunecade/internal/num"
)

// Transform maps between the world and the pixels of the image that it is drawn on.
type Transform struct {
	Bounds image.Rectangle // the picture, without the bars beside it
	Centre num.Vec         // the point of the world in the middle of Bounds
	Scale  float64         // pixels to a unit of the world
}

// Fit returns the transform that shows all that a camera sees, as large as fits in the middle of an area.
func Fit(area image.Rectangle, camera components.Camera) Transform {
	if camera.Size.X <= 0 || camera.Size.Y <= 0 {
		return Transform{}
	}
	room := size(area)
	scale := min(room.X/camera.Size.X, room.Y/camera.Size.Y)
	spare := room.Sub(camera.Size.Scale(scale))
	bar := image.Pt(int(math.Round(spare.X/2)), int(math.Round(spare.Y/2)))
	return Transform{image.Rectangle{area.Min.Add(bar), area.Max.Sub(bar)}, camera.Centre, scale}
}

// ToScreen returns the pixel at which a point of the world is drawn.
func (t Transform) ToScreen(p num.Vec) num.Vec { return p.Sub(t.Centre).Scale(t.Scale).Add(t.middle()) }

// ToWorld is the inverse of [Transform.ToScreen]. On a dish the result may lie across the seam.
func (t Transform) ToWorld(pixel num.Vec) num.Vec {
	return pixel.Sub(t.middle()).Scale(1 / t.Scale).Add(t.Centre)
}

// Visible returns the part of the world in the picture.
func (t Transform) Visible() num.Box {
	extent := size(t.Bounds).Scale(1 / t.Scale)
	return num.BoxAt(t.Centre.Sub(extent.Scale(0.5)), extent)
}

func (t Transform) middle() num.Vec {
	sum := t.Bounds.Min.Add(t.Bounds.Max)
	return num.V(float64(sum.X)/2, float64(sum.Y)/2)
}

func size(r image.Rectangle) num.Vec { return num.V(float64(r.Dx()), float64(r.Dy())) }
