package level

import (
	"cmp"
	"slices"
)

// The two kinds that the format itself knows, because the first of each is where play begins.
const (
	PlatformKind = "platform"
	PlayerKind   = "player"
)

// IsPlatform reports whether the runner can stand on the thing.
func (t *Thing) IsPlatform() bool { return t.Kind == PlatformKind }

// IsPlayer reports whether the thing is where a player starts.
func (t *Thing) IsPlayer() bool { return t.Kind == PlayerKind }

// Right returns the x at which a thing with a width ends.
func (t *Thing) Right() float64 { return t.X + t.Width }

// Face returns the elevation at which a runner who falls towards a side stands on a platform. Only a slab has two faces.
func (t *Thing) Face(side Side) (elevation float64, ok bool) {
	if side == t.Side {
		return t.Height, true
	}
	return ViewHeight - (t.Height - t.Thickness), t.IsSlab()
}

// IsSlab reports whether a platform floats, clear of its edge of the view.
func (t *Thing) IsSlab() bool { return t.Thickness != 0 && t.Thickness < t.Height }

// Start returns the index of the platform that a course starts on, or -1.
func (l *Level) Start() int {
	return slices.IndexFunc(l.Things, func(t Thing) bool { return t.IsPlatform() })
}

// Supports returns, for each thing on a course, the index of the platform that
// its middle stands on, or -1. A platform supports itself.
func (l *Level) Supports() []int {
	type surface struct {
		side      Side
		elevation float64
	}
	supports, order, from := make([]int, len(l.Things)), make([]int, len(l.Things)), make([]float64, len(l.Things))
	for i := range l.Things {
		order[i], from[i] = i, l.Things[i].X
		if t := &l.Things[i]; !t.IsPlatform() {
			from[i] += max(t.Width/2, 1)
		}
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(cmp.Compare(from[a], from[b]), a-b) })

	farthest := map[surface]int{} // of the platforms begun so far
	for _, i := range order {
		t := &l.Things[i]
		if t.IsPlatform() {
			for _, side := range [...]Side{Floor, Ceiling} {
				elevation, hasFace := t.Face(side)
				p, begun := farthest[surface{side, elevation}]
				if hasFace && (!begun || t.Right() > l.Things[p].Right()) {
					farthest[surface{side, elevation}] = i
				}
			}
			supports[i] = i
		} else if p, ok := farthest[surface{t.Side, t.Elevation}]; ok && from[i] <= l.Things[p].Right() {
			supports[i] = p
		} else {
			supports[i] = -1
		}
	}
	return supports
}
