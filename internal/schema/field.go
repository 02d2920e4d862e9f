// Package schema describes a tagged struct as the keys of a TOML file. Reading, checking, messages, typed
// text, comparing and editing in place all follow from that one description. The tags:
//
//	toml     the key, or - for none. With ",omitempty", the zero value is written by leaving the key out
//	range    the least and the most that a number, or each value of a [Curve], may be
//	unit     what the number counts
//	step     what a slider moves by
//	over     what a curve runs along: s for time, or any other word
//	choices  the words allowed. A string holds the word, and an integer its index
//	help     what the value means
package schema

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// Kind is the sort of value that a field holds.
type Kind uint8

// The kinds, and the Go types that have them.
const (
	NumberKind   Kind = iota // float64
	IntegerKind              // int
	BooleanKind              // bool
	TextKind                 // string
	ChoiceKind               // a string, an int or a uint8 with a choices tag
	CurveKind                // [Curve]
	TextsKind                // []string
	TextsMapKind             // map[string][]string: a section of lists under any keys
	SectionKind              // a struct
)

// A Field describes one value, or one section, of a T.
type Field[T any] struct {
	Key     string // in full: "ship.thrust"
	Section string // "ship"; empty at the top
	Name    string // "thrust"
	Kind    Kind
	Help    string
	Range
	Step     float64
	Over     string
	Choices  []string
	Optional bool              // see the omitempty tag
	Fresh    float64           // the number that a new table starts with, where it is not Optional
	Fields   Fields[T]         // of a section
	Tag      reflect.StructTag // for the tags that a program adds

	index []int // the path to the struct field
}

// Fields is the keys of a table, in the order of declaration.
type Fields[T any] []Field[T]

// Of describes the struct T. Its error names a field of an unsupported type or with a malformed tag.
func Of[T any]() (Fields[T], error) { return declareAll(reflect.TypeFor[T](), Field[T]{}) }

// MustOf is [Of] for a struct whose faults are the programmer's.
func MustOf[T any]() Fields[T] {
	fields, err := Of[T]()
	if err != nil {
		panic(err)
	}
	return fields
}

func declareAll[T any](of reflect.Type, section Field[T]) (fields Fields[T], err error) {
	for member := range of.Fields() {
		name, option, _ := strings.Cut(member.Tag.Get("toml"), ",")
		if name == "-" || !member.IsExported() {
			continue
		}
		if member.Anonymous && name == "" && member.Type.Kind() == reflect.Struct { // its fields count as the outer struct's own
			outer := section
			outer.index = slices.Concat(section.index, member.Index)
			promoted, err := declareAll(member.Type, outer)
			if err != nil {
				return nil, err
			}
			fields = append(fields, promoted...)
			continue
		}
		name, tag := strings.ToLower(cmp.Or(name, member.Name)), member.Tag.Get
		f := Field[T]{
			Key: strings.TrimPrefix(section.Key+"."+name, "."), Section: section.Key, Name: name, Help: tag("help"),
			Range: Range{Min: -math.MaxFloat64, Max: math.MaxFloat64, Unit: tag("unit")}, Over: tag("over"), Choices: strings.Fields(tag("choices")),
			Optional: option == "omitempty", Tag: member.Tag, index: slices.Concat(section.index, member.Index),
		}
		if err := errors.Join(f.declareKind(member.Type), f.scanTag("range", &f.Min, &f.Max), f.scanTag("step", &f.Step)); err != nil {
			return nil, fmt.Errorf("%v.%s: %w", of, member.Name, err)
		}
		if f.Kind == SectionKind {
			f.Fields, err = declareAll(member.Type, f)
		}
		if err != nil {
			return nil, err
		}
		fields = append(fields, f)
	}
	return fields, nil
}

func (f *Field[T]) declareKind(of reflect.Type) error {
	switch kind := of.Kind(); {
	case len(f.Choices) > 0 && (kind == reflect.String || kind == reflect.Int || kind == reflect.Uint8):
		f.Kind, f.Min, f.Max = ChoiceKind, 0, float64(len(f.Choices)-1)
	case kind == reflect.Float64:
		f.Kind = NumberKind
	case kind == reflect.Int:
		f.Kind, f.Whole, f.Min, f.Max = IntegerKind, true, math.MinInt32, math.MaxInt32
	case kind == reflect.Bool:
		f.Kind, f.Min, f.Max = BooleanKind, 0, 1
	case kind == reflect.String:
		f.Kind = TextKind
	case of == reflect.TypeFor[Curve]():
		f.Kind, f.Over = CurveKind, cmp.Or(f.Over, "s")
	case of == reflect.TypeFor[[]string]():
		f.Kind = TextsKind
	case of == reflect.TypeFor[map[string][]string]():
		f.Kind = TextsMapKind
	case kind == reflect.Struct:
		f.Kind = SectionKind
	default:
		return fmt.Errorf("the type %v is not supported", of)
	}
	return nil
}

// scanTag reads the rising numbers of a tag, if it is there.
func (f *Field[T]) scanTag(name string, into ...*float64) error {
	words := strings.Fields(f.Tag.Get(name))
	for i, word := range words {
		v, err := strconv.ParseFloat(word, 64)
		if err != nil || len(words) != len(into) || math.IsNaN(v) || math.IsInf(v, 0) || i > 0 && v < *into[i-1] {
			return fmt.Errorf(`the %s tag is malformed; write tags like range:"0 10" step:"1"`, name)
		}
		*into[i] = v
	}
	return nil
}

// Within returns the field with another range.
func (f Field[T]) Within(least, most float64) Field[T] {
	f.Min, f.Max = least, most
	return f
}

// Find returns the field with a full key in lower case, or nil. Do not change the result.
func (fs Fields[T]) Find(key string) *Field[T] {
	for i := range fs {
		switch f := &fs[i]; {
		case f.Key == key:
			return f
		case f.Kind == SectionKind && strings.HasPrefix(key, f.Key+"."):
			return f.Fields.Find(key)
		}
	}
	return nil
}

// Values lists the fields with each section replaced by the values in it.
func (fs Fields[T]) Values() (values Fields[T]) {
	for _, f := range fs {
		if f.Kind == SectionKind {
			values = append(values, f.Fields.Values()...)
		} else {
			values = append(values, f)
		}
	}
	return values
}

// Keys lists the fields' full keys.
func (fs Fields[T]) Keys() (keys []string) {
	for _, f := range fs {
		keys = append(keys, f.Key)
	}
	return keys
}

// TextKeys lists the names of the values that are written in quotes, as [tomlfile.Parse] takes them.
func (fs Fields[T]) TextKeys() (names []string) {
	for _, f := range fs.Values() {
		if f.Kind == TextKind || f.Kind == ChoiceKind {
			names = append(names, f.Name)
		}
	}
	return names
}
