package tuning

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"tunecade/internal/schema"
	"tunecade/internal/tomlfile"
)

type (
	// A Field describes one tuning value or one section. Its help is the comment on its line of the default preset.
	Field = schema.Field[Tuning]
	// A Curve is a value that changes over time or levels.
	Curve = schema.Curve
	// A Point is a corner of a curve.
	Point = schema.Point
)

// Number is a plain number as a curve of one point.
func Number(v float64) Curve { return schema.Flat(v) }

// Effect says when a change to a value is felt.
type Effect string

// The values of a declaration's effect tag.
const (
	EffectNow   Effect = "now"
	EffectAhead Effect = "ahead"
	EffectLevel Effect = "level"
)

var effectWords = map[Effect]string{
	EffectNow:   "at once",
	EffectAhead: "on what is made from now on",
	EffectLevel: "at the next level, round or restart",
}

// EffectOf returns a value's effect.
func EffectOf(f Field) Effect { return Effect(f.Tag.Get("effect")) }

// Words completes the phrase "takes effect".
func (e Effect) Words() string { return effectWords[e] }

// Sections lists the sections, one to a mechanic, in the order of declaration. Do not change the result.
var Sections = sync.OnceValue(func() schema.Fields[Tuning] {
	defaults, sections := must(tomlfile.Parse(DefaultName, must(BuiltinText(DefaultName)))), schema.MustOf[Tuning]()
	for i, s := range sections {
		for j, f := range s.Fields {
			line := defaults.Root.Get(s.Name, f.Name)
			if line == nil || EffectOf(f).Words() == "" {
				panic("tuning: " + f.Key + " needs an effect tag, and a line in presets/default.toml")
			}
			s.Fields[j].Help = defaults.Comment(line)
		}
		sections[i].Help = defaults.Comment(defaults.Root.Get(s.Name))
	}
	return sections
})

// Fields lists every value in the order of declaration. Do not change the result.
var Fields = sync.OnceValue(func() schema.Fields[Tuning] { return Sections().Values() })

// Lookup finds a value by its key, in any letter case. Its error names the nearest key.
func Lookup(key string) (Field, error) {
	if f := Fields().Find(strings.ToLower(key)); f != nil {
		return *f, nil
	}
	if slices.Contains(topKeys, strings.ToLower(key)) {
		return Field{}, fmt.Errorf("%q is not a tuning value; change it at the top of the file", key)
	}
	return Field{}, tomlfile.UnknownKey(key, Fields().Keys())
}

// must is for what is compiled in, where a failure is a programmer's mistake.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
