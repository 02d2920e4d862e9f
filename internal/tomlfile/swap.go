package tomlfile

import "slices"

// Swap makes two items of a list change places, each with the comments beside it and directly above it.
func (e *Edit) Swap(a, b *Node) { e.permute([]*Node{a, b}, []*Node{b, a}) }

// Move takes an item of a list to another index, and shifts those between. Comments go along as in [Edit.Swap].
func (e *Edit) Move(list *Node, from, to int) {
	moved := slices.Insert(slices.Delete(slices.Clone(list.Items), from, from+1), to, list.Items[from])
	first, end := min(from, to), max(from, to)+1
	e.permute(list.Items[first:end], moved[first:end])
}

// permute writes each item where the one with the same index in places is.
func (e *Edit) permute(places, items []*Node) {
	d := e.doc
	put := func(place, item span) { e.splice(place.start, place.end, string(d.text[item.start:item.end])) }
	ownLines := !slices.ContainsFunc(items, func(n *Node) bool { return n.form == headed || !d.ownsLine(n) })
	for i, item := range items {
		put(d.block(places[i]), d.block(item))
		if ownLines {
			put(d.remark(places[i]), d.remark(item))
			put(d.above(places[i]), d.above(item))
		}
	}
}

// block is the text of an item. Under a [[heading]] that is whole lines, from the comments above to its last key.
func (d *Document) block(n *Node) span {
	if n.form != headed {
		return n.whole
	}
	last := n
	if len(n.Items) > 0 {
		last = n.Items[len(n.Items)-1]
	}
	return span{d.above(n).start, d.lineEnd(last.whole.end)}
}

// above is the lines of comment that touch n's line from above.
func (d *Document) above(n *Node) span {
	end := d.lineStart(n.whole.start)
	start := end
	for start > 0 && d.text[d.skipSpace(d.lineStart(start-1))] == '#' {
		start = d.lineStart(start - 1)
	}
	return span{start, end}
}

// remark is what follows a bracketed item and its comma on their line.
func (d *Document) remark(n *Node) span {
	from := max(n.whole.end, d.comma(n)+1)
	return span{from, d.textEnd(from)}
}

// ownsLine reports whether a bracketed item has its line to itself.
func (d *Document) ownsLine(n *Node) bool {
	return d.skipSpace(d.lineStart(n.whole.start)) == n.whole.start && d.endsLine(d.remark(n).start)
}
