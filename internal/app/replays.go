package app

import (
	"fmt"

	"tunecade/internal/files/store"
	"tunecade/internal/replay"
	"tunecade/internal/ui"
	"tunecade/internal/viewport"
)

// listed is a stored replay, which is read when its row first comes into view.
type listed struct {
	store.Replay
	rec *replay.Recording
	err error
}

func (m *menu) showReplays(u *ui.UI) {
	var list []listed
	all := m.services.Store.Replays()
	for _, best := range []bool{true, false} {
		for _, stored := range all {
			if stored.Best == best {
				list = append(list, listed{Replay: stored})
			}
		}
	}
	page(u, "Replays", 660, 460, func(body, footer ui.Rect) (done bool) {
		if len(list) == 0 {
			u.Text(body, "Every run that you play will be here", ui.Style{Size: ui.Large, Colour: ui.Muted, Align: ui.Centre})
		}
		if m.page != nil && u.Button(footer.CutRight(130), ui.Button{Label: "Open a file…"}) {
			m.page.ChooseFile()
			return true
		}
		u.Text(footer, "A replay file can also be dropped on the window", noteStyle)
		u.List(body.Pad(-3, 0), "Replay list", len(list), 46, func(i int, r ui.Rect) {
			if l := &list[i]; l.row(u, r.Inset(3), i) {
				err := l.err
				if err == nil {
					err = m.nav.watch(l.rec)
				}
				m.services.Report(err)
				done = err == nil
			}
		})
		return done
	})
}

func (l *listed) row(u *ui.UI, r ui.Rect, index int) (pressed bool) {
	if l.rec == nil && l.err == nil {
		l.rec, l.err = store.ReadReplay(l.Path)
	}
	pressed = u.Button(r, ui.Button{Name: fmt.Sprint("Replay ", index+1)})
	r = r.Pad(14, 0)
	u.Text(r.CutRight(110), l.Time.Format("2 Jan 15:04"), ui.Style{Colour: ui.Muted, Align: ui.Right})
	if l.err != nil {
		u.Text(r, "This replay cannot be read", ui.Style{Colour: ui.Bad})
		return pressed
	}
	spec, kind, colour := l.rec.Spec, "Latest", ui.Faint
	if l.Of(store.GhostCategory(spec.Game.ID)) {
		kind, colour = "Ghost", ui.Info
	} else if l.Best {
		kind, colour = "Best", ui.Good
	}
	u.Text(r.CutLeft(58), kind, ui.Style{Weight: ui.Bold, Colour: colour})
	u.Text(r.CutRight(70), viewport.Clock(l.rec.Result.Ticks), ui.Style{Colour: ui.Muted, Align: ui.Right})
	if spec.Game.Players == 1 {
		score := store.ScoreOf(store.Category{}, spec.Seed, l.rec.Result)
		u.Text(r.CutRight(100), score.Text(spec.Game), ui.Style{Size: ui.Large, Weight: ui.Bold, Align: ui.Right})
	}
	title := spec.Game.Title
	if spec.Level != nil && spec.Level.Name != "" {
		title += ": " + spec.Level.Name
	}
	u.Text(r, title, ui.Style{Size: 15})
	return pressed
}
