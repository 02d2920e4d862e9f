package tomlfile

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

// decode fills in the document from its repaired text, and reports whether that could be done.
func (l *locator) decode() bool {
	values, err := decodeText(appendSpliced(nil, l.doc.text, l.repairs))
	if err != nil {
		l.repairValues()
		values, err = decodeText(appendSpliced(nil, l.doc.text, l.repairs))
	}
	if err != nil {
		failure, _ := errors.AsType[toml.ParseError](err)
		at := l.doc.starts[max(0, min(failure.Position.Line, len(l.doc.starts)-1)-1)]
		l.doc.reportSyntax(at, at, failure.Message)
		return false
	}
	l.doc.Root.fill(values)
	return true
}

func decodeText(text []byte) (values any, err error) {
	err = toml.Unmarshal(text, &values)
	return values, err
}

var dateLike = regexp.MustCompile(`^\d+[-:]`)

// repairValues replaces what the decoder cannot hold: a number such as 1e999 by inf, and a 13th month
// by midnight. No key allows either, so each is refused in its own key's words.
func (l *locator) repairValues() {
	for _, n := range l.found {
		spelling := n.spelling()
		if spelling == "" || strings.ContainsAny(spelling[:1], "[{") || n.value.end > l.end {
			continue
		}
		if _, err := decodeText([]byte("value = " + spelling + "\n")); err != nil && dateLike.MatchString(spelling) {
			l.repair(n.value, "00:00")
		} else if err != nil {
			l.repair(n.value, "inf")
		}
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
