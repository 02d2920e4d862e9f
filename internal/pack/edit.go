package pack

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"

	"tunecade/internal/disk"
	"tunecade/internal/schema"
	"tunecade/internal/tomlfile"
	"tunecade/tuning"
)

// Every edit changes pack.toml only where it must, so comments, order and spelling stay.

// A Place is where a level is: the index of its chapter, and its index in that.
type Place struct{ Chapter, Level int }

var errNoPlace = errors.New("the pack has no such chapter or level")

// New returns a pack with a title and nothing in it.
func New(name string) (*Pack, error) {
	manifest := &Member{File: Manifest, Data: fmt.Appendf(nil, "format = %d\n", FormatVersion), at: Manifest}
	p, err := assemble(name, manifest, nil)
	if err != nil {
		return nil, err
	}
	return p.WithTitle(name, "")
}

// WithTitle returns the pack with another name and description.
func (p *Pack) WithTitle(name, description string) (*Pack, error) {
	return p.withHeader(Header{asText(name), asText(description), p.Preset})
}

// WithPreset returns the pack with a built-in preset, or with none for "". Given data, name is a file that holds it.
func (p *Pack) WithPreset(name string, data []byte) (*Pack, error) {
	header := Header{p.Name, p.Description, name}
	if data == nil {
		if _, err := tuning.BuiltinText(name); name != "" && err != nil {
			return nil, err
		}
		return p.withHeader(header)
	}
	m, err := p.newMember(name, data, p.PresetFile)
	if err != nil {
		return nil, err
	}
	return p.withHeader(header, m)
}

// WithOwnPreset returns the pack with other contents for its preset's file, which is made if the preset was a built-in.
// A new file is called after the pack, since players see its name. Their records go by it too, so a new title leaves it alone.
func (p *Pack) WithOwnPreset(data []byte) (*Pack, error) {
	if p.PresetFile != nil && !p.PresetFile.builtin {
		return p.WithPreset(p.Preset, data)
	}
	words := strings.FieldsFunc(p.Name, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Number) })
	title := cmp.Or(strings.TrimSpace(fmt.Sprintf("%.50s", strings.Join(words, " "))), "Custom")
	file := "presets/" + title + ".toml" // apart from the levels, one of which may have the pack's title too
	for n := 2; p.Find(file) != nil || disk.CheckName(path.Base(file)) != nil; n++ {
		file = fmt.Sprintf("presets/%s %d.toml", title, n)
	}
	return p.WithPreset(file, data)
}

func (p *Pack) withHeader(h Header, fresh ...*Member) (*Pack, error) {
	edit := p.doc.Edit()
	schema.Edit(HeaderFields, edit, p.doc.Root, &p.Header, &h)
	return p.edited(edit, fresh...)
}

// AddChapter returns the pack with an empty chapter at its end.
func (p *Pack) AddChapter(name string) (*Pack, error) {
	edit := p.doc.Edit()
	edit.Append(ChapterKey, []tomlfile.Pair{{Key: "name", Value: tomlfile.Encode(asText(name))}, {Key: levelsKey, Value: "[]"}})
	return p.edited(edit)
}

// RenameChapter returns the pack with another title for a chapter.
func (p *Pack) RenameChapter(chapter int, name string) (*Pack, error) {
	return p.editChapters([]int{chapter}, func(edit *tomlfile.Edit, list *tomlfile.Node) {
		edit.Set(list.Items[chapter], tomlfile.Pair{Key: "name", Value: tomlfile.Encode(asText(name))})
	})
}

// RemoveChapter returns the pack without a chapter and its levels.
func (p *Pack) RemoveChapter(chapter int) (*Pack, error) {
	return p.editChapters([]int{chapter}, func(edit *tomlfile.Edit, list *tomlfile.Node) { edit.Remove(list, list.Items[chapter]) })
}

// MoveChapter returns the pack with a chapter at another index.
func (p *Pack) MoveChapter(from, to int) (*Pack, error) {
	return p.editChapters([]int{from, to}, func(edit *tomlfile.Edit, list *tomlfile.Node) { edit.Move(list, from, to) })
}

func (p *Pack) editChapters(chapters []int, change func(edit *tomlfile.Edit, list *tomlfile.Node)) (*Pack, error) {
	if slices.Min(chapters) < 0 || slices.Max(chapters) >= len(p.Chapters) {
		return nil, errNoPlace
	}
	edit := p.doc.Edit()
	change(edit, p.doc.Root.Get(ChapterKey))
	return p.edited(edit)
}

// AddLevel returns the pack with a new file at a place, which may be just past a chapter's last level.
// The level may be unfinished: see [Member.Problem].
func (p *Pack) AddLevel(at Place, file string, data []byte) (*Pack, error) {
	if !p.hasRoom(at) {
		return nil, errNoPlace
	}
	m, err := p.newMember(file, data, nil)
	if err != nil {
		return nil, err
	}
	edit := p.doc.Edit()
	edit.Insert(p.list(at.Chapter), at.Level, tomlfile.Encode(file))
	return p.edited(edit, m)
}

// AppendLevel is [Pack.AddLevel] at the end of the last chapter, which is made if there is none.
func (p *Pack) AppendLevel(file string, data []byte) (_ *Pack, err error) {
	if len(p.Chapters) == 0 {
		p, err = p.AddChapter("")
	}
	if err != nil {
		return nil, err
	}
	last := len(p.Chapters) - 1
	return p.AddLevel(Place{last, len(p.Chapters[last].Levels)}, file, data)
}

// SetLevel returns the pack with other contents for a level, such as a new title.
func (p *Pack) SetLevel(at Place, data []byte) (*Pack, error) {
	old := p.At(at)
	if old == nil {
		return nil, errNoPlace
	}
	m, err := p.newMember(old.File, data, old)
	if err != nil {
		return nil, err
	}
	return p.edited(p.doc.Edit(), m)
}

// RenameLevel returns the pack with another name for a level's file.
func (p *Pack) RenameLevel(at Place, file string) (*Pack, error) {
	old := p.At(at)
	if old == nil {
		return nil, errNoPlace
	}
	m, err := p.newMember(file, old.Data, old)
	if err != nil {
		return nil, err
	}
	edit := p.doc.Edit()
	edit.Replace(p.list(at.Chapter).Items[at.Level], tomlfile.Encode(file))
	if old.Data == nil { // it was missing, and still is
		return p.edited(edit)
	}
	return p.edited(edit, m)
}

// RemoveLevel returns the pack without a level.
func (p *Pack) RemoveLevel(at Place) (*Pack, error) {
	if p.At(at) == nil {
		return nil, errNoPlace
	}
	edit, list := p.doc.Edit(), p.list(at.Chapter)
	edit.Remove(list, list.Items[at.Level])
	return p.edited(edit)
}

// MoveLevel returns the pack with a level at another place, which is where it then is.
func (p *Pack) MoveLevel(from, to Place) (*Pack, error) {
	within := from.Chapter == to.Chapter
	if p.At(from) == nil || !p.hasRoom(to) || within && p.At(to) == nil {
		return nil, errNoPlace
	}
	edit := p.doc.Edit()
	if within {
		edit.Move(p.list(from.Chapter), from.Level, to.Level)
		return p.edited(edit)
	}
	// The level changes places with a stand-in, so that its comments go with it.
	insert := edit.Insert
	if p.list(from.Chapter).HoldsComment() {
		insert = edit.InsertLine
	}
	insert(p.list(to.Chapter), to.Level, `""`)
	doc, err := tomlfile.Parse(p.doc.Name, edit.Bytes())
	if err != nil {
		return nil, err
	}
	edit = doc.Edit()
	edit.Swap(listIn(doc, from.Chapter).Items[from.Level], listIn(doc, to.Chapter).Items[to.Level])
	doc, err = tomlfile.Parse(p.doc.Name, edit.Bytes())
	if err != nil {
		return nil, err
	}
	edit, left := doc.Edit(), listIn(doc, from.Chapter)
	edit.Remove(left, left.Items[from.Level])
	return p.edited(edit)
}

// At returns the level at a place, or nil.
func (p *Pack) At(at Place) *Member {
	if !p.hasRoom(at) || at.Level == len(p.Chapters[at.Chapter].Levels) {
		return nil
	}
	return p.Chapters[at.Chapter].Levels[at.Level]
}

// PlaceOf returns where a level's file is first listed.
func (p *Pack) PlaceOf(file string) (at Place, listed bool) {
	for i, c := range p.Chapters {
		if j := slices.Index(c.Files, file); j >= 0 {
			return Place{i, j}, true
		}
	}
	return Place{}, false
}

// hasRoom reports whether a level could be added at a place.
func (p *Pack) hasRoom(at Place) bool {
	return at.Chapter >= 0 && at.Chapter < len(p.Chapters) && at.Level >= 0 && at.Level <= len(p.Chapters[at.Chapter].Levels)
}

// newMember makes a member that takes the place of old, which may be nil. No other may have its name.
func (p *Pack) newMember(file string, data []byte, old *Member) (*Member, error) {
	m := &Member{File: file, Data: append([]byte{}, data...), at: path.Clean(slashed(file))}
	if old != nil && old.at != "" && key(old.File) == key(file) {
		m.at, m.former, m.found = old.at, old.former, old.found
		return m, nil
	}
	if err := checkNewName(file); err != nil {
		return nil, fmt.Errorf("%.200q %w", file, err)
	}
	if slices.ContainsFunc(p.stored(), func(other *Member) bool { return other != old && key(other.File) == key(file) }) {
		return nil, fmt.Errorf("the pack already has a file called %.200q", file)
	}
	if old != nil && old != p.PresetFile {
		m.former = append(slices.Clip(old.former), old.at)
	}
	return m, nil
}

// edited reads an edit of pack.toml. It shares the members that are not among the fresh ones.
func (p *Pack) edited(edit *tomlfile.Edit, fresh ...*Member) (*Pack, error) {
	known := map[string]*Member{}
	for _, m := range append(p.stored(), fresh...) {
		known[m.File] = m
	}
	manifest := *p.manifest
	manifest.Data = edit.Bytes()
	return assemble(p.Origin, &manifest, func(file string) *Member {
		if m := known[file]; m != nil {
			return m
		}
		return &Member{File: file, Problem: errMissing}
	})
}

func asText(typed string) string { return strings.ToValidUTF8(typed, "?") }
