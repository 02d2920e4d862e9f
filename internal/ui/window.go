package ui

import (
	"errors"
	"image"
	"io/fs"
	"math"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// ErrQuit closes the window when a frame returns it; [Run] then returns nil.
var ErrQuit = ebiten.Termination

// ErrNoDisplay is returned by [Run] where there is nowhere to open a window.
var ErrNoDisplay = errors.New("there is no display to open a window on; playtest runs the games without one")

// Every screen is laid out to fit in this many logical units. A smaller window shrinks the interface.
const leastWidth, leastHeight = 800, 540

// A game's window that would be shrunk to less than this share is compact instead, and then shrinks only below leastCompact each way.
const mostShrunk, leastCompact = 0.8, 280

// The size that a window opens at, and that a growing interface is designed for.
const usualWidth, usualHeight = 1280, 720

// Window describes a program's window.
type Window struct {
	Title string
	Icon  func() (image.Image, error) // nil in a browser, where the page has the icon
	// Grow enlarges the interface with a large window, as suits a game. Otherwise a large window has more room.
	// Such a window is also [UI.Compact] on a phone.
	Grow bool
}

// Run opens the window and calls frame once for each picture that the display shows, until it returns an error.
// The window's close button only sets [UI.Closing].
func Run(w Window, frame func(u *UI) error) error {
	if w.Icon != nil {
		icon, err := w.Icon()
		if err != nil {
			return err
		}
		ebiten.SetWindowIcon([]image.Image{icon})
	}
	ebiten.SetWindowTitle(w.Title)
	ebiten.SetWindowSize(usualWidth, usualHeight)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	g := &window{Window: w, ui: newUI(), frame: frame}
	if err := g.ui.tester.connect(); err != nil {
		return err
	}
	err := ebiten.RunGame(g)
	if err != nil && strings.Contains(err.Error(), "no window system") { // Ebitengine has no value for this error
		return ErrNoDisplay
	}
	return err
}

// window is the [ebiten.Game].
type window struct {
	Window
	ui    *UI
	frame func(*UI) error
	last  time.Time

	frames int
	busy   time.Duration // in all frames, up to the hand-over to the graphics driver
}

func (w *window) Update() error {
	now := time.Now()
	if w.last.IsZero() {
		w.last = now
		fitMonitor()
	}
	elapsed := now.Sub(w.last).Seconds()
	w.last = now
	return w.ui.tester.around(elapsed, func(elapsed float64) error {
		w.ui.Expose("frames", float64(w.frames))
		w.ui.Expose("busy", w.busy.Seconds())
		return w.ui.frame(elapsed, w.frame)
	})
}

// fitMonitor shrinks a new window that a small monitor could not show whole.
func fitMonitor() {
	width, height := ebiten.Monitor().Size()
	if fit := 0.92 * min(float64(width)/usualWidth, float64(height)/usualHeight); fit > 0 && fit < 1 {
		ebiten.SetWindowSize(int(fit*usualWidth), int(fit*usualHeight))
	}
}

func (w *window) Draw(screen *ebiten.Image) {
	screen.Fill(Backdrop)
	w.ui.draw(screen)
	w.frames++
	w.busy += time.Since(w.last)
}

func (w *window) Layout(int, int) (int, int) { panic("ui: Ebitengine calls LayoutF instead") }

func (w *window) LayoutF(width, height float64) (float64, float64) {
	device := ebiten.Monitor().DeviceScaleFactor()
	width, height = max(1, math.Round(width*device)), max(1, math.Round(height*device))
	w.ui.device = device * w.ui.tester.zoom()
	w.fit(width, height)
	w.ui.screen = Rect{W: width / w.ui.scale, H: height / w.ui.scale}
	return width, height
}

// fit chooses the number of pixels to a logical unit in a window of the given size in pixels.
func (w *window) fit(width, height float64) {
	u := w.ui
	wanted, most := u.device, min(width/leastWidth, height/leastHeight)
	if w.Grow {
		wanted = max(wanted, min(width/usualWidth, height/usualHeight))
	}
	u.compact = w.Grow && (Handheld() || most < mostShrunk*u.device)
	if u.compact {
		most = min(width, height) / leastCompact
	}
	u.scale = min(wanted, most)
}

// Closing reports that the user has just asked to close the window.
func (u *UI) Closing() bool { return ebiten.IsWindowBeingClosed() || u.tester.closing() }

// Dropped is a file dropped on the window.
type Dropped struct {
	Name string
	Path string // empty in a browser
	Open func() (fs.File, error)
	// Folder is what it holds, if it is a folder.
	Folder fs.FS
}

// Dropped lists the files dropped on the window on this frame.
func (u *UI) Dropped() []Dropped {
	dropped := u.tester.dropped()
	files := ebiten.DroppedFiles()
	if files == nil {
		return dropped
	}
	entries, err := fs.ReadDir(files, ".")
	if err != nil {
		u.Warn(err.Error())
	}
	for _, entry := range entries {
		d := Dropped{Name: entry.Name(), Open: func() (fs.File, error) { return files.Open(entry.Name()) }}
		if entry.IsDir() {
			d.Folder, _ = fs.Sub(files, entry.Name()) // a listed name is valid
		}
		if onDisk, ok := entry.(ebiten.AbsPather); ok {
			d.Path = onDisk.AbsPath()
		}
		dropped = append(dropped, d)
	}
	return dropped
}
