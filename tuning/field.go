package tuning

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"tunecade/internal/tomlfile"
)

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

// Words completes the phrase "takes effect".
func (e Effect) Words() string { return effectWords[e] }

// A Field describes one tuning value, as its declaration and its line in the
// default preset have it.
type Field struct {
	Key     string // "jump.velocity"
	Section string // "jump"
	Name    string // "velocity"
	Help    string
	// Range holds Min, Max, Unit and Whole. For a curve it limits each point's Y.
	tomlfile.Range
	Step   float64
	Effect Effect
	// Over is what a curve runs along, "s" or "level". It is empty for a number.
	Over string

	index []int // the path to the struct field
}

// A Section is the fields of one mechanic.
type Section struct {
	Name   string
	Help   string
	Fields []Field
}

// schema is all that the declarations say. It never changes once made.
type schema struct {
	sections []Section
	fields   []Field
	keys     []string
}

var declared = sync.OnceValue(func() (s schema) {
	defaults := must(tomlfile.Parse(DefaultName, must(BuiltinText(DefaultName))))
	for group := range reflect.TypeFor[Tuning]().Fields() {
		section := Section{Name: group.Tag.Get("toml")}
		table := defaults.Root.Get(section.Name)
		for member := range group.Type.Fields() {
			f := declare(section.Name, member)
			line := table.Get(f.Name)
			if line == nil {
				panic("tuning: presets/default.toml needs a line for " + f.Key)
			}
			f.Help, f.index = defaults.Comment(line), slices.Concat(group.Index, member.Index)
			section.Fields, s.keys = append(section.Fields, f), append(s.keys, f.Key)
		}
		section.Help = defaults.Comment(table)
		s.sections, s.fields = append(s.sections, section), append(s.fields, section.Fields...)
	}
	return s
})

func declare(section string, member reflect.StructField) Field {
	tag := member.Tag.Get
	f := Field{Key: section + "." + tag("toml"), Section: section, Name: tag("toml"), Effect: Effect(tag("effect")), Over: tag("over")}
	low, high, _ := strings.Cut(tag("range"), " ")
	number := func(text string) float64 {
		v, err := strconv.ParseFloat(text, 64)
		if err != nil {
			panic(fmt.Sprintf(`tuning: %s needs tags like range:"0 10" step:"1": %v`, f.Key, err))
		}
		return v
	}
	f.Range = tomlfile.Range{Min: number(low), Max: number(high), Unit: tag("unit"), Whole: member.Type.Kind() == reflect.Int}
	f.Step = number(tag("step"))
	if f.Effect.Words() == "" || f.IsCurve() != (member.Type == reflect.TypeFor[Curve]()) {
		panic("tuning: " + f.Key + " needs an effect tag, and an over tag if and only if it is a Curve")
	}
	return f
}

// must is for what is compiled in, where a failure is a programmer's mistake.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// Sections lists every section in the order of declaration. Do not change the result.
func Sections() []Section { return declared().sections }

// IsSection reports whether a section has the name.
func IsSection(name string) bool {
	return slices.ContainsFunc(Sections(), func(s Section) bool { return s.Name == name })
}

// Fields lists every value in the order of declaration. Do not change the result.
func Fields() []Field { return declared().fields }

// Lookup finds a field by its key, in any letter case. Its error names the nearest key.
func Lookup(key string) (Field, error) {
	i := slices.Index(declared().keys, strings.ToLower(key))
	if i < 0 && slices.Contains(topKeys(), strings.ToLower(key)) {
		return Field{}, fmt.Errorf("%q is not a tuning value; change it at the top of the file", key)
	}
	if i < 0 {
		return Field{}, tomlfile.UnknownKey(key, declared().keys)
	}
	return Fields()[i], nil
}

// IsCurve reports whether the field may have more than one point.
func (f Field) IsCurve() bool { return f.Over != "" }

// Get returns a copy of the field's value in t. A number is a curve of one point.
func (f Field) Get(t *Tuning) Curve {
	v := reflect.ValueOf(t).Elem().FieldByIndex(f.index)
	switch {
	case f.IsCurve():
		return slices.Clone(v.Interface().(Curve))
	case f.Whole:
		return Number(float64(v.Int()))
	default:
		return Number(v.Float())
	}
}

// Set returns a copy of t in which the field has the given value, or says why
// that value is not allowed.
func (f Field) Set(t *Tuning, value Curve) (*Tuning, error) {
	if err := f.check(value); err != nil {
		return nil, fmt.Errorf("%s %w", f.Key, err)
	}
	changed := *t
	f.put(&changed, value)
	return &changed, nil
}

// put stores a checked value in a Tuning that is not yet shared.
func (f Field) put(t *Tuning, value Curve) {
	v := reflect.ValueOf(t).Elem().FieldByIndex(f.index)
	switch {
	case f.IsCurve():
		v.Set(reflect.ValueOf(slices.Clone(value)))
	case f.Whole:
		v.SetInt(int64(value[0].Y))
	default:
		v.SetFloat(value[0].Y)
	}
}
