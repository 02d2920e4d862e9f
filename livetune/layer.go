package livetune

import (
	"maps"

	"tunecade/internal/livefile"
)

// A Layer is values that lie over the file's, such as those of the level being played. They are in force, and
// are shown and edited like the rest, but are never saved to the file. The zero value is no layer.
type Layer[T any] struct {
	// Fields lists the values that it sets.
	Fields Fields[T]
	// Saved and Edited each return a copy of the file's values with the layer's over them.
	Saved, Edited func(file *T) *T
	// Take, if it is set, is offered the fields that an edit changes to t's values, and returns those that it leaves to
	// the file. Without it an edit to one of the layer's values lasts as long as the layer; see [Live.Unkept].
	Take func(label string, changed Fields[T], t *T) (rest Fields[T])
}

// Lay puts a layer over the file's values, in place of any other. It is no step of undo.
func (l *Live[T]) Lay(layer Layer[T]) {
	l.layer, l.shown.of = layer, nil
	l.pinned = l.pinned.without(func(_ string, p pin[T]) bool { return !p.lasting })
	l.show()
}

// Layered reports whether the layer sets a value.
func (l *Live[T]) Layered(f Field[T]) bool { return l.layer.Fields.Find(f.Key) != nil }

// Unkept lists the layer's values that have been given others, which are in force but which no save will write.
func (l *Live[T]) Unkept() Fields[T] {
	if l.layer.Edited == nil {
		return nil
	}
	return l.format.fields.Diff(l.layer.Edited(l.edited), l.shown.edited)
}

// Own is [Live.Saved] and [Live.Edited] without the layer: what the file holds, and that with its edits.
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
		if p, pinned := l.pinned[f.Key]; pinned {
			l.shown.edited = f.Copy(l.shown.edited, p.values)
		}
	}
	l.Compare(false)
}

// toWrite is what a save gives the file. An override of one of the layer's values is left out, since the layer would hide it.
func (l *Live[T]) toWrite() *T {
	t := l.edited
	for _, f := range l.layer.Fields {
		if l.pinned[f.Key].lasting {
			t = f.Copy(t, l.saved)
		}
	}
	return t
}

// edit changes the values that are shown to t's, which are known to be allowed, in the layer or in the file.
func (l *Live[T]) edit(label string, t *T) {
	defer livefile.Join(l.History())()
	changed := l.format.fields.Diff(l.shown.edited, t)
	next := edits[T]{l.edited, l.pinned}
	for _, f := range changed {
		if next.pinned[f.Key].lasting {
			next.values = f.Copy(next.values, l.saved)
		}
		next.pinned = next.pinned.without(func(key string, _ pin[T]) bool { return key == f.Key })
	}
	if l.layer.Take != nil {
		changed = l.layer.Take(label, changed, t)
	}
	for _, f := range changed {
		switch back := !f.Differs(t, l.shown.saved); {
		case !l.Layered(f) && back:
			next.values = f.Copy(next.values, l.saved)
		case !l.Layered(f):
			next.values = f.Copy(next.values, t)
		case !back:
			next.pinned = next.pinned.with(f.Key, pin[T]{values: t})
		}
	}
	l.step(label, next)
}

// edits is what a step of undo changes.
type edits[T any] struct {
	values *T // the file's
	pinned pins[T]
}

// pins are the values that win over a layer's, by key. Steps of undo share them, so they never change.
type pins[T any] map[string]pin[T]

type pin[T any] struct {
	values  *T
	lasting bool // it is an override, which the file's edits have too, and which outlasts the layer
}

func (p pins[T]) with(key string, added pin[T]) pins[T] {
	next := pins[T]{}
	maps.Copy(next, p)
	next[key] = added
	return next
}

func (p pins[T]) without(dropped func(key string, p pin[T]) bool) pins[T] {
	next := maps.Clone(p)
	maps.DeleteFunc(next, dropped)
	return next
}
