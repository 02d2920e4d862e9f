package editor

import (
	"cmp"
	"fmt"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/editor/model"
	"tunecade/internal/files/store"
	"tunecade/internal/games"
	"tunecade/internal/num"
	"tunecade/internal/pack"
	"tunecade/internal/playtest"
	"tunecade/internal/ui"
)

const (
	packListName  = "Levels"
	packRowHeight = 46.0
)

// packList is the state of the list of a pack's levels.
type packList struct {
	reveal    bool // the selected row is to be scrolled to
	dragging  bool
	cancelled bool // by Esc, until the button is released
}

// packColumns are the parts of a row, or of the headings over them.
type packColumns struct{ number, picture, title, verdict, rates ui.Rect }

func columnsOf(row ui.Rect) (c packColumns) {
	c.number, c.picture = row.CutLeft(32), row.CutLeft(66)
	row.CutLeft(10)
	c.rates = row.CutRight(min(210, row.W*0.4))
	c.verdict = row.CutRight(min(170, row.W*0.5))
	c.title = row
	return c
}

// showList shows the buttons that add levels and, below them, the chapters. It returns the levels that are in view.
func (s *packScreen) showList(u *ui.UI, r ui.Rect) (inView []*pack.Member) {
	s.addButtons(u, r.CutTop(ui.Row+4))
	r.CutTop(ui.Gap)
	u.Fill(r, ui.Corner, ui.Surface)
	r = r.Inset(6)
	o := s.outline
	head, height := r.CutTop(20), float64(len(o.Rows))*packRowHeight
	u.Scroll(r, packListName, height, func(content ui.Rect) {
		offset := r.Y - content.Y
		first, end := min(len(o.Rows), int(offset/packRowHeight)), min(len(o.Rows), int((offset+r.H)/packRowHeight)+1)
		inView, head.W = o.Members[o.Before(first):o.Before(end)], content.W
		p := u.Area(content, "Rows")
		for i := first; i < end; i++ {
			row := ui.Rect{X: content.X, Y: content.Y + float64(i)*packRowHeight, W: content.W, H: packRowHeight}
			s.showRow(u, row.Pad(0, 1), i, p.Hovered && !p.Held && row.Contains(p.At))
		}
		s.point(u, p, r, content)
		if top := float64(s.row) * packRowHeight; s.list.reveal {
			s.list.reveal = false
			u.ScrollTo(packListName, num.Clamp(offset, top+packRowHeight-r.H, top))
		}
	})
	if len(o.Members) == 0 {
		r.CutTop(height)
		u.Text(r.Moved(0, -24), "This pack has no levels yet", ui.Style{Size: ui.Large, Weight: ui.Bold, Align: ui.Centre})
		u.Text(r, "Make one with New course or New dish, or drop a level's file here.", ui.Style{Colour: ui.Muted, Align: ui.Centre})
		return nil
	}
	c := columnsOf(head)
	u.Text(c.verdict, "Verdict", heading)
	for i, bot := range playtest.ModelPlayers {
		u.Text(c.rates.Column(i, len(playtest.ModelPlayers), 0), ui.Capital(bot), heading)
	}
	if u.Pointing(c.rates) {
		u.Tooltip(c.rates, "The share of each bot's runs that finish, under the pack's preset")
	}
	return inView
}

func (s *packScreen) addButtons(u *ui.UI, row ui.Rect) {
	pressed := func(b ui.Button) (ui.Rect, bool) {
		r := row.CutLeft(u.ButtonWidth(b) + 2)
		row.CutLeft(6)
		return r, u.Button(r, b)
	}
	for i, sort := range games.Sorts() {
		if _, yes := pressed(ui.Button{Label: "New " + sort.Noun, Icon: ui.IconPlus, Primary: i == 0 && len(s.outline.Members) == 0}); yes {
			s.addBlank(u, sort)
		}
	}
	if r, yes := pressed(ui.Button{Label: "Add existing", Icon: ui.IconDown, Tip: "Add a copy of a saved level, a built-in or a file"}); yes {
		s.chooseFrom(u, r, store.Levels)
	}
	if _, yes := pressed(ui.Button{Label: "New chapter", Icon: ui.IconPlus}); yes {
		s.addChapter(u)
	}
}

// point selects at a press, opens at a double click and reorders by a drag. view is the part of content that shows.
func (s *packScreen) point(u *ui.UI, p ui.Pointer, view, content ui.Rect) {
	l, rows := &s.list, len(s.outline.Rows)
	along := (p.At.Y - content.Y) / packRowHeight
	if p.Pressed {
		l.cancelled = int(along) >= rows
		s.row = max(0, min(int(along), rows-1))
	}
	l.cancelled = l.cancelled || l.dragging && u.Back()
	l.dragging = p.Held && p.Dragged && !l.cancelled && rows > 0 && p.Button == ebiten.MouseButtonLeft
	switch m := s.member(); {
	case l.cancelled:
	case l.dragging:
		s.drag(u, p, view, content)
	case p.Clicked && u.DoubleClicked() && m != nil:
		warn(u, s.visit(m))
	case p.Released && p.Button == ebiten.MouseButtonRight:
		dropMenu(u, ui.Rect{X: p.At.X, Y: p.At.Y}, append(s.editCommands(u), s.packCommands(u)...))
	}
}

// drag marks the gap that the selected row would go to, and scrolls while the pointer is near an end of the view.
func (s *packScreen) drag(u *ui.UI, p ui.Pointer, view, content ui.Rect) {
	const edge, pace = 16, 25 // units; units a second for each that the pointer is past the edge
	o, from := s.outline, s.place()
	y := num.Clamp(p.At.Y, view.Y, view.Bottom())
	gap := max(0, min(int(math.Round((y-content.Y)/packRowHeight)), len(o.Rows)))
	for from.Level == model.Heading && gap < len(o.Rows) && o.Rows[gap].Level != model.Heading {
		gap++ // a chapter goes only between others
	}
	if from.Level != model.Heading {
		gap = max(1, gap)
	}
	u.Fill(ui.Rect{X: content.X, Y: content.Y + float64(gap)*packRowHeight - 1.5, W: content.W, H: 3}, 1.5, ui.Accent)
	past := p.At.Y - num.Clamp(p.At.Y, view.Y+edge, view.Bottom()-edge)
	u.ScrollTo(packListName, view.Y-content.Y+past*pace*min(u.Elapsed(), 0.1))
	if p.Released {
		s.move(u, o.Landing(from, gap))
	}
}

func (s *packScreen) showRow(u *ui.UI, row ui.Rect, i int, hovered bool) {
	if i >= len(s.outline.Rows) {
		return
	}
	switch {
	case i == s.row:
		u.Fill(row, ui.Corner, ui.Raised.Mix(ui.Info, 0.18))
	case hovered:
		u.Fill(row, ui.Corner, ui.Raised.Alpha(0.6))
	}
	at := s.outline.Rows[i]
	if at.Level == model.Heading {
		chapter := s.outline.Chapters[at.Chapter]
		row = row.Pad(ui.Gap, 0)
		u.Lead(&row, cmp.Or(chapter.Name, "Untitled chapter"), ui.Style{Size: ui.Large, Weight: ui.Bold, Colour: ui.Accent})
		u.Text(row.Moved(0, 1), count(len(chapter.Levels), "level"), faint)
		return
	}
	m, c := s.outline.At(at), columnsOf(row)
	u.Text(c.number, fmt.Sprint(s.outline.Before(i)+1), ui.Style{Colour: ui.Muted, Align: ui.Centre})
	s.thumbnail(u, c.picture.Pad(0, 3.5), m)
	words := c.title.Pad(0, 5)
	words.CutRight(ui.Gap)
	u.Text(words.CutTop(18), titleOfMember(m), ui.Style{Weight: ui.Bold})
	u.Text(words, m.File, faint)
	if m.Problem != nil {
		c.verdict.W += c.rates.W
		showVerdict(u, c.verdict, s.faultIn(m).Error(), ui.IconWarning, ui.Bad)
		return
	}
	mark := s.survey.Of(m)
	text, icon, colour := verdictOf(mark.Verdict, mark.Judged)
	if s.file.Tuning() == nil {
		text = "Mend the preset"
	}
	if mark.Verdict.Passed() && len(mark.Findings) > 0 {
		icon = ui.IconWarning
	}
	showVerdict(u, c.verdict, text, icon, colour)
	showWins(u, c.rates, mark)
}

func (s *packScreen) thumbnail(u *ui.UI, r ui.Rect, m *pack.Member) {
	if t := s.file.Tuning(); m.Level != nil && t != nil {
		s.services.Thumbnail(u, r, m.Level, t)
	} else {
		u.Fill(r, 0, ui.Sunken)
	}
}

func showVerdict(u *ui.UI, r ui.Rect, text string, icon ui.Icon, colour ui.Colour) {
	u.Icon(r.CutLeft(20).Moved(-3, 0).Centre(), 14, icon, colour)
	u.Text(r, text, ui.Style{Size: 12, Colour: colour})
}

func showWins(u *ui.UI, r ui.Rect, mark model.Mark) {
	switch {
	case !mark.Judged:
	case !mark.Tried:
		u.Text(r, botsPlaying, faint)
	case len(mark.Wins) == 0:
		u.Text(r, "No finish to reach", faint)
	}
	for i, won := range mark.Wins {
		cell := r.Column(i, len(mark.Wins), 0).Pad(0, 10)
		cell.CutRight(12)
		u.Text(cell.CutTop(18), fmt.Sprintf("%.0f%%", 100*won), ui.Style{Size: 12})
		track := cell.CutTop(3)
		u.Fill(track, 1.5, ui.Sunken)
		u.Fill(track.CutLeft(track.W*won), 1.5, ui.Good)
	}
}
