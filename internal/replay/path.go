package replay

import (
	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// A Path is where the players went, and how it came out.
type Path struct {
	Points  [components.Seats][]num.Vec // each player's centre, a point a tick. On a dish they jump at the seam
	End     int                         // the tick of the last point
	Outcome components.Outcome
	Cause   components.Cause // what killed the first player, if anything
}

// Verdict says in a few words how the path comes out.
func (p Path) Verdict() string {
	switch {
	case p.Outcome == components.Won:
		return "Wins"
	case p.Cause != components.Alive:
		return p.Cause.Sentence()
	}
	return "Survives"
}

var boxes = sim.NewQuery[struct{ *components.Size }]()

// Extend adds a world's tick to the path.
func (p *Path) Extend(w *sim.World) {
	for _, player := range archetypes.Players.In(w) {
		centre := player.Vec
		if box, ok := boxes.Find(w, player.ID); ok {
			centre = centre.Add(box.Scale(0.5))
		}
		p.Points[player.Seat] = append(p.Points[player.Seat], centre)
	}
	p.End, p.Outcome, p.Cause = w.Tick, w.Run.Outcome, w.Run.Fates[0]
}

// trace follows the players until a tick, the end of the run or of the level, or step has no more to play.
func trace(w *sim.World, to int, step func(*sim.World) bool) (path Path) {
	for level := w.Run.Level; w.Run.Level == level; {
		path.Extend(w)
		if w.Tick >= to || w.Over() || !step(w) {
			break
		}
	}
	return path
}
