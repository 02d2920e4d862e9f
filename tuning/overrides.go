package tuning

import (
	"hash/fnv"
	"slices"
	"strings"

	"tunecade/livetune"
)

// Overrides is the values that a level or a zone sets. The zero value sets none, and two that set the same are ==.
type Overrides struct {
	lines string // "jump.gravity = 2400\n" for each, in the order of declaration
}

// Pick returns the values that t has for the fields that are wanted.
func Pick(t *Tuning, wanted func(Field) bool) Overrides {
	var lines strings.Builder
	for _, f := range Fields() {
		if wanted(f) {
			lines.WriteString(f.Key + " = " + f.Format(t) + "\n")
		}
	}
	return Overrides{lines.String()}
}

// Empty reports whether no value is set.
func (o Overrides) Empty() bool { return o.lines == "" }

// Sets reports whether a value is among those that are set.
func (o Overrides) Sets(f Field) bool {
	return strings.HasPrefix(o.lines, f.Key+" ") || strings.Contains(o.lines, "\n"+f.Key+" ")
}

// Fields lists the values that are set.
func (o Overrides) Fields() livetune.Fields[Tuning] {
	return slices.DeleteFunc(slices.Clone(Fields()), func(f Field) bool { return !o.Sets(f) })
}

// With returns the overrides with one more, or another, value: the one that t has.
func (o Overrides) With(f Field, t *Tuning) Overrides {
	return Pick(f.Copy(o.Over(Default()), t), func(other Field) bool { return other.Key == f.Key || o.Sets(other) })
}

// Without returns the overrides less one value.
func (o Overrides) Without(f Field) Overrides {
	return Pick(o.Over(Default()), func(other Field) bool { return other.Key != f.Key && o.Sets(other) })
}

// Over lays the values over a preset's. A level has its say once: the result, and every copy or edit
// of it, is passed through as it is. So laying twice is harmless, and never undoes a later change.
func (o Overrides) Over(t *Tuning) *Tuning {
	if t.levelled {
		return t
	}
	laid := o.Force(t)
	laid.levelled = true
	return laid
}

// Force lays the values over any others, as a zone does.
func (o Overrides) Force(t *Tuning) *Tuning {
	return must(t.With(slices.Collect(strings.Lines(o.lines))...)) // they were written from allowed values
}

// Sum returns a number that stands for the values, where a component needs to name them.
func (o Overrides) Sum() uint64 {
	sum := fnv.New64a()
	sum.Write([]byte(o.lines))
	return sum.Sum64()
}

// TOML writes the values as dotted keys, one to a line.
func (o Overrides) TOML() string { return o.lines }

// Inline writes the values as a table in braces.
func (o Overrides) Inline() string {
	return "{ " + strings.ReplaceAll(strings.TrimSpace(o.lines), "\n", ", ") + " }"
}
