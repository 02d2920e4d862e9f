package panel

import (
	"tunecade/internal/ui"
	"tunecade/tuning"
)

// The columns of a row. The slider has the rest.
const (
	resetWidth  = 26.0
	labelWidth  = 104.0
	numberWidth = 56.0
	unitWidth   = 40.0
)

// lateIcons mark the values that are not felt at once.
var lateIcons = map[tuning.Effect]ui.Icon{tuning.EffectAhead: ui.IconStep, tuning.EffectLevel: ui.IconRestart}

// row shows one value, and under it its curve editor if that is open.
func (p *Panel) row(u *ui.UI, whole ui.Rect, f tuning.Field) {
	changed, comparing := p.changed()[f.Key], p.Preset.Comparing()
	if p.pointAt(u, whole, f) {
		u.Fill(whole.Pad(2, 0).Moved(2, 0), ui.Corner-2, ui.Raised.Alpha(0.4))
	}
	below := whole
	r := below.CutTop(ui.Row)
	ink, track := ui.Ink, ui.Info.Mix(ui.Surface, 0.25)
	if changed && comparing {
		ink, track = ui.Info, ui.Info
	} else if changed {
		ink, track = ui.Accent, ui.Accent
	}

	if reset := r.CutLeft(resetWidth).Moved(2, 0).Pad(2, 2); changed {
		if u.Button(reset, ui.Button{Name: "Reset " + f.Key, Flat: true, Tip: "Back to the saved value"}) {
			p.Preset.Reset(f)
		}
		u.Icon(reset.Centre(), 14, ui.IconUndo, ink)
	}
	label, name := r.CutLeft(labelWidth), title(f.Name)
	u.Text(label.CutLeft(u.TextWidth(name, ui.Style{})), name, ui.Style{Colour: ink})
	if icon, late := lateIcons[tuning.EffectOf(f)]; late && label.W >= 14 {
		u.Icon(label.CutLeft(18).Centre(), 10, icon, ui.Faint)
	}
	u.Text(r.CutRight(unitWidth).Moved(4, 0), f.Unit, faintNote)
	number := r.CutRight(numberWidth).Pad(0, 2)
	r.CutRight(4)

	if f.IsCurve() {
		p.curveRow(u, r, number, f, track)
	} else {
		p.slider(u, r, f, track)
	}
	if editor := p.list.curves[f.Key]; editor != nil && !below.Empty() {
		p.editCurve(u, below, f, editor)
	}
	if comparing && u.Area(whole, "Back to the edited values").Pressed {
		p.Preset.Compare(false) // what is shown is not what an edit would change
	}
	if !f.IsCurve() { // on top, since a typed number does not depend on the one that is shown
		p.typed(u, number, f, ui.Style{Colour: ink, Align: ui.Right})
	}
}

// pointAt gives a value the help pane while the pointer is on its row, and reports whether it has it.
func (p *Panel) pointAt(u *ui.UI, r ui.Rect, f tuning.Field) bool {
	if u.Pointing(r) {
		p.list.pointedAt = &f
	}
	return p.list.pointedAt != nil && p.list.pointedAt.Key == f.Key
}

func (p *Panel) slider(u *ui.UI, r ui.Rect, f tuning.Field, colour ui.Colour) {
	s := ui.Slider{
		Name: f.Key, Value: f.Curve(p.Tuning())[0].Y, Min: f.Min, Max: f.Max,
		Step: f.Step, Whole: f.Whole, Log: wide(f), Colour: colour,
	}
	if p.changed()[f.Key] {
		s.Notch = &f.Curve(p.Preset.Saved())[0].Y
	}
	d := u.Slider(r, s)
	if d.Held {
		p.drag.hold(p.Preset.History())
	}
	if d.Changed {
		p.set(u, f, tuning.Number(d.Value))
	}
}

// wide reports whether a range is better slid by ratios than by differences.
func wide(f tuning.Field) bool {
	const manySteps, manyTimes = 150, 20
	return f.Max-f.Min > manySteps*f.Step && f.Max >= manyTimes*f.Min
}

// typed shows the value as the file would have it, and takes another.
func (p *Panel) typed(u *ui.UI, r ui.Rect, f tuning.Field, style ui.Style) {
	shown, tip := f.Format(p.Tuning()), ""
	if u.TextWidth(shown, style) > r.Pad(6, 0).W {
		tip = shown
	}
	u.Field(r, ui.Field{Name: f.Key + " value", Text: shown, Tip: tip, Style: style, Commit: func(text string) error {
		return p.Preset.SetText(f, text)
	}})
}

func (p *Panel) set(u *ui.UI, f tuning.Field, value tuning.Curve) {
	if err := p.Preset.SetCurve(f, value); err != nil {
		u.Warn(err.Error())
	}
}
