package viewport

import (
	"fmt"
	"slices"
	"strings"

	"tunecade/internal/input"
	"tunecade/internal/session"
	"tunecade/internal/sim"
	"tunecade/internal/ui"
)

// Timeline shows the whole run with its edits and its end marked. Dragging it seeks.
func Timeline(u *ui.UI, r ui.Rect, s *session.Session) {
	t := ui.Timeline{Name: "Timeline", To: s.Run().Length(), At: s.World().Tick}
	for _, edit := range s.Run().Edits() {
		t.Marks = append(t.Marks, ui.Mark{Tick: edit.Tick, Colour: ui.Accent, Tip: strings.Join(edit.Set, ", ")})
	}
	if d := s.Run().Divergence(); d != nil {
		t.Marks = append(t.Marks, ui.Mark{Tick: d.Tick, Colour: ui.Ink, Tip: "Diverges here"})
	}
	if s.Watching() || t.At < t.To || s.World().Over() { // summing up a run that is still going would hash it every frame
		if end := s.Run().Result(); end.Won() {
			t.Marks = append(t.Marks, ui.Mark{Tick: t.To, Colour: ui.Good, Tip: "Won"})
		} else if end.Died() {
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
func Position(s *session.Session) string {
	return Clock(s.World().Tick) + " / " + Clock(s.Run().Length())
}

// ChooseSpeed shows the speed and lets the user pick another. A push of 1 or -1, from a key, picks the next faster or slower.
func ChooseSpeed(u *ui.UI, r ui.Rect, s *session.Session, push int) {
	speeds := []float64{0.1, 0.25, 0.5, 1, 2, 4}
	labels := make([]string, len(speeds))
	for i, speed := range speeds {
		labels[i] = fmt.Sprint(speed, "×")
	}
	chosen := u.Choice(r, "Speed", labels, slices.Index(speeds, s.Speed())) + push
	s.SetSpeed(speeds[max(0, min(len(speeds)-1, chosen))])
}

// OfferTakeOver shows a button that hands a replay to the player, as does its shortcut.
func (v *Viewport) OfferTakeOver(u *ui.UI, r ui.Rect) {
	s, devices := v.Session, &v.services.Devices
	b := ui.Button{Label: "Take over", Hint: devices.Hint(input.TakeOver), Primary: true, Disabled: s.Shown().Over(), Tip: "Play on from the playhead yourself"}
	pressed := devices.Pressed(u, input.TakeOver)
	if u.Button(r, b) || pressed && !b.Disabled {
		s.TakeOver()
	}
}
