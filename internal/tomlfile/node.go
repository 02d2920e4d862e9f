package tomlfile

import "fmt"

// Kind is the shape of a value.
type Kind uint8

// The shapes.
const (
	Plain Kind = iota
	Table
	List
)

// form is how a table or a list is spelt.
type form uint8

const (
	inline  form = iota // after an equals sign or inside brackets
	headed              // under [header] or [[header]] lines
	dotted              // by keys such as section.key
	implied             // only as the first part of a longer header
)

type span struct{ start, end int }

// A Node is a decoded value and its place in the document.
type Node struct {
	// Key is the node's name in its table, in lower case. List items have none.
	Key string
	// Value is a plain value: a float64 for any number, a string, a bool, or midnight for any date or time.
	Value any
	// Items holds a table's values or a list's items, in the file's order.
	Items []*Node
	Kind  Kind

	form      form
	depth     uint8
	keyNumber int32            // see [fullKey]
	pathBytes int              // what its path costs the decoder
	places    map[string]*Node // of a table's keys, until it is decoded
	doc       *Document
	whole     span // the key and the value, or the header
	value     span
}

// Get follows lower-case keys from a table, and returns the value there or nil.
func (n *Node) Get(path ...string) *Node {
	if n == nil || len(path) == 0 {
		return n
	}
	for _, item := range n.Items {
		if item.Key == path[0] {
			return item.Get(path[1:]...)
		}
	}
	return nil
}

// String describes the value for a message.
func (n *Node) String() string {
	switch text, isText := n.Value.(string); {
	case n.Kind == Table:
		return "a section"
	case n.Kind == List:
		return "a list"
	case isText:
		return fmt.Sprintf("the text %q", shorten(text))
	}
	return shorten(n.spelling())
}

func (n *Node) spelling() string { return string(n.doc.text[n.value.start:n.value.end]) }

// Headed reports whether n, which may be nil, is written under a heading of its own.
func (n *Node) Headed() bool { return n != nil && n.form == headed }

// Inline reports whether n, which may be nil, is written after an equals sign or inside brackets.
func (n *Node) Inline() bool { return n != nil && n.form == inline }
