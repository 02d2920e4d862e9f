package windowtest

import (
	"cmp"
	"errors"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"tunecade/internal/ui/probe"
)

// Window is a program that runs only when the test gives it frames.
type Window struct {
	*Program
	guest  *vmhost.GuestSession
	screen *ebiten.Image
	typing *vmhost.GuestTextInput // the program's latest request for text
	tick   float64                // the game's, at the latest wait
}

// Start builds the main package pkg, starts it and runs its first frames.
func Start(t testing.TB, pkg string, o Options) *Window {
	t.Helper()
	NeedGraphics(t)
	listener := listen(t)
	endpoint, err := vmhost.EndpointURLFromAddr(listener.Addr())
	must(t, err)
	settings := probe.Request{FrameSeconds: 1 / cmp.Or(o.Hz, 60), Zoom: cmp.Or(o.Scale, 1)}
	w := &Window{Program: launch(t, pkg, o, settings, "EBITENGINE_VM_ENDPOINT="+endpoint)}
	w.wait = w.runOn
	w.guest, err = vmhost.NewGuestSession(w.accept(listener), &vmhost.NewGuestSessionOptions{
		IdleTimeout: patience,
		OnTextInput: func(request *vmhost.GuestTextInput) { w.typing = request },
	})
	must(w.t, err)
	t.Cleanup(func() { _ = w.guest.Close() }) // the program may have gone already
	w.Resize(cmp.Or(o.Width, 1280), cmp.Or(o.Height, 720))
	return w
}

// Resize changes the size of the window, in logical units.
func (w *Window) Resize(width, height int) {
	w.t.Helper()
	w.screen = ebiten.NewImage(int(float64(width)*w.settings.Zoom), int(float64(height)*w.settings.Zoom))
	must(w.t, w.guest.SetOutsideScreen(w.screen))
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

// runOn runs a few frames of a wait. While no game moves, the wait is for work in the background,
// so it rests too: frames without a break would take a core from that work.
func (w *Window) runOn() {
	w.t.Helper()
	tick := w.read().Values["tick"]
	if tick == w.tick {
		waitAMoment()
	}
	w.tick = tick
	w.Frames(5)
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
	w.ask(probe.Request{FrameSeconds: w.settings.FrameSeconds, Zoom: w.settings.Zoom, Drop: path})
	w.Frames(2)
}

// Close presses the window's close button.
func (w *Window) Close() {
	w.t.Helper()
	w.ask(probe.Request{FrameSeconds: w.settings.FrameSeconds, Zoom: w.settings.Zoom, Close: true})
	w.Frames(2)
}

// WantInside fails the test unless the named control lies wholly within the window.
func (w *Window) WantInside(name string) {
	w.t.Helper()
	if corner, size := w.Find(name).At(1, 1), w.screen.Bounds().Size(); corner.X > float64(size.X) || corner.Y > float64(size.Y) {
		w.t.Errorf("%q runs off the window, to %v", name, corner)
	}
}

// AtEverySize runs a test in the usual window, in a small one, and at double scale.
func AtEverySize(t *testing.T, test func(t *testing.T, size string, o Options)) {
	for size, o := range map[string]Options{"1280": {}, "800": {Width: 800, Height: 600}, "2x": {Scale: 2}} {
		t.Run(size, func(t *testing.T) { test(t, size, o) })
	}
}
