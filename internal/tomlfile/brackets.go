package tomlfile

import (
	"slices"
	"strings"
)

// A bracketEdit is the changes inside one [list] or { table }. They are laid
// out together, because where the commas go depends on all of them.
type bracketEdit struct {
	removed map[*Node]bool
	added   map[int][]string // by the index of the item that they go before
}

// Insert puts a value in a bracketed list, before the item that has the given
// index in the unedited document.
func (e *Edit) Insert(list *Node, index int, value string) {
	changes := e.inside(list)
	changes.added[index] = append(changes.added[index], value)
}

// InsertLine is [Edit.Insert] for a value that needs a line of its own. A list that is all on one line is laid out anew.
func (e *Edit) InsertLine(list *Node, index int, value string) {
	if strings.Contains(list.spelling(), "\n") {
		e.Insert(list, index, value)
		return
	}
	var values []string
	for _, item := range list.Items {
		values = append(values, item.spelling())
	}
	lineBreak := e.doc.eol + e.doc.indent(list)
	lines := strings.Join(slices.Insert(values, index, value), ","+lineBreak+"  ")
	e.Replace(list, "["+lineBreak+"  "+lines+","+lineBreak+"]")
}

func (e *Edit) inside(container *Node) *bracketEdit {
	if e.brackets[container] == nil {
		e.brackets[container] = &bracketEdit{map[*Node]bool{}, map[int][]string{}}
	}
	return e.brackets[container]
}

// rearrange turns the changes inside one pair of brackets into splices.
func (e *Edit) rearrange(container *Node, changes *bracketEdit) {
	var kept *Node // the latest item that stays
	waiting := changes.added[0]
	for i, item := range container.Items {
		if changes.removed[item] {
			e.cut(container, i)
		} else {
			e.add(container, kept, waiting, true)
			kept, waiting = item, nil
		}
		waiting = append(waiting, changes.added[i+1]...)
	}
	if kept != nil && e.doc.comma(container.Items[len(container.Items)-1]) < 0 {
		e.dropComma(kept, len(waiting) > 0)
	}
	e.add(container, kept, waiting, false)
}

// dropComma removes the comma of what is now the last item, unless new lines
// are about to follow it.
func (e *Edit) dropComma(last *Node, adding bool) {
	switch comma := e.doc.comma(last); {
	case comma < 0:
	case !e.doc.endsLine(comma + 1):
		e.splice(comma, e.doc.skipSpace(comma+1), "")
	case !adding:
		e.splice(comma, comma+1, "")
	}
}

// add writes values after an item, or after the opening bracket if that is
// nil: on lines of their own where the items have theirs.
func (e *Edit) add(container, after *Node, values []string, more bool) {
	if len(values) == 0 {
		return
	}
	at, model, joined := container.value.start+1, after, strings.Join(values, ", ")
	if after != nil {
		at = e.doc.comma(after) + 1
	} else if len(container.Items) > 0 {
		model = container.Items[0]
	}
	switch {
	case at > 0 && model != nil && e.doc.endsLine(at):
		at = e.doc.lineEnd(at)
		for _, value := range values {
			e.splice(at, at, e.doc.indent(model)+value+","+e.doc.eol)
		}
	case after != nil && at == 0 && e.doc.endsLine(after.whole.end): // it is the last, and any comment stays beside it
		at = e.doc.lineEnd(after.whole.end)
		separator := "," + e.doc.eol + e.doc.indent(after)
		e.splice(after.whole.end, after.whole.end, ",")
		e.splice(at, at, e.doc.indent(after)+strings.Join(values, separator)+e.doc.eol)
	case after != nil:
		e.splice(after.whole.end, after.whole.end, ", "+joined)
	case more:
		e.splice(at, at, joined+", ")
	default:
		e.splice(at, at, joined)
	}
}

// cut removes an item and its comma, and its line and comment if it had them to itself.
func (e *Edit) cut(container *Node, index int) {
	item := container.Items[index]
	from, to := item.whole.start, item.whole.end
	if comma := e.doc.comma(item); comma == e.doc.skipSpace(to) {
		to = e.doc.skipSpace(comma + 1)
	} else if comma >= 0 {
		e.splice(comma, comma+1, "")
	}
	switch start := e.doc.lineStart(from); {
	case !e.doc.endsLine(to):
	case e.doc.skipSpace(start) == from:
		from, to = start, e.doc.lineEnd(to)
	case index == 0: // it shares its line with the opening bracket
		to = e.doc.textEnd(to)
	}
	e.splice(from, to, "")
}

// comma is the offset of the comma that follows item, or -1.
func (d *Document) comma(item *Node) int {
	if at := d.skipBlank(item.whole.end); d.text[at] == ',' {
		return at
	}
	return -1
}

// endsLine reports whether only space and a comment follow offset on its line.
func (d *Document) endsLine(offset int) bool {
	return strings.IndexByte("#\r\n", d.text[d.skipSpace(offset)]) >= 0
}
