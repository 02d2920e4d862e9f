package workfile

import (
	"cmp"
	"path"
	"path/filepath"
	"strconv"
	"strings"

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
		if err == nil {
			v, err = v.SetLevel(at, text)
		}
		if err != nil {
			return nil, err
		}
		v, _ = p.namedAfterTitle(v, m.File)
		return v, nil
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

// namedAfterTitle calls a level's file after its title, unless it has been saved: scripts may go by that name.
func (p *Pack) namedAfterTitle(v *pack.Pack, file string) (_ *pack.Pack, newFile string) {
	at, _ := v.PlaceOf(file)
	m := v.At(at)
	_, listed := p.saved.PlaceOf(file)
	if listed || m.Level == nil {
		return v, file
	}
	name := store.NameFor(m.Level.Name)
	if name == "" || name == m.Name() {
		return v, file
	}
	newFile = p.freeFile(v, name)
	renamed, err := v.RenameLevel(at, newFile)
	if err != nil {
		return v, file
	}
	return renamed, newFile
}

// freeFile is a name for a new file that neither the pack nor its folder has.
func (p *Pack) freeFile(v *pack.Pack, like string) string {
	taken := map[string]bool{}
	for file := range v.Contents() {
		taken[strings.ToLower(path.Clean(file))] = true
	}
	stem := cmp.Or(store.NameFor(like), "level")
	file := stem + ".toml"
	for n := 2; taken[file] || p.Path() != "" && disk.Exists(filepath.Join(p.Path(), file)); n++ {
		file = stem + "-" + strconv.Itoa(n) + ".toml"
	}
	return file
}
