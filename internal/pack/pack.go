// Package pack is the format of packs: chapters of levels and perhaps a preset, in a folder or a zip.
//
// A [Pack] is held whole in memory and never changes: each edit returns another, so undo is keeping the old one.
package pack

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/tomlfile"
	"tunecade/tuning"
)

const (
	// FormatVersion is the newest format of pack that can be read.
	FormatVersion = 1
	// Manifest is the file that makes a folder a pack.
	Manifest = "pack.toml"
	// Suffix ends the name of a zipped pack.
	Suffix = ".zip"
)

// Limits on a pack. Past any of them it is refused before a level is parsed.
const (
	MaxZipBytes = 16 << 20
	MaxBytes    = 32 << 20 // unpacked
	MaxLevels   = 1000
	MaxChapters = 1000
	MaxFiles    = 10_000 // in a zip, or in any one folder

	maxManifestBytes = 1 << 20
	maxDepth         = 16 // of folders
)

var errTooLarge = fmt.Errorf("a pack may hold at most %d MB, unpacked", MaxBytes>>20)

// Header is the keys at the top of pack.toml.
type Header struct {
	Name        string `toml:"name,omitempty" help:"The title under which the pack is listed"`
	Description string `toml:"description,omitempty" help:"A line that is shown where packs are listed"`
	Preset      string `toml:"preset,omitempty" help:"What its levels are played with: a file in the pack, or a built-in preset's name"`
}

// A Chapter is a [[chapter]] of pack.toml.
type Chapter struct {
	Name   string    `toml:"name,omitempty" help:"The title of the chapter"`
	Files  []string  `toml:"levels" help:"The files of its levels, in the order in which to play them"`
	Levels []*Member `toml:"-"` // one for each of Files
}

// A Pack is pack.toml and the files that it lists. Do not change it.
type Pack struct {
	Header
	Chapters []Chapter
	// Origin is how messages name the pack: a built-in's name, the folder that holds pack.toml, or the zip.
	Origin string
	// PresetFile is nil unless the pack has a preset. A built-in one has its text here too.
	PresetFile *Member

	manifest *Member
	doc      *tomlfile.Document // with no problems but those of members
	left     map[string][]byte  // what files that it no longer lists last held, by their [key]; see [Pack.After]
}

// A Member is a file of a pack.
type Member struct {
	File string // as pack.toml lists it
	Data []byte
	// Problem is why it cannot be used: it is missing, or holds [tomlfile.Problems]. Otherwise one of the next two is set.
	Problem error
	Level   *level.Level
	Tuning  *tuning.Tuning

	at      string   // its path in the pack as that is really spelt; empty if it is missing
	former  []string // the same, before each renaming
	found   []byte   // what was read there, before any edit
	builtin bool
}

// Name is the member's file without its folders and suffix. A built-in goes by it everywhere.
func (m *Member) Name() string {
	base := path.Base(slashed(m.File))
	return strings.TrimSuffix(base, path.Ext(base))
}

// Builtin reports whether the member is part of the program.
func (m *Member) Builtin() bool { return m.builtin }

// ID is what a level's progress goes by. A built-in's is its name. Any other's is a checksum of all that decides
// a run, so it survives reordering, renaming, and a new title, description or par, but not making the level easier.
func (m *Member) ID() string {
	if m.builtin || m.Level == nil {
		return m.Name()
	}
	return ContentsID(m.Level)
}

// ContentsID is the [Member.ID] of any level that is not built in.
func ContentsID(l *level.Level) string {
	return fmt.Sprintf("pack level #%08x", games.Levels.Checksum(l.AsPlayed()))
}

// Levels lists the levels of every chapter, in order.
func (p *Pack) Levels() (levels []*Member) {
	for _, c := range p.Chapters {
		levels = append(levels, c.Levels...)
	}
	return levels
}

// Find returns the level with a file's name, in any letter case and with or without its .toml, or nil.
func (p *Pack) Find(file string) *Member {
	levels := p.Levels()
	for _, wanted := range []string{key(file), key(file + ".toml")} {
		if i := slices.IndexFunc(levels, func(m *Member) bool { return key(m.File) == wanted }); i >= 0 {
			return levels[i]
		}
	}
	return nil
}

// Text is pack.toml.
func (p *Pack) Text() []byte { return p.manifest.Data }

// LineOf is the line of pack.toml that lists a member.
func (p *Pack) LineOf(m *Member) int {
	for i, c := range p.Chapters {
		if j := slices.Index(c.Levels, m); j >= 0 {
			return p.doc.Line(p.list(i).Items[j])
		}
	}
	return p.doc.Line(p.doc.Root.Get(presetKey))
}

// Where is how messages name a member.
func (p *Pack) Where(m *Member) string {
	if m.builtin {
		return m.Name()
	}
	return strings.TrimSuffix(p.Origin, "/") + "/" + m.at
}

// Err says why the pack cannot be played through, if it cannot. It names the line of pack.toml that lists each
// missing or bad member, and then that member's own problems.
func (p *Pack) Err() error {
	const mostListed = 100 // lines of members' own problems
	listed, _ := errors.AsType[tomlfile.Problems](p.doc.Err())
	var own tomlfile.Problems
	for _, m := range p.members() {
		if problems, ok := errors.AsType[tomlfile.Problems](m.Problem); ok && len(own) < mostListed {
			own = append(own, problems...)
		}
	}
	if listed == nil {
		return nil
	}
	return append(listed, own...)
}

// members lists the preset, if any, and the levels.
func (p *Pack) members() []*Member {
	if p.PresetFile == nil {
		return p.Levels()
	}
	return append([]*Member{p.PresetFile}, p.Levels()...)
}
