package pack

import (
	"bytes"
	"cmp"
	"slices"
)

// Renames tells which files a later version lists under other names, and gives each one's new name. A file is known by its
// contents. One that matters is also known by its place, while pack.toml has the new name and the folder does not yet.
func (p *Pack) Renames(later *Pack, matters func(file string) bool) map[string]string {
	left, came := p.notIn(later), later.notIn(p)
	samePlace := func(old, m *Member) bool {
		at, isLevel := p.PlaceOf(old.File)
		return isLevel && later.At(at) == m || !isLevel && later.PresetFile == m
	}
	renames := map[string]string{}
	for _, same := range []func(old, m *Member) bool{ // the surest first
		func(old, m *Member) bool { return bytes.Equal(old.Data, m.Data) && samePlace(old, m) },
		func(old, m *Member) bool { return bytes.Equal(old.Data, m.Data) },
		func(old, m *Member) bool { return m.Data == nil && samePlace(old, m) && matters(old.File) },
	} {
		for _, old := range left {
			if old.Data == nil || renames[old.File] != "" {
				continue
			}
			i := slices.IndexFunc(came, func(m *Member) bool { return same(old, m) })
			if i >= 0 {
				renames[old.File] = came[i].File
				came = slices.Delete(came, i, i+1)
			}
		}
	}
	return renames
}

// notIn lists the members whose files another version does not list.
func (p *Pack) notIn(other *Pack) []*Member {
	listed := other.listed()
	return slices.DeleteFunc(p.members(), func(m *Member) bool { return m.builtin || listed[m.File] != nil })
}

// Renamed returns the pack with new names for its files, by their old ones. A file that cannot have its new name keeps the old.
func (p *Pack) Renamed(renames map[string]string) *Pack {
	for old, file := range renames {
		var next *Pack
		if at, listed := p.PlaceOf(old); listed {
			next, _ = p.RenameLevel(at, file)
		} else if old == p.Preset && p.PresetFile.Data != nil {
			next, _ = p.WithPreset(file, p.PresetFile.Data)
		}
		p = cmp.Or(next, p)
	}
	return p
}
