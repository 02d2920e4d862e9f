package windowtest

import (
	"cmp"
	"errors"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"tunecade/internal/ui/probe"
)

// ShotsVariable names the environment variable that gives the folder for screenshots.
const ShotsVariable = "TUNECADE_SHOTS"

// Window is a program that runs only when the test gives it frames.
type Window struct {
	*Program
	guest  *vmhost.GuestSession
	screen *ebiten.Image
}

// Start builds the main package pkg, starts it and runs its first frames.
func Start(t testing.TB, pkg string, o Options) *Window {
	t.Helper()
	binary := Build(t, pkg)
	listener := listen(t)
	endpoint, err := vmhost.EndpointURLFromAddr(listener.Addr())
	if err != nil {
		t.Fatal(err)
	}
	settings := probe.Request{FrameSeconds: 1 / cmp.Or(o.Hz, 60), Zoom: cmp.Or(o.Scale, 1)}
	w := &Window{Program: launch(t, binary, o, settings, "EBITENGINE_VM_ENDPOINT="+endpoint)}
	w.wait = func() { w.Frames(5) }
	w.guest, err = vmhost.NewGuestSession(w.accept(listener), &vmhost.NewGuestSessionOptions{IdleTimeout: patience})
	w.must(err)
	t.Cleanup(func() { _ = w.guest.Close() }) // the program may have gone already
	w.Resize(cmp.Or(o.Width, 1280), cmp.Or(o.Height, 720))
	return w
}

// Resize changes the size of the window, in logical units.
func (w *Window) Resize(width, height int) {
	w.t.Helper()
	w.screen = ebiten.NewImage(int(float64(width)*w.settings.Zoom), int(float64(height)*w.settings.Zoom))
	w.must(w.guest.SetOutsideScreen(w.screen))
	w.Frames(2)
}

// Frames runs n frames without drawing them.
func (w *Window) Frames(n int) {
	w.t.Helper()
	w.guest.AdvanceTicks(n)
	if w.guest.WaitTicks() && w.guest.Err() == nil {
		return
	}
	if !errors.Is(w.guest.Err(), ebiten.Termination) {
		w.t.Fatalf("the program stopped: %v", w.guest.Err())
	}
	_ = w.guest.Close() // a guest that has quit stays until its host lets go
}

// Stall runs one frame that seems to have taken the given time.
func (w *Window) Stall(seconds float64) {
	w.t.Helper()
	w.ask(probe.Request{FrameSeconds: seconds, Zoom: w.settings.Zoom})
	w.Frames(1)
	w.ask(w.settings)
}

// Drop drops a file on the window.
func (w *Window) Drop(path string) {
	w.t.Helper()
	request := w.settings
	request.Drop = path
	w.ask(request)
	w.Frames(2)
}

// Close presses the window's close button.
func (w *Window) Close() {
	w.t.Helper()
	request := w.settings
	request.Close = true
	w.ask(request)
	w.Frames(2)
}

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

// Screenshot draws the latest frame and hands it to [Save].
func (w *Window) Screenshot(name string) {
	w.t.Helper()
	Save(w.t, name, w.Picture())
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
	if err := os.MkdirAll(folder, 0o755); err != nil {
		t.Fatal(err)
	}
	file, err := os.Create(filepath.Join(folder, name+".png"))
	if err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(png.Encode(file, img), file.Close()); err != nil {
		t.Fatal(err)
	}
}
