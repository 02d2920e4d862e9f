// Package model is the level editor without its window: the selection, drags,
// snapping, the clipboard and the camera. Positions are the world's, in px.
//
// Apart from platforms and players it knows no kind of thing. What a thing looks
// like and what can be dragged come from its descriptor, and how it moves from the level's [space].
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

// A Board is one open level and what the user is doing to it. Every edit is one step of the file's history.
type Board struct {
	File   *workfile.Level
	Tuning *tuning.Tuning // gives the sizes that things leave out
	Tool   *level.Kind    // what a press places; nil selects
	Grid   float64        // px
	Snap   bool

	selection []int // ascending
	count     int   // of things, when the selection was made
	shapes    shapes
	drag      *drag // nil between drags
}

// New returns a board with nothing selected.
func New(file *workfile.Level, t *tuning.Tuning) *Board {
	b := &Board{File: file, Tuning: t, Snap: true}
	b.Grid = b.space().grid()
	return b
}

// Level is the level as edited.
func (b *Board) Level() *level.Level { return b.File.Level() }

// Sort is the sort of level.
func (b *Board) Sort() *level.Sort { return b.File.Document().Sort() }

// Game is the level's game.
func (b *Board) Game() *games.Game {
	game, _ := games.Find(b.Level().Game) // a level is read only if its game exists
	return game
}

// Spec returns a run of the level. If from is not nil the first player starts there.
func (b *Board) Spec(from *num.Vec) (games.Spec, error) {
	spec := games.Spec{Game: b.Game(), Seed: 1, Tuning: b.Tuning, Level: b.Level()}
	if _, lack := games.Levels.Lacks(spec.Level); lack != "" {
		return spec, errors.New(lack)
	}
	if from != nil {
		b.space().startAt(&spec, *from)
	}
	return spec, nil
}

// Selection lists the indices of the selected things. An undo or a reload that
// adds or removes things empties it, since the indices may have moved.
func (b *Board) Selection() []int {
	if len(b.Level().Things) != b.count {
		b.selection = nil
	}
	return b.selection
}

// Select makes the things at the given indices the selection.
func (b *Board) Select(indices ...int) {
	b.selection, b.count = slices.Compact(slices.Sorted(slices.Values(indices))), len(b.Level().Things)
}

// SelectAll selects every thing.
func (b *Board) SelectAll() { b.selectLast(len(b.Level().Things)) }

func (b *Board) selectLast(n int) {
	indices := make([]int, n)
	for i := range indices {
		indices[i] = len(b.Level().Things) - n + i
	}
	b.Select(indices...)
}

// Single returns the index of the only selected thing.
func (b *Board) Single() (int, bool) {
	if selection := b.Selection(); len(selection) == 1 {
		return selection[0], true
	}
	return -1, false
}

// SelectionBox is the box round the selection, which must not be empty.
func (b *Board) SelectionBox() num.Box {
	shapes, selection := b.Shapes(), b.Selection()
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

// ThingAt returns the smallest thing that the cursor touches, or -1.
func (b *Board) ThingAt(c Cursor) int {
	found, least := -1, math.Inf(1)
	for i, s := range b.Shapes() {
		if size := s.Size(); size.X*size.Y <= least && s.touches(c.At, c.Reach/2) {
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
func (b *Board) step(c Cursor) float64 {
	if b.Snap && !c.Free {
		return b.Grid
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
