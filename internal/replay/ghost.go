package replay

import "tunecade/internal/sim"

// A Ghost is an earlier run that keeps pace with the present one, through rewinds too.
type Ghost struct{ run *Run }

// NewGhost returns the ghost of a recording.
func NewGhost(rec *Recording) *Ghost {
	run := Watch(rec)
	run.SetMemory(DefaultMemory / 8)
	return &Ghost{run}
}

// At returns the ghost's world at a tick. It returns nil when there is no ghost, when its run had ended by then,
// and once the replay has diverged, since it would then show what never happened.
func (g *Ghost) At(tick int) *sim.World {
	if g == nil || tick > g.run.Length() {
		return nil
	}
	g.run.Seek(tick)
	if d := g.run.Divergence(); d != nil && d.Tick <= tick {
		return nil
	}
	return g.run.World()
}
