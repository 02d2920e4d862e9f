package tomlfile

// Swap makes two items of a list change places, each with the comments beside it and directly above it.
func (e *Edit) Swap(a, b *Node) {
	e.exchange(e.doc.block(a), e.doc.block(b))
	if a.form == headed {
		return
	}
	afterA, ownA := e.doc.remark(a)
	afterB, ownB := e.doc.remark(b)
	if ownA && ownB {
		e.exchange(afterA, afterB)
		e.exchange(e.doc.above(a), e.doc.above(b))
	}
}

func (e *Edit) exchange(a, b span) {
	e.splice(a.start, a.end, string(e.doc.text[b.start:b.end]))
	e.splice(b.start, b.end, string(e.doc.text[a.start:a.end]))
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

// remark is what follows a bracketed item and its comma on their line, and whether the item has the line to itself.
func (d *Document) remark(n *Node) (after span, own bool) {
	from := max(n.whole.end, d.comma(n)+1)
	begins := d.skipSpace(d.lineStart(n.whole.start)) == n.whole.start
	return span{from, d.textEnd(from)}, begins && d.endsLine(from)
}
