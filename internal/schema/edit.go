package schema

import (
	"maps"
	"slices"
	"strings"

	"tunecade/internal/tomlfile"
)

// Pairs is what a new table for t holds. The fields must be plain values, not sections.
func Pairs[T any](fs Fields[T], t *T) (pairs []tomlfile.Pair) {
	for i := range fs {
		if f := &fs[i]; !f.Omitted(t) {
			pairs = append(pairs, tomlfile.Pair{Key: f.Name, Value: f.Format(t)})
		}
	}
	return pairs
}

// Append writes every value of t after text, each section under its heading, with a comment where there is one.
func (fs Fields[T]) Append(text []byte, t *T, comment func(Field[T]) string) []byte {
	line := func(f Field[T], start string) {
		if words := strings.Fields(comment(f)); len(words) > 0 {
			start += " # " + strings.Join(words, " ")
		}
		text = append(text, start+"\n"...)
	}
	for _, f := range fs {
		if f.Kind != SectionKind {
			line(f, f.Name+" = "+f.Format(t))
		}
	}
	for _, f := range fs {
		if f.Kind == SectionKind {
			line(f, "\n["+f.Key+"]")
			text = f.Fields.Append(text, t, comment)
		}
	}
	return text
}

// Edit makes a table that reads as old hold the values of t. Only the bytes
// of the values that differ change, and a new key goes in its section.
func Edit[T any](fs Fields[T], edit *tomlfile.Edit, table *tomlfile.Node, old, t *T) {
	for _, f := range fs.Diff(old, t) {
		path := strings.Split(f.Key, ".")
		section, parent, n := path[:len(path)-1], table, table.Get(f.Key)
		if n == nil { // the key is not written whole
			parent, n = table.Get(section...), table.Get(path...)
		}
		switch {
		case f.Kind == TextsMapKind:
			editLists(edit, table, path, f.in(t).Interface().(map[string][]string))
		case f.Unset(t) && n != nil:
			edit.Remove(parent, n)
		case f.Unset(t):
		case n == nil:
			edit.Set(table, tomlfile.Pair{Key: f.Name, Value: f.Format(t)}, section...)
		case f.Kind == TextsKind:
			edit.ReviseTexts(n, f.in(t).Interface().([]string))
		case n.Kind == tomlfile.List && (!f.Curve(t).isFlat() || n.HoldsComment()):
			editPoints(edit, n, f.Curve(old), f.Curve(t))
		default:
			edit.Replace(n, f.Format(t))
		}
	}
}

// editLists makes the section at path hold exactly the given lists.
func editLists(edit *tomlfile.Edit, table *tomlfile.Node, path []string, lists map[string][]string) {
	section, kept := table.Get(path...), map[*tomlfile.Node]bool{}
	for _, name := range slices.Sorted(maps.Keys(lists)) {
		key := strings.ToLower(name)
		if list := section.Get(key); list != nil {
			edit.ReviseTexts(list, lists[name])
			kept[list] = true
		} else {
			edit.Set(table, tomlfile.Pair{Key: key, Value: tomlfile.Encode(lists[name])}, path...)
		}
	}
	if section == nil {
		return
	}
	for _, list := range section.Items {
		if !kept[list] {
			edit.Remove(section, list)
		}
	}
}
