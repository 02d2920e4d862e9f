package level

import "slices"

// Rebase carries the edits made since saved over to theirs, a newer reading of the file, so that its comments
// and layout are kept too. It reports false unless theirs has exactly the values that saved has.
func (d *Document) Rebase(saved, theirs *Document) (*Document, bool) {
	alike := func(a, b *entry) bool {
		moved := a.Thing
		moved.Line = b.Line
		return moved == b.Thing
	}
	if !d.Related(saved) || !saved.sameHeader(theirs) || !slices.EqualFunc(saved.entries, theirs.entries, alike) {
		return nil, false
	}
	next, added := &Document{source: theirs.source, header: d.header}, false
	for _, e := range d.entries {
		carried := &entry{Thing: e.Thing}
		i, wasSaved := saved.find(e)
		switch {
		case wasSaved && !added:
			carried.origin = theirs.entries[i]
			carried.serial, carried.Line = carried.origin.serial, carried.origin.Line
		case wasSaved, e.origin != nil: // a deletion was saved and then undone, so the file has lost the thing's place
			return nil, false
		default:
			carried.serial, added = theirs.source.nextSerial(), true
		}
		next.entries = append(next.entries, carried)
	}
	return next, true
}
