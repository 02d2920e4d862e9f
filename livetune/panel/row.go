package panel

import (
	"strings"

	"tunecade/internal/tomlfile"
	"tunecade/internal/ui"
	"tunecade/livetune"
)

// The columns of a row. The slider has the rest.
const (
	resetWidth  = 26.0
	labelWidth  = 104.0
	numberWidth = 56.0
	unitWidth   = 40.0
)

// editorHeight is what an open editor adds to its row.
func editorHeight[T any](u *UI, f livetune.Field[T]) float64 {
	const chart = 184
	if f.IsCurve() {
		return chart + 2*u.Target(ui.Row)
	}
	return float64(len(channels)) * u.Target(ui.Row)
}

// row shows one value, and under it its editor if that is open.
func (p *Panel[T]) row(u *UI, whole Rect, f livetune.Field[T]) {
	changed, comparing := p.changed()[f.Key], p.Live.Comparing()
	if p.pointAt(u, whole, f) {
		u.Fill(whole.Pad(2, 0).Moved(2, 0), ui.Corner-2, ui.Raised.Alpha(0.4))
	}
	below := whole
	r := u.CutRow(&below, ui.Row)
	ink, track := ui.Ink, ui.Info.Mix(ui.Surface, 0.25)
	if changed && comparing {
		ink, track = ui.Info, ui.Info
	} else if changed {
		ink, track = ui.Accent, ui.Accent
	} else if p.Live.Layered(f) {
		ink, track = ui.Good, ui.Good
	}
	if p.Live.Layered(f) {
		u.Fill(Rect{X: r.X + 1, Y: r.Y + 3, W: 3, H: r.H - 6}, 1, ui.Good)
	}

	var reset Rect
	if p.inSheet {
		reset = r.CutRight(ui.Fingertip).Pad(2, 2)
		r.CutLeft(indent)
		p.sheetLabel(u, r.CutLeft(labelWidth), f, ink)
	} else {
		reset = r.CutLeft(resetWidth).Moved(2, 0).Pad(2, 2)
		p.label(u, r.CutLeft(labelWidth), f, ink)
	}
	if changed {
		if u.Button(reset, Button{Name: "Reset " + f.Key, Flat: true, Tip: "Back to the saved value"}) {
			p.Live.Reset(f)
		}
		u.Icon(reset.Centre(), 14, ui.IconUndo, ink)
	}
	box := p.control(u, r, f, track)
	switch e := p.list.editors[f.Key]; {
	case e == nil || below.Empty():
	case f.IsCurve():
		p.editCurve(u, below, f, e)
	default:
		p.editColour(u, below, f)
	}
	if comparing && u.Patch(whole, "Back to the edited values").Pressed {
		p.Live.Compare(false) // what is shown is not what an edit would change
	}
	if !box.Empty() { // on top, since what is typed does not depend on what is shown
		style := Style{Colour: ink}
		if f.Slides() {
			style.Align = ui.Right
		}
		p.typed(u, box.Pad(0, 2), f, style)
	}
}

// pointAt gives a value the help pane while the pointer is on its row, and reports whether it has it.
func (p *Panel[T]) pointAt(u *UI, r Rect, f livetune.Field[T]) bool {
	if u.Pointing(r) {
		p.list.pointedAt = &f
	}
	return p.list.pointedAt != nil && p.list.pointedAt.Key == f.Key
}

func (p *Panel[T]) label(u *UI, r Rect, f livetune.Field[T], ink Colour) {
	if p.list.helpInTips && !p.inSheet && u.Pointing(r) {
		u.Tooltip(r, strings.TrimSpace(f.Key+"   "+f.Limits()+"\n"+f.Help))
	}
	name := ui.Title(f.Name)
	u.Text(r.CutLeft(u.TextWidth(name, Style{})), name, Style{Colour: ink})
	if icon, _ := p.remark(f); icon != 0 && r.W >= 14 {
		u.Icon(r.CutLeft(18).Centre(), 10, icon, ui.Faint)
	}
}

// sheetLabel has the unit under the name. A press opens the value's help, which a finger cannot get by pointing.
func (p *Panel[T]) sheetLabel(u *UI, r Rect, f livetune.Field[T], ink Colour) {
	l := &p.list
	switch pressed := u.Patch(r, "About "+f.Key).Clicked; {
	case pressed && l.explained == f.Key:
		l.explained = ""
	case pressed:
		l.explained, l.opened = f.Key, sheetHelpHeight
	}
	if f.Unit != "" {
		u.Text(r.CutBottom(17).Moved(0, -2), f.Unit, ui.FaintNote)
	}
	p.label(u, r, f, ink)
}

// control shows what suits the kind of value, and returns the room that it leaves for typing, if any.
func (p *Panel[T]) control(u *UI, r Rect, f livetune.Field[T], track Colour) (box Rect) {
	if f.Slides() {
		if !p.inSheet {
			u.Text(r.CutRight(unitWidth).Moved(4, 0), f.Unit, ui.FaintNote)
		}
		box = r.CutRight(numberWidth)
	}
	r.CutRight(4)
	defer p.influence(f).mark(u, r, f.Key) // over the control
	switch f.Kind {
	case livetune.CurveKind:
		p.curveRow(u, r, box, f, track)
		return Rect{}
	case livetune.BooleanKind:
		on := f.Number(p.Live.Value()) != 0
		if u.Switch(r.CutLeft(46), f.Key, &on) {
			u.WarnOf(p.Live.SetNumber(f, 1-f.Number(p.Live.Value())))
		}
	case livetune.ChoiceKind:
		was := int(f.Number(p.Live.Value()))
		if now := u.Choice(r.Pad(0, 2), f.Key, f.Choices, was); now != was {
			u.WarnOf(p.Live.SetNumber(f, float64(now)))
		}
	case livetune.ColourKind:
		box = r.CutRight(numberWidth + unitWidth - 4)
		r.CutRight(4)
		p.colourRow(u, r, f)
	case livetune.TextKind, livetune.TextsKind:
		return r
	default:
		p.slider(u, r, f, track)
	}
	return box
}

// opener is a button that opens and closes a value's editor. It returns the room on it for a sample of the value.
func (p *Panel[T]) opener(u *UI, r Rect, f livetune.Field[T]) Rect {
	l := &p.list
	open, icon := l.editors[f.Key] != nil, ui.IconRight
	if open {
		icon = ui.IconDown
	}
	r = r.Pad(2, 2)
	switch pressed := u.Button(r, Button{Name: f.Key, Selected: open}); {
	case pressed && open:
		delete(l.editors, f.Key)
	case pressed:
		l.editors[f.Key], l.opened = &editor{}, editorHeight(u, f)
	}
	u.Icon(r.CutLeft(18).Centre(), 11, icon, ui.Muted)
	return r.Pad(3, 4).Moved(-3, 0)
}

func (p *Panel[T]) slider(u *UI, r Rect, f livetune.Field[T], colour Colour) {
	s := Slider{
		Name: f.Key, Value: f.Number(p.Live.Value()), Min: f.Slider.Min, Max: f.Slider.Max,
		Step: f.Step, Whole: f.Whole, Colour: colour, Log: wide(f.Declaration),
	}
	if p.changed()[f.Key] {
		s.Notch = new(f.Number(p.Live.Saved()))
	}
	if value, changed := p.slide(u, r, s); changed {
		u.WarnOf(p.Live.SetNumber(f, value))
	}
}

// wide reports whether a range is better slid by ratios than by differences. One that starts at 0 must say so with a fine step.
func wide(f livetune.Declaration) bool {
	const manySteps, manyTimes = 150, 20
	fine := f.Min > 0 || f.Min == 0 && f.Tag.Get("step") != ""
	return f.Ranged() && fine && f.Max-f.Min > manySteps*f.Step && f.Max >= manyTimes*f.Min
}

// slide shows a slider whose whole drag is one step of undo.
func (p *Panel[T]) slide(u *UI, r Rect, s Slider) (value float64, changed bool) {
	d := u.Slider(r, s)
	if d.Held {
		p.drag.hold(p.Live.History())
	}
	return d.Value, d.Changed
}

// typed shows the value as the file would have it, but with no quotes, and takes another.
func (p *Panel[T]) typed(u *UI, r Rect, f livetune.Field[T], style Style) {
	shown, tip := strings.Trim(f.Format(p.Live.Value()), `"`), ""
	if f.Kind == livetune.TextKind {
		shown = f.Text(p.Live.Value())
	}
	if u.TextWidth(shown, style) > r.Pad(6, 0).W {
		tip = shown
	}
	u.Field(r, ui.Field{Name: f.Key + " value", Text: shown, Tip: tip, Style: style, Commit: func(text string) error {
		if f.Kind == livetune.TextKind {
			text = tomlfile.Encode(text) // its spaces and quotes are its own
		}
		return p.Live.SetText(f, text)
	}})
}
