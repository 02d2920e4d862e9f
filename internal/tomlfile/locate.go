package tomlfile

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
	"github.com/pelletier/go-toml/v2/unstable"
)

// The decoder pays for each table, each different key and the whole path of each value. These limits
// keep what any file costs it near what the largest useful one does.
const (
	maxTables    = 200_000
	maxKeys      = 100_000   // a key that every table of a list has counts once
	maxPathBytes = 128 << 20 // of all the values together
	keyOverhead  = 32        // bytes that a key adds to a path, besides its letters
)

// headBytes is how much is still decoded of a file that is past a limit.
const headBytes = 64 << 10

var (
	errTooDeep       = fmt.Errorf("values are nested more than the limit of %d deep", MaxDepth)
	errTooMany       = fmt.Errorf("the file holds more than the limit of %d values", MaxValues)
	errTooManyTables = fmt.Errorf("the file holds more than the limit of %d sections and tables", maxTables)
	errTooManyKeys   = fmt.Errorf("the file holds more than the limit of %d different keys", maxKeys)
	errTooLong       = errors.New("the file holds too many values under names this long")
)

// A locator finds what the decoder does not tell: where in the text each value is. On the way it checks the
// limits, and notes repairs that let the decoder, which stops at its first error, read past a bad line.
type locator struct {
	doc     *Document
	repairs []splice

	base  int   // where in the text the parser started
	done  int   // where the last good statement ended
	head  int   // where the last good statement within headBytes ended
	table *Node // the heading in force

	values, tables, pathBytes int
	keys                      map[fullKey]int32 // a number for each, from 1
	limit                     error             // the limit that was passed, if any
}

// A fullKey is a key below the one with a given number.
type fullKey struct {
	parent int32
	name   string
}

// locate goes through as much of the text as can be trusted.
func locate(d *Document) *locator {
	l := &locator{doc: d, table: d.Root, keys: map[fullKey]int32{}}
	var parser unstable.Parser
	parser.Reset(d.text)
	for l.limit == nil {
		if parser.NextExpression() {
			l.statement(parser.Expression())
			continue
		}
		failure, failed := errors.AsType[*unstable.ParserError](parser.Error())
		if !failed {
			return l
		}
		start, at := d.skipBlank(l.done), l.base+int(parser.Range(failure.Highlight).Offset)
		if start < at && unclosed(string(d.text[start:at])) > 10*MaxDepth { // the parser has a limit of its own
			l.limit = errTooDeep
		} else if d.reportSyntax(start, at, failure.Message) {
			l.skipTo(d.lineEnd(at))
			parser.Reset(d.text[l.base:])
		} else {
			break
		}
	}
	if l.limit != nil {
		d.reportAt(d.skipBlank(l.done), "", "%v", l.limit)
		l.done = l.head
	}
	l.repairs = slices.DeleteFunc(l.repairs, func(s splice) bool { return s.start >= l.done })
	l.skipTo(len(d.text))
	return l
}

// repair gives the decoder another text for a part. A second repair of the same part replaces the first.
func (l *locator) repair(part span, text string) {
	if last := len(l.repairs) - 1; last >= 0 && l.repairs[last].span == part {
		l.repairs = l.repairs[:last]
	}
	l.repairs = append(l.repairs, splice{part, text})
}

// skipTo hides the text after the last good statement from the decoder, all but its line breaks.
func (l *locator) skipTo(end int) {
	l.repair(span{l.done, end}, strings.Repeat("\n", bytes.Count(l.doc.text[l.done:end], []byte("\n"))))
	l.base, l.done = end, end
}

func (l *locator) statement(e *unstable.Node) {
	var end int
	if e.Kind == unstable.KeyValue {
		end = l.pair(l.table, e)
	} else {
		end = l.heading(e)
	}
	if l.limit == nil {
		l.done = end
	}
	if l.done <= headBytes {
		l.head = l.done
	}
}

// heading locates a [table] or a [[table]], puts it in force and returns where it ends.
func (l *locator) heading(e *unstable.Node) int {
	parent, key := l.follow(l.doc.Root, e, implied)
	whole := span{l.doc.skipBlank(l.done), l.doc.skipBlank(l.span(key).end) + 1}
	l.doc.headings = append(l.doc.headings, whole.start)
	switch n := parent.places[l.fold(key)]; {
	case e.Kind == unstable.ArrayTable:
		whole.end++
		if n == nil || n.Items == nil || n.form != headed {
			n = l.member(parent, key, headed, whole)
		}
		l.table = l.item(n, headed, whole)
	case n != nil && n.form == implied:
		n.form, n.whole, l.table = headed, whole, n
	default:
		l.table = l.member(parent, key, headed, whole)
	}
	return whole.end
}

// follow goes from table along all but the last part of e's key. The tables that this implies get the given form.
func (l *locator) follow(table *Node, e *unstable.Node, how form) (parent *Node, last *unstable.Node) {
	for parts := e.Key(); parts.Next(); {
		last = parts.Node()
		if parts.IsLast() || l.limit != nil {
			break
		}
		switch next := table.places[l.fold(last)]; {
		case next == nil, next.form == inline, how == dotted && next.form != dotted:
			table = l.member(table, last, how, l.span(last))
		case next.Items != nil: // a list of [[tables]]
			table = next.Items[len(next.Items)-1]
		default:
			table = next
		}
	}
	return table, last
}

// pair locates key = value and returns where it ends.
func (l *locator) pair(table *Node, e *unstable.Node) int {
	parent, key := l.follow(table, e, dotted)
	n := l.member(parent, key, inline, l.span(e))
	equals := l.doc.skipBlank(l.span(key).end)
	l.value(n, e.Value(), l.doc.skipBlank(equals+1))
	return n.whole.end
}

// value locates the value that starts at the given offset. The parser gives
// no range for brackets, so their end is found from what they hold.
func (l *locator) value(n *Node, e *unstable.Node, start int) {
	if e.Kind != unstable.Array && e.Kind != unstable.InlineTable {
		n.value = l.span(e)
		l.repairValue(e)
		return
	}
	if e.Kind == unstable.InlineTable {
		l.tables++
	}
	at := l.doc.skipBlank(start + 1)
	for items := e.Children(); items.Next() && l.limit == nil; {
		if e.Kind == unstable.InlineTable {
			at = l.pair(n, items.Node())
		} else {
			item := l.item(n, inline, span{})
			l.value(item, items.Node(), at)
			item.whole, at = item.value, item.value.end
		}
		at = l.doc.skipBlank(at)
		if l.limit == nil && l.doc.text[at] == ',' {
			at = l.doc.skipBlank(at + 1)
		}
	}
	n.value = span{start, min(at+1, len(l.doc.text))}
}

// member records a key of table. One that is taken is reported, and the decoder sees it under a name that nothing asks for.
func (l *locator) member(table *Node, key *unstable.Node, how form, whole span) *Node {
	n := &Node{Key: l.fold(key), form: how, whole: whole, depth: table.depth + 1, pathBytes: table.pathBytes + len(key.Data) + keyOverhead}
	if table.places == nil {
		table.places = map[string]*Node{}
	}
	full := fullKey{table.keyNumber, n.Key}
	if first := table.places[n.Key]; first == nil {
		table.places[n.Key] = n
	} else {
		advice := "Keep one of them"
		if table.form == headed && table.Key == "" && table != l.doc.Root { // one of a list
			advice = "If another thing begins here, give it its own [[heading]]; otherwise keep one of them"
		}
		l.doc.Report(n, "%q is given twice: it is already on line %d. %s", shorten(string(key.Data)), l.doc.Line(first), advice)
		full.name = fmt.Sprint("TWICE", l.span(key).start)
		l.repair(l.span(key), full.name)
	}
	n.keyNumber = l.keys[full]
	if n.keyNumber == 0 {
		n.keyNumber = int32(len(l.keys) + 1)
		l.keys[full] = n.keyNumber
	}
	return l.record(n)
}

// item records the next item of a list.
func (l *locator) item(list *Node, how form, whole span) *Node {
	n := &Node{form: how, whole: whole, depth: list.depth, keyNumber: list.keyNumber, pathBytes: list.pathBytes}
	if how == inline {
		n.depth++
	}
	list.Items = append(list.Items, n)
	return l.record(n)
}

func (l *locator) record(n *Node) *Node {
	n.doc = l.doc
	l.values++
	if n.form != inline {
		l.tables++
	}
	l.pathBytes += n.pathBytes
	switch {
	case n.depth > MaxDepth:
		l.limit = errTooDeep
	case l.values > MaxValues:
		l.limit = errTooMany
	case l.tables > maxTables:
		l.limit = errTooManyTables
	case len(l.keys) > maxKeys:
		l.limit = errTooManyKeys
	case l.pathBytes > maxPathBytes:
		l.limit = errTooLong
	}
	return n
}

// fold returns a key in lower case, which is how the decoder will see it.
func (l *locator) fold(key *unstable.Node) string {
	name := strings.ToLower(string(key.Data))
	if name != string(key.Data) {
		l.repair(l.span(key), toml.Key{name}.String())
	}
	return name
}

func (l *locator) span(e *unstable.Node) span {
	start := l.base + int(e.Raw.Offset)
	return span{start, start + int(e.Raw.Length)}
}
