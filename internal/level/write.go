package level

import "tunecade/internal/tomlfile"

// TOML writes the level as a fresh file, which reads back as the same level.
func (l *Level) TOML() []byte {
	text := []byte("format = " + tomlfile.FormatNumber(FormatVersion) + "\n")
	for _, p := range l.topPairs() {
		if p.Value != "" {
			text = append(text, p.String()+"\n"...)
		}
	}
	for i := range l.Things {
		t := &l.Things[i]
		text = tomlfile.AppendTable(text, "[["+t.Kind+"]]", KindNamed(t.Kind).pairs(t), "\n")
	}
	return text
}

// topPairs lists every top-level key. One that is left out has no value.
func (l *Level) topPairs() []tomlfile.Pair {
	pairs := []tomlfile.Pair{{Key: "game"}, {Key: "name"}, {Key: "description"}}
	for i, text := range []string{l.Game, l.Name, l.Description} {
		if text != "" {
			pairs[i].Value = tomlfile.Quote(text)
		}
	}
	for _, m := range Measures {
		pair := tomlfile.Pair{Key: m.Key}
		if v := *m.Of(l); v != 0 {
			pair.Value = tomlfile.FormatNumber(v)
		}
		pairs = append(pairs, pair)
	}
	return pairs
}

// Text is the file that the document came from, changed only where the level
// has: comments, order and spelling stay. New things go at the end.
func (d *Document) Text() []byte {
	root, edit := d.source.doc.Root, d.source.doc.Edit()
	before := d.source.header.topPairs()
	for i, p := range d.header.topPairs() {
		switch {
		case p == before[i]:
		case p.Value == "":
			edit.Remove(root, root.Get(p.Key))
		default:
			edit.Set(root, p)
		}
	}
	rest := d.entries // they are in the order of their serials, so one walk pairs them with the file's
	for _, original := range d.source.entries {
		if len(rest) == 0 || rest[0].origin != original {
			edit.Remove(root.Get(original.Kind), original.table)
			continue
		}
		rewrite(edit, rest[0])
		rest = rest[1:]
	}
	for _, added := range rest {
		edit.Append(added.Kind, KindNamed(added.Kind).pairs(&added.Thing))
	}
	return edit.Bytes()
}

func rewrite(edit *tomlfile.Edit, e *entry) {
	if e.Thing == e.origin.Thing {
		return
	}
	table := e.origin.table
	for _, p := range KindNamed(e.Kind).Properties {
		switch v := p.Get(&e.Thing); {
		case v == p.Get(&e.origin.Thing):
		case v < p.Min: // the default, which only leaving the key out can say
			edit.Remove(table, table.Get(p.Key))
		default:
			edit.Set(table, tomlfile.Pair{Key: p.Key, Value: p.Format(v)})
		}
	}
}
