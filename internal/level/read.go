package level

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"tunecade/internal/tomlfile"
	"tunecade/tuning"
)

const (
	// FormatVersion is the newest format of level that can be read.
	FormatVersion = 1
	// MaxThings is the most that a level may hold.
	MaxThings = 100_000
)

var errTooMany = fmt.Errorf("a level may hold at most %d things", MaxThings)

// Is tells a level from a preset: it has a game key or, if that line is broken
// or forgotten, a list of things.
func Is(data []byte) bool {
	doc, _ := tomlfile.Parse("", data) // what comes before a problem is enough
	return slices.ContainsFunc(doc.Root.Items, func(n *tomlfile.Node) bool {
		return n.Key == "game" || n.Kind == tomlfile.List && KindNamed(n.Key) != nil
	})
}

// Read reads a level that is ready to play. Its error holds
// [tomlfile.Problems], which call the file by the given name.
func Read(file string, data []byte) (*Level, error) { return ReadUpTo(tomlfile.MaxBytes, file, data) }

// ReadUpTo is [Read] with another limit in bytes. [Level.TOML] can be longer than the file that the level came from.
func ReadUpTo(limit int, file string, data []byte) (*Level, error) {
	d, err := parse(limit, file, data, true)
	if err != nil {
		return nil, err
	}
	return d.Level(), nil
}

// Parse reads a level to edit. It is as strict as [Read], but accepts one that
// still [Level.Lacks] something.
func Parse(file string, data []byte) (*Document, error) {
	return parse(tomlfile.MaxBytes, file, data, false)
}

func parse(limit int, file string, data []byte, complete bool) (*Document, error) {
	doc, err := tomlfile.ParseUpTo(limit, file, data)
	if err != nil {
		return nil, err
	}
	if err := doc.CheckFormat(FormatVersion); err != nil {
		return nil, err
	}
	s := &source{doc: doc}
	if s.readGame() {
		for _, n := range doc.Root.Items {
			s.readKey(n)
		}
		slices.SortStableFunc(s.entries, func(a, b *entry) int { return cmp.Compare(a.Line, b.Line) })
		for _, e := range s.entries {
			e.serial = s.nextSerial()
		}
	}
	d := &Document{source: s, header: s.header, entries: s.entries}
	if complete && s.header.Game != "" {
		if thing, lack := d.Level().Lacks(); thing >= 0 {
			doc.Report(s.entries[thing].table, "%s", lack)
		} else if lack != "" && !s.misread {
			doc.Missing(doc.Root.Get("game"), "%s", lack)
		}
	}
	if err := doc.Err(); err != nil {
		return nil, err
	}
	return d, nil
}

// A source is a file as it was read.
type source struct {
	doc     *tomlfile.Document
	header  Level // with no Things
	entries []*entry
	misread bool // a list of things was refused as a whole
	serials int  // given out so far, to its things and to those added since
}

func (s *source) nextSerial() int {
	s.serials++
	return s.serials
}

func gameIDs() []string { return slices.Sorted(maps.Keys(Games)) }

func (s *source) readGame() bool {
	n := s.doc.Root.Get("game")
	if n == nil {
		s.doc.Missing(s.doc.Root, `a level starts with its game, as in game = "cellular"; the games are %s`, strings.Join(gameIDs(), ", "))
		return false
	}
	i, err := n.AsWord(gameIDs())
	if s.doc.Check(n, n.Key, err) {
		s.header.Game = gameIDs()[i]
	}
	return err == nil
}

func (s *source) readKey(n *tomlfile.Node) {
	var err error
	stage, kind := Games[s.header.Game].Stage, KindNamed(n.Key)
	measure := slices.IndexFunc(Measures, func(m Measure) bool { return m.Key == n.Key })
	switch {
	case n.Key == "format", n.Key == "game":
	case n.Key == "name":
		s.header.Name, err = n.AsText()
	case n.Key == "description":
		s.header.Description, err = n.AsText()
	case kind != nil && kind.Stage != stage, measure >= 0 && Measures[measure].Stage != stage:
		err = fmt.Errorf("has no place in a level for %s", s.header.Game)
	case measure >= 0:
		*Measures[measure].Of(&s.header), err = n.AsNumber(Measures[measure].Range)
	case kind != nil:
		err = s.readThings(kind, n)
		s.misread = s.misread || err != nil
	case n.Kind == tomlfile.Table && tuning.IsSection(n.Key):
		err = errors.New("is a section of the tuning, which belongs in a preset and not in a level")
	default:
		known := topKeys(stage)
		for _, k := range Kinds {
			if k.Stage == stage {
				known = append(known, k.Name)
			}
		}
		s.doc.Unknown(n, n.Key, known)
	}
	s.doc.Check(n, n.Key, err)
}

func topKeys(stage Stage) []string {
	keys := []string{"format", "game", "name", "description"}
	for _, m := range Measures {
		if m.Stage == stage {
			keys = append(keys, m.Key)
		}
	}
	return keys
}

func (s *source) readThings(kind *Kind, list *tomlfile.Node) error {
	if list.Kind != tomlfile.List || slices.ContainsFunc(list.Items, func(n *tomlfile.Node) bool { return n.Kind != tomlfile.Table }) {
		return fmt.Errorf("must be written as a [[%s]] heading, in double brackets, with its keys below", kind.Name)
	}
	if len(s.entries)+len(list.Items) > MaxThings {
		return fmt.Errorf("is too many: %w", errTooMany)
	}
	var keys []string
	for _, p := range kind.Properties {
		keys = append(keys, p.Key)
	}
	for _, table := range list.Items {
		e := &entry{Thing: kind.New(), table: table}
		e.Line, e.origin = s.doc.Line(table), e
		s.readThing(kind, keys, e)
		s.entries = append(s.entries, e)
	}
	return nil
}

func (s *source) readThing(kind *Kind, keys []string, e *entry) {
	for _, n := range e.table.Items {
		switch i := slices.Index(keys, n.Key); {
		case i >= 0:
			if v, err := kind.Properties[i].read(n); s.doc.Check(n, n.Key, err) {
				kind.Properties[i].Set(&e.Thing, v)
			}
		case slices.Contains(topKeys(kind.Stage), n.Key):
			s.doc.Report(n, "unknown key %q for a %s; the level's own %[1]s belongs at the top of the file", n.Key, kind.Name)
		default:
			s.doc.Unknown(n, n.Key, keys)
		}
	}
	for _, p := range kind.Properties {
		if p.Required && e.table.Get(p.Key) == nil {
			s.doc.Missing(e.table, "this %s needs a line such as %s = %s", kind.Name, p.Key, p.Format(p.Default))
		}
	}
}

// Lacks says why the level's game cannot start on it, or returns "". thing is
// the index of the thing at fault, or -1 if there is none.
func (l *Level) Lacks() (thing int, lack string) {
	needs, players := Games[l.Game], 0
	for i, t := range l.Things {
		if !t.IsPlayer() {
			continue
		}
		if players++; players > needs.Players {
			return i, fmt.Sprintf("this [[player]] is one too many: %s takes %d", l.Game, needs.Players)
		}
	}
	if players < needs.Players {
		return -1, fmt.Sprintf("a level for %s needs %d [[player]], and this has %d", l.Game, needs.Players, players)
	}
	if needs.Stage == Course && l.Start() < 0 {
		return -1, "a course needs at least one [[platform]] to start on"
	}
	return -1, ""
}
