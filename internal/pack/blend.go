package pack

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Contents gives the bytes of pack.toml and of each file that it lists, by name. Those of a missing file are nil.
func (p *Pack) Contents() map[string][]byte {
	contents := map[string][]byte{}
	for file, m := range p.listed() {
		contents[file] = m.Data
	}
	return contents
}

func (p *Pack) listed() map[string]*Member {
	listed := map[string]*Member{Manifest: p.manifest}
	for _, m := range p.members() {
		if listed[m.File] == nil && !m.builtin {
			listed[m.File] = m
		}
	}
	return listed
}

// Blend makes one pack of two versions, file by file. theirs is the one that was read more lately, and so knows how its
// files are spelt. keepMine is asked about each file that both list with different contents, pack.toml first.
func (p *Pack) Blend(theirs *Pack, keepMine func(file string) bool) (*Pack, error) {
	ours, others := p.listed(), theirs.listed()
	choose := func(file string) *Member {
		mine, other := ours[file], others[file]
		if mine == nil || other == nil {
			return cmp.Or(mine, other, &Member{File: file, Problem: errMissing})
		}
		if bytes.Equal(mine.Data, other.Data) || !keepMine(file) {
			return other
		}
		kept := *mine
		kept.at = cmp.Or(other.at, mine.at)
		return &kept
	}
	return assemble(theirs.Origin, choose(Manifest), choose)
}

// Reread reads a newer version of the pack from a folder or, given its bytes, a zip. A level that has not changed is not
// parsed again. Faults of members are no error here.
func (p *Pack) Reread(name string, zipped []byte) (*Pack, error) {
	f, err := folderAt(name, zipped)
	if err != nil {
		return nil, err
	}
	known := p.listed()
	return f.open(filepath.ToSlash(name), func(file string) *Member {
		m := f.fetch(file)
		if old := known[file]; old != nil && bytes.Equal(old.Data, m.Data) {
			m.Level = old.Level
		}
		return m
	})
}

// Holds reports whether a pack's folder or, given its bytes, its zip has a file, listed or not.
func Holds(name string, zipped []byte, file string) bool {
	f, err := folderAt(name, zipped)
	if err == nil {
		_, err = f.enter()
	}
	if err == nil {
		_, err = f.find(file)
	}
	return err == nil
}

func folderAt(name string, zipped []byte) (*folder, error) {
	files, err := os.DirFS(name), error(nil)
	if zipped != nil {
		files, err = unzip(zipped)
	} else {
		_, err = fs.Stat(files, ".")
	}
	if err != nil {
		return nil, &fs.PathError{Op: "read", Path: name, Err: err}
	}
	return &folder{files, ".", map[string]listing{}}, nil
}

// Refill returns the pack with an earlier version's contents for the files that it lists but no longer has, and names them.
func (p *Pack) Refill(earlier *Pack) (refilled *Pack, gone []string, err error) {
	listed := p.listed()
	refilled, err = earlier.Blend(p, func(file string) bool {
		missing := errors.Is(listed[file].Problem, errMissing)
		if missing {
			gone = append(gone, file)
		}
		return missing
	})
	return refilled, gone, err
}
