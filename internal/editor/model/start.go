package model

import (
	"math"
	"slices"

	"tunecade/internal/level"
)

// canLead reports whether it matters which thing of t's kind comes first.
func canLead(t level.Thing) bool { return t.IsPlatform() || t.IsPlayer() }

// Leader returns the index of the platform that the runner starts on, or of the first player, or -1.
func (b *Board) Leader() int { return slices.IndexFunc(b.Level().Things, canLead) }

// CanLead reports whether the selection is one platform or player that is not yet the leader.
func (b *Board) CanLead() bool {
	i, single := b.Single()
	return single && canLead(b.Level().Things[i]) && i != b.Leader()
}

// Lead makes the selected platform the start, or the selected player the first.
func (b *Board) Lead() error {
	if !b.CanLead() {
		return nil
	}
	doc, err := b.File.Document().Promote(b.Selection()[0])
	if err == nil {
		b.File.Edit("change of the start", doc)
		b.Select(b.Leader())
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
