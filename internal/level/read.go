package level

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"tunecade/internal/schema"
	"tunecade/internal/tomlfile"
	"tunecade/tuning"
)

const (
	// FormatVersion is the newest format of level that can be read.
	FormatVersion = 2
	// MaxThings is the most that a level may hold.
	MaxThings = 100_000
)

var errTooMany = fmt.Errorf("a level may hold at most %d things", MaxThings)

// Is tells a level from a preset: it has a game key or, if that line is broken
// or forgotten, a list of things.
func (c Catalogue) Is(data []byte) bool {
	const head = 4096 // bytes. The game key comes before any heading, so a large level is seldom read to its end
	if len(data) > head && c.Is(data[:head]) {
		return true
	}
	for key, isList := range tomlfile.TopKeys(data) {
		if key == "game" || isList && c.kind(key) != nil {
			return true
		}
	}
	return false
}

// Read reads a level that is ready to play. Its error holds
// [tomlfile.Problems], which call the file by the given name.
func (c Catalogue) Read(file string, data []byte) (*Level, error) {
	return c.ReadUpTo(tomlfile.MaxBytes, file, data)
}

// ReadUpTo is [Catalogue.Read] with another limit in bytes. [Catalogue.TOML] can be longer than the file that the level came from.
func (c Catalogue) ReadUpTo(limit int, file string, data []byte) (*Level, error) {
	d, err := c.parse(limit, file, data, true)
	if err != nil {
		return nil, err
	}
	return d.Level(), nil
}

// Parse reads a level to edit. It is as strict as [Catalogue.Read], but accepts one that
// still [Catalogue.Lacks] something.
func (c Catalogue) Parse(file string, data []byte) (*Document, error) {
	return c.parse(tomlfile.MaxBytes, file, data, false)
}

// Check returns the error that [Catalogue.Parse] would. It is quick for a text that is much like
// the document's own file, since a thing whose table has not changed need not be read again.
func (d *Document) Check(file string, data []byte) error {
	if changes, unchanged, err := d.source.doc.Changes(data); err == nil {
		changed, err := d.source.games.Parse(file, changes)
		if err == nil && changed.Sort() == d.Sort() && len(changed.entries)+unchanged <= MaxThings {
			return nil
		}
	}
	_, err := d.source.games.Parse(file, data) // for the problems and their lines
	return err
}

func (c Catalogue) parse(limit int, file string, data []byte, complete bool) (*Document, error) {
	doc, err := tomlfile.ParseUpTo(limit, file, data, append(levelFields.TextKeys(), thingFields.TextKeys()...)...)
	if err != nil {
		return nil, err
	}
	if err := schema.CheckVersion(doc, "format", FormatVersion, "Tunecade"); err != nil {
		return nil, err
	}
	s := &source{games: c, doc: doc}
	if s.readGame() {
		s.readKeys()
		slices.SortStableFunc(s.entries, func(a, b *entry) int { return cmp.Compare(a.Line, b.Line) })
		for _, e := range s.entries {
			e.serial = s.nextSerial()
		}
	}
	d := &Document{source: s, header: s.header, entries: s.entries}
	if complete && s.header.Game != "" {
		l := d.Level()
		if key, lack := c.GoalLacks(l); lack != "" && doc.Err() == nil { // a value that was refused is not also missing
			doc.Report(doc.Root.Get(key), "%s", lack)
		}
		if thing, lack := c.startLacks(l); thing >= 0 {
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
	games   Catalogue
	sort    *Sort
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
	game.Kind = schema.ChoiceKind
	for _, needs := range s.games {
		game.Choices = append(game.Choices, needs.Game)
	}
	slices.Sort(game.Choices)
	if n == nil {
		s.doc.Missing(s.doc.Root, `a level starts with its game, as in game = "cellular"; the games are %s`, strings.Join(game.Choices, ", "))
		return false
	}
	schema.ReadKey(schema.Fields[Level]{game}, s.doc, s.doc.Root, n, &s.header)
	s.sort = s.games.Of(s.header.Game).Sort
	return s.sort != nil
}

// readKeys reads everything but the format and the game.
func (s *source) readKeys() {
	own := s.sort.Fields()
	top := append([]string{"format", "game"}, own.Keys()...)
	known := append(slices.Clone(top), TuningKey)
	for _, k := range s.sort.Kinds {
		known = append(known, k.Name)
	}
	for _, n := range s.doc.Root.Items {
		switch kind := s.sort.Kind(n.Key); {
		case n.Key == "format", n.Key == "game":
		case n.Key == TuningKey:
			s.header.Tuning = s.readTuning(n, top)
		case own.Find(n.Key) != nil:
			schema.ReadKey(own, s.doc, s.doc.Root, n, &s.header)
		case kind != nil:
			err := s.readThings(kind, n, top)
			s.misread = !s.doc.Check(n, n.Key, err) || s.misread
		case s.games.kind(n.Key) != nil, levelFields.Find(n.Key) != nil:
			s.doc.Report(n, "%s has no place in a level for %s", n.Key, s.header.Game)
		case n.Kind == tomlfile.Table && slices.Contains(tuning.Sections().Keys(), n.Key):
			s.doc.Report(n, "%s is a section of the tuning, which in a level is written [%s.%[1]s]", n.Key, TuningKey)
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
			switch {
			case n.Key == TuningKey && kind.Tunes != nil:
				e.Tuning = s.readThingTuning(kind, n)
			case kind.Tunes != nil && n.Kind == tomlfile.Table && slices.Contains(tuning.Sections().Keys(), n.Key):
				s.doc.Report(n, "%s is a section of the tuning, whose values in a %s are written %s.%[1]s.KEY = VALUE", n.Key, kind.Name, TuningKey)
			case !kind.Has(n.Key) && slices.Contains(top, n.Key):
				s.doc.Report(n, "unknown key %q for a %s; the level's own %[1]s belongs at the top of the file", n.Key, kind.Name)
			default:
				schema.ReadKey(kind.Properties, s.doc, table, n, &e.Thing)
			}
		}
		if letters := utf8.RuneCountInString(e.Text); letters > LongestText {
			s.doc.Report(table.Get("text"), "text may have at most %d characters, and this has %d", LongestText, letters)
		}
		schema.Require(kind.Properties, s.doc, table, kind.Name)
		s.entries = append(s.entries, e)
	}
	return nil
}
