// Package model is the level editor without its window: the selection, drags,
// snapping, the clipboard and the camera. Positions are the world's, in px.
//
// What a thing looks like and what can be dragged come from its descriptor, and how it moves from the
// level's [space]. Only a kind that is handled unlike the rest needs a [manner].
package model

import (
	"errors"
	"math"
	"slices"

	"tunecade/internal/files/workfile"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/tuning"
)

// A Workspace is one open level and what the user is doing to it. Every edit is one step of the file's history.
type Workspace struct {
	File   *workfile.Level
	Tuning *tuning.Tuning // gives the sizes that things leave out
	Tool   *level.Kind    // what a press places; nil selects
	Stroke Stroke
	Trail  TrailStyle
	Brush  BrushStyle
	Wall   WallStyle
	Grid   float64 // px
	Snap   bool

	selection []int // ascending
	count     int   // of things, when the selection was made
	shapes    shapes
	flights   flights
	strokes   uint64 // of the brush so far, which seeds the next
	drag      *drag  // nil between drags
}

// New returns a workspace with nothing selected.
func New(file *workfile.Level, t *tuning.Tuning) *Workspace {
	ws := &Workspace{File: file, Tuning: t, Snap: true, Trail: TrailStyle{Spacing: 70}, Wall: WallStyle{Radius: 30}}
	ws.Brush = BrushStyle{Size: 100, Smallest: 4, Largest: 12, Gap: 30, Slowest: 10, Fastest: 30}
	ws.Grid = ws.space().grid()
	return ws
}

// Level is the level as edited.
func (ws *Workspace) Level() *level.Level { return ws.File.Level() }

// Sort is the sort of level.
func (ws *Workspace) Sort() *level.Sort { return ws.File.Document().Sort() }

// Game is the level's game.
func (ws *Workspace) Game() *games.Game {
	game, _ := games.Find(ws.Level().Game) // a level is read only if its game exists
	return game
}

// Spec returns a run of the level. If from is not nil the first player starts there.
func (ws *Workspace) Spec(from *num.Vec) (games.Spec, error) {
	spec := games.Spec{Game: ws.Game(), Seed: 1, Tuning: ws.Tuning, Level: ws.Level()}
	if _, lack := games.Levels.Lacks(spec.Level); lack != "" {
		return spec, errors.New(lack)
	}
	if from != nil {
		ws.space().startAt(&spec, *from)
	}
	return spec, nil
}

// Selection lists the indices of the selected things. An undo or a reload that
// adds or removes things empties it, since the indices may have moved.
func (ws *Workspace) Selection() []int {
	if len(ws.Level().Things) != ws.count {
		ws.selection = nil
	}
	return ws.selection
}

// Select makes the things at the given indices the selection.
func (ws *Workspace) Select(indices ...int) {
	ws.selection, ws.count = slices.Compact(slices.Sorted(slices.Values(indices))), len(ws.Level().Things)
}

// SelectAll selects every thing.
func (ws *Workspace) SelectAll() { ws.selectLast(len(ws.Level().Things)) }

func (ws *Workspace) selectLast(n int) {
	indices := make([]int, n)
	for i := range indices {
		indices[i] = len(ws.Level().Things) - n + i
	}
	ws.Select(indices...)
}

// Single returns the index of the only selected thing.
func (ws *Workspace) Single() (int, bool) {
	if selection := ws.Selection(); len(selection) == 1 {
		return selection[0], true
	}
	return -1, false
}

// SelectionBox is the box round the selection, which must not be empty.
func (ws *Workspace) SelectionBox() num.Box {
	shapes, selection := ws.Shapes(), ws.Selection()
	box := shapes[selection[0]].Box
	for _, i := range selection {
		box = union(box, shapes[i].Box)
	}
	return box
}

// union is the least box round two others.
func union(a, b num.Box) num.Box {
	return num.Box{Min: num.V(min(a.Min.X, b.Min.X), min(a.Min.Y, b.Min.Y)), Max: num.V(max(a.Max.X, b.Max.X), max(a.Max.Y, b.Max.Y))}
}

// ThingAt returns the smallest thing that the cursor touches, or -1. An area counts only where there is nothing else.
func (ws *Workspace) ThingAt(c Cursor) int {
	if i := ws.SolidAt(c); i >= 0 {
		return i
	}
	return ws.smallestAt(c, true)
}

// SolidAt is [Workspace.ThingAt], blind to areas.
func (ws *Workspace) SolidAt(c Cursor) int { return ws.smallestAt(c, false) }

func (ws *Workspace) smallestAt(c Cursor, hollow bool) int {
	found, least, all, seam := -1, math.Inf(1), ws.Level().Things, ws.Seam()
	for i, s := range ws.Shapes() {
		size := s.Size()
		if size.X*size.Y <= least && seam.Touches(s, c.At, c.Reach/2) && mannerOf(&all[i]).hollow == hollow {
			found, least = i, size.X*size.Y
		}
	}
	return found
}

// A Cursor is the pointer and the modifiers held with it.
type Cursor struct {
	At    num.Vec
	Reach float64 // px within which it touches a handle, which depends on the zoom
	Add   bool    // to the selection
	Free  bool    // of the grid and of platforms
}

// step is what a position under the cursor is a multiple of.
func (ws *Workspace) step(c Cursor) float64 {
	if ws.Snap && !c.Free {
		return ws.Grid
	}
	return 1
}

func roundTo(v, step float64) float64 { return math.Round(v/step) * step }

// shift moves v on to the grid near v+by. A hand that wavers by less than half a step leaves it as it is.
func shift(v, by, step float64) float64 {
	if math.Abs(by) < step/2 {
		return v
	}
	return roundTo(v+by, step)
}

// tidy drops the noise that adding leaves in the last places, so that a file stays readable.
func tidy(v float64) float64 { return math.Round(v*1e6) / 1e6 }
