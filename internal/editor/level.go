package editor

import (
	"tunecade/components"
	"tunecade/internal/editor/model"
	"tunecade/internal/files/workfile"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/replay"
	"tunecade/internal/tuner"
	"tunecade/internal/ui"
	"tunecade/internal/viewport"
	"tunecade/livetune"
)

// levelScreen edits one level.
type levelScreen struct {
	*Editor
	workspace *model.Workspace
	history   *livetune.History // the level's, which in a pack is not the editor's
	sort      *level.Sort
	backdrop  backdrop
	camera    model.Camera
	scene     model.Scene
	sheet     *sheet // nil unless it covers the canvas
	checker   model.Checker
	status    model.Status

	cursor    model.Cursor
	pointing  bool // the cursor is over the canvas
	panning   bool
	nudging   bool
	tuning    bool // the panel is open
	hideAids  bool // the route and the windows
	hideDrift bool // where a dish's cells go
	hideHeat  bool // the bots' deaths and strip

	people  people
	badges  []badge   // as last drawn
	pressed *badge    // under a press that has not yet become a drag
	watch   *runWatch // nil unless a run is being watched

	testPlay *viewport.Viewport // nil unless the level is being played
	trail    replay.Path        // of the latest test play
}

func newLevelScreen(e *Editor, l *workfile.Level) *levelScreen {
	s := &levelScreen{Editor: e, history: l.History(), workspace: model.New(l, l.Level().Tune(e.panel.Preset.Bare()))}
	s.sort = s.workspace.Sort()
	s.backdrop = backdrops[s.sort](s)
	e.services.Renderer.Reset()
	return s
}

func (s *levelScreen) leave() {
	s.workspace.Release()
	s.history.EndDrag()
	s.checker.Stop()
	s.people.Stop()
	s.stopWatching()
	s.panel.Hide()
}

func (s *levelScreen) frame(u *ui.UI, r ui.Rect) {
	s.workspace.Tuning = s.panel.Preset.On(s.workspace.Level())
	if s.testPlay != nil {
		s.play(u, r)
		return
	}
	if s.watch != nil {
		s.showRun(u, r)
		return
	}
	if s.sort != s.workspace.Sort() { // a reload turned a course into a dish, or back
		s.leave()
		s = newLevelScreen(s.Editor, s.workspace.File)
		s.screen = s
	}
	s.status = s.checker.Poll(s.workspace.Level(), s.workspace.Tuning)
	s.gatherPeople(u)
	s.toolbar(u, toolbar(u, &r))
	if s.screen != s { // it has been left, and the panel has another preset
		return
	}
	s.statusBar(u, r.CutBottom(ui.Row+4))
	if !s.side(u, &r) {
		s.inspector(u, r.CutRight(max(232, min(280, r.W*0.22))))
	}
	s.palette(u, &r)
	s.backdrop.overview(u, &r)
	if !s.showSheet(u, r) {
		s.canvas(u, r)
	}
	s.banners(u, r)
	u.Expose("things", float64(len(s.workspace.Level().Things)))
	u.Expose("trail", float64(len(s.trail.Points[0])))
	s.keys(u)
}

// side cuts the tuning panel off r, if it is open.
func (s *levelScreen) side(u *ui.UI, r *ui.Rect) bool {
	if !s.tuning {
		s.panel.Hide()
		return false
	}
	s.panel.Close = func() { s.tuning = false }
	s.panel.Side(u, r, s.workspace.Game(), components.Run{Level: 1})
	return true
}

// banners shows, over the top of the canvas, what is wrong with the files.
func (s *levelScreen) banners(u *ui.UI, canvas ui.Rect) {
	r, file := canvas.Inset(ui.Gap).Centred(min(460, canvas.W-2*ui.Gap), canvas.H-2*ui.Gap), s.workspace.File
	if s.tuning { // it covers the list of problems
		s.verdictChip(u, r.CutTop(ui.Row+2))
		r.CutTop(4)
		s.ratesChip(u, r.CutTop(20))
		r.CutTop(6)
	} else {
		s.panel.Banners(u, &r)
	}
	tuner.LevelBanners(u, &r, file)
	if s.pack != nil {
		s.pack.banners(u, &r)
	}
	u.PlaceNotices(r)
}

// goTo brings a place to the middle of the canvas.
func (s *levelScreen) goTo(at num.Vec) { s.camera.Centre = s.backdrop.focus(at) }
