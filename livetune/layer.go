package livetune

import "slices"

// A Layer is values that lie over the file's, such as those of the level being played. They are in force, and
// are shown and edited like the rest, but are never saved to the file. The zero value is no layer.
type Layer[T any] struct {
	// Fields lists the values that it sets.
	Fields Fields[T]
	// Saved and Edited each return a copy of the file's values with the layer's over them.
	Saved, Edited func(file *T) *T
	// Take, if it is set, is offered the fields that an edit changes to t's values, and returns those that it leaves to
	// the file. The layer then always wins. Without it every edit goes to the file, and wins until it is saved.
	Take func(label string, changed Fields[T], t *T) (rest Fields[T])
}

// Lay puts a layer over the file's values, in place of any other. It is no step of undo.
func (l *Live[T]) Lay(layer Layer[T]) {
	l.layer, l.shown.of = layer, nil
	l.show()
}

// Layered reports whether the layer sets a value.
func (l *Live[T]) Layered(f Field[T]) bool { return l.layer.Fields.Find(f.Key) != nil }

// Own is [Live.Saved] and [Live.Edited] without the layer: what the file holds, and what a save would write.
func (l *Live[T]) Own() (saved, edited *T) { return l.saved, l.edited }

// shown is the values with the layer over them.
type shown[T any] struct {
	saved, edited *T
	of            *T // the file's values that saved was made from
}

// show lays the layer over the file's values, and puts the edited ones in force.
func (l *Live[T]) show() {
	switch {
	case l.layer.Edited == nil:
		l.shown = shown[T]{l.saved, l.edited, l.saved}
	case l.shown.of != l.saved: // otherwise it stays the same pointer, by which callers see that nothing has happened
		l.shown.saved, l.shown.of = l.layer.Saved(l.saved), l.saved
		fallthrough
	default:
		l.shown.edited = l.layer.Edited(l.edited)
	}
	for _, f := range l.layer.Fields {
		if l.layer.Take == nil && (f.Differs(l.saved, l.edited) || slices.Contains(l.pinned, f.Key)) {
			l.shown.edited = f.Copy(l.shown.edited, l.edited)
		}
	}
	l.Compare(false)
}

// edit changes the values that are shown to t's, which are known to be allowed, in the layer or in the file.
func (l *Live[T]) edit(label string, t *T) {
	changed := l.format.fields.Diff(l.shown.edited, t)
	if l.layer.Take != nil {
		changed = l.layer.Take(label, changed, t)
	}
	next := edits[T]{l.edited, l.pinned}
	for _, f := range changed {
		if f.Differs(t, l.shown.saved) {
			next = next.with(f, t, l.Layered(f))
		} else {
			next = next.with(f, l.saved, false)
		}
	}
	l.step(label, next)
}

// edits is what a step of undo changes.
type edits[T any] struct {
	values *T
	pinned []string // the keys that win over a layer even where they have the saved value
}

// with returns the edits with the value that a field has in from.
func (e edits[T]) with(f Field[T], from *T, pin bool) edits[T] {
	pinned := slices.DeleteFunc(slices.Clone(e.pinned), func(key string) bool { return key == f.Key })
	if pin {
		pinned = append(pinned, f.Key)
		slices.Sort(pinned)
	}
	return edits[T]{f.Copy(e.values, from), pinned}
}
