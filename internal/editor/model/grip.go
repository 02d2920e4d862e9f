package model

import (
	"slices"

	"tunecade/internal/level"
	"tunecade/internal/num"
)

// A grip is the selection as it was when an edit began. Things that stand on a selected platform ride along with it.
type grip struct {
	doc      *level.Document
	things   []level.Thing
	held     []int
	riders   []int
	platform []int // under each rider
}

func (ws *Workspace) grip() grip {
	g := grip{doc: ws.File.Document(), things: ws.Level().Things, held: ws.Selection()}
	if !g.holdsPlatform() {
		return g
	}
	selected := g.held
	g.held = nil
	for i, under := range ws.supports() {
		if _, carried := slices.BinarySearch(selected, under); carried && under != i {
			g.riders, g.platform = append(g.riders, i), append(g.platform, under)
		} else if _, held := slices.BinarySearch(selected, i); held {
			g.held = append(g.held, i)
		}
	}
	return g
}

// supports is [level.Level.Supports], but also finds the platform of a portal that points away from it.
func (ws *Workspace) supports() []int {
	l := *ws.Level()
	supports := l.Supports()
	l.Things = slices.Clone(l.Things)
	for i := range l.Things {
		if supports[i] < 0 && mannerOf(&l.Things[i]).turns {
			ws.turnOver(&l.Things[i])
		}
	}
	return l.Supports()
}

func (g grip) holdsPlatform() bool {
	return slices.ContainsFunc(g.held, func(i int) bool { return g.things[i].IsPlatform() })
}

// apply returns the document with edit applied to what is held.
func (g grip) apply(edit func(*level.Thing)) *level.Document {
	doc := g.doc.Change(g.held, edit)
	if len(g.riders) == 0 {
		return doc
	}
	under := g.platform
	return doc.Change(g.riders, func(rider *level.Thing) {
		was, now := &g.things[under[0]], doc.Thing(under[0])
		under = under[1:]
		ride(rider, was, &now)
		if now.Width == was.Width {
			rider.X = tidy(rider.X + now.X - was.X)
		}
	})
}

// ride keeps a thing on the face of a platform that it stood on, as the platform changes.
func ride(rider, was, now *level.Thing) {
	stoodOn := rider.Side
	before, hasFace := was.Face(stoodOn)
	pointsAway := !hasFace || before != rider.Elevation
	if pointsAway {
		stoodOn = stoodOn.Other()
		before, _ = was.Face(stoodOn)
	}
	if now.Side != was.Side {
		rider.Side, stoodOn = rider.Side.Other(), stoodOn.Other()
	}
	after, hasFace := now.Face(stoodOn)
	switch {
	case !hasFace:
	case pointsAway:
		rider.Elevation = tidy(rider.Elevation + before - after)
		if rider.Elevation < 0 { // it would reach out of the view
			rider.Height = level.ViewHeight - after
		}
	default:
		rider.Elevation = after
	}
}

// Change applies edit to the selection.
func (ws *Workspace) Change(label string, edit func(*level.Thing)) {
	ws.File.Edit(label, ws.grip().apply(edit))
}

// Nudge moves the selection by an exact amount.
func (ws *Workspace) Nudge(by num.Vec) { ws.Change("nudge", func(t *level.Thing) { ws.move(t, by) }) }

// move leaves a thing that goes nowhere exactly as it is.
func (ws *Workspace) move(t *level.Thing, by num.Vec) {
	if by != (num.Vec{}) {
		ws.space().move(t, by)
	}
}
