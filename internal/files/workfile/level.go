package workfile

import (
	"bytes"

	"tunecade/internal/files/store"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/livefile"
	"tunecade/tuning"
)

// A Level is an open level. It may lack what its game needs, so that unfinished
// work can be saved and opened again: see [level.Level.Lacks].
type Level struct {
	File

	saved, value *level.Document
	replaced     *level.Document // the value before the last reload
	flat         *level.Level    // value.Level(), made when first asked for
	unsaved      bool
	clash        bool
}

// NewLevel opens bytes already in hand, such as [level.Level.TOML] of a blank
// level. With no Path they are treated as a built-in's.
func NewLevel(s *store.Store, h *livefile.History, file store.File) (*Level, error) {
	l := &Level{}
	l.File = newFile(s, store.Levels, livefile.New(levelContent{l}, h), func() string { return l.value.Sort().Noun })
	l.title = func() string { return l.Level().Name }
	if err := l.Switch(file); err != nil {
		return nil, err
	}
	return l, nil
}

// Document is the level as edited. Its operations make the argument of Edit.
func (l *Level) Document() *level.Document { return l.value }

// Level is the level as edited, to draw and play. Do not change it.
func (l *Level) Level() *level.Level {
	if l.flat == nil {
		l.flat = l.value.Level()
	}
	return l.flat
}

// SavedTuning is the values that the level's file sets.
func (l *Level) SavedTuning() tuning.Overrides { return l.saved.Tuning() }

// Edit makes doc the present version, as one step with the given label. In a
// drag, derive each frame's doc from the one at its start.
func (l *Level) Edit(label string, doc *level.Document) {
	if doc.Related(l.replaced) && !doc.Related(l.value) { // a drag that began before a reload
		l.clash = true
	}
	l.set(label, doc)
}

func (l *Level) set(label string, doc *level.Document) {
	livefile.Change(l.File.File, label, l.value, doc, l.put, func(doc *level.Document) bool { return l.value.Equal(doc) })
}

// Resolve settles a clash: it keeps the user's version, which is in force until then, or takes the file's.
// Taking the file's can be undone.
func (l *Level) Resolve(keepMine bool) {
	l.clash = false
	livefile.Touch(l.File.File)
	if !keepMine {
		l.set("reload", l.saved)
	}
}

func (l *Level) put(doc *level.Document) {
	l.value, l.flat, l.unsaved = doc, nil, !doc.Equal(l.saved)
	l.clash = l.clash && l.unsaved
}

// levelContent is a Level as a [livefile.Content].
type levelContent struct{ *Level }

func (l levelContent) Open(name string, data []byte) error {
	doc, err := games.Levels.Parse(name, data)
	if err == nil {
		l.value, l.flat, l.replaced = doc, nil, nil
		l.MarkSaved()
	}
	return err
}

func (l levelContent) Merge(name string, data []byte) error {
	theirs, err := games.Levels.Parse(name, data)
	if err != nil {
		return err
	}
	merged, agreed := theirs, !l.unsaved || bytes.Equal(l.value.Text(), data)
	if !agreed {
		merged, agreed = l.value.Rebase(l.saved, theirs)
	}
	l.saved, l.clash = theirs, !agreed
	if agreed {
		l.replaced = l.value
		l.set("reload", merged)
	}
	return nil
}

func (l levelContent) Restore(name string, data []byte) error {
	doc, err := games.Levels.Parse(name, data)
	if err == nil {
		l.set("restore draft", doc)
	}
	return err
}

func (l levelContent) Validate(name string, data []byte) error { return l.value.Check(name, data) }

func (l levelContent) Text() func() []byte { return l.value.Text }

func (l levelContent) MarkSaved()     { l.saved, l.unsaved, l.clash = l.value, false, false }
func (l levelContent) Edited() bool   { return l.unsaved }
func (l levelContent) Clashing() bool { return l.clash }
