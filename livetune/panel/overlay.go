package panel

import (
	"path/filepath"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"tunecade/internal/ui"
	"tunecade/livetune"
)

// An Overlay is a [Panel] over a game, which F1 opens and closes. It changes none of the window's settings.
//
// Embed it in the game's struct, and call [Overlay.Update] and [Overlay.Draw]. The embedding gives the
// game [Overlay.DrawFinalScreen], and so the panel has the display's own pixels at any size of Layout.
type Overlay[T any] struct {
	*Panel[T]
	// Opened is whether the panel is shown. A game may set it, as one with no keyboard must.
	Opened bool

	layer *ui.Layer
	tick  int64 // of the latest Update
}

// Open is [livetune.Open] and then [NewOverlay].
func Open[T any](path string, defaults T) (*Overlay[T], error) {
	live, err := livetune.Open(path, defaults)
	if err != nil {
		return nil, err
	}
	return NewOverlay(live), nil
}

// NewOverlay returns a closed overlay for the values.
func NewOverlay[T any](live *livetune.Live[T]) *Overlay[T] {
	o := &Overlay[T]{Panel: New(live), layer: ui.NewLayer(), tick: -1}
	o.Close = func() { o.Opened = false }
	return o
}

// Value is the values in force; see [livetune.Live.Value].
func (o *Overlay[T]) Value() *T { return o.Live.Value() }

// Update takes in outside edits and this tick's input. Call it first in the game's
// Update, in place of [livetune.Live.Update]. While nothing is shown it allocates nothing.
func (o *Overlay[T]) Update() {
	if o.tick == ebiten.Tick() {
		return // the same input would act twice
	}
	o.tick = ebiten.Tick()
	ui.Poll(o.layer.UI, o.Live.File(), filepath.Base(o.Live.Path()))
	troubled := o.File.Problem() != nil || o.Live.File().Clashing()
	if o.Opened || troubled || o.layer.Busy() || inpututil.IsKeyJustPressed(ebiten.KeyF1) {
		o.layer.Frame(o.frame)
	}
}

func (o *Overlay[T]) frame(u *UI) {
	if u.Pressed(ebiten.KeyF1) {
		o.Opened = !o.Opened
	}
	area := u.Screen()
	if !o.Opened {
		o.Hide()
		area = area.Inset(ui.Gap)
		area = area.CutRight(Width(area.W))
		o.Banners(u, &area)
		u.PlaceNotices(area)
		return
	}
	o.Frame(u, &area)
	if area.W >= leastNoticeWidth {
		u.PlaceNotices(area.Inset(ui.Gap))
	}
}

// leastNoticeWidth is the room that notices need beside the panel. With less they go over it.
const leastNoticeWidth = 240

// HasPointer reports whether the mouse or a finger is on the panel, or is dragging
// something in it. The game should then ignore clicks, touches and the wheel.
func (o *Overlay[T]) HasPointer() bool { return o.layer.HasPointer() }

// HasKeys reports whether the user is typing, is in a menu, or has just pressed one of the panel's
// shortcuts. The game should then ignore the keyboard. At other times the open panel leaves it the keys.
func (o *Overlay[T]) HasKeys() bool { return o.layer.HasKeys() }

// Draw draws whatever is shown. Call it last in the game's Draw, with the screen that that was given.
func (o *Overlay[T]) Draw(screen *ebiten.Image) { o.layer.Draw(screen) }

// DrawFinalScreen implements [ebiten.FinalScreenDrawer]. If it is never called, the panel is drawn in the game's pixels.
func (o *Overlay[T]) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, geoM ebiten.GeoM) {
	ebiten.DefaultDrawFinalScreen(screen, offscreen, geoM)
	o.DrawOver(screen, geoM)
}

// DrawOver is for a game that has a DrawFinalScreen of its own, to call last in that with the geoM that it was given.
func (o *Overlay[T]) DrawOver(screen ebiten.FinalScreen, geoM ebiten.GeoM) {
	o.layer.DrawOver(screen, geoM)
}
