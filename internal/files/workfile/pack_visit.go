package workfile

import (
	"bytes"
	"cmp"
	"slices"

	"tunecade/internal/files/schemafile"
	"tunecade/internal/files/store"
	"tunecade/internal/livefile"
	"tunecade/internal/pack"
	"tunecade/tuning"
)

// A visit is one of a pack's levels while it is open, with the pack's preset. The two have an undo of their own.
// Their edits are gathered into the pack only when that needs them, so that a drag costs what it does in a lone level.
type visit struct {
	file   string // the level's, in the pack
	level  *Level
	preset *Preset

	givenUp bool // the user chose the file's version, which cannot be shown
}

// A packEdit is one of a pack's edits, with its arguments.
type packEdit = func(*pack.Pack) (*pack.Pack, error)

// OpenLevel opens a level and the pack's preset, until [Pack.CloseLevel]. Poll them as well as the pack.
func (p *Pack) OpenLevel(m *pack.Member) (*Level, *Preset, error) {
	history := &livefile.History{}
	level, err := NewLevel(p.store, history, store.File{Entry: store.Entry{Name: m.Name()}, Data: m.Data})
	if err != nil {
		return nil, nil, err
	}
	preset, err := NewPreset(p.store, history, p.PlayedWith())
	if err != nil {
		return nil, nil, err
	}
	for _, part := range []*File{&level.File, &preset.File} {
		part.whole, part.draft.closed = p, true
	}
	p.visit = &visit{file: m.File, level: level, preset: preset}
	livefile.Touch(p.File.File) // a draft says which level is open
	return level, preset, nil
}

// CloseLevel makes the open level's edits one step of the pack's, and returns its file. With an error it stays open.
func (p *Pack) CloseLevel() (file string, err error) {
	err = p.gather()
	if err == nil && p.visit != nil {
		file, p.visit = p.visit.file, nil
		livefile.Touch(p.File.File)
	}
	return file, err
}

// Stranded reports whether what the open level shows is no longer in the pack, so that no save would keep it. Close it then:
// undoing the pack's last step brings it back.
func (p *Pack) Stranded() bool {
	v := p.visit
	if v == nil {
		return false
	}
	at, listed := p.value.PlaceOf(v.file)
	return v.givenUp || !listed || p.value.At(at).Data == nil
}

// Ref is what the store finds the saved pack by, or the open level if that is in it. It is empty for a pack with no file.
func (p *Pack) Ref() string {
	if p.entry.Builtin() || p.visit == nil {
		return p.entry.Path
	}
	if at, saved := p.saved.PlaceOf(p.visit.file); saved {
		return store.Pack{Pack: p.saved, Entry: p.entry}.Level(p.saved.At(at)).Ref()
	}
	return p.entry.Path
}

func (v *visit) edited() bool { return v != nil && (v.level.Dirty() || v.preset.Dirty()) }

// pendingFile is the open level's file as it will be called once its edits are gathered. It is empty if none is open.
func (p *Pack) pendingFile() string {
	switch v := p.visit; {
	case v == nil:
		return ""
	case v.level.Dirty():
		return p.fileFor(v.file, v.level.Level().Name)
	default:
		return v.file
	}
}

// pendingEdits captures what the pack has yet to be given. The results may run on any goroutine.
func (p *Pack) pendingEdits() (edits []packEdit) {
	v := p.visit
	if v != nil && v.level.Dirty() {
		file, newFile := v.file, p.pendingFile()
		_, text := livefile.Capture(v.level.File.File)
		edits = append(edits, func(p *pack.Pack) (*pack.Pack, error) { return withLevel(p, file, newFile, text()) })
	}
	if v != nil && v.preset.Dirty() {
		_, text := livefile.Capture(v.preset.File.File)
		edits = append(edits, func(p *pack.Pack) (*pack.Pack, error) { return p.WithOwnPreset(text()) })
	}
	return edits
}

// withLevel sets a level's text, and the name of its file. One that has been taken off the list meanwhile goes back at the end.
func withLevel(p *pack.Pack, file, newFile string, text []byte) (*pack.Pack, error) {
	at, listed := p.PlaceOf(file)
	if !listed {
		return p.AppendLevel(newFile, text)
	}
	p, err := p.SetLevel(at, text)
	if err != nil || newFile == file {
		return p, err
	}
	return p.RenameLevel(at, newFile)
}

func applied(p *pack.Pack, edits []packEdit) (_ *pack.Pack, err error) {
	for _, edit := range edits {
		p, err = edit(p)
		if err != nil {
			return nil, err
		}
	}
	return p, nil
}

// gather takes the edits of the open level and of the preset.
func (p *Pack) gather() error {
	v := p.visit
	if !v.edited() {
		return nil
	}
	newFile := p.pendingFile()
	next, err := applied(p.value, p.pendingEdits())
	if err != nil {
		return err
	}
	parts := map[string]*File{v.file: &v.level.File, next.Preset: &v.preset.File}
	for file, part := range parts {
		if !part.Dirty() {
			continue
		}
		if part.Problem() != nil { // the edits were made to the last good version of a file that is now broken
			p.clash(file)
		}
		livefile.HandOver(part.File)
	}
	v.file = newFile
	p.set("edit of "+v.level.entry.Name, next)
	return nil
}

// scatter brings the open level and the preset up to date with the pack.
func (p *Pack) scatter() {
	v := p.visit
	if v == nil {
		return
	}
	if m := p.value.Find(v.file); m != nil && m.Data != nil {
		v.level.entry.Name = m.Name()
		livefile.Offer(v.level.File.File, m.File, m.Data)
	}
	preset := p.PlayedWith()
	v.preset.entry = preset.Entry
	livefile.Offer(v.preset.File.File, cmp.Or(p.value.Preset, preset.Name), preset.Data)
}

// offerFirst lets the open level and the preset merge an outside change into their own edits, as lone files would.
// Each that does then counts as based on the new version.
func (p *Pack) offerFirst(base, others map[string][]byte) {
	if !p.visit.edited() {
		return
	}
	gathered := p.value.Contents()
	for file, part := range map[string]*File{p.visit.file: &p.visit.level.File, p.value.Preset: &p.visit.preset.File} {
		if !part.Dirty() || others[file] == nil || !bytes.Equal(gathered[file], base[file]) {
			continue
		}
		livefile.Offer(part.File, file, others[file])
		if part.Problem() == nil && !part.Clashing() {
			base[file] = others[file]
		}
	}
}

// UsePreset has the pack played with a built-in preset, or with a copy of any other.
func (p *Pack) UsePreset(file store.File) error {
	if _, err := tuning.ReadPreset(file.Ref(), file.Data); err != nil {
		return err
	}
	return p.Edit("change of preset", func(v *pack.Pack) (*pack.Pack, error) {
		if file.Builtin() && slices.Contains(tuning.BuiltinNames(), file.Name) {
			return v.WithPreset(file.Name, nil)
		}
		return v.WithPreset(p.freeFile(v, file.Name), schemafile.Unlink(file.Data))
	})
}
