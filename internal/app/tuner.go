package app

import (
	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/session"
	"tunecade/internal/ui"
	"tunecade/internal/ui/panel"
	"tunecade/internal/viewport"
)

// tuner is the tuning panel, which stays open or closed from one game to the next.
type tuner struct {
	*panel.Panel
	open bool
}

func newTuner(services *viewport.Services, values *session.Values) *tuner {
	t := &tuner{Panel: panel.New(services, values)}
	t.Close = func() { t.open = false }
	return t
}

// frame runs in a game or a replay, and cuts the panel's share off area.
func (t *tuner) frame(u *ui.UI, area *ui.Rect, s *viewport.Viewport) {
	if u.Pressed(ebiten.KeyF1) {
		t.open = !t.open
	}
	if t.open {
		t.Frame(u, area, s)
	}
	if !t.open { // its own button may just have closed it
		t.Hide()
	}
}

// showFileProblems shows what is wrong with a preset's file, for a screen that has no panel to show it.
func showFileProblems(u *ui.UI, values *session.Values) {
	corner := u.Screen().Pad(12, 76)
	corner = corner.CutRight(panel.Width(corner.W))
	panel.ShowProblem(u, &corner, &values.File)
	panel.ShowClash(u, &corner, values)
}
