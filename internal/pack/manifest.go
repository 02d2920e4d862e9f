package pack

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"tunecade/internal/games"
	"tunecade/internal/schema"
	"tunecade/internal/tomlfile"
	"tunecade/tuning"
)

// ChapterKey is the heading of a chapter in pack.toml.
const ChapterKey = "chapter"

const (
	levelsKey = "levels"
	presetKey = "preset"
)

// The keys of pack.toml.
var (
	HeaderFields  = schema.MustOf[Header]()
	ChapterFields = schema.MustOf[Chapter]()
)

// A fetcher returns the member that pack.toml lists under a name, with its data or else its problem.
type fetcher func(file string) *Member

// assemble reads pack.toml and then its members. A fault of a member is no error here, but waits in [Pack.Err].
func assemble(origin string, manifest *Member, fetch fetcher) (*Pack, error) {
	p := &Pack{Origin: origin, manifest: manifest}
	if err := p.readManifest(); err != nil {
		return nil, err
	}
	lines, err := p.gather(fetch)
	if err != nil {
		return nil, err
	}
	for i, m := range p.members() {
		p.parse(m)
		if _, own := errors.AsType[tomlfile.Problems](m.Problem); own {
			p.doc.Report(lines[i], "%.200q has problems of its own", m.File)
		} else if m.Problem != nil {
			p.doc.Report(lines[i], "%.200q %v", m.File, m.Problem)
		}
	}
	if len(p.Levels()) == 0 {
		p.doc.Report(p.doc.Root, `a pack needs a level: add a [[%s]] with a line such as %s = ["first.toml"]`, ChapterKey, levelsKey)
	}
	return p, nil
}

func (p *Pack) readManifest() error {
	doc, err := tomlfile.ParseUpTo(maxManifestBytes, p.Where(p.manifest), p.manifest.Data, HeaderFields.TextKeys()...)
	if err != nil {
		return err
	}
	if err := schema.CheckVersion(doc, "format", FormatVersion, "Tunecade"); err != nil {
		return err
	}
	p.doc = doc
	schema.Read(HeaderFields, doc, doc.Root, &p.Header, "format", ChapterKey)
	switch list := doc.Root.Get(ChapterKey); {
	case list == nil:
	case list.Kind != tomlfile.List || slices.ContainsFunc(list.Items, func(n *tomlfile.Node) bool { return n.Kind != tomlfile.Table }):
		doc.Report(list, "%s must be written as a [[%[1]s]] heading, in double brackets, with its keys below", ChapterKey)
	case len(list.Items) > MaxChapters:
		doc.Report(list.Items[MaxChapters], "a pack may hold at most %d chapters", MaxChapters)
	default:
		p.readChapters(list)
	}
	return doc.Err()
}

func (p *Pack) readChapters(list *tomlfile.Node) {
	levels := 0
	for _, table := range list.Items {
		var c Chapter
		for _, n := range table.Items {
			if ChapterFields.Find(n.Key) == nil && HeaderFields.Find(n.Key) != nil {
				p.doc.Report(n, "unknown key %q for a chapter; the pack's own %[1]s belongs at the top of the file", n.Key)
			} else {
				schema.ReadKey(ChapterFields, p.doc, table, n, &c)
			}
		}
		if table.Get(levelsKey) == nil {
			p.doc.Missing(table, `this chapter needs a line such as %s = ["first.toml"]`, levelsKey)
		}
		if levels+len(c.Files) > MaxLevels {
			p.doc.Report(table.Get(levelsKey).Items[MaxLevels-levels], "a pack may hold at most %d levels", MaxLevels)
			return
		}
		levels += len(c.Files)
		p.Chapters = append(p.Chapters, c)
	}
}

// gather fetches the members, and returns where pack.toml lists each. It stops as soon as they are too large.
func (p *Pack) gather(fetch fetcher) (lines []*tomlfile.Node, err error) {
	size, listed := len(p.manifest.Data), map[string]*tomlfile.Node{}
	add := func(n *tomlfile.Node, fetch fetcher) *Member {
		file, _ := n.Value.(string)
		m := &Member{File: file, Problem: checkName(file)}
		switch earlier := listed[key(file)]; {
		case m.Problem != nil, size > MaxBytes:
		case earlier != nil:
			m.Problem = fmt.Errorf("is listed twice: it is also on line %d", p.doc.Line(earlier))
		default:
			m, listed[key(file)] = fetch(file), n
			size += len(m.Data)
			if size > MaxBytes {
				p.doc.Report(n, "%v", errTooLarge)
			}
		}
		lines = append(lines, n)
		return m
	}
	if name := strings.ToLower(p.Preset); slices.Contains(tuning.BuiltinNames(), name) {
		p.PresetFile = add(p.doc.Root.Get(presetKey), builtin(name, tuning.BuiltinText))
	} else if p.Preset != "" {
		p.PresetFile = add(p.doc.Root.Get(presetKey), fetch)
		if errors.Is(p.PresetFile.Problem, errMissing) && !strings.Contains(name, ".") {
			p.PresetFile.Problem = fmt.Errorf("is no built-in preset (%s), and %w", strings.Join(tuning.BuiltinNames(), ", "), p.PresetFile.Problem)
		}
	}
	for i := range p.Chapters {
		for _, n := range p.list(i).Items {
			p.Chapters[i].Levels = append(p.Chapters[i].Levels, add(n, fetch))
		}
	}
	return lines, p.doc.Err()
}

// builtin fetches one of the program's own files.
func builtin(name string, text func(name string) ([]byte, error)) fetcher {
	return func(string) *Member {
		data, err := text(name)
		return &Member{File: name + ".toml", Data: data, Problem: err, builtin: true}
	}
}

// list is a chapter's list of levels in pack.toml.
func (p *Pack) list(chapter int) *tomlfile.Node { return listIn(p.doc, chapter) }

func listIn(doc *tomlfile.Document, chapter int) *tomlfile.Node {
	return doc.Root.Get(ChapterKey).Items[chapter].Get(levelsKey)
}

// parse reads a member's data, unless that was done for an earlier version of the pack.
func (p *Pack) parse(m *Member) {
	switch {
	case m.Problem != nil, m.Level != nil, m.Tuning != nil:
	case m == p.PresetFile:
		preset, err := tuning.ReadPreset(p.Where(m), m.Data)
		m.Problem = err
		if err == nil {
			m.Tuning = preset.Tuning
		}
	default:
		m.Level, m.Problem = games.Levels.Read(p.Where(m), m.Data)
	}
}
