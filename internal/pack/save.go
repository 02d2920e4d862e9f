package pack

import (
	"bytes"
	"cmp"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"

	"tunecade/internal/disk"
	"tunecade/internal/tomlfile"
)

// stored lists the members that are files of the pack: not the missing ones, nor a built-in preset.
func (p *Pack) stored() []*Member {
	return slices.DeleteFunc(p.members(), func(m *Member) bool { return m.Data == nil || m == p.PresetFile && m.builtin })
}

// files lists what a copy of the pack needs. pack.toml is last, so that a save which is cut off lists nothing that is not there.
func (p *Pack) files() []*Member {
	manifest := *p.manifest
	manifest.File = Manifest
	return append(p.stored(), &manifest)
}

// After returns the pack as the successor of an earlier version of its folder, which may be nil. It remembers the files that
// are no longer listed, so that a level which is put back may be saved over its own file.
func (p *Pack) After(earlier *Pack) *Pack {
	next := *p
	next.left = map[string][]byte{}
	if earlier != nil {
		maps.Copy(next.left, earlier.left)
		for _, m := range earlier.notIn(p) {
			next.left[key(m.File)] = m.Data
		}
	}
	return &next
}

// SaveTo writes the pack as a folder. before is the pack as it was last read from there or saved, or nil for a new folder.
// Only what has changed since is written, and a file that holds anything else is not replaced. The file of a removed
// level stays, and that of a renamed one goes.
func (p *Pack) SaveTo(dir string, before *Pack) error {
	place := func(m *Member) string { return filepath.Join(dir, cmp.Or(m.at, path.Clean(slashed(m.File)))) }
	old := map[string][]byte{}
	if before != nil {
		for _, m := range before.files() {
			old[place(m)] = m.Data
		}
	}
	wasOwn := func(m *Member) bool {
		return before != nil && before.left[key(m.File)] != nil && holds(place(m), before.left[key(m.File)])
	}
	var changed []*Member
	for _, m := range p.files() {
		was, known := old[place(m)]
		switch {
		case known && bytes.Equal(was, m.Data):
		case !disk.Exists(place(m)), known && holds(place(m), was), holds(place(m), m.Data), !known && m.found != nil && holds(place(m), m.found):
			changed = append(changed, m)
		case !known && wasOwn(m):
			changed = append(changed, m)
		default:
			return disk.Failure("replace another version of", place(m), fs.ErrExist)
		}
	}
	for _, m := range changed {
		if err := disk.WriteFile(place(m), m.Data); err != nil {
			return err
		}
	}
	for _, m := range changed {
		for _, at := range m.former {
			left := filepath.Join(dir, at)
			inUse := slices.ContainsFunc(p.stored(), func(other *Member) bool { return key(place(other)) == key(left) })
			if !inUse && old[left] != nil && holds(left, old[left]) {
				_ = disk.Remove(left) // a spare copy does no harm
			}
		}
	}
	return nil
}

func holds(file string, data []byte) bool {
	now, err := disk.ReadFile(file, tomlfile.MaxBytes)
	return err == nil && bytes.Equal(now, data)
}
