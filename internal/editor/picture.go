package editor

import (
	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/components"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/internal/ui"
	"tunecade/internal/view"
)

// pictures holds still pictures by name. Each is drawn again only when its size changes.
type pictures map[string]*ebiten.Image

// picture fills r with a world, showing at least the part that subject returns.
func (e *Editor) picture(u *ui.UI, r ui.Rect, name string, subject func() (*sim.World, num.Box)) {
	u.Custom(r, func(dst *ebiten.Image) {
		at, image := dst.Bounds(), e.pictures[name]
		if image == nil || image.Bounds().Size() != at.Size() {
			image = ebiten.NewImage(at.Dx(), at.Dy())
			e.pictures[name] = image
			w, box := subject()
			size := num.V(float64(at.Dx()), float64(at.Dy()))
			camera := components.Camera{Centre: box.Centre(), Size: size.Scale(max(box.Size().X/size.X, box.Size().Y/size.Y))}
			e.services.Renderer.Draw(image, w, view.Options{Camera: &camera, ReducedMotion: true})
		}
		var op ebiten.DrawImageOptions
		op.GeoM.Translate(float64(at.Min.X), float64(at.Min.Y))
		dst.DrawImage(image, &op)
	})
}
