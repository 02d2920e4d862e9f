package level

import (
	"cmp"
	"slices"
)

// The order of things means something: the runner starts on the first platform, and the first player takes the first seat.

// PutBack returns the document with the things that an earlier version had at the given ascending indices, each
// in its old place and with its comments, and their new indices. It reports false unless all of them have been deleted.
func (d *Document) PutBack(earlier *Document, indices []int) (*Document, []int, bool) {
	if !d.Related(earlier) || len(d.entries)+len(indices) > MaxThings {
		return nil, nil, false
	}
	next := *d
	next.entries = slices.Clone(d.entries)
	for _, i := range indices {
		if _, present := d.find(earlier.entries[i]); present {
			return nil, nil, false
		}
		next.entries = append(next.entries, earlier.entries[i])
	}
	slices.SortFunc(next.entries, bySerial)
	places := make([]int, len(indices))
	for n, i := range indices {
		places[n], _ = next.find(earlier.entries[i])
	}
	return &next, places, true
}

// Promote returns the document with a thing made the first of its kind. It changes places, comments and all, with the
// one that was. The result is a new reading of the text, in which other indices may have moved too.
func (d *Document) Promote(i int) (*Document, error) {
	kind, ahead := d.entries[i].Kind, 0
	for _, e := range d.entries[:i] {
		if e.Kind == kind {
			ahead++
		}
	}
	if ahead == 0 {
		return d, nil
	}
	written, err := d.source.games.Parse(d.source.doc.Name, d.Text())
	if err != nil {
		return nil, err
	}
	file := written.source.doc
	tables, edit := file.Root.Get(kind).Items, file.Edit()
	edit.Swap(tables[0], tables[ahead])
	return d.source.games.Parse(file.Name, edit.Bytes())
}

// find returns the index of any version of a thing.
func (d *Document) find(e *entry) (i int, present bool) {
	return slices.BinarySearchFunc(d.entries, e, bySerial)
}

func bySerial(a, b *entry) int { return cmp.Compare(a.serial, b.serial) }
