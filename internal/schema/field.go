// Package schema describes a tagged struct as the keys of a TOML file. Reading, checking, messages, typed
// text, comparing and editing in place all follow from that one description. The tags:
//
//	toml     the key, or - for none. With ",omitempty", the zero value is written by leaving the key out
//	range    the least and the most that a number, or each value of a [Curve], may be. A duration's is in seconds, or like "0s 1m"
//	unit     what the number counts
//	step     what a slider moves by
//	over     what a curve runs along: s for time, or any other word
//	choices  the words allowed. A string holds the word, and an integer its index
//	help     what the value means
//
// Package livetune hands out these types, so what takes a type of package tomlfile is a function and not a method.
package schema

import (
	"reflect"
	"strings"
)

// Kind is the sort of value that a field holds.
type Kind uint8

// The kinds, and the Go types that have them.
const (
	NumberKind   Kind = iota // float64 or float32
	IntegerKind              // any integer type
	BooleanKind              // bool
	TextKind                 // string
	ChoiceKind               // a string or an integer with a choices tag
	DurationKind             // time.Duration, written like "1.5s". As a number it is in seconds
	ColourKind               // color.NRGBA or color.RGBA, written "#rrggbb" or "#rrggbbaa"
	CurveKind                // [Curve]
	TextsKind                // []string
	TextsMapKind             // map[string][]string: a section of lists under any keys
	SectionKind              // a struct
)

// A Field describes one value, or one section, of a T.
type Field[T any] struct {
	Declaration
	Fields Fields[T] // of a section
}

// A Declaration is what a field's type and tags say. It does most of a Field's work, which is
// then compiled once and not for every T: that matters to the size of a browser's download.
type Declaration struct {
	Key     string // in full: "ship.thrust"
	Section string // "ship"; empty at the top
	Name    string // "thrust"
	Kind    Kind
	Help    string
	Range
	Slider   Range // what a slider spans; see [Field.FitTo]
	Step     float64
	Over     string
	Choices  []string
	Optional bool              // see the omitempty tag
	Fresh    float64           // the number that a new table starts with, where it is not Optional
	Tag      reflect.StructTag // for the tags that a program adds

	index []int // the path to the struct field
}

// Fields is the keys of a table, in the order of declaration.
type Fields[T any] []Field[T]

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
		if f.quoted() {
			names = append(names, f.Name)
		}
	}
	return names
}

func (f Declaration) quoted() bool {
	return f.Kind == TextKind || f.Kind == ChoiceKind || f.Kind == DurationKind || f.Kind == ColourKind
}
