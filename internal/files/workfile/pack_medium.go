package workfile

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"tunecade/internal/disk"
	"tunecade/internal/files/store"
	"tunecade/internal/pack"
)

// packMedium is a folder or a zip as a [livefile.Medium].
type packMedium struct {
	edited func() *pack.Pack

	read   *pack.Pack // as last read or written, which knows how its files are really spelt
	bundle []byte     // of that
	zip    []byte     // what that was read from, if it was a zip
}

func zipped(path string) bool {
	info, err := os.Stat(path)
	return strings.EqualFold(filepath.Ext(path), pack.Suffix) && (err != nil || !info.IsDir())
}

// holdsFile reports whether the folder or the zip at a path has a file, listed or not.
func holdsFile(path, file string) bool {
	var zip []byte
	if zipped(path) {
		zip, _ = disk.ReadFile(path, pack.MaxZipBytes) // one that cannot be read holds nothing
	}
	return path != "" && pack.Holds(path, zip, file)
}

// entryOf is a pack's zip, or else the very folder that holds its pack.toml.
func entryOf(p store.Pack) store.Entry {
	if zipped(p.Entry.Path) {
		return p.Entry
	}
	return store.EntryAt(disk.Absolute(filepath.FromSlash(p.Origin)))
}

func (m *packMedium) hold(p *pack.Pack, zip []byte) {
	m.read, m.bundle, m.zip = p.After(m.read), p.Bundle(), zip
}

func (m *packMedium) Read(path string, wait time.Duration) (bundle []byte, err error) {
	var zip []byte
	if zipped(path) {
		zip, err = disk.ReadFinished(path, pack.MaxZipBytes, wait)
		if err != nil {
			return nil, err
		}
		if m.zip != nil && bytes.Equal(zip, m.zip) { // a browser asks several times a second
			return m.bundle, nil
		}
	}
	read, err := m.edited().Reread(path, zip)
	if err != nil {
		return nil, err
	}
	m.hold(read, zip)
	return m.bundle, nil
}

func (m *packMedium) Replace(path string, old, _ []byte) (err error) {
	next := m.edited()
	var before *pack.Pack
	if old != nil {
		before = m.read
		next, err = next.Blend(before, func(string) bool { return true })
	}
	switch {
	case err != nil:
		return err
	case zipped(path):
		err = m.replaceZip(path, next, before)
	default:
		err = next.SaveTo(path, before)
	}
	if err == nil {
		m.hold(next, nil) // it is read again, since a file that was missing may now be found
	}
	return err
}

func (m *packMedium) replaceZip(path string, next, before *pack.Pack) (err error) {
	var old, zip []byte
	if before == nil {
		zip, err = next.Zip()
	} else {
		old = m.zip
		zip, err = next.ZipOver(old, before)
	}
	if err != nil {
		return err
	}
	return disk.ReplaceFile(path, old, zip)
}

func (m *packMedium) Folders(path string) (folders []string) {
	if zipped(path) {
		return nil
	}
	for file := range m.edited().Contents() {
		if filepath.IsLocal(file) {
			folders = append(folders, filepath.Join(path, filepath.Dir(file)))
		}
	}
	slices.Sort(folders)
	return slices.DeleteFunc(slices.Compact(folders), func(folder string) bool { return !disk.Exists(folder) })
}
