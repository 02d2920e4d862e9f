package editor

import (
	"fmt"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/editor/model"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/things"
	"tunecade/internal/ui"
)

// A sheet shows a long course in place of the canvas, broken into rows as a text is into lines.
type sheet struct {
	over   model.Camera    // the canvas's; when anything moves that, the canvas comes back
	scenes [32]model.Scene // more than there can be rows in view, since each is drawn after all have been described
}

const sheetRuler = 26 // units of the window under each row

// fit shows the whole level: on the canvas if it would be large enough there, and otherwise as a sheet.
func (s *levelScreen) fit() {
	const leastHeight = 150 // units of the window
	whole := s.camera
	whole.Fit(s.workspace.Extent())
	switch {
	case s.sort != things.Course || whole.Zoom*level.ViewHeight >= leastHeight:
		s.camera, s.sheet = whole, nil
	case s.sheet == nil:
		s.sheet = &sheet{over: s.camera}
	default:
		s.sheet = nil
	}
}

// showSheet fills r with the sheet if it is open, and reports whether it is.
func (s *levelScreen) showSheet(u *ui.UI, r ui.Rect) bool {
	if s.sheet == nil || s.sheet.over != s.camera {
		s.sheet = nil
		return false
	}
	u.Fill(r, 0, ui.Backdrop)
	r = r.Inset(ui.Gap)
	extent, width := s.workspace.Extent(), r.W-12 // less a scroll bar
	rows := model.Wrap(extent.Size(), num.V(width, r.H), sheetRuler)
	camera, scene, height := s.camera, s.scene, rows.Zoom*level.ViewHeight
	var chosen *num.Vec
	s.pointing = false
	u.List(r, "Whole course", rows.Count, height+sheetRuler, func(i int, row ui.Rect) {
		row.W = width
		left := extent.Min.X + float64(i)*width/rows.Zoom
		s.camera.Area, s.camera.Zoom = num.BoxAt(num.V(row.X, row.Y), num.V(width, height)), rows.Zoom
		s.camera.Centre = num.V(left+width/rows.Zoom/2, level.ViewHeight/2)
		own := &s.sheet.scenes[i%len(s.sheet.scenes)]
		s.scene = *own
		if s.sheetRow(u, row, fmt.Sprint("Row ", i+1)) {
			chosen = new(s.cursor.At)
		}
		*own = s.scene
	})
	s.camera, s.scene = camera, scene
	u.Expose("rows", float64(rows.Count))
	u.Expose("row height", math.Round(height))
	if chosen != nil {
		s.frameStart()
		s.goTo(*chosen)
		s.sheet = nil
	}
	return true
}

// sheetRow draws what the camera sees above its ruler, and reports a click on it.
func (s *levelScreen) sheetRow(u *ui.UI, r ui.Rect, name string) (clicked bool) {
	ruler := r.CutBottom(sheetRuler)
	p := u.Area(r, name)
	if p.Hovered {
		s.pointing, s.cursor = true, model.Cursor{At: s.camera.ToWorld(p.At)}
		u.SetCursor(ebiten.CursorShapePointer)
	}
	s.drawWorld(u, r)
	u.Clip(ruler, func() { s.drawRuler(u, ruler.Moved(0, -6)) })
	u.Clip(r, func() {
		s.drawBarriers(u, r)
		for _, h := range s.heatLayers() {
			s.drawPatches(u, h)
		}
		s.drawFindings(u, r)
		s.drawSelection(u)
	})
	return p.Clicked
}
