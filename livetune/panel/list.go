package panel

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tunecade/internal/ui"
	"tunecade/livetune"
)

const (
	listName     = "Values"
	headerHeight = ui.Row + 4
	firstOpen    = 3  // how many of the sections in use start unfolded
	indent       = 12 // of a section's heading, for each section that it is inside
)

// list is how the user has arranged the values.
type list[T any] struct {
	search      string
	onlyChanged bool
	unfolded    map[string]bool    // by section, once the user has chosen; "" stands for all the others
	editors     map[string]*editor // those that are open, by key
	pointedAt   *livetune.Field[T] // whose help is shown
	explained   string             // the key whose help is open in the list of a sheet
	helpInTips  bool               // there is no room for the help pane
	opened      float64            // the height of an editor that has just been opened, and should be brought into view
	order       livetune.Fields[T] // by influence; nil while the list is in sections
	lines       []line             // kept between frames to save allocating it
}

// line is a strip of the list, described only while it is in view.
type line struct {
	height float64
	show   func(Rect)
}

func newList[T any]() list[T] {
	return list[T]{unfolded: map[string]bool{}, editors: map[string]*editor{}}
}

func (l *list[T]) unfoldAll(open bool) { l.unfolded = map[string]bool{"": open} }

func (l *list[T]) isOpen(key string, atFirst bool) bool {
	for _, choice := range []string{key, ""} {
		if open, chosen := l.unfolded[choice]; chosen {
			return open
		}
	}
	return atFirst
}

func (l *list[T]) add(height float64, show func(Rect)) { l.lines = append(l.lines, line{height, show}) }

func (l *list[T]) filtered() bool { return l.onlyChanged || strings.TrimSpace(l.search) != "" }

// matches reports whether each word of the search is somewhere in the texts.
func (l *list[T]) matches(texts ...string) bool {
	about := strings.ToLower(strings.Join(texts, " "))
	return !slices.ContainsFunc(strings.Fields(strings.ToLower(l.search)), func(word string) bool { return !strings.Contains(about, word) })
}

// values shows the list.
func (p *Panel[T]) values(u *UI, r Rect) {
	l := &p.list
	l.lines, l.onlyChanged = l.lines[:0], l.onlyChanged && len(p.changed()) > 0
	if p.inSheet {
		l.add(ui.Fingertip, func(r Rect) { p.findRow(u, r) })
	}
	heading := len(l.lines)
	if p.ByInfluence && p.Influence != nil {
		p.addByInfluence(u, u.Pointing(r) || u.Typing())
	} else {
		l.order = nil
		p.listLines(u)
	}
	if len(l.lines) == heading {
		l.add(60, func(r Rect) { u.Text(r, "No value matches", Style{Colour: ui.Faint, Align: ui.Centre}) })
	}
	height := 0.0
	for _, each := range l.lines {
		height += each.height
	}
	u.Scroll(r, listName, height, func(content Rect) {
		content.W = r.W - ui.Margin // the same with a scroll bar and without
		top := content.Y
		for _, each := range l.lines {
			strip := content.CutTop(each.height)
			if u.Visible(strip) {
				each.show(strip)
			}
			if hidden := min(strip.Bottom()+l.opened-r.Bottom(), strip.Y-r.Y); l.opened > 0 && hidden > 0 {
				u.ScrollTo(listName, r.Y-top+hidden)
			}
			l.opened = 0
		}
	})
}

// listLines lists the values outside any section, the sections in use and the game's own. A search reaches the unused too.
func (p *Panel[T]) listLines(u *UI) {
	l, all := &p.list, p.Live.Format().Sections()
	p.addValues(u, livetune.Field[T]{Fields: all})
	var unused livetune.Fields[T]
	for _, s := range all {
		switch at := slices.Index(p.InUse, s.Key); {
		case s.Kind != livetune.SectionKind:
		case at >= 0 || p.InUse == nil:
			p.addSection(u, s, at < firstOpen)
		case l.filtered():
			s.Help = "Not used by this game"
			unused = append(unused, s)
		}
	}
	for _, own := range p.Sections {
		namesake := all.Find(own.Name)
		apart := namesake == nil || namesake.Kind != livetune.SectionKind
		if apart && !l.onlyChanged && l.matches(own.Name, own.Help) {
			p.addSection(u, livetune.Field[T]{Declaration: livetune.Declaration{Key: own.Name, Name: own.Name, Help: own.Help}}, true)
		}
	}
	for _, s := range unused {
		p.addSection(u, s, true)
	}
}

// addSection adds a section and those inside it.
func (p *Panel[T]) addSection(u *UI, s livetune.Field[T], openAtFirst bool) {
	l := &p.list
	start, open := len(l.lines), l.filtered() || l.isOpen(s.Key, openAtFirst)
	l.add(u.Target(headerHeight), func(r Rect) { p.header(u, r, s, open) })
	if !open {
		return
	}
	for _, own := range p.Sections {
		if own.Name == s.Key {
			l.add(cmp.Or(own.Height, u.Target(ui.Row)), func(r Rect) {
				r.CutLeft(4)
				u.Clip(r, func() { own.Show(u, r) })
			})
		}
	}
	before := len(l.lines)
	p.addValues(u, s)
	for _, inner := range s.Fields {
		if inner.Kind == livetune.SectionKind {
			p.addSection(u, inner, true)
		}
	}
	if len(l.lines) == before && s.Fields != nil { // nothing in it matches
		l.lines = l.lines[:start]
	}
}

// addValues adds the values that lie directly in a section.
func (p *Panel[T]) addValues(u *UI, s livetune.Field[T]) {
	l := &p.list
	start := len(l.lines)
	for _, f := range s.Fields {
		if f.Kind != livetune.SectionKind && p.passes(f, s.Help) {
			p.addRow(u, f)
		}
	}
	if len(l.lines) > start {
		l.add(6, func(Rect) {})
	}
}

// passes reports whether the filters let a value be listed, given its section's help.
func (p *Panel[T]) passes(f livetune.Field[T], sectionHelp string) bool {
	l := &p.list
	found := l.search == "" || l.matches(f.Key, ui.Title(f.Name), f.Help, f.Unit, sectionHelp)
	return found && (!l.onlyChanged || p.changed()[f.Key])
}

func (p *Panel[T]) addRow(u *UI, f livetune.Field[T]) {
	height := u.Target(ui.Row)
	if p.list.editors[f.Key] != nil {
		height += editorHeight(u, f)
	}
	p.list.add(height, func(r Rect) { p.row(u, r, f) })
	if p.inSheet && p.list.explained == f.Key {
		p.list.add(sheetHelpHeight, func(r Rect) { p.explain(u, helpPane(u, r), f) })
	}
}

func (p *Panel[T]) header(u *UI, r Rect, s livetune.Field[T], open bool) {
	r.CutLeft(float64(4 + indent*strings.Count(s.Key, ".")))
	r = r.Pad(0, 2)
	pointer, face, icon := u.Patch(r, s.Key+" section"), ui.Raised.Alpha(0.55), ui.IconRight
	if pointer.Hovered {
		face = ui.Raised
	}
	if pointer.Clicked && !p.list.filtered() {
		p.list.unfolded[s.Key] = !open
	}
	if open {
		icon = ui.IconDown
	}
	u.Fill(r, ui.Corner-2, face)
	u.Icon(r.CutLeft(22).Centre(), 13, icon, ui.Muted)
	r.CutRight(ui.Gap)

	changed := 0
	for key := range p.changed() {
		if strings.HasPrefix(key, s.Key+".") {
			changed++
		}
	}
	if changed > 0 {
		badge := r.CutRight(22).Centred(20, 16)
		u.Fill(badge, 8, ui.Accent)
		u.Text(badge, fmt.Sprint(changed), Style{Size: ui.Small, Weight: ui.Bold, Colour: ui.Backdrop, Align: ui.Centre})
	}
	u.Lead(&r, ui.Title(s.Name), Style{Weight: ui.Bold})
	if p.inSheet {
		u.FirstThatFits(r, ui.FaintNote, s.Help)
	} else {
		u.Text(r, s.Help, ui.FaintNote)
	}
}
