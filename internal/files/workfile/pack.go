package workfile

import (
	"bytes"
	"cmp"
	"maps"
	"slices"

	"tunecade/internal/files/store"
	"tunecade/internal/livefile"
	"tunecade/internal/pack"
	"tunecade/tuning"
)

// A Pack is an open pack, with an undo of its own. It is one document: a save writes all its
// changed files, and a draft holds them all. Its bytes are those of [pack.Pack.Bundle].
type Pack struct {
	File

	saved, value *pack.Pack
	unsaved      bool
	clashes      []string // the files that were changed both here and outside
	delisted     []string // those with edits here that were taken off the list outside, which is a clash in pack.toml
	gone         []string // those deleted outside, whose last contents count as the saved ones
	medium       packMedium
	visit        *visit // nil unless a level is open

	tuning     *tuning.Tuning
	tuningText []byte // what that was read from
}

// EmptyPreset is the text of a preset that sets nothing.
const EmptyPreset = "format = 1\n"

// NewPack opens a pack that has been read. One with no path is treated as a built-in, and is opened as a copy.
func NewPack(s *store.Store, opened store.Pack) (*Pack, error) {
	p := &Pack{}
	p.File = shelve(s, store.Packs, livefile.NewOn(&p.medium, packContent{p}, &livefile.History{}))
	p.title = func() string { return p.value.Name }
	p.openLevel = p.pendingFile
	p.beforeSave = func() error {
		if p.visit.edited() { // while its files can still merge an outside change by themselves
			livefile.Reload(p.File.File)
		}
		return p.gather()
	}
	p.medium.edited = func() *pack.Pack { return p.value }
	if !opened.Entry.Builtin() {
		opened.Entry = entryOf(opened)
		p.medium.hold(opened.Pack, nil)
	}
	if err := p.Switch(store.File{Entry: opened.Entry, Data: opened.Bundle()}); err != nil {
		return nil, err
	}
	return p, nil
}

// Value is the pack as edited. Call it for a purpose, and not on each frame, while a level is open.
func (p *Pack) Value() *pack.Pack {
	_ = p.gather() // the edits stay with the level, and a save reports why
	return p.value
}

// Edit makes the result of one of a pack's edits the present version, as one step with the given label.
func (p *Pack) Edit(label string, edit packEdit) error {
	next, err := edit(p.Value())
	if err == nil {
		p.set(label, next)
	}
	return err
}

func (p *Pack) set(label string, next *pack.Pack) {
	livefile.Change(p.File.File, label, p.value, next, p.put, func(other *pack.Pack) bool { return alike(p.value, other) })
}

func (p *Pack) put(next *pack.Pack) {
	p.value, p.unsaved = next, !alike(next, p.saved)
	if !p.unsaved {
		p.clashes, p.delisted = nil, nil
	}
	p.scatter()
}

func alike(a, b *pack.Pack) bool { return maps.EqualFunc(a.Contents(), b.Contents(), bytes.Equal) }

// Tuning is the values of the pack's preset, or nil if that has a problem. It stays the same pointer until the preset changes.
func (p *Pack) Tuning() *tuning.Tuning {
	file := p.PlayedWith()
	if file.Data == nil || !bytes.Equal(file.Data, p.tuningText) {
		p.tuning, p.tuningText = nil, file.Data
		if preset, err := tuning.ReadPreset(file.Name, file.Data); err == nil && file.Data != nil {
			p.tuning = preset.Tuning
		}
	}
	return p.tuning
}

// PlayedWith is the pack's preset as a file that has no path. For the default values it sets nothing, so that edits to it stay short.
func (p *Pack) PlayedWith() store.File {
	m := p.value.PresetFile
	if m == nil || m.Builtin() && m.Name() == tuning.DefaultName {
		return store.File{Entry: store.Entry{Name: tuning.DefaultName}, Data: []byte(EmptyPreset)}
	}
	return store.File{Entry: store.Entry{Name: m.Name()}, Data: m.Data}
}

// Clashes names the files that were changed both here and outside.
func (p *Pack) Clashes() []string { return p.clashes }

// Delisted names the files that have edits here, but were taken out of the pack outside.
func (p *Pack) Delisted() []string { return p.delisted }

// Gone names the files that the pack lists, but that were deleted outside. A save writes them again.
func (p *Pack) Gone() []string { return p.gone }

func (p *Pack) clash(file string) {
	if !slices.Contains(p.clashes, file) {
		p.clashes = append(p.clashes, file)
	}
}

// Resolve settles the clashes: it keeps the user's versions of those files, which are in force until then, or takes the others.
// Taking them can be undone.
func (p *Pack) Resolve(keepMine bool) error {
	mine, clashes := p.Value(), p.clashes
	p.clashes, p.delisted = nil, nil
	livefile.Touch(p.File.File)
	if keepMine {
		return nil
	}
	taken, err := mine.Blend(p.saved, func(file string) bool { return !slices.Contains(clashes, file) })
	if err == nil {
		p.set("reload", taken)
	}
	if v := p.visit; v != nil && slices.Contains(clashes, v.file) {
		v.givenUp = v.level.Problem() != nil
	}
	return err
}

// packContent is a Pack as a [livefile.Content].
type packContent struct{ *Pack }

// parse takes a pack whose members are at fault, since it is here to be mended.
func (p packContent) parse(name string, bundle []byte) (*pack.Pack, error) {
	if bytes.Equal(bundle, p.medium.bundle) {
		return p.medium.read, nil
	}
	read, err := pack.ReadBundle(name, bundle)
	if read == nil {
		return nil, err
	}
	return read, nil
}

func (p packContent) Open(name string, data []byte) error {
	read, err := p.parse(name, data)
	if err == nil {
		p.value = read
		p.MarkSaved()
	}
	return err
}

func (p packContent) Restore(name string, data []byte) error {
	read, err := p.parse(name, data)
	if err == nil {
		p.set("restore draft", read)
	}
	return err
}

// Validate has nothing to find: each edit of a pack reads its own result, and a bad member can be saved.
func (packContent) Validate(string, []byte) error { return nil }

func (p packContent) Text() func() []byte {
	value, edits := p.value, p.pendingEdits()
	return func() []byte {
		next, _ := applied(value, edits) // a save meets the same error, and reports it
		return cmp.Or(next, value).Bundle()
	}
}

func (p packContent) MarkSaved() {
	p.saved, p.unsaved = p.value, false
	p.clashes, p.delisted, p.gone = nil, nil, nil
}

func (p packContent) Edited() bool   { return p.unsaved || len(p.gone) > 0 || p.visit.edited() }
func (p packContent) Clashing() bool { return len(p.clashes) > 0 }
