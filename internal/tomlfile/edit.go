package tomlfile

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

const byteOrderMark = "\ufeff"

// An Edit gathers changes to a document that has no problems, and applies them
// all in one pass. The document itself never changes. Values are given as TOML,
// and each node may be changed once.
type Edit struct {
	doc      *Document
	splices  []splice
	brackets map[*Node]*bracketEdit
	tables   []newTable
}

// A Pair is a key and its value, written as TOML.
type Pair struct{ Key, Value string }

// String writes the pair, with its key in quotes if TOML needs them.
func (p Pair) String() string { return toml.Key{p.Key}.String() + " = " + p.Value }

type splice struct {
	span
	text string
}

type newTable struct {
	header string
	pairs  []Pair
}

// Edit starts a set of changes.
func (d *Document) Edit() *Edit {
	return &Edit{doc: d, brackets: map[*Node]*bracketEdit{}}
}

// Replace writes another value in place of n's.
func (e *Edit) Replace(n *Node, value string) { e.splice(n.value.start, n.value.end, value) }

// Set gives a value to a key of table or, with a path, of a section below it. A new key goes after the
// section's last, spelt in the way of its neighbours. A new section of the root gets a heading at the end.
func (e *Edit) Set(table *Node, p Pair, path ...string) {
	if n := table.Get(path...).Get(p.Key); n != nil {
		e.Replace(n, p.Value)
		return
	}
	owner, section, prefix := table, table, "" // owner has a heading or braces, and prefix leads on from it
	for _, key := range path {
		next := section.Get(key)
		switch {
		case next == nil || next.form == implied:
			prefix += toml.Key{key}.String() + "."
		case next.form == dotted:
			prefix += string(e.doc.text[next.whole.start:next.whole.end]) + "."
		default:
			owner, prefix = next, ""
		}
		section = next
	}
	switch exists := section != nil && section.form != implied; {
	case owner.form == inline:
		e.Insert(owner, len(owner.Items), prefix+p.String())
	case exists:
		e.addLine(section, prefix+p.String())
	case table == e.doc.Root:
		e.addUnder("["+toml.Key(path).String()+"]", p)
	default:
		e.addLine(owner, prefix+p.String())
	}
}

// addLine writes a line after the last of table's own keys.
func (e *Edit) addLine(table *Node, line string) {
	at, indent := e.doc.lineEnd(table.whole.end), e.doc.indent(table)
	if table == e.doc.Root {
		at, indent = 0, ""
	} else if table.form == dotted {
		at = e.doc.lineStart(table.whole.start)
	}
	for _, item := range table.Items {
		if item.form == inline {
			at, indent = e.doc.lineEnd(item.whole.end), e.doc.indent(item)
		}
	}
	e.splice(at, at, indent+line+e.doc.eol)
}

func (e *Edit) addUnder(header string, p Pair) {
	if i := slices.IndexFunc(e.tables, func(t newTable) bool { return t.header == header }); i >= 0 {
		e.tables[i].pairs = append(e.tables[i].pairs, p)
		return
	}
	e.tables = append(e.tables, newTable{header, []Pair{p}})
}

// Append adds a table to the top-level list of tables under key.
func (e *Edit) Append(key string, pairs []Pair) {
	list := e.doc.Root.Get(key)
	if list == nil || list.form == headed {
		e.tables = append(e.tables, newTable{"[[" + key + "]]", pairs})
		return
	}
	spelt := make([]string, len(pairs))
	for i, p := range pairs {
		spelt[i] = p.String()
	}
	e.Insert(list, len(list.Items), "{ "+strings.Join(spelt, ", ")+" }")
}

// Remove takes a key out of a table, or an item out of a list. A comment goes
// with the line that it ends; comments on lines of their own stay.
func (e *Edit) Remove(parent, n *Node) {
	if parent.form == inline {
		e.inside(parent).removed[n] = true
		return
	}
	if n.form == dotted || n.form == implied { // it has no line but those of its keys
		for _, item := range n.Items {
			e.Remove(n, item)
		}
		return
	}
	from := e.doc.lineStart(n.whole.start)
	if n.form == headed {
		if from > 0 && len(bytes.TrimSpace(e.doc.text[e.doc.lineStart(from-1):from])) == 0 {
			from = e.doc.lineStart(from - 1)
		}
		for _, item := range n.Items {
			e.Remove(n, item)
		}
	}
	e.splice(from, e.doc.lineEnd(n.whole.end), "")
}

// Bytes returns the edited file and ends the edit. With no changes it is the
// original. A UTF-8 byte order mark is kept, and UTF-16 becomes UTF-8.
func (e *Edit) Bytes() []byte {
	for container, changes := range e.brackets {
		e.rearrange(container, changes)
	}
	if len(e.splices) == 0 && len(e.tables) == 0 {
		return e.doc.raw
	}
	out := make([]byte, 0, len(e.doc.text))
	if bytes.HasPrefix(e.doc.raw, []byte(byteOrderMark)) {
		out = append(out, byteOrderMark...)
	}
	out = appendSpliced(out, e.doc.text, e.splices)
	for _, table := range e.tables {
		out = AppendTable(out, table.header, table.pairs, e.doc.eol)
	}
	if e.doc.unended {
		out = bytes.TrimSuffix(bytes.TrimSuffix(out, []byte("\n")), []byte("\r"))
	}
	return out
}

// appendSpliced appends text to out, with the splices made.
func appendSpliced(out, text []byte, splices []splice) []byte {
	slices.SortStableFunc(splices, func(a, b splice) int {
		return cmp.Or(cmp.Compare(a.start, b.start), cmp.Compare(a.end, b.end))
	})
	at := 0
	for _, s := range splices {
		out = append(append(out, text[at:max(at, s.start)]...), s.text...)
		at = max(at, s.end)
	}
	return append(out, text[at:]...)
}

// AppendTable appends a blank line, a header and its pairs to text.
func AppendTable(text []byte, header string, pairs []Pair, eol string) []byte {
	text = append(text, eol+header+eol...)
	for _, p := range pairs {
		text = append(text, p.String()+eol...)
	}
	return text
}

func (e *Edit) splice(start, end int, text string) {
	e.splices = append(e.splices, splice{span{start, end}, text})
}

// indent is the space at the start of n's line.
func (d *Document) indent(n *Node) string {
	start := d.lineStart(n.whole.start)
	return string(d.text[start:d.skipSpace(start)])
}

// skipSpace is the first offset from i on that is not a space or a tab.
func (d *Document) skipSpace(i int) int {
	for d.text[i] == ' ' || d.text[i] == '\t' {
		i++
	}
	return i
}
