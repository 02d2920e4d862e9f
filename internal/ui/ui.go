// Package ui is the window, theme and widgets shared by the game, the editor and livetune's panel.
//
// It is immediate-mode: once a frame the program describes the whole interface,
// and each widget returns what the user did to it.
//
//	err := ui.Run(ui.Window{Title: "Example", Icon: icon}, func(u *ui.UI) error {
//		bar := u.Screen()
//		if u.Button(bar.CutTop(ui.Row), ui.Button{Label: "Quit"}) {
//			return ui.ErrQuit
//		}
//		return nil
//	})
//
// No widget holds a value, so an undo or a reload needs no refresh and can fire
// no change. Positions are in logical units and are drawn on whole device
// pixels. What is described later lies on top. A widget is known by its name,
// which is its label unless one is given; window tests find it by the same name.
package ui

import "github.com/hajimehoshi/ebiten/v2"

// UI is the state of one window's interface. [Run] or [NewLayer] makes it.
type UI struct {
	screen  Rect
	scale   float64 // device pixels per logical unit
	device  float64 // the same, were nothing shrunk or grown
	compact bool
	elapsed float64 // seconds since the previous frame
	now     float64 // seconds since the first frame

	fromGame ebiten.GeoM // from the positions that Ebitengine reports to device pixels

	skin     skin
	commands []command
	clip     Rect

	uses      map[string]int // how often each name has been used this frame
	depth     int            // 0, or the depth of the dialog being described
	pointer   pointer
	focus     focus
	keys      keys
	box       textBox
	scrolls   map[id]float64 // how far each has been scrolled
	fling     fling
	scrolling bool    // what is described now is inside a scroll
	reveal    Rect    // what the scroll being described should bring into view
	knobShare float64 // how far along its track the dragged slider is, unrounded and unclamped
	overlays  overlays
	tester    tester
}

// id tells apart widgets that share a name by the order in which they appear.
type id struct {
	name  string
	nth   int
	depth int
}

func newUI() *UI {
	u := &UI{scale: 1, uses: map[string]int{}, scrolls: map[id]float64{}}
	u.pointer.touch = Handheld()
	u.connectTextBox()
	return u
}

// Screen is the whole window.
func (u *UI) Screen() Rect { return u.screen }

// Scale is the number of device pixels in a logical unit.
func (u *UI) Scale() float64 { return u.scale }

// Elapsed is the time since the previous frame, in seconds.
func (u *UI) Elapsed() float64 { return u.elapsed }

func (u *UI) identify(name string) id {
	u.uses[name]++
	return id{name, u.uses[name], u.depth}
}

// frame reads the devices, lets describe lay out the interface, then adds what floats above it.
func (u *UI) frame(elapsed float64, describe func(*UI) error) error {
	if u.skin.white == nil {
		u.skin = newSkin()
	}
	u.elapsed = elapsed
	u.now += elapsed
	clear(u.commands)
	u.commands, u.clip = u.commands[:0], u.screen
	clear(u.uses)

	u.beginOverlays()
	u.beginPointer()
	u.beginKeys()
	u.beginTextBox()
	u.beginFocus()
	err := describe(u)
	u.endOverlays()
	u.endTextBox()
	u.endPointer()
	return err
}
