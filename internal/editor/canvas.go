package editor

import (
	"math"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/components"
	"tunecade/internal/editor/model"
	"tunecade/internal/num"
	"tunecade/internal/ui"
	"tunecade/internal/view"
)

const (
	zoomStep    = 1.25
	handleReach = 9 // units of the window
)

func (s *levelScreen) canvas(u *ui.UI, r ui.Rect) {
	s.camera.Area = num.BoxAt(num.V(r.X, r.Y), num.V(r.W, r.H))
	if s.camera.Zoom == 0 {
		s.frameStart()
	}
	s.point(u, u.Area(r, "Canvas"))
	s.camera.Confine(s.workspace.Extent())
	s.drawWorld(u, r)
	u.Clip(r, func() {
		s.backdrop.drawGuides(u, r)
		s.drawHeat(u, r)
		s.drawFindings(u, r)
		s.drawSelection(u)
		s.drawPreview(u)
	})
	origin := s.camera.ToWindow(num.Vec{}).Scale(u.Scale())
	u.Expose("origin x", origin.X)
	u.Expose("origin y", origin.Y)
	u.Expose("zoom", s.camera.Zoom*u.Scale())
}

func (s *levelScreen) frameStart() {
	box, leastZoom := s.backdrop.opening()
	s.camera.LeastZoom = leastZoom
	s.camera.Fit(box)
}

// point hands the left button to the workspace. The other buttons, Space and the wheel move the camera.
func (s *levelScreen) point(u *ui.UI, p ui.Pointer) {
	const wheelPan = 80 // units of the window a notch
	ws, mods := s.workspace, u.Mods()
	if mods&ui.Shift != 0 {
		p.Wheel = num.V(p.Wheel.X+p.Wheel.Y, 0)
	}
	if p.Wheel != (num.Vec{}) {
		s.camera.Pan(num.V(p.Wheel.X*wheelPan, 0))
		s.camera.ZoomAt(p.At, math.Pow(zoomStep, p.Wheel.Y))
	}
	if ws.Dragging() && p.Dragged { // past the edge, the view follows
		const followRate = 8 // 1/s
		s.camera.Pan(s.camera.Area.Nearest(p.At).Sub(p.At).Scale(followRate * min(u.Elapsed(), 0.1)))
	}
	s.pointing = p.Hovered || p.Held
	s.cursor = model.Cursor{At: s.camera.ToWorld(p.At), Reach: handleReach / s.camera.Zoom, Add: mods&ui.Shift != 0, Free: mods&ui.Ctrl != 0}

	if p.Pressed {
		s.panning = p.Button != ebiten.MouseButtonLeft || u.Held(ebiten.KeySpace)
		s.press(u, p)
	}
	s.followBadge(u, p)
	if p.Held && s.panning {
		s.camera.Pan(p.Delta)
	} else if p.Dragged {
		ws.DragTo(s.cursor)
	}
	if p.Released || !p.Held {
		ws.Release()
	}
	if p.Released && !p.Dragged && p.Button == ebiten.MouseButtonRight {
		s.rightClick(u, p.At)
	}
	if s.pointing {
		u.SetCursor(s.cursorShape(u, p))
	}
}

// press begins an edit, unless it is on a hot spot.
func (s *levelScreen) press(u *ui.UI, p ui.Pointer) {
	b, onBadge := s.badgeAt(p.At)
	switch {
	case s.panning:
	case onBadge:
		s.pressed = &b
	default:
		warn(u, s.workspace.Press(s.cursor))
	}
}

// followBadge settles a press on a hot spot: a click watches a death, and a drag begins there as if there were no spot.
func (s *levelScreen) followBadge(u *ui.UI, p ui.Pointer) {
	if s.pressed == nil || p.Held && !p.Dragged && !p.Released {
		return
	}
	if p.Dragged {
		from := s.cursor
		from.At = s.camera.ToWorld(p.From)
		warn(u, s.workspace.Press(from))
	} else if p.Clicked && slices.Contains(s.badges, *s.pressed) {
		s.watchDeath(*s.pressed)
	}
	s.pressed = nil
}

// rightClick puts the tool down or, with none, offers the Edit menu for what is under the cursor.
func (s *levelScreen) rightClick(u *ui.UI, at ui.Point) {
	if s.workspace.Tool != nil {
		s.workspace.Tool = nil
		return
	}
	s.workspace.Point(s.cursor)
	dropMenu(u, ui.Around(at, 0, 0), s.editCommands(u))
}

func (s *levelScreen) cursorShape(u *ui.UI, p ui.Pointer) ebiten.CursorShapeType {
	h, onHandle := s.workspace.HandleAt(s.cursor)
	_, onBadge := s.badgeAt(p.At)
	switch {
	case p.Held && s.panning || u.Held(ebiten.KeySpace):
		return ebiten.CursorShapeMove
	case s.workspace.Tool != nil:
		return ebiten.CursorShapeCrosshair
	case onBadge:
		return ebiten.CursorShapePointer
	case strings.HasSuffix(h.Name, "edge") || !onHandle && s.workspace.OnFinish(s.cursor):
		return ebiten.CursorShapeEWResize
	case onHandle:
		return ebiten.CursorShapePointer
	}
	return ebiten.CursorShapeDefault
}

// drawWorld has the game's renderer draw the things in view.
func (s *levelScreen) drawWorld(u *ui.UI, r ui.Rect) {
	ws, visible := s.workspace, s.camera.Visible()
	w := s.scene.Show(ws, s.backdrop.drawn(visible))
	options := view.Options{
		Camera:   &components.Camera{Centre: s.camera.Centre, Size: visible.Size()},
		Fraction: 1, ReducedMotion: true, Unruled: ws.Snap, Paths: s.paths(),
	}
	options.Paths = append(options.Paths, s.standRunner()...)
	u.Custom(r, func(dst *ebiten.Image) { s.services.Renderer.Draw(dst, w, options) })
}

// standRunner puts the runner at the start or, to show its arcs, where the guide has it take off.
func (s *levelScreen) standRunner() (arcs []view.Path) {
	ws, cursor := s.workspace, &s.cursor
	if !s.pointing || ws.Dragging() {
		cursor = nil
	}
	guide := ws.Guide(cursor)
	for _, flight := range guide.Flights {
		arcs = append(arcs, view.ArcOf(flight))
	}
	if start := ws.Level().Start(); arcs != nil {
		s.scene.Stand(guide.From)
	} else if start >= 0 {
		s.scene.Stand(model.FootingOn(ws.Level().Things[start]))
	}
	return arcs
}
