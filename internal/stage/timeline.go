package stage

import (
	"fmt"
	"strings"

	"tunecade/components"
	"tunecade/internal/replay"
	"tunecade/internal/sim"
	"tunecade/internal/ui"
)

// Timeline shows the whole run with its edits and its end marked. Dragging it seeks.
func (s *Stage) Timeline(u *ui.UI, r ui.Rect) {
	t := ui.Timeline{Name: "Timeline", To: s.run.Length(), At: s.World().Tick}
	for _, edit := range s.run.Edits() {
		t.Marks = append(t.Marks, ui.Mark{Tick: edit.Tick, Colour: ui.Accent, Tip: strings.Join(edit.Set, ", ")})
	}
	if d := s.run.Divergence(); d != nil {
		t.Marks = append(t.Marks, ui.Mark{Tick: d.Tick, Colour: ui.Ink, Tip: "Diverges here"})
	}
	if s.watching || t.At < t.To || s.World().Over() { // summing up a run that is still going would hash it every frame
		if end := s.run.Result(); end.Outcome == components.Won.String() {
			t.Marks = append(t.Marks, ui.Mark{Tick: t.To, Colour: ui.Good, Tip: "Won"})
		} else if end.Outcome != replay.Timeout {
			t.Marks = append(t.Marks, ui.Mark{Tick: t.To, Colour: ui.Bad, Tip: "Died: " + end.Cause})
		}
	}
	if d := u.Timeline(r, t); d.Began || d.Changed {
		s.Seek(int(d.Value))
	}
}

// Clock writes a number of ticks as minutes, seconds and tenths.
func Clock(ticks int) string {
	tenths := (ticks*10 + sim.TicksPerSecond/2) / sim.TicksPerSecond // to the nearest, as playtest prints it
	return fmt.Sprintf("%d:%02d.%d", tenths/600, tenths/10%60, tenths%10)
}

// Position writes where the playhead is and how long the run is, as in "0:12.5 / 1:03.0".
func (s *Stage) Position() string { return Clock(s.World().Tick) + " / " + Clock(s.run.Length()) }
