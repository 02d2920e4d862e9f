package level

import (
	"slices"

	"tunecade/internal/schema"
	"tunecade/internal/tomlfile"
	"tunecade/tuning"
)

// TuningKey is the section in which a level sets tuning values of its own.
const TuningKey = "tuning"

// Tune returns the values that the level is played with under a preset's. A nil level changes none.
// Whatever is then changed in the result wins over the level; see [tuning.Overrides.Over].
func (l *Level) Tune(t *tuning.Tuning) *tuning.Tuning {
	if l == nil || l.Tuning.Empty() {
		return t
	}
	return l.Tuning.Over(t)
}

// readTuning reads a table of values. top is the keys that belong at the top of the file.
func (s *source) readTuning(table *tomlfile.Node, top []string) tuning.Overrides {
	if table.Kind != tomlfile.Table {
		s.doc.Report(table, "%s must be a section, written [%[1]s], with lines such as jump.gravity = 2400 below it, not %v", TuningKey, table)
		return tuning.Overrides{}
	}
	values := tuning.Default()
	for _, n := range table.Items {
		if slices.Contains(top, n.Key) {
			s.doc.Report(n, "unknown key %q under [%s]; the level's own %[1]s belongs at the top of the file", n.Key, TuningKey)
		} else {
			schema.ReadKey(tuning.Sections(), s.doc, table, n, values, top...)
		}
	}
	return tuning.Pick(values, func(f tuning.Field) bool {
		_, n := findValue(table, f)
		return n != nil
	})
}

// readThingTuning reads the values that a thing sets.
func (s *source) readThingTuning(kind *Kind, table *tomlfile.Node) tuning.Overrides {
	if table.Kind != tomlfile.Table {
		s.doc.Report(table, "%s must be values in braces, as in { jump.gravity = 1200 }, not %v", TuningKey, table)
		return tuning.Overrides{}
	}
	values := s.readTuning(table, nil)
	for _, f := range values.Fields() {
		if _, n := findValue(table, f); !kind.Tunes(f) {
			s.doc.Report(n, "%s would do nothing in a %s; set it for the whole level, under [%s]", f.Key, kind.Name, TuningKey)
		}
	}
	return values
}

// findValue returns a value's node, or nil, and the table that holds it. Its key may be quoted whole.
func findValue(table *tomlfile.Node, f tuning.Field) (parent, n *tomlfile.Node) {
	if whole := table.Get(f.Key); whole != nil {
		return table, whole
	}
	return table.Get(f.Section), table.Get(f.Section, f.Name)
}

// editTuning makes a level, or a thing in it, set other values. As in a preset, only the bytes of those that differ change.
func editTuning(edit *tomlfile.Edit, owner *tomlfile.Node, was, now tuning.Overrides) {
	if was == now {
		return
	}
	table, old, values := owner.Get(TuningKey), was.Over(tuning.Default()), now.Over(tuning.Default())
	if table.Inline() && !slices.Equal(was.Fields().Keys(), now.Fields().Keys()) {
		edit.Replace(table, now.Inline())
		return
	}
	var kept schema.Fields[tuning.Tuning]
	for _, f := range tuning.Fields() {
		pair := tomlfile.Pair{Key: f.Name, Value: f.Format(values)}
		switch parent, n := findValue(table, f); {
		case n != nil && now.Sets(f):
			kept = append(kept, f)
		case n != nil:
			edit.Remove(parent, n)
		case !now.Sets(f):
		case table.Headed():
			edit.Set(table, pair, f.Section)
		default:
			edit.Set(owner, pair, TuningKey, f.Section)
		}
	}
	schema.Edit(kept, edit, table, old, values)
	for _, section := range tuning.Sections() {
		heading := table.Get(section.Key)
		if heading.Headed() && len(heading.Items) > 0 && !slices.ContainsFunc(section.Fields, now.Sets) {
			edit.Remove(table, heading)
		}
	}
}
