package tomlfile

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Kind is the type of a value.
type Kind uint8

// The kinds of value. Whole numbers and fractions are both a Number.
const (
	Table Kind = iota
	List
	Number
	Text
	Bool
	Date
)

// form is how a table or a list is spelt.
type form uint8

const (
	inline  form = iota // after an equals sign or inside brackets
	headed              // under [header] or [[header]] lines
	dotted              // by keys such as jump.velocity
	implied             // only as the first part of a longer header
)

type span struct{ start, end int }

// A Node is one value of a document.
type Node struct {
	// Key is the node's name in its table, in lower case. List items have none.
	Key string
	// Items holds a table's values or a list's items, in the file's order.
	Items []*Node
	Kind  Kind

	form   form
	number float64
	text   string // of a Text, the content; of other plain values, the spelling
	whole  span   // the key and the value, or the header
	value  span
}

// Get returns the value that a table holds under a lower-case key, or nil.
func (n *Node) Get(key string) *Node {
	if n == nil {
		return nil
	}
	for _, item := range n.Items {
		if item.Key == key {
			return item
		}
	}
	return nil
}

// String describes the value for a message.
func (n *Node) String() string {
	switch n.Kind {
	case Table:
		return "a section"
	case List:
		return "a list"
	case Text:
		return fmt.Sprintf("the text %q", shorten(n.text))
	default:
		return shorten(n.text)
	}
}

// A Range is the numbers that a key allows.
type Range struct {
	Min, Max float64
	Unit     string
	Whole    bool // no fractions
}

// String says what is allowed, as in "a number from 200 to 3000 px/s".
func (r Range) String() string {
	noun := "a number"
	if r.Whole {
		noun = "a whole number"
	}
	return strings.TrimSpace(fmt.Sprintf("%s from %s to %s %s", noun, FormatNumber(r.Min), FormatNumber(r.Max), r.Unit))
}

// Check refuses a number outside the range, NaN included. Like the errors of
// the As methods, its error reads on from the name of the key.
func (r Range) Check(v float64) error {
	if v >= r.Min && v <= r.Max && (!r.Whole || v == math.Trunc(v)) {
		return nil
	}
	return fmt.Errorf("must be %v, not %s", r, FormatNumber(v))
}

// Snap returns the multiple of step nearest to v, kept within the range. It prints as it reads,
// 0.3 and not 0.30000000000000004, so a slider, the game and the file all agree.
func (r Range) Snap(v, step float64) float64 {
	if r.Whole {
		step = max(1, math.Round(step))
	}
	v, _ = strconv.ParseFloat(strconv.FormatFloat(math.Round(v/step)*step, 'g', 12, 64), 64)
	return min(max(v+0, r.Min), r.Max) // adding 0 drops the sign of -0
}

// AsNumber returns the node's number, if it is one and r allows it.
func (n *Node) AsNumber(r Range) (float64, error) {
	if _, err := strconv.ParseFloat(n.text, 64); n.Kind == Text && err == nil {
		return 0, fmt.Errorf("must be %v, with no quotes around it", r)
	}
	if n.Kind != Number {
		return 0, fmt.Errorf("must be %v, not %v", r, n)
	}
	return n.number, r.Check(n.number)
}

// AsText returns the node's text.
func (n *Node) AsText() (string, error) {
	if n.Kind != Text {
		return "", fmt.Errorf("must be text in quotes, not %v", n)
	}
	return n.text, nil
}

// AsBool returns the node's truth.
func (n *Node) AsBool() (bool, error) {
	if n.Kind != Bool {
		return false, fmt.Errorf("must be true or false, not %v", n)
	}
	return n.text == "true", nil
}

// AsWord returns the index of the node's text in words, whatever its letter case.
func (n *Node) AsWord(words []string) (int, error) {
	quoted := make([]string, len(words))
	for i, word := range words {
		if n.Kind == Text && strings.EqualFold(n.text, word) {
			return i, nil
		}
		quoted[i] = Quote(word)
	}
	return 0, fmt.Errorf("must be one of %s, not %v", strings.Join(quoted, ", "), n)
}
