package stage

import (
	"tunecade/internal/replay"
	"tunecade/internal/view"
)

// Watch sets the run aside and shows a replay until [Stage.Return]. An earlier such replay
// gives way to it, unless it was taken over. A restart goes back to whoever has the seats.
func (s *Stage) Watch(rec *replay.Recording) {
	if s.watching {
		s.Return()
	}
	aside := *s
	*s = *Watch(s.rig, rec)
	s.Bots, s.View, s.aside = aside.Bots, view.Options{Overlays: aside.View.Overlays}, &aside
	s.jumped()
}

// CanReturn reports whether a run has been set aside.
func (s *Stage) CanReturn() bool { return s.aside != nil }

// Return brings back the run that was last set aside, if any, standing still where it was left.
func (s *Stage) Return() {
	if s.aside == nil {
		return
	}
	s.aside.View.Overlays = s.View.Overlays
	*s = *s.aside
	s.Paused = s.Paused || !s.World().Over()
	s.jumped()
}
