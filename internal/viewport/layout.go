package viewport

import (
	"tunecade/internal/level"
	"tunecade/internal/ui"
)

// PictureHeight is that of a whole picture of the given width.
func PictureHeight(width float64) float64 { return width * level.ViewHeight / level.ViewWidth }

// Picture is the room that the picture had on the latest frame.
func (v *Viewport) Picture() ui.Rect { return v.picture }

// pictureIn is the part of r for the picture. On a compact screen any spare height goes to the
// thumbs below it and, if there is plenty, to the HUD above it, so that neither hides the game.
func (v *Viewport) pictureIn(u *ui.UI, r ui.Rect) ui.Rect {
	const plenty, hudShare, mostHUD = 260, 0.39, 180
	height := PictureHeight(r.W)
	spare := r.H - height
	switch {
	case !u.Compact() || v.Scenery || spare <= 0:
		return r
	case v.Session.Watching():
		r.CutTop(spare / 2)
	case spare >= plenty:
		r.CutTop(min(hudShare*spare, mostHUD))
	}
	return r.CutTop(height)
}

// Within narrows r to the picture, where that has bars at its sides, so that nothing straddles its edge.
// A compact screen needs the room in the bars, and so does a small picture.
func Within(u *ui.UI, r ui.Rect) ui.Rect {
	const leastWidth = 640
	if u.Compact() {
		return r
	}
	return r.Centred(min(r.W, max(leastWidth, r.H/PictureHeight(1))), r.H)
}
