package session

import (
	"tunecade/internal/files/workfile"
	"tunecade/internal/level"
	"tunecade/livetune"
	"tunecade/tuning"
)

// laid is what a level has put over the preset's values.
type laid struct {
	saved, edited tuning.Overrides
	file          *workfile.Level // nil unless the level is being edited
}

// On puts a level's own values over the preset's, in place of the last level's, and returns those in force.
// The level is nil for generated play. After [Values.Edit] that level stands in for it.
func (v *Values) On(l *level.Level) *tuning.Tuning {
	var now laid
	switch file := v.laid.file; {
	case file != nil:
		now = laid{file.SavedTuning(), file.Document().Tuning(), file}
	case l != nil:
		now = laid{l.Tuning, l.Tuning, nil}
	}
	v.lay(now)
	return v.Value()
}

// Edit has an open level's values lie over the preset's, or with nil no longer. Edits to the values that the level
// sets then go to it, and with [Values.ToLevel] so do the rest.
func (v *Values) Edit(file *workfile.Level) {
	v.lay(laid{file: file})
	v.On(nil)
}

// Level is the level that is being edited, or nil.
func (v *Values) Level() *workfile.Level { return v.laid.file }

// KeepInLevel gives the level that is being edited, if any, the overrides of its values, which the preset cannot keep.
func (v *Values) KeepInLevel() {
	if v.laid.file != nil && v.Unkept() != nil {
		v.editLevel("override", v.Unkept(), v.Edited())
	}
}

func (v *Values) lay(now laid) {
	if now == v.laid {
		return
	}
	v.laid = now
	var layer livetune.Layer[tuning.Tuning]
	if now != (laid{}) {
		layer.Fields, layer.Saved, layer.Edited = now.edited.Fields(), now.saved.Over, now.edited.Over
	}
	if now.file != nil {
		layer.Take = v.editLevel
	}
	v.Lay(layer)
}

// LevelSets is the values that the level sets.
func (v *Values) LevelSets() tuning.Overrides { return v.laid.edited }

// Release makes the level that is being edited leave a value to the preset.
func (v *Values) Release(f tuning.Field) {
	v.setLevel("release of "+f.Key, v.laid.file.Document().Tuning().Without(f))
}

// editLevel gives the level its share of an edit. A value that goes back to the saved one is again set by whichever file set it.
func (v *Values) editLevel(label string, changed livetune.Fields[tuning.Tuning], t *tuning.Tuning) (rest livetune.Fields[tuning.Tuning]) {
	own := v.laid.file.Document().Tuning()
	for _, f := range changed {
		switch back := !f.Differs(t, v.Saved()); {
		case back && !v.laid.saved.Sets(f):
			own, rest = own.Without(f), append(rest, f)
		case back || v.ToLevel || own.Sets(f):
			own = own.With(f, t)
		default:
			rest = append(rest, f)
		}
	}
	v.setLevel(label, own)
	return rest
}

func (v *Values) setLevel(label string, own tuning.Overrides) {
	v.laid.file.Edit(label, v.laid.file.Document().WithTuning(own))
	v.On(nil)
}
