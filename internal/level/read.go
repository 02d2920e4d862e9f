package level

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"tunecade/internal/schema"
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
	const head = 4096 // bytes. The game key comes before any heading, so a large level is seldom read to its end
	if len(data) > head && Is(data[:head]) {
		return true
	}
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
	doc, err := tomlfile.ParseUpTo(limit, file, data, append(levelFields.TextKeys(), thingFields.TextKeys()...)...)
	if err != nil {
		return nil, err
	}
	if err := schema.CheckVersion(doc, "format", FormatVersion, "Tunecade"); err != nil {
		return nil, err
	}
	s := &source{doc: doc}
	if s.readGame() {
		s.readKeys()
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

func (s *source) readGame() bool {
	game, n := *levelFields.Find("game"), s.doc.Root.Get("game")
	game.Kind, game.Choices = schema.ChoiceKind, slices.Sorted(maps.Keys(Games))
	if n == nil {
		s.doc.Missing(s.doc.Root, `a level starts with its game, as in game = "cellular"; the games are %s`, strings.Join(game.Choices, ", "))
		return false
	}
	schema.Fields[Level]{game}.ReadKey(s.doc, s.doc.Root, n, &s.header)
	return s.header.Game != ""
}

// readKeys reads everything but the format and the game.
func (s *source) readKeys() {
	stage := Games[s.header.Game].Stage
	own := stage.Fields()
	top := append([]string{"format", "game"}, own.Keys()...)
	known := slices.Clone(top)
	for _, k := range Kinds {
		if k.Stage == stage {
			known = append(known, k.Name)
		}
	}
	for _, n := range s.doc.Root.Items {
		switch kind := KindNamed(n.Key); {
		case n.Key == "format", n.Key == "game":
		case own.Find(n.Key) != nil:
			own.ReadKey(s.doc, s.doc.Root, n, &s.header)
		case kind != nil && kind.Stage == stage:
			err := s.readThings(kind, n, top)
			s.misread = !s.doc.Check(n, n.Key, err) || s.misread
		case kind != nil, levelFields.Find(n.Key) != nil:
			s.doc.Report(n, "%s has no place in a level for %s", n.Key, s.header.Game)
		case n.Kind == tomlfile.Table && slices.Contains(tuning.Sections().Keys(), n.Key):
			s.doc.Report(n, "%s is a section of the tuning, which belongs in a preset and not in a level", n.Key)
		default:
			s.doc.Unknown(n, n.Key, func() []string { return known })
		}
	}
}

// readThings reads a list of things. top is the keys that belong at the top of the file.
func (s *source) readThings(kind *Kind, list *tomlfile.Node, top []string) error {
	if list.Kind != tomlfile.List || slices.ContainsFunc(list.Items, func(n *tomlfile.Node) bool { return n.Kind != tomlfile.Table }) {
		return fmt.Errorf("must be written as a [[%s]] heading, in double brackets, with its keys below", kind.Name)
	}
	if len(s.entries)+len(list.Items) > MaxThings {
		return fmt.Errorf("is too many: %w", errTooMany)
	}
	fresh := kind.New()
	for _, table := range list.Items {
		e := &entry{Thing: fresh, table: table}
		e.Line, e.origin = s.doc.Line(table), e
		for _, n := range table.Items {
			if !kind.Has(n.Key) && slices.Contains(top, n.Key) {
				s.doc.Report(n, "unknown key %q for a %s; the level's own %[1]s belongs at the top of the file", n.Key, kind.Name)
			} else {
				kind.Properties.ReadKey(s.doc, table, n, &e.Thing)
			}
		}
		kind.Properties.Require(s.doc, table, kind.Name)
		s.entries = append(s.entries, e)
	}
	return nil
}

// Lacks says why the level's game cannot start on it, or returns "". thing is
// the index of the thing at fault, or -1 if there is none.
func (l *Level) Lacks() (thing int, lack string) {
	needs, players := Games[l.Game], 0
	for i, t := range l.Things {
		if !t.IsPlayer() {
			continue
		}
		players++
		if players > needs.Players {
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
