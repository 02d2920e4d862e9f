package panel

import (
	"fmt"
	"slices"
	"strings"

	"tunecade/internal/ui"
	"tunecade/tuning"
)

const (
	listName     = "Values"
	headerHeight = ui.Row + 4
	firstOpen    = 3 // how many of a game's sections start unfolded
)

// list is how the user has arranged the values.
type list struct {
	search      string
	onlyChanged bool
	unfolded    map[string]bool         // by section, once the user has chosen
	curves      map[string]*curveEditor // those that are open, by key
	pointedAt   *tuning.Field           // whose help is shown
	opened      bool                    // a curve has just been opened, and should be brought into view
	lines       []line                  // kept between frames to save allocating it
}

// line is a strip of the list, described only while it is in view.
type line struct {
	height float64
	show   func(ui.Rect)
}

func newList() list { return list{unfolded: map[string]bool{}, curves: map[string]*curveEditor{}} }

func (l *list) unfoldAll(open bool) {
	for _, s := range tuning.Sections() {
		l.unfolded[s.Name] = open
	}
}

func (l *list) add(height float64, show func(ui.Rect)) { l.lines = append(l.lines, line{height, show}) }

func (l *list) filtered() bool { return l.onlyChanged || strings.TrimSpace(l.search) != "" }

// matches reports whether each word of a search is somewhere in what is said of the value.
func matches(s tuning.Field, f tuning.Field, search string) bool {
	about := strings.ToLower(strings.Join([]string{f.Key, title(f.Name), f.Help, f.Unit, s.Help}, " "))
	return !slices.ContainsFunc(strings.Fields(strings.ToLower(search)), func(word string) bool { return !strings.Contains(about, word) })
}

// values shows the game's own sections. A search reaches the other games' too.
func (p *Panel) values(u *ui.UI, r ui.Rect) {
	l, own := &p.list, p.game.Sections
	l.lines = l.lines[:0]
	for _, s := range tuning.Sections() {
		if at := slices.Index(own, s.Name); at >= 0 {
			open, chosen := l.unfolded[s.Name]
			p.addSection(u, s, open || !chosen && at < firstOpen)
		}
	}
	for _, s := range tuning.Sections() {
		if l.filtered() && !slices.Contains(own, s.Name) {
			s.Help = "Not used by this game"
			p.addSection(u, s, true)
		}
	}
	if len(l.lines) == 0 {
		u.Text(r.CutTop(60), "No value matches", ui.Style{Colour: ui.Faint, Align: ui.Centre})
	}

	height := 0.0
	for _, each := range l.lines {
		height += each.height
	}
	u.Scroll(r, listName, height, func(content ui.Rect) {
		content.W = r.W - margin // the same with a scroll bar and without
		top := content.Y
		for _, each := range l.lines {
			strip := content.CutTop(each.height)
			if u.Visible(strip) {
				each.show(strip)
			}
			if hidden := min(strip.Bottom()+curveHeight-r.Bottom(), strip.Y-r.Y); l.opened && hidden > 0 {
				u.ScrollTo(listName, r.Y-top+hidden)
			}
			l.opened = false
		}
	})
}

func (p *Panel) addSection(u *ui.UI, s tuning.Field, open bool) {
	l, fields := &p.list, s.Fields
	if l.filtered() {
		open, fields = true, slices.DeleteFunc(slices.Clone(fields), func(f tuning.Field) bool {
			return l.onlyChanged && !p.changed()[f.Key] || !matches(s, f, l.search)
		})
	}
	if len(fields) == 0 {
		return
	}
	l.add(headerHeight, func(r ui.Rect) { p.header(u, r, s, open) })
	if !open {
		return
	}
	if figures := p.insightsBeside(s.Name); len(figures) > 0 {
		l.add(insightHeight(figures), func(r ui.Rect) { showInsights(u, r, figures) })
	}
	for _, f := range fields {
		height := ui.Row
		if l.curves[f.Key] != nil {
			height += curveHeight
		}
		l.add(height, func(r ui.Rect) { p.row(u, r, f) })
	}
	l.add(6, func(ui.Rect) {})
}

func (p *Panel) header(u *ui.UI, r ui.Rect, s tuning.Field, open bool) {
	r.CutLeft(4)
	r = r.Pad(0, 2)
	pointer, face, icon := u.Area(r, s.Name+" section"), ui.Raised.Alpha(0.55), ui.IconRight
	if pointer.Hovered {
		face = ui.Raised
	}
	if pointer.Clicked && !p.list.filtered() {
		p.list.unfolded[s.Name] = !open
	}
	if open {
		icon = ui.IconDown
	}
	u.Fill(r, ui.Corner-2, face)
	u.Icon(r.CutLeft(22).Centre(), 13, icon, ui.Muted)
	r.CutRight(ui.Gap)

	changed := 0
	for _, f := range s.Fields {
		if p.changed()[f.Key] {
			changed++
		}
	}
	if changed > 0 {
		badge := r.CutRight(22).Centred(20, 16)
		u.Fill(badge, 8, ui.Accent)
		u.Text(badge, fmt.Sprint(changed), ui.Style{Size: ui.Small, Weight: ui.Bold, Colour: ui.Backdrop, Align: ui.Centre})
	}
	lead(u, &r, title(s.Name), ui.Style{Weight: ui.Bold})
	u.Text(r, s.Help, faintNote)
}
