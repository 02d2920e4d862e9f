package store

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tunecade/internal/disk"
	"tunecade/internal/pack"
)

// memberMark comes between a pack and one of its levels in a ref, as in moon.zip:crater.toml.
const memberMark = ":"

// MemberRef is what [Store.Find] takes for a level in a pack.
func MemberRef(packRef, file string) string { return packRef + memberMark + file }

// A Pack is a pack and where it is.
type Pack struct {
	*pack.Pack
	Entry Entry
}

// packEntry finds a built-in's name, a saved one's name or a path.
func (s *Store) packEntry(ref string) (entry Entry, found bool) {
	entries := s.List(Packs)
	if i := slices.IndexFunc(entries, func(e Entry) bool { return disk.SameName(e.Name, ref) }); i >= 0 {
		return entries[i], true
	}
	return EntryAt(ref), pack.IsAt(ref)
}

// IsPack reports whether ref stands for a pack. A preset or a level of the same name comes first.
func (s *Store) IsPack(ref string) bool {
	_, found := s.packEntry(ref)
	return found && !s.taken(Presets, ref, Entry{}) && !s.taken(Levels, ref, Entry{})
}

// Pack reads what ref stands for: a built-in's name, a saved one's name or a path. As with [pack.Read],
// a pack whose members are at fault comes beside the error.
func (s *Store) Pack(ref string) (Pack, error) {
	entry, found := s.packEntry(ref)
	open := pack.Open
	switch {
	case !found && !isPath(ref) && !disk.Exists(ref):
		var names []string
		for _, e := range s.List(Packs) {
			names = append(names, e.Name)
		}
		return Pack{}, fmt.Errorf("%w called %q: choose from %s, or give the path of a folder or a zip", notFound{Packs}, ref, strings.Join(names, ", "))
	case entry.Builtin():
		open = pack.Builtin
	}
	p, err := open(entry.Ref())
	return Pack{p, entry}, err
}

// AddPack puts a pack on the shelf as a zip, under a name like its title or else the given one.
// It replaces nothing, and makes no second copy of what is already there.
func (s *Store) AddPack(like string, p *pack.Pack) (Pack, error) {
	data, err := p.Zip()
	if err != nil {
		return Pack{}, err
	}
	if kept, has := s.packWith(data); has {
		return Pack{p, kept}, nil
	}
	entry, err := s.Place(Packs, s.FreeName(Packs, cmp.Or(NameFor(p.Name), like)))
	if err == nil {
		err = disk.WriteFile(entry.Path, data)
	}
	return Pack{p, entry}, err
}

// HasPack reports whether the shelf has a copy of a pack, to the byte.
func (s *Store) HasPack(p *pack.Pack) bool {
	data, err := p.Zip()
	_, has := s.packWith(data)
	return err == nil && has
}

func (s *Store) packWith(zipped []byte) (entry Entry, found bool) {
	for _, e := range s.List(Packs) {
		if kept, err := disk.ReadFile(e.Path, len(zipped)); err == nil && bytes.Equal(kept, zipped) {
			return e, true
		}
	}
	return Entry{}, false
}

// Level is one of the pack's levels as a file. Its Ref is what [Store.Find] takes.
func (p Pack) Level(m *pack.Member) File {
	if m.Builtin() {
		return File{Entry: Entry{Name: m.Name()}, Data: m.Data}
	}
	return File{Entry: Entry{Name: m.Name(), Path: MemberRef(p.Entry.Ref(), m.File)}, Data: m.Data, Pack: p, Member: m}
}

// PlayedWith is what the pack is played with, as a file that has no path. One of the pack's own is
// stamped with its values, so that its records are never those of another preset.
func (p Pack) PlayedWith() (file File, has bool) {
	if p.Pack == nil || p.PresetFile == nil || p.PresetFile.Problem != nil {
		return File{}, false
	}
	m := p.PresetFile
	entry := Entry{Name: m.Name()}
	if !m.Builtin() {
		entry.Stamp = Stamp(m.Tuning.Checksum())
	}
	return File{Entry: entry, Data: m.Data}, true
}

// findMember reads a level in a pack, and reports whether ref has the form of one. The pack's other levels may be at fault.
func (s *Store) findMember(ref string) (file File, isMember bool, err error) {
	for at := range len(ref) { // a path may hold the mark too
		packRef, name := ref[:at], ref[at+1:]
		if ref[at:at+1] != memberMark {
			continue
		}
		if _, found := s.packEntry(packRef); found {
			file, err := s.member(packRef, name)
			return file, true, err
		}
	}
	return File{}, false, nil
}

// notOneFile is the error for a pack that is given where a level or a preset is needed.
func notOneFile(ref string) error {
	return fmt.Errorf("%s is a folder or a pack, not one file; a level in a pack is named like %[1]s%sfirst.toml", ref, memberMark)
}

func (s *Store) member(packRef, name string) (File, error) {
	p, err := s.Pack(packRef)
	if p.Pack == nil {
		return File{}, err
	}
	m, preset := p.Find(name), p.PresetFile
	switch {
	case m == nil:
		return File{}, fmt.Errorf("%w called %q in %s; playtest check lists them", notFound{Levels}, name, packRef)
	case m.Data == nil, preset != nil && preset.Problem != nil:
		return File{}, err
	}
	return p.Level(m), nil
}
