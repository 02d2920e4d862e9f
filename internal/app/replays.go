package app

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"tunecade/internal/files/store"
	"tunecade/internal/replay"
	"tunecade/internal/ui"
	"tunecade/internal/viewport"
	"tunecade/tuning"
)

// listed is a replay in a list. It is read when its row first comes into view, and only its words are kept.
type listed struct {
	read    func() (*replay.Recording, error)
	kind    string
	colour  ui.Colour // of the kind
	when    string
	level   string // what to call its level, if that has no title and is not on offer
	summary *summary
}

// summary is what a row says of a replay.
type summary struct {
	title, facts, result, length string
	colour                       ui.Colour // of the result
}

func (m *menu) showReplays(u *ui.UI) {
	files := m.services.Store
	_ = m.library.refresh() // the map gives the notices
	var records, rest []listed
	for _, stored := range files.Replays() {
		l := listed{kind: "Latest", colour: ui.Faint, when: stored.Time.Format("2 Jan 15:04")}
		l.read = func() (*replay.Recording, error) { return store.ReadReplay(stored.Path) }
		switch {
		case stored.Of(store.GhostCategory(stored.Game)):
			l.kind, l.colour = "Ghost", ui.Info
		case stored.Best:
			l.kind, l.colour = "Best", ui.Good
		case stored.Try:
			l.kind = "Try"
		}
		if stored.Best {
			records = append(records, l)
		} else {
			rest = append(rest, l)
		}
	}
	list := append(records, rest...)
	page(u, "Replays", 720, 460, func(body, footer ui.Rect) (done bool) {
		if len(list) == 0 {
			u.Text(body, "Every run that you play will be here", ui.Style{Size: ui.Large, Colour: ui.Muted, Align: ui.Centre})
		}
		if rec := listReplays(u, body, list, m.services, m.library); rec != nil {
			err := m.nav.watch(rec)
			m.services.Report(err)
			done = err == nil
		}
		if m.page != nil {
			if u.Button(footer.CutRight(min(130, 0.55*footer.W)), ui.Button{Label: "Open a file…"}) {
				m.page.ChooseFile()
				return true
			}
			footer.CutRight(ui.Gap)
		}
		export := footer.CutRight(110)
		if u.Button(export, ui.Button{Label: "Export…", Tip: "All your tries at a pack, in one file for its maker"}) {
			u.Menu(export, m.nav.exportItems(u)...)
		}
		if !u.Touched() {
			u.FirstThatFits(footer, noteStyle, "A replay file can also be dropped on the window")
		}
		return done
	})
}

// listReplays returns the one that is chosen, if any.
func listReplays(u *ui.UI, area ui.Rect, list []listed, services *viewport.Services, levels *library) (chosen *replay.Recording) {
	const readingTime = 30 * time.Millisecond // in one frame, so that scrolling stays smooth on a phone
	began := time.Now()
	height := 56.0
	if area.W < 480 { // an upright phone
		height = 98
	}
	u.List(area.Pad(-3, 0), "Replay list", len(list), height, func(i int, r ui.Rect) {
		l := &list[i]
		if l.summary == nil && time.Since(began) < readingTime {
			l.summary = &summary{title: "This replay cannot be read"}
			if rec, err := l.read(); err == nil {
				l.summary = summaryOf(levels, rec, l.level)
			}
		}
		if l.row(u, r.Inset(3), i) {
			rec, err := l.read()
			services.Report(err)
			chosen = rec
		}
	})
	return chosen
}

func (l *listed) row(u *ui.UI, r ui.Rect, index int) (pressed bool) {
	pressed = u.Button(r, ui.Button{Name: fmt.Sprint("Replay ", index+1)})
	r = r.Pad(14, 4)
	u.Text(r.CutLeft(58), l.kind, ui.Style{Weight: ui.Bold, Colour: l.colour})
	s := l.summary
	if s == nil {
		return pressed
	}
	stacked := r.H > 80 // there is room for each phrase on a line of its own
	line := func(height float64, left, right string, leftStyle, rightStyle ui.Style) {
		top := r.CutTop(height)
		if stacked {
			u.Text(r.CutTop(height), right, rightStyle)
		} else {
			u.Text(top.CutRight(u.TextWidth(right, rightStyle)), right, rightStyle)
			top.CutRight(2 * ui.Gap)
		}
		u.Text(top, left, leftStyle)
	}
	line(23, s.title, s.result, ui.Style{Size: 16, Weight: ui.Bold}, ui.Style{Size: 16, Colour: s.colour})
	line(19, s.facts, dotted(s.length, l.when), ui.Style{Colour: ui.Muted}, ui.Style{Colour: ui.Muted})
	return pressed
}

// dotted joins those of some phrases that are not empty.
func dotted(phrases ...string) string {
	return strings.Join(slices.DeleteFunc(phrases, func(p string) bool { return p == "" }), "  ·  ")
}

func summaryOf(levels *library, rec *replay.Recording, levelName string) *summary {
	spec, result := rec.Spec, rec.Result
	s := &summary{title: spec.Game.Title, length: viewport.Clock(result.Ticks), colour: ui.Ink}
	if spec.Level != nil {
		played := levels.known(newShelved(store.Entry{Name: levelName}, spec.Level))
		s.title += ": " + cmp.Or(spec.Level.Name, played.Name, "an untitled level")
	}
	preset := rec.Preset
	if preset == "" { // only the game notes it, and 0.1.1 did not
		entry, _ := presetWith(levels.files, spec.Tuning, spec.Level)
		preset = cmp.Or(entry.Name, "other values")
	}
	s.facts = dotted(ui.Capital(preset), fmt.Sprint("Seed ", spec.Seed), opponentIn(rec))

	score := store.ScoreOf(store.Category{}, spec.Seed, result).Text(spec.Game)
	if rec.FromCheckpoint {
		score = "from a checkpoint"
	}
	switch duel := spec.Game.Players > 1; {
	case duel && result.Won():
		s.result, s.colour = "Won", ui.Good
	case duel && result.Died():
		s.result = "Lost"
	case duel:
		s.result = "Stopped"
	case result.Won():
		s.result, s.colour = dotted("Finished", score), ui.Good
	case result.Died():
		s.result = dotted("Died: "+result.Cause, score)
	default:
		s.result = dotted("Stopped", score)
	}
	return s
}

func opponentIn(rec *replay.Recording) string {
	switch {
	case rec.Spec.Game.Players == 1:
		return ""
	case rec.Seats == nil:
		return "Opponent not recorded"
	case rec.Seats[1] == "":
		return "Against a friend"
	}
	return "Against " + strings.ToLower(rec.Seats.Name(1))
}

// presetLabel is what a replay calls the values that a run begins under.
func presetLabel(name string, begun, saved *tuning.Tuning) string {
	if name != "" && tuning.Diff(begun, saved) != nil {
		return name + ", edited"
	}
	return name
}
