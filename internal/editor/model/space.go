package model

import (
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/internal/things"
)

// A space is the geometry of one sort of level: where its things can be, and how they move.
type space interface {
	// grid is the size of grid to begin with, in px.
	grid() float64
	// extent is the box that holds the whole level.
	extent() num.Box
	// put stands a new thing at the cursor.
	put(t *level.Thing, c Cursor)
	// move moves a thing as it appears on screen.
	move(t *level.Thing, by num.Vec)
	// snapped adjusts a move so that it leaves a thing on the grid.
	snapped(t level.Thing, by num.Vec, step float64) num.Vec
	// toCursor returns the move that brings pasted things to a place.
	toCursor(things []level.Thing, at num.Vec) num.Vec
	// settle lets a thing that was dropped at y come to rest on any ground among some others.
	settle(t *level.Thing, y float64, among []level.Thing)
	// flip takes a thing to the other side.
	flip(t *level.Thing)
	// startAt makes the first player of a run start at a place.
	startAt(spec *games.Spec, at num.Vec)
	// furnish gives a still world what the renderer needs to draw the level, besides its things.
	furnish(w *sim.World)
	// display puts what a stroke lays into an empty world, to its best advantage, and returns the part of that to show.
	display(w *sim.World, t level.Thing, stroke Stroke) num.Box
}

var spaces = map[*level.Sort]func(*Workspace) space{
	things.Course: func(ws *Workspace) space { return courseSpace{ws} },
	things.Dish:   func(ws *Workspace) space { return dishSpace{ws} },
}

func (ws *Workspace) space() space { return spaces[ws.Sort()](ws) }

// Extent is the box that holds the whole level.
func (ws *Workspace) Extent() num.Box { return ws.space().extent() }

// Sample returns a world with what a tool lays in it, and the part that shows it.
func (ws *Workspace) Sample(kind *level.Kind, stroke Stroke) (*sim.World, num.Box) {
	w := sim.NewWorld(0, ws.Tuning, nil, nil)
	ws.space().furnish(w)
	t := ws.fresh(kind, stroke)
	if kind.Has("text") {
		t.Text = "Abc"
	}
	return w, ws.space().display(w, t, stroke)
}

// closeUp is the box round a thing or, if it is very tall, round its lower end.
func (ws *Workspace) closeUp(t level.Thing) num.Box {
	box := ws.ShapeOf(t).Box
	if box.Size().Y > 240 {
		box.Min.Y = max(box.Min.Y, box.Max.Y-box.Size().X)
	}
	return box.Inset(num.V(-14, -14))
}
