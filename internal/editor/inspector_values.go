package editor

import (
	"tunecade/internal/level"
	"tunecade/internal/schema"
	"tunecade/internal/ui"
	"tunecade/tuning"
)

// valuesForm edits the tuning values that the selected zones set. It shows those of the first.
func (s *levelScreen) valuesForm(u *ui.UI, f *form, kind *level.Kind, first *level.Thing) {
	ws := s.workspace
	inside := first.Tuning.Force(ws.Tuning)
	set := func(field tuning.Field, values *tuning.Tuning) {
		ws.Change("change of "+field.Key, func(t *level.Thing) { t.Tuning = t.Tuning.With(field, values) })
	}
	for _, field := range first.Tuning.Fields() {
		f.add(formRow+16, func(r ui.Rect) {
			label := r.CutTop(16)
			u.Text(label, field.Key, ui.Style{Size: ui.Small, Colour: ui.Muted})
			if !field.IsCurve() {
				u.Text(label, "outside: "+field.Format(ws.Tuning), ui.Style{Size: ui.Small, Colour: ui.Faint, Align: ui.Right})
			}
			if u.Button(r.CutRight(r.H), ui.Button{Icon: ui.IconClose, Name: "Remove " + field.Key, Flat: true, Tip: "Remove this value"}) {
				ws.Change("removal of "+field.Key, func(t *level.Thing) { t.Tuning = t.Tuning.Without(field) })
			}
			u.Text(r.CutRight(40).Moved(5, 0), field.Unit, faint)
			entry[tuning.Tuning]{field: field, value: inside, set: func(changed *tuning.Tuning) error {
				set(field, changed)
				return nil
			}}.typeIn(u, r)
		})
	}
	f.add(formRow+4, func(r ui.Rect) {
		if !u.Button(r.CutBottom(ui.Row), ui.Button{Label: "Add a value", Icon: ui.IconPlus}) {
			return
		}
		var items []ui.Item
		for _, field := range tuning.Fields() {
			if kind.Tunes(field) && !first.Tuning.Sets(field) {
				values := valueAt(field, ws.Tuning, ws.ClockAt(first.X))
				items = append(items, ui.Item{Label: field.Key, Hint: field.Format(values) + " " + field.Unit, Do: func() { set(field, values) }})
			}
		}
		u.Menu(r, items...)
	})
}

// valueAt turns a curve into the plain number that it has at a time, which is easier to edit.
func valueAt(field tuning.Field, t *tuning.Tuning, clock float64) *tuning.Tuning {
	if !field.IsCurve() {
		return t
	}
	flat, err := field.WithCurve(t, schema.Flat(field.Snap(field.Curve(t).At(clock), field.Step)))
	if err != nil {
		return t
	}
	return flat
}
