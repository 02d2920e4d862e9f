package replay

import "tunecade/components"

// NearMiss says how near the death at the playhead was, as in "jumped 40 ms late; the window was 120 ms".
// It returns "" when the game has nothing to say.
func (r *Run) NearMiss() string {
	judge, death := r.rec.Spec.Game.NearMiss, r.world.Tick
	if judge == nil || r.world.Run.Outcome != components.Died {
		return ""
	}
	from := max(0, death-trailBack-trailAhead)
	if n, _ := r.rec.firstEditFrom(death); n > 0 {
		from = max(from, r.rec.Edits[n-1].Tick+1) // the judge knows of no edits
	}
	w := r.world.Clone()
	r.seek(w, from)
	var buttons []components.Buttons
	for _, in := range r.rec.Inputs[from:death] {
		buttons = append(buttons, in[0])
	}
	return judge(w, buttons)
}
