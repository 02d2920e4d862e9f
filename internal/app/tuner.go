package app

import (
	"tunecade/internal/input"
	"tunecade/internal/session"
	"tunecade/internal/tuner"
	"tunecade/internal/ui"
	"tunecade/internal/viewport"
)

// tuningPanel is the tuning panel, which stays open or closed from one game to the next.
type tuningPanel struct {
	*tuner.Panel
	devices *input.Devices
	open    bool
}

func newTuner(services *viewport.Services, values *session.Values) *tuningPanel {
	t := &tuningPanel{Panel: tuner.New(services, values), devices: &services.Devices}
	t.Close = func() { t.open = false }
	return t
}

// frame runs in a game or a replay, and cuts the panel's share off area.
func (t *tuningPanel) frame(u *ui.UI, area *ui.Rect, s *viewport.Viewport) {
	if t.devices.Pressed(u, input.Tune) {
		t.open = !t.open
	}
	if t.open {
		t.Frame(u, area, s)
	}
	if !t.open { // its own button may just have closed it
		t.Hide()
	}
}
