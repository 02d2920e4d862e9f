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
	if !d.Related(saved) || !slices.Equal(saved.header.topPairs(), theirs.header.topPairs()) || !slices.EqualFunc(saved.entries, theirs.entries, alike) {
		return nil, false
	}
	next, at := &Document{source: theirs.source, header: d.header}, 0
	for _, e := range d.entries {
		// Things added since the first reading have no origin, so they pair up by order.
		carried := &entry{Thing: e.Thing}
		switch i := slices.IndexFunc(saved.entries[at:], func(s *entry) bool { return s.origin == e.origin && s.Kind == e.Kind }); {
		case i >= 0:
			carried.origin, at = theirs.entries[at+i], at+i+1
			carried.Line = carried.origin.Line
		case e.origin != nil: // its deletion was saved and then undone, so the file has lost its place
			return nil, false
		default:
			at = len(saved.entries)
		}
		next.entries = append(next.entries, carried)
	}
	return next, true
}
