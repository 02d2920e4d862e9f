package tomlfile

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"
	"github.com/pelletier/go-toml/v2/unstable"
)

// decode fills in the document from its repaired text, and reports whether that could be done.
func (l *locator) decode() bool {
	var values any
	if err := toml.Unmarshal(appendSpliced(nil, l.doc.text, l.repairs), &values); err != nil {
		failure, _ := errors.AsType[toml.ParseError](err)
		at := l.doc.starts[max(0, min(failure.Position.Line, len(l.doc.starts)-1)-1)]
		l.doc.reportSyntax(at, at, failure.Message)
		return false
	}
	l.doc.Root.fill(values)
	return true
}

// repairValue replaces what the decoder might not hold: a number such as 1e999 by inf, and a date, which may have
// a 13th month, by midnight. No key allows either, so each is refused in its own key's words.
func (l *locator) repairValue(e *unstable.Node) {
	var err error
	switch e.Kind {
	case unstable.String, unstable.Bool:
	case unstable.Integer:
		_, err = strconv.ParseInt(string(e.Data), 0, 64)
	case unstable.Float:
		_, err = strconv.ParseFloat(strings.ReplaceAll(string(e.Data), "_", ""), 64)
	default:
		l.repair(l.span(e), "00:00")
	}
	if err != nil {
		l.repair(l.span(e), "inf")
	}
}

// fill gives a place its decoded value, and does the same for whatever that holds.
func (n *Node) fill(value any) {
	switch v := value.(type) {
	case map[string]any:
		n.Kind, n.Items = Table, make([]*Node, 0, len(v))
		for key, item := range v {
			if place := n.places[key]; place != nil { // a key given twice has none
				place.fill(item)
				n.Items = append(n.Items, place)
			}
		}
		n.places = nil
		slices.SortFunc(n.Items, func(a, b *Node) int { return a.whole.start - b.whole.start })
	case []map[string]any:
		fillList(n, v)
	case []any:
		fillList(n, v)
	case int64:
		n.Value = float64(v)
	case float64:
		n.Value = v + 0 // turns -0.0 into 0, so that equal values give equal hashes
	case string:
		n.Value = strings.ReplaceAll(v, "\r\n", "\n")
	default:
		n.Value = v
	}
}

func fillList[T any](list *Node, items []T) {
	list.Kind, list.Items = List, list.Items[:min(len(items), len(list.Items))]
	for i, place := range list.Items {
		place.fill(items[i])
	}
}
