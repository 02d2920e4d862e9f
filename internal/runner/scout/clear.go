package scout

import (
	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/runner/reach"
	"tunecade/internal/sim"
)

// longestWindow is how much of the end of a window must be clear, in s. It is more than can be promised.
const longestWindow = 0.45

// clear reports whether nothing else is in the way of a demand. The windows of package reach take the air
// to be empty, so this looks in boxes that hold the runner wherever in the window it moves.
func (s *Scout) clear(g Ground, d Demand, ready float64) bool {
	open := max(ready, d.Open, d.Close-longestWindow)
	if d.Move == 0 {
		open = d.Edge
	}
	head := g.Surface + s.Tuning.Runner.Height
	low, high := min(g.Surface, d.To.Surface), head+d.Rise
	if d.To.Side != g.Side {
		low, high = g.Surface, level.ViewHeight-d.To.Surface
	}
	if s.blocked(g, d, ready, open, g.Surface, head) || s.blocked(g, d, open, d.Ready, low, high) {
		return false
	}
	// Who leaves in coyote time has sunk, and may take as long again to rise.
	late := d.Close - d.Edge
	return late <= 0 || !s.blocked(g, d, d.Edge, d.Close+late, g.Surface-reach.Drop(s.Tuning.Jump.Gravity, late), g.Surface)
}

// blocked reports whether anything but the demand's own things is between two elevations, from one time to another.
func (s *Scout) blocked(g Ground, d Demand, from, until, low, high float64) bool {
	const touching = 0.01 // px
	left := s.Where(from)
	room := g.Side.Box(left, low+touching, num.V(s.Where(until)+s.Tuning.Runner.Width-left, high-low-2*touching))
	inTheWay := func(id sim.ID, box num.Box) bool { return (id < d.ID || id > d.Last) && box.Overlaps(room) }

	for _, p := range archetypes.Platforms.In(s.World) {
		if p.Box().Overlaps(room) && !p.Fallen && !g.includes(p) && !d.To.includes(p) {
			return true
		}
	}
	for _, h := range archetypes.Hazards.In(s.World) {
		if inTheWay(h.ID, h.Box()) {
			return true
		}
	}
	for _, p := range archetypes.Patrollers.In(s.World) {
		start, end := num.BoxAt(p.From, p.Size.Vec), num.BoxAt(p.To, p.Size.Vec)
		if inTheWay(p.ID, start) || inTheWay(p.ID, end) {
			return true
		}
	}
	for _, p := range archetypes.Springs.In(s.World) {
		if inTheWay(p.ID, components.Box(p.Position, p.Size)) {
			return true
		}
	}
	for _, p := range archetypes.Portals.In(s.World) {
		if inTheWay(p.ID, components.Box(p.Position, p.Size)) {
			return true
		}
	}
	return false
}
