package ui

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/num"
)

// A layer is laid out to fit in this many logical units. A smaller screen shrinks it.
const leastLayerWidth, leastLayerHeight = 320, 240

// A Layer is an interface over a game that has its own window, Layout and rate of ticks. It reads the devices
// once a tick, as Ebitengine gives them. It is drawn on the final screen, in the display's own
// pixels, once [Layer.DrawOver] has been called, and until then in the game's.
type Layer struct {
	*UI
	size  image.Point // of what it is drawn on
	final bool
	image *ebiten.Image // the final screen cannot be clipped, so this is drawn first
	last  time.Time
	keys  bool // were taken on the latest frame
}

// NewLayer returns an empty layer. It loads nothing before its first frame.
func NewLayer() *Layer {
	l := &Layer{UI: newUI()}
	l.WarnOf(l.tester.connect())
	return l
}

// Busy reports whether the layer needs another frame even if there is nothing to describe.
func (l *Layer) Busy() bool {
	return len(l.commands)+len(l.overlays.notices) > 0 || l.HasKeys() || l.HasPointer()
}

// Frame runs one frame of the interface. Call it at most once a tick.
func (l *Layer) Frame(describe func(*UI)) {
	// Ticks come in bursts that a browser's clock cannot tell apart, and the last frame may be long ago.
	const leastElapsed, mostElapsed = 1e-6, 0.25
	elapsed := num.Clamp(time.Since(l.last).Seconds(), leastElapsed, mostElapsed)
	l.last = time.Now()
	l.fit()
	_ = l.tester.around(elapsed, func(elapsed float64) error { // describe has no error to pass on
		return l.frame(elapsed, func(u *UI) error {
			l.keys = u.KeysTaken()
			describe(u)
			l.keys = l.keys || u.Typing() || u.DialogOpen() || u.keys.shortcut
			return nil
		})
	})
}

func (l *Layer) fit() {
	device := ebiten.Monitor().DeviceScaleFactor() * l.tester.zoom()
	if !l.final {
		l.size = image.Pt(ebiten.ScreenSize())
		device = min(device, float64(l.size.Y)/leastHeight) // the game's pixels may be larger than the display's
	}
	width, height := float64(max(1, l.size.X)), float64(max(1, l.size.Y))
	l.scale = min(max(1, device, height/usualHeight), width/leastLayerWidth, height/leastLayerHeight)
	l.screen = Rect{W: width / l.scale, H: height / l.scale}
}

// HasKeys reports whether this tick's keys were meant for the layer.
func (l *Layer) HasKeys() bool { return l.keys }

// HasPointer reports whether the pointer is on the layer or, during a press, whether it began there.
func (l *Layer) HasPointer() bool {
	on := l.pointer.hot
	if l.pointer.Held {
		on = l.pointer.active
	}
	return on != id{}
}

// Draw draws the layer on the game's screen, unless it is drawn on the final one.
func (l *Layer) Draw(screen *ebiten.Image) {
	switch {
	case len(l.commands) == 0:
	case l.final: // Ebitengine would skip the final screen of a game that has drawn nothing new
		var invisible ebiten.DrawImageOptions
		invisible.ColorScale.ScaleAlpha(0)
		screen.DrawImage(l.skin.white, &invisible)
	default:
		l.draw(screen)
	}
}

// DrawOver draws the layer on the final screen, where geoM has put the game's.
func (l *Layer) DrawOver(screen ebiten.FinalScreen, geoM ebiten.GeoM) {
	l.final, l.size, l.fromGame = true, screen.Bounds().Size(), geoM
	if l.image != nil && (len(l.commands) == 0 || l.image.Bounds().Size() != l.size) {
		l.image.Deallocate()
		l.image = nil
	}
	if len(l.commands) == 0 {
		return
	}
	if l.image == nil {
		l.image = ebiten.NewImageWithOptions(screen.Bounds(), &ebiten.NewImageOptions{Unmanaged: true})
	}
	l.image.Clear()
	l.draw(l.image)
	screen.DrawImage(l.image, nil)
}

// inGame is where some device pixels lie on the screen that Ebitengine knows as the game's.
func (u *UI) inGame(r image.Rectangle) image.Rectangle {
	toGame := u.fromGame
	toGame.Invert()
	left, top := toGame.Apply(float64(r.Min.X), float64(r.Min.Y))
	right, bottom := toGame.Apply(float64(r.Max.X), float64(r.Max.Y))
	return image.Rect(int(left), int(top), int(right), int(bottom))
}
