package stage

import (
	"tunecade/components"
	"tunecade/internal/sim"
)

// NearMiss says how near the death at the playhead was, or nothing if the game cannot tell.
// It searches the simulation, so ask once.
func (s *Stage) NearMiss() string {
	const lookBack = 5 * sim.TicksPerSecond
	w, explain := s.World(), s.Game().NearMiss
	if explain == nil || w.Run.Outcome != components.Died {
		return ""
	}
	end, rec := w.Tick, s.run.Recording()
	from := max(0, end-lookBack)
	for _, edit := range rec.Edits {
		if edit.Tick < end {
			from = max(from, edit.Tick+1) // the search knows only one set of values
		}
	}
	var buttons []components.Buttons
	for _, in := range rec.Inputs[from:end] {
		buttons = append(buttons, in[0])
	}
	s.run.Seek(from)
	before := w.Clone()
	s.run.Seek(end)
	return explain(before, buttons)
}
