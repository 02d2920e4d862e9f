package livetune

import (
	"maps"
	"strings"

	"tunecade/internal/livefile"
)

// Set applies assignments such as "ship.thrust=450", as one step of undo; see [Format.With].
// If any is refused, nothing changes.
func (l *Live[T]) Set(assignments ...string) error {
	changed, err := l.format.With(l.Edited(), assignments...)
	if err == nil {
		l.edit(strings.Join(l.format.fields.Diff(l.Edited(), changed).Keys(), ", "), changed)
	}
	return err
}

// SetText gives one field a value as a user typed it, or says why that is not allowed.
func (l *Live[T]) SetText(f Field[T], text string) error { return l.Set(f.Key + "=" + text) }

// SetNumber is [Live.SetText] for a slider or a switch. It takes a number, an integer,
// a duration in seconds, a boolean as 0 or 1, or the index of a choice.
func (l *Live[T]) SetNumber(f Field[T], number float64) error {
	changed, err := f.WithNumber(l.Edited(), number)
	if err == nil {
		l.edit(f.Key, changed)
	}
	return err
}

// SetCurve is [Live.SetText] for a curve, or for a number as a [Flat] one.
func (l *Live[T]) SetCurve(f Field[T], c Curve) error { return l.SetText(f, c.String()) }

// SetAll changes every value to a copy of t's, as one step of undo with the given label.
// If any is not allowed, nothing changes.
func (l *Live[T]) SetAll(label string, t *T) error {
	changed, err := take(l.format.fields.Diff(l.Edited(), t), l.Edited(), t)
	if err == nil {
		l.edit(label, changed)
	}
	return err
}

// Override is [Live.SetAll] for values that came from somewhere like a command line. They are
// saved like any edit, but are nobody's work, so alone they are not [Live.Dirty].
func (l *Live[T]) Override(label string, t *T) error {
	before := l.edited
	if err := l.SetAll(label, t); err != nil {
		return err
	}
	l.markOverrides(before)
	return nil
}

// OverrideWith is [Live.Override] by assignments. Each wins over any [Layer], even if it gives the file's own value.
func (l *Live[T]) OverrideWith(label string, assignments ...string) error {
	before := l.edited
	changed, err := l.format.With(before, assignments...)
	if err != nil {
		return err
	}
	next := edits[T]{changed, l.pinned}
	for _, assignment := range assignments {
		f, _, _ := l.format.split(assignment) // it has just been accepted
		next.pinned = next.pinned.with(f.Key, pin[T]{changed, true})
	}
	l.step(label, next)
	l.markOverrides(before)
	return nil
}

func (l *Live[T]) markOverrides(before *T) {
	for _, f := range l.format.fields.Diff(before, l.edited) {
		l.overrides[f.Key] = l.edited
	}
	l.put(l.edited)
}

// Reset puts one value back to the saved one, as one step of undo.
func (l *Live[T]) Reset(f Field[T]) { l.edit("reset "+f.Key, f.Copy(l.Edited(), l.Saved())) }

// ResetAll puts every value back to the saved one, as one step of undo.
func (l *Live[T]) ResetAll() {
	const label = "reset all"
	defer livefile.Join(l.History())()
	if l.layer.Take != nil {
		l.layer.Take(label, l.format.fields.Diff(l.Edited(), l.Saved()), l.Saved())
	}
	l.step(label, edits[T]{values: l.saved})
}

// Undo takes back the last edit or reload, and reports whether there was one.
func (l *Live[T]) Undo() bool { return l.History().Undo() }

// Redo repeats the step last undone, and reports whether there was one.
func (l *Live[T]) Redo() bool { return l.History().Redo() }

// History names the steps of undo, and joins those of a drag into one.
func (l *Live[T]) History() *History { return l.file.History() }

// change gives the file values that are known to be allowed, as one step.
func (l *Live[T]) change(label string, t *T) { l.step(label, edits[T]{t, l.pinned}) }

func (l *Live[T]) step(label string, next edits[T]) {
	put := func(e edits[T]) {
		l.pinned = e.pinned
		l.put(e.values)
	}
	isNow := func(e edits[T]) bool {
		return l.format.fields.Diff(l.edited, e.values) == nil && maps.Equal(l.pinned, e.pinned)
	}
	livefile.Change(l.file, label, edits[T]{l.edited, l.pinned}, next, put, isNow)
}

// put puts values in force, and works out how they stand to the saved ones.
func (l *Live[T]) put(t *T) {
	l.edited = t
	l.show()
	clashes, unsaved := map[string]*T{}, false
	for _, f := range l.format.fields.Diff(l.saved, t) {
		if original := l.clashes[f.Key]; original != nil {
			clashes[f.Key] = original
		}
		given := l.overrides[f.Key]
		unsaved = unsaved || given == nil || f.Differs(t, given)
	}
	l.clashes, l.unsaved = clashes, unsaved
}
