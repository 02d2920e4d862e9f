package level

import (
	"fmt"
	"hash/crc32"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tunecade/internal/schema"
	"tunecade/internal/tomlfile"
)

// TOML writes a level as a fresh file, which reads back as the same level.
// Records are filed under a checksum of this text, so its spelling must not change.
func (c Catalogue) TOML(l *Level) []byte {
	text := fmt.Appendf(nil, "format = %d\n", l.format())
	for _, p := range schema.Pairs(levelFields, l) {
		text = append(text, escapes.ReplaceAllStringFunc(p.String(), byCodePoint)+"\n"...)
	}
	if !l.Tuning.Empty() {
		text = append(text, "\n["+TuningKey+"]\n"+l.Tuning.TOML()...)
	}
	sort := c.Of(l.Game).Sort
	for i := range l.Things {
		t := &l.Things[i]
		text = tomlfile.AppendTable(text, "[["+t.Kind+"]]", sort.Kind(t.Kind).pairs(t), "\n")
	}
	return text
}

// Checksum is how records know a level's contents. Comments and layout do not count, and nor does par, which changes no run.
func (c Catalogue) Checksum(l *Level) uint32 {
	played := *l
	played.Par = 0
	return crc32.ChecksumIEEE(c.TOML(&played))
}

// AsPlayed returns the level with nothing but what decides a run: no title, description or par.
func (l *Level) AsPlayed() *Level {
	played := *l
	played.Name, played.Description, played.Par = "", "", 0
	return &played
}

// format is the oldest that can hold the level, so that every release that could play it opens it.
func (l *Level) format() int {
	first := Level{Game: l.Game, Name: l.Name, Description: l.Description, Finish: l.Finish, Width: l.Width, Height: l.Height}
	if levelFields.Diff(l, &first) != nil || !l.Tuning.Empty() || slices.ContainsFunc(l.Things, needsSecondFormat) {
		return 2
	}
	return 1
}

// needsSecondFormat reports whether a thing has a kind or a key that format 1 lacks.
func needsSecondFormat(t Thing) bool {
	first := Thing{
		Kind: t.Kind, Line: t.Line, X: t.X, Y: t.Y, Width: t.Width, Height: t.Height, Radius: t.Radius, Elevation: t.Elevation,
		Travel: t.Travel, VX: t.VX, VY: t.VY, Side: t.Side, Crumbles: t.Crumbles, Behaviour: t.Behaviour,
	}
	return t != first || !slices.Contains([]string{"platform", "spikes", "beam", "saw", "walker", "flyer", "player", "cell"}, t.Kind)
}

var escapes = regexp.MustCompile(`\\(u....|.)|\p{Cc}`)

// byCodePoint spells a control character other than a line break as \uXXXX.
func byCodePoint(escape string) string {
	if strings.Contains(`\\ \" \n`, escape) {
		return escape
	}
	r, _, _, _ := strconv.UnquoteChar(escape, '"')
	return fmt.Sprintf(`\u%04X`, r)
}

// Text is the file that the document came from, changed only where the level
// has: comments, order and spelling stay. New things go at the end.
func (d *Document) Text() []byte {
	root, edit := d.source.doc.Root, d.source.doc.Edit()
	schema.Edit(levelFields, edit, root, &d.source.header, &d.header)
	read := Document{header: d.source.header, entries: d.source.entries}
	if format := d.Level().format(); format > read.Level().format() {
		edit.Set(root, tomlfile.Pair{Key: "format", Value: strconv.Itoa(format)})
	}
	editTuning(edit, root, d.source.header.Tuning, d.header.Tuning)
	rest := d.entries // they are in the order of their serials, so one walk pairs them with the file's
	for _, original := range d.source.entries {
		if len(rest) == 0 || rest[0].origin != original {
			edit.Remove(root.Get(original.Kind), original.table)
			continue
		}
		if rest[0].Thing != original.Thing {
			schema.Edit(d.Sort().Kind(original.Kind).Properties, edit, original.table, &original.Thing, &rest[0].Thing)
			editTuning(edit, original.table, original.Tuning, rest[0].Tuning)
		}
		rest = rest[1:]
	}
	for _, added := range rest {
		edit.Append(added.Kind, d.Sort().Kind(added.Kind).pairs(&added.Thing))
	}
	return edit.Bytes()
}
