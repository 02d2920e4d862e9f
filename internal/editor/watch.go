package editor

import (
	"context"
	"fmt"
	"path/filepath"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/playtest/check"
	"tunecade/internal/replay"
	"tunecade/internal/session"
	"tunecade/internal/sim"
	"tunecade/internal/ui"
	"tunecade/internal/viewport"
)

// A runWatch shows a medal being won, or the last moments before a death, in place of the canvas.
type runWatch struct {
	title    string
	whole    bool                   // from the start
	recorded chan *replay.Recording // a bot's run must first be played again
	cancel   context.CancelFunc
	viewport *viewport.Viewport // nil until then
	winding  bool               // it will play once the playhead has arrived
}

// watchDeath begins to show a hot spot's typical death.
func (s *levelScreen) watchDeath(b badge) {
	death := b.Example
	ctx, cancel := context.WithCancel(context.Background())
	w := &runWatch{recorded: make(chan *replay.Recording, 1), cancel: cancel}
	s.watch = w
	if b.people {
		visit := s.people.crowd.Present[death.Run]
		w.title = filepath.Base(visit.File)
		w.recorded <- visit.Recording
		return
	}
	w.title = fmt.Sprintf("The %s bot, on seed %d", death.By, death.Seed)
	batch := s.status.Trial.Models()[death.Player].Batch.InBackground()
	batch.Spec.Seed, batch.Runs = death.Seed, 1
	batch.Record = func(rec *replay.Recording) error {
		w.recorded <- rec
		return nil
	}
	go func() { _, _ = batch.Run(ctx) }() // it has just been played, so it fails only when it is cancelled
}

// watchMedal begins to show the run that proves a medal.
func (s *levelScreen) watchMedal(m check.Medal) {
	s.watch = &runWatch{title: fmt.Sprintf("The check wins “%s”", m.Goal), whole: true, recorded: make(chan *replay.Recording, 1), cancel: func() {}}
	s.watch.recorded <- m.Proof
}

func (s *levelScreen) stopWatching() {
	if s.watch != nil {
		s.watch.cancel()
		s.watch = nil
		s.services.Renderer.Reset()
	}
}

func (w *runWatch) rewind() {
	const lead = 2.5 // s before the death
	run := w.viewport.Session
	run.Seek(either(w.whole, 0, run.Run().Length()-sim.Ticks(lead)))
	w.winding = true
}

func (s *levelScreen) showRun(u *ui.UI, r ui.Rect) {
	w, bar := s.watch, toolbar(u, &r)
	back := u.Button(bar.CutRight(150), ui.Button{Label: "Back to editing", Hint: "Esc", Primary: true})
	bar.CutRight(6)
	if len(w.recorded) > 0 {
		w.viewport = viewport.New(s.services, session.Open(s.panel.Preset, <-w.recorded))
		w.rewind()
	}
	if w.viewport == nil {
		u.Fill(r, 0, ui.Backdrop)
		viewport.Caption(u, r.Centred(r.W, 40), "Playing the run again…", ui.Style{Size: ui.Large})
	} else {
		w.play(u, &bar, r)
	}
	u.Text(bar.Pad(4, 0), w.title, ui.Style{Weight: ui.Bold})
	if back || u.Back() {
		s.stopWatching()
	}
	runKeys(u, saving(u, &s.workspace.File.File, func() { s.save(u) }))
}

func (w *runWatch) play(u *ui.UI, bar *ui.Rect, r ui.Rect) {
	run := w.viewport.Session
	if w.winding && !run.Seeking() {
		w.winding = false
		run.Resume()
	}
	if u.Button(bar.CutRight(92), ui.Button{Label: "Again", Hint: "R"}) || u.Shortcut(ui.Plain, 'r') {
		w.rewind()
	}
	foot := r.CutBottom(ui.Row + 2*ui.Gap)
	w.viewport.Frame(u, r)
	if run.World().Over() {
		viewport.Caption(u, ui.Around(r.Centre(), r.W, 40), outcomeOf(run), ui.Style{Size: ui.Large})
	}
	u.Panel(foot)
	foot = foot.Inset(ui.Gap)
	pause := ui.Button{Icon: ui.IconPause, Name: "Pause", Tip: "Pause or play (Space)", Disabled: run.World().Over()}
	if !run.Moving() {
		pause.Icon = ui.IconPlay
	}
	if u.Button(foot.CutLeft(40), pause) || u.Pressed(ebiten.KeySpace) {
		run.TogglePause()
	}
	viewport.ChooseSpeed(u, foot.CutRight(104), run, 0)
	u.Text(foot.CutRight(120), viewport.Position(run), ui.Style{Colour: ui.Muted, Align: ui.Centre})
	viewport.Timeline(u, foot.Pad(ui.Gap, 0), run)
}
