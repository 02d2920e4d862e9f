package windowtest

import (
	"errors"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// ShotsVariable names the environment variable that gives the folder for screenshots.
const ShotsVariable = "TUNECADE_SHOTS"

// Draw draws the latest frame and waits for its pixels.
func (w *Window) Draw() {
	w.t.Helper()
	w.guest.AdvanceFrame()
	if !w.guest.WaitFrame() || !w.guest.CompositeFrame() {
		w.t.Fatalf("the program drew nothing: %v", w.guest.Err())
	}
	dot := ebiten.NewImage(1, 1)
	defer dot.Deallocate()
	dot.DrawImage(w.screen, nil)
	dot.At(0, 0)
}

// Picture draws the latest frame and returns it.
func (w *Window) Picture() *image.RGBA {
	w.t.Helper()
	w.Draw()
	return Pixels(w.screen)
}

// Screenshot hands the latest frame to [Save]. Drawing is slow, so it does nothing unless pictures were asked for.
func (w *Window) Screenshot(name string) {
	w.t.Helper()
	if os.Getenv(ShotsVariable) != "" {
		Save(w.t, name, w.Picture())
	}
}

// Pixels reads an image back from the graphics card.
func Pixels(img *ebiten.Image) *image.RGBA {
	pixels := image.NewRGBA(img.Bounds())
	img.ReadPixels(pixels.Pix)
	return pixels
}

// Save writes name.png to the screenshot folder, if there is one.
func Save(t testing.TB, name string, img image.Image) {
	t.Helper()
	folder := os.Getenv(ShotsVariable)
	if folder == "" {
		return
	}
	must(t, os.MkdirAll(folder, 0o755))
	file, err := os.Create(filepath.Join(folder, name+".png"))
	must(t, err)
	must(t, errors.Join(png.Encode(file, img), file.Close()))
}
