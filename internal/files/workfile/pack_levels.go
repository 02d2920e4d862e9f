package workfile

import (
	"cmp"
	"fmt"
	"path"
	"path/filepath"
	"strconv"

	"tunecade/internal/disk"
	"tunecade/internal/files/schemafile"
	"tunecade/internal/files/store"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/pack"
)

// AddLevel puts a copy of a level's text at a place, in a file with a name like the given one.
// A pack with no chapter is given one.
func (p *Pack) AddLevel(at pack.Place, like string, text []byte) error {
	return p.Edit("addition of "+like, func(v *pack.Pack) (*pack.Pack, error) {
		file, text := p.freeFile(v, like), schemafile.Unlink(text)
		if len(v.Chapters) == 0 {
			return v.AppendLevel(file, text)
		}
		return v.AddLevel(at, file, text)
	})
}

// Retitle gives the level at a place another title.
func (p *Pack) Retitle(at pack.Place, title string) error {
	return p.Edit("renaming", func(v *pack.Pack) (*pack.Pack, error) {
		m := v.At(at)
		text, err := Titled(m.File, m.Data, title)
		if err != nil {
			return nil, err
		}
		return withLevel(v, m.File, p.fileFor(m.File, title), text)
	})
}

// RenameLevel gives the file of the level at a place another name. Only a missing level may take that of
// a file that lies beside the pack's own, since a save would have to replace it.
func (p *Pack) RenameLevel(at pack.Place, file string) error {
	return p.Edit("renaming", func(v *pack.Pack) (*pack.Pack, error) {
		next, err := v.RenameLevel(at, file)
		if err == nil && v.At(at).Data != nil && p.saved.Find(file) == nil && holdsFile(p.Path(), file) {
			return nil, fmt.Errorf("there is already a file called %.200q, which the pack does not list", file)
		}
		return next, err
	})
}

// Titled returns a level's text with another title. Messages call it name.
func Titled(name string, text []byte, title string) ([]byte, error) {
	doc, err := games.Levels.Parse(name, text)
	if err == nil {
		doc, err = doc.ChangeHeader(func(l *level.Level) { l.Name = title })
	}
	if err != nil {
		return nil, err
	}
	return doc.Text(), nil
}

// fileFor is what a level's file is to be called, given its title. One that has been saved keeps its name: scripts may go by it.
func (p *Pack) fileFor(file, title string) string {
	_, saved := p.saved.PlaceOf(file)
	name := store.NameFor(title)
	if saved || name == "" || name+".toml" == path.Base(file) {
		return file
	}
	return p.freeFile(p.value, name)
}

// freeFile is a name for a new file that neither the pack nor its folder has.
func (p *Pack) freeFile(v *pack.Pack, like string) string {
	taken := map[string]bool{}
	for file := range v.Contents() {
		taken[disk.Folded(path.Clean(file))] = true
	}
	stem := cmp.Or(store.NameFor(like), "level")
	file := stem + ".toml"
	for n := 2; taken[disk.Folded(file)] || v.Find(file) != nil || p.Path() != "" && disk.Exists(filepath.Join(p.Path(), file)); n++ {
		file = stem + "-" + strconv.Itoa(n) + ".toml"
	}
	return file
}
