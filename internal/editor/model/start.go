package model

import (
	"math"
	"slices"

	"tunecade/internal/level"
)

// canLead reports whether it matters which thing of t's kind comes first.
func canLead(t level.Thing) bool { return t.IsPlatform() || t.IsPlayer() }

// Leader returns the index of the platform that the runner starts on, or of the first player, or -1.
func (ws *Workspace) Leader() int { return slices.IndexFunc(ws.Level().Things, canLead) }

// CanLead reports whether the selection is one platform or player that is not yet the leader.
func (ws *Workspace) CanLead() bool {
	i, single := ws.Single()
	return single && canLead(ws.Level().Things[i]) && i != ws.Leader()
}

// Lead makes the selected platform the start, or the selected player the first.
func (ws *Workspace) Lead() error {
	if !ws.CanLead() {
		return nil
	}
	doc, err := ws.File.Document().Promote(ws.Selection()[0])
	if err == nil {
		ws.File.Edit("change of the start", doc)
		ws.Select(ws.Leader())
	}
	return err
}

// startingNear returns a course that starts on its platform nearest to x.
func startingNear(doc *level.Document, x float64) (*level.Document, error) {
	nearest, least := -1, math.Inf(1)
	for i, t := range doc.Level().Things {
		if away := math.Abs(t.X - x); t.IsPlatform() && away < least {
			nearest, least = i, away
		}
	}
	if nearest < 0 {
		return doc, nil
	}
	return doc.Promote(nearest)
}
