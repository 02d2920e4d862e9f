package viewport

import (
	"maps"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/ui"
	"tunecade/internal/view"
	"tunecade/tuning"
)

const (
	thumbnailWidth, thumbnailHeight = 512, 288 // pixels
	thumbnailsPerFrame              = 3        // new ones, so that a screenful does not stall a frame
	thumbnailsKept                  = 48       // before those out of sight are freed
)

// thumbnails holds the pictures of the levels that have been shown lately.
type thumbnails struct {
	images map[subject]*thumbnail
	frame  int
	made   int // on this frame
}

type subject struct {
	level  *level.Level
	tuning *tuning.Tuning
}

type thumbnail struct {
	*ebiten.Image
	shown int // the frame on which it last was
}

// Thumbnail covers r with a still picture of a level under a preset's values. The picture is 16 by 9, and is
// made when it first comes into view. It is kept by the two pointers, so pass the same ones on each frame.
func (s *Services) Thumbnail(u *ui.UI, r ui.Rect, l *level.Level, t *tuning.Tuning) {
	at := u.Pixels(r)
	u.Fill(r, 0, ui.Sunken)
	u.Custom(r, func(dst *ebiten.Image) {
		image := s.thumbnails.of(s.Renderer, subject{l, t})
		if image == nil {
			return
		}
		scale := max(float64(at.Dx())/thumbnailWidth, float64(at.Dy())/thumbnailHeight)
		op := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
		op.GeoM.Translate(-thumbnailWidth/2, -thumbnailHeight/2)
		op.GeoM.Scale(scale, scale)
		op.GeoM.Translate(float64(at.Min.X+at.Max.X)/2, float64(at.Min.Y+at.Max.Y)/2)
		dst.DrawImage(image, &op)
	})
}

// of returns a subject's picture, or nil if it must wait for a later frame.
func (t *thumbnails) of(renderer *view.Renderer, s subject) *ebiten.Image {
	kept := t.images[s]
	if kept == nil {
		game, err := games.Find(s.level.Game)
		if err != nil || t.made == thumbnailsPerFrame {
			return nil
		}
		t.made++
		kept = &thumbnail{Image: ebiten.NewImage(thumbnailWidth, thumbnailHeight)}
		t.images[s] = kept
		spec := games.Spec{Game: game, Seed: 1, Tuning: s.tuning, Level: s.level}
		renderer.Draw(kept.Image, spec.AtBusiest().NewWorld(), view.Options{ReducedMotion: true, Unsigned: true})
	}
	kept.shown = t.frame
	return kept.Image
}

// nextFrame frees the pictures that are out of sight, once there are many.
func (t *thumbnails) nextFrame() {
	if t.made > 0 && len(t.images) > thumbnailsKept {
		maps.DeleteFunc(t.images, func(_ subject, kept *thumbnail) bool {
			if kept.shown != t.frame {
				kept.Deallocate()
			}
			return kept.shown != t.frame
		})
	}
	t.frame++
	t.made = 0
}
