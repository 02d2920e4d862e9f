package livetune

import "tunecade/internal/livefile"

// Clashes lists the values that were changed both here and in the file. The program's
// and the file's are both in [Live.Own]. Each needs [Live.Resolve] before a save.
func (l *Live[T]) Clashes() (fields Fields[T]) {
	if len(l.clashes) == 0 {
		return nil
	}
	for _, f := range l.format.fields {
		if l.clashes[f.Key] != nil {
			fields = append(fields, f)
		}
	}
	return fields
}

// Resolve settles a clash for the program's value or the file's. Taking the file's can be undone.
func (l *Live[T]) Resolve(f Field[T], keepMine bool) {
	delete(l.clashes, f.Key)
	livefile.Touch(l.file)
	if !keepMine {
		pinned := l.pinned.without(func(key string, p pin[T]) bool { return key == f.Key && p.lasting })
		l.step("reset "+f.Key, edits[T]{f.Copy(l.edited, l.saved), pinned})
	}
}

// start begins afresh from a file.
func (l *Live[T]) start(source *Source[T]) {
	l.source = source
	l.edited, l.pinned = source.value, nil
	content[T]{l}.MarkSaved()
}

// content is a Live as a [livefile.Content].
type content[T any] struct{ *Live[T] }

func (c content[T]) Open(name string, data []byte) error {
	source, err := c.format.read(name, data, c.mayBeKeyless)
	if err == nil {
		c.start(source)
	}
	return err
}

func (c content[T]) Merge(name string, data []byte) error {
	source, err := c.format.Read(name, data)
	if err != nil {
		return err
	}
	theirs, merged := source.value, c.edited
	for _, f := range c.format.fields.Diff(c.saved, theirs) {
		switch original := c.clashes[f.Key]; {
		case !f.Differs(c.saved, c.edited):
			merged = f.Copy(merged, theirs)
		case original == nil:
			c.clashes[f.Key] = c.saved
		case !f.Differs(original, theirs): // they took their change back
			delete(c.clashes, f.Key)
		}
	}
	c.source, c.saved = source, theirs
	c.change("reload", merged)
	c.put(c.edited) // Saved has moved even if the values have not
	return nil
}

func (c content[T]) Restore(name string, data []byte) error {
	draft, err := c.format.Read(name, data)
	if err == nil {
		c.change("restore draft", draft.value)
	}
	return err
}

func (c content[T]) Validate(name string, data []byte) error {
	_, err := c.format.read(name, data, c.mayBeKeyless)
	return err
}

func (c content[T]) Text() func() []byte {
	source, value := c.source, c.toWrite()
	return func() []byte { return source.Text(value) }
}

func (c content[T]) MarkSaved() {
	c.edited = c.toWrite()
	c.saved, c.unsaved = c.edited, false
	var unkept pins[T]
	for _, f := range c.Unkept() {
		if p, pinned := c.pinned[f.Key]; pinned {
			unkept = unkept.with(f.Key, pin[T]{values: p.values})
		}
	}
	c.pinned = unkept
	c.show()
	c.clashes, c.overrides = map[string]*T{}, map[string]*T{}
}

func (c content[T]) Edited() bool   { return c.unsaved }
func (c content[T]) Clashing() bool { return len(c.clashes) > 0 }
