package level

import (
	"fmt"
	"slices"
	"strings"

	"tunecade/internal/schema"
	"tunecade/internal/tomlfile"
	"tunecade/tuning"
)

// A Document is one version of a level that is being edited, tied to the file
// that it came from. It never changes: each operation returns another, which
// shares the things that it left alone. So undo is keeping the old one, and only
// Promote touches text. Indices are those of Level().Things.
type Document struct {
	source  *source
	header  Level // with no Things
	entries []*entry
}

// An entry is one version of one thing.
type entry struct {
	Thing
	serial int            // the same in every version; a document's entries are in its order
	origin *entry         // the version in the file; nil if it was added
	table  *tomlfile.Node // set on the version in the file
}

// Level returns the level that the document describes. Each Line is where the
// thing was when the file was read, or 0 if it has been added since.
func (d *Document) Level() *Level {
	l := d.header
	l.Things = make([]Thing, len(d.entries))
	for i, e := range d.entries {
		l.Things[i] = e.Thing
	}
	return &l
}

// Sort returns the sort of level.
func (d *Document) Sort() *Sort { return d.source.sort }

// Thing returns one thing, without the cost of [Document.Level].
func (d *Document) Thing(i int) Thing { return d.entries[i].Thing }

// Add returns the document with more things at its end. Values are held to their ranges.
func (d *Document) Add(things ...Thing) (*Document, error) {
	if len(d.entries)+len(things) > MaxThings {
		return nil, errTooMany
	}
	next := *d
	next.entries = slices.Grow(slices.Clip(d.entries), len(things))
	for i := range things {
		kind := d.Sort().Kind(things[i].Kind)
		if kind == nil {
			return nil, fmt.Errorf("%q has no place in a level for %s", things[i].Kind, d.header.Game)
		}
		next.entries = append(next.entries, &entry{Thing: kind.Fit(&things[i]), serial: d.source.nextSerial()})
	}
	return &next, nil
}

// Change returns the document with edit applied to the things at the given
// indices. Values are held to their ranges, and a thing keeps its kind. Indices
// that are out of range, as after an undo, are passed over.
func (d *Document) Change(indices []int, edit func(*Thing)) *Document {
	next := *d
	next.entries = slices.Clone(d.entries)
	for _, i := range indices {
		if i < 0 || i >= len(d.entries) {
			continue
		}
		old := d.entries[i]
		e := &entry{Thing: old.Thing, serial: old.serial, origin: old.origin}
		edit(&e.Thing)
		e.Thing = d.Sort().Kind(old.Kind).Fit(&e.Thing)
		e.Line = old.Line
		next.entries[i] = e
	}
	return &next
}

// Delete returns the document without the things at the given indices.
func (d *Document) Delete(indices []int) *Document {
	next := *d
	next.entries = slices.Clone(d.entries)
	for _, i := range indices {
		if i >= 0 && i < len(d.entries) {
			next.entries[i] = nil
		}
	}
	next.entries = slices.DeleteFunc(next.entries, func(e *entry) bool { return e == nil })
	return &next
}

// ChangeHeader returns the document with edit applied to the level's top-level
// keys, or says why the result is not allowed. edit sees no Things.
func (d *Document) ChangeHeader(edit func(*Level)) (*Document, error) {
	next := *d
	h := &next.header
	edit(h)
	h.Name, h.Description, h.Things = strings.ToValidUTF8(h.Name, "?"), strings.ToValidUTF8(h.Description, "?"), nil
	if d.source.games.Of(h.Game).Sort != d.Sort() {
		return nil, fmt.Errorf("a level for %s cannot become one for %q", d.header.Game, h.Game)
	}
	for _, f := range levelFields {
		if f.Kind != schema.NumberKind && f.Kind != schema.IntegerKind || f.Omitted(h) {
			continue
		}
		if d.Sort().Fields().Find(f.Key) == nil {
			return nil, fmt.Errorf("%s has no place in a level for %s", f.Key, h.Game)
		}
		if err := f.Check(f.Number(h)); err != nil {
			return nil, fmt.Errorf("%s %w", f.Key, err)
		}
	}
	return &next, nil
}

// WithTuning returns the document with other tuning values of its own.
func (d *Document) WithTuning(own tuning.Overrides) *Document {
	next := *d
	next.header.Tuning = own
	return &next
}

// Tuning returns the level's own values, without the cost of [Document.Level].
func (d *Document) Tuning() tuning.Overrides { return d.header.Tuning }

func (d *Document) sameHeader(other *Document) bool {
	return levelFields.Diff(&d.header, &other.header) == nil && d.Tuning() == other.Tuning()
}

// Related reports whether two documents come from the same reading of a file.
func (d *Document) Related(other *Document) bool { return other != nil && d.source == other.source }

// Equal reports whether two documents are the same edit of the same file.
func (d *Document) Equal(other *Document) bool {
	return d.Related(other) && d.sameHeader(other) &&
		slices.EqualFunc(d.entries, other.entries, func(a, b *entry) bool {
			return a == b || a.origin == b.origin && a.Thing == b.Thing
		})
}
