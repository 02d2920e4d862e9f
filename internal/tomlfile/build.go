package tomlfile

import (
	"errors"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

var (
	errTooDeep = fmt.Errorf("values are nested more than the limit of %d deep", MaxDepth)
	errTooMany = fmt.Errorf("the file holds more than the limit of %d values", MaxValues)
)

// A builder turns the parser's flat run of statements into a tree.
type builder struct {
	doc   *Document
	base  int   // where in the text the parser started
	done  int   // where the last good statement ended
	table *Node // receives the statements that follow
	depth int   // of table
	count int
	known map[member]*Node
	limit error // the limit that was passed, if any
}

type member struct {
	table *Node
	key   string
}

// build fills in d.Root from as much of the text as can be trusted, and reports whether that is within the limits.
func build(d *Document) bool {
	b := &builder{doc: d, table: d.Root, known: map[member]*Node{}}
	var parser unstable.Parser
	for {
		parser.Reset(d.text[b.base:])
		for parser.NextExpression() {
			start := d.skipBlank(b.done)
			b.statement(parser.Expression(), start)
			if b.limit != nil {
				d.reportAt(start, "", "%v", b.limit)
				return false
			}
		}
		failure, failed := errors.AsType[*unstable.ParserError](parser.Error())
		if !failed {
			return true
		}
		at := b.base + int(parser.Range(failure.Highlight).Offset)
		if strings.Contains(failure.Message, "nested more") {
			d.reportAt(at, "", "%v", errTooDeep)
			return false
		}
		if !d.reportSyntax(d.skipBlank(b.done), at, failure.Message) {
			return true
		}
		b.base = d.lineEnd(at)
		b.done = b.base
	}
}

func (b *builder) statement(e *unstable.Node, start int) {
	if e.Kind == unstable.KeyValue {
		b.done = b.pair(b.table, e, b.depth)
		return
	}
	parent, key, depth := b.descend(b.doc.Root, e, implied, 0)
	b.done = b.doc.skipBlank(b.span(key).end) + 1
	table := &Node{Kind: Table, form: headed}
	old := b.known[member{parent, fold(key)}]
	if e.Kind == unstable.ArrayTable {
		b.done++
	}
	table.whole = span{start, b.done}
	switch {
	case e.Kind == unstable.ArrayTable:
		if old == nil || old.Kind != List || old.form != headed {
			old = b.attach(parent, key, &Node{Kind: List, form: headed, whole: table.whole})
		}
		old.Items = append(old.Items, table)
		b.tally(depth)
	case old != nil && old.form == implied:
		old.form, old.whole, table = headed, table.whole, old
	default:
		b.attach(parent, key, table)
	}
	b.table, b.depth = table, depth
}

// descend follows all but the last part of e's key down from table, making
// tables of the given form on the way.
func (b *builder) descend(table *Node, e *unstable.Node, how form, depth int) (parent *Node, last *unstable.Node, lastDepth int) {
	for parts := e.Key(); parts.Next(); {
		depth++
		if last = parts.Node(); b.tally(depth) || parts.IsLast() {
			break
		}
		next := b.known[member{table, fold(last)}]
		switch {
		case next == nil, next.form == inline, how == dotted && next.form != dotted:
			next = b.attach(table, last, &Node{Kind: Table, form: how, whole: b.span(last)})
		case next.Kind == List:
			next = next.Items[len(next.Items)-1]
		}
		table = next
	}
	return table, last, depth
}

// pair adds key = value to table and returns where it ends.
func (b *builder) pair(table *Node, e *unstable.Node, depth int) int {
	parent, key, depth := b.descend(table, e, dotted, depth)
	equals := b.doc.skipBlank(b.span(key).end)
	if b.limit == nil {
		n := b.value(e.Value(), b.doc.skipBlank(equals+1), depth)
		n.whole = b.span(e)
		b.attach(parent, key, n)
	}
	return b.span(e).end
}

// value converts the value that starts at the given offset. The parser gives
// no range for a list or a table, so their ends are found from their items.
func (b *builder) value(e *unstable.Node, start, depth int) *Node {
	n := &Node{Kind: Date, text: string(e.Data), value: b.span(e)}
	switch e.Kind {
	case unstable.Array:
		n.Kind, n.value = List, b.items(n, e, start, depth)
	case unstable.InlineTable:
		n.Kind, n.value = Table, b.items(n, e, start, depth)
	case unstable.Integer, unstable.Float:
		n.Kind, n.number = Number, parseNumber(e.Data)
	case unstable.String:
		n.Kind, n.text = Text, strings.ReplaceAll(n.text, "\r\n", "\n")
	case unstable.Bool:
		n.Kind = Bool
	}
	n.whole = n.value
	return n
}

func (b *builder) items(n *Node, e *unstable.Node, start, depth int) span {
	at := b.doc.skipBlank(start + 1)
	for items := e.Children(); items.Next(); {
		if e.Kind == unstable.InlineTable {
			at = b.pair(n, items.Node(), depth)
		} else if !b.tally(depth + 1) {
			item := b.value(items.Node(), at, depth+1)
			n.Items, at = append(n.Items, item), item.value.end
		}
		if b.limit != nil {
			break
		}
		if at = b.doc.skipBlank(at); b.doc.text[at] == ',' {
			at = b.doc.skipBlank(at + 1)
		}
	}
	return span{start, at + 1}
}

// attach names n and puts it in table, unless the name is taken.
func (b *builder) attach(table *Node, key *unstable.Node, n *Node) *Node {
	n.Key = fold(key)
	if first := b.known[member{table, n.Key}]; first != nil {
		advice := "Keep one of them"
		if table.form == headed && table.Key == "" && table != b.doc.Root { // one of a list
			advice = "If another thing begins here, give it its own [[heading]]; otherwise keep one of them"
		}
		b.doc.Report(n, "%q is given twice: it is already on line %d. %s", shorten(string(key.Data)), b.doc.Line(first), advice)
		return n
	}
	b.known[member{table, n.Key}] = n
	table.Items = append(table.Items, n)
	return n
}

// tally counts one more value, and reports whether a limit has been passed.
func (b *builder) tally(depth int) bool {
	if b.count++; b.count > MaxValues {
		b.limit = errTooMany
	}
	if depth > MaxDepth {
		b.limit = errTooDeep
	}
	return b.limit != nil
}

func (b *builder) span(e *unstable.Node) span {
	start := b.base + int(e.Raw.Offset)
	return span{start, start + int(e.Raw.Length)}
}

func fold(key *unstable.Node) string { return strings.ToLower(string(key.Data)) }
