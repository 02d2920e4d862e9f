package editor

import (
	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/input"
	"tunecade/internal/num"
	"tunecade/internal/replay"
	"tunecade/internal/session"
	"tunecade/internal/ui"
	"tunecade/internal/viewport"
)

// begin plays the level from a place or, given nil, from its start.
func (s *levelScreen) begin(u *ui.UI, from *num.Vec) {
	spec, err := s.workspace.Spec(from)
	if err != nil {
		warn(u, err)
		return
	}
	s.checker.Stop()
	s.history.EndDrag()
	s.testPlay = viewport.New(s.services, session.New(s.panel.Preset, spec, games.Seats{"", session.Opponent}))
	s.ready()
}

func (s *levelScreen) ready() {
	s.testPlay.Session.TakeOver() // for its moment to get a hand to the keys
	s.trail = replay.Path{}
}

func (s *levelScreen) play(u *ui.UI, r ui.Rect) {
	t, bar := s.testPlay.Session, toolbar(u, &r)
	stop := u.Button(bar.CutRight(150), ui.Button{Label: "Back to editing", Hint: "Esc", Primary: true})
	bar.CutRight(6)
	again := u.Button(bar.CutRight(92), ui.Button{Label: "Restart", Hint: s.services.Devices.Hint(input.Restart)})
	bar.CutRight(6)
	if u.Button(bar.CutRight(80), ui.Button{Label: "Tune", Hint: "F1", Selected: s.tuning}) || u.Pressed(ebiten.KeyF1) {
		s.tuning = !s.tuning
	}
	u.Text(bar.Pad(4, 0), "Playing "+s.workspace.File.Entry().Name, ui.Style{Weight: ui.Bold})
	if s.tuning {
		s.panel.Close = func() { s.tuning = false }
		s.panel.Frame(u, &r, s.testPlay)
	}
	if !s.tuning { // its own button may just have closed it
		s.panel.Hide()
		t.SetSpeed(1)
	}
	if again || s.services.Devices.Pressed(u, input.Restart) {
		t.Restart(t.Spec())
		s.ready()
	}
	s.testPlay.Frame(u, r)
	s.extendTrail()
	if s.tuning { // the run stays, to be rewound, and the panel takes the keys that save
		s.panel.Overlay(u, r)
		if s.services.Devices.Pressed(u, input.Letter('p')) {
			t.TogglePause()
		}
	} else {
		offerToGoOn(u, r, t)
		runKeys(u, saving(u, &s.workspace.File.File, func() { s.save(u) }))
		stop = stop || s.services.Devices.Pressed(u, input.Letter('p')) || t.OverFor() > lingerTime
	}
	if stop || u.Back() {
		s.finish(u)
	}
}

// extendTrail follows the player. It starts afresh after a restart or a rewind.
func (s *levelScreen) extendTrail() {
	t := s.testPlay.Session
	w := t.World()
	switch {
	case t.Watching():
	case w.Tick < s.trail.End:
		s.trail = replay.Path{}
	case w.Tick > s.trail.End && w.Run.Level <= 1: // of a match, only the first round
		s.trail.Extend(w)
	}
}

// offerToGoOn covers a run that is paused because the window lost the focus.
func offerToGoOn(u *ui.UI, r ui.Rect, run *session.Session) {
	if !run.Paused() {
		return
	}
	viewport.Caption(u, r.Centred(r.W, 40), "Paused. Click to go on", ui.Style{Size: ui.Large})
	if u.Area(r, "Paused").Clicked {
		run.TakeOver()
	}
}

func (s *levelScreen) finish(u *ui.UI) {
	if s.testPlay.Session.World().Over() {
		u.Notify(outcomeOf(s.testPlay.Session))
	}
	s.panel.Hide()
	s.testPlay = nil
	s.services.Renderer.Reset()
}

// outcomeOf says how a run that is over ended.
func outcomeOf(s *session.Session) string {
	w := s.World()
	if w.Run.Outcome == components.Won {
		return "Won in " + viewport.Clock(w.Tick)
	}
	if _, miss := s.Ending(); miss != "" {
		return w.Run.Fates[0].Sentence() + ": " + miss
	}
	return w.Run.Fates[0].Sentence()
}
