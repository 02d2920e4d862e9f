package replay

import "tunecade/internal/sim"

// Retrace is [Recording.Verify] for a recording with no edits, in which the caller steps the world, and so sees
// every tick. It returns the world as it was left.
func (rec *Recording) Retrace(step func(*sim.World, sim.Inputs) error) (*sim.World, error) {
	w := rec.Spec.NewWorld()
	for rec.agrees(w) {
		if w.Tick == len(rec.Inputs) {
			return w, nil
		}
		if err := step(w, rec.Inputs[w.Tick]); err != nil {
			return w, err
		}
	}
	return w, &Divergence{w.Tick, rec.Rules}
}
