// Package schemajson turns the fields of a tagged struct into a JSON Schema, with which a text editor completes keys,
// shows help and underlines mistakes. It is apart from package schema so that only its users link the library.
package schemajson

import (
	"encoding/json"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"tunecade/internal/schema"
)

// Marshal writes a table's schema as a file, in draft 7, which is the newest that Taplo knows.
func Marshal(title string, table jsonschema.Schema) ([]byte, error) {
	table.Schema, table.Title = "http://json-schema.org/draft-07/schema#", title
	text, err := json.MarshalIndent(table, "", "  ")
	return append(text, '\n'), err
}

// Table describes a table that may hold the fields and nothing else. A key that is left out has its value in
// defaults. If that is nil, an optional key is zero and the others are required.
func Table[T any](fields schema.Fields[T], defaults *T) *jsonschema.Schema {
	table := &jsonschema.Schema{
		Type: "object", Properties: map[string]*jsonschema.Schema{},
		AdditionalProperties: &jsonschema.Schema{Not: &jsonschema.Schema{}}, // it is written as false
	}
	for _, f := range fields {
		fallback := defaults
		if defaults == nil && f.Optional {
			fallback = new(T)
		}
		if fallback == nil {
			table.Required = append(table.Required, f.Name)
		}
		value, allowed := describe(f, fallback)
		if fallback != nil && hasValue(f, fallback) {
			value.Default = json.RawMessage(f.Format(fallback)) // these values are spelt alike in TOML and JSON
			allowed += " The default is `" + f.Format(fallback) + "`."
		}
		if f.Help != "" {
			allowed = strings.TrimSuffix(f.Help, ".") + ".\n\n" + strings.TrimSpace(allowed)
		}
		value.Description = strings.TrimSpace(allowed)
		table.Properties[f.Name] = value
	}
	return table
}

// describe says what a field allows, as a schema and in words: an editor shows only the words.
func describe[T any](f schema.Field[T], defaults *T) (value *jsonschema.Schema, words string) {
	texts := &jsonschema.Schema{Type: "array", Items: &jsonschema.Schema{Type: "string"}}
	switch f.Kind {
	case schema.SectionKind:
		return Table(f.Fields, defaults), ""
	case schema.BooleanKind:
		return &jsonschema.Schema{Type: "boolean"}, ""
	case schema.TextKind:
		return &jsonschema.Schema{Type: "string"}, ""
	case schema.DurationKind:
		words = "A time with its unit, such as `\"1.5s\"` or `\"250ms\"`."
		if f.Ranged() { // a schema cannot check the size of what is in a text
			words += " From " + f.Limits() + "."
		}
		return &jsonschema.Schema{Type: "string", Pattern: `^\s*[-+]?(0|((\d+\.?\d*|\.\d+)\s*(h|m|s|ms|us|µs|μs|ns)\s*)+)$`}, words
	case schema.ColourKind:
		return &jsonschema.Schema{Type: "string", Pattern: `^#([0-9a-fA-F]{2}){3,4}$`}, "A colour, as `\"#rrggbb\"` or `\"#rrggbbaa\"`."
	case schema.TextsKind:
		return texts, ""
	case schema.TextsMapKind:
		return &jsonschema.Schema{Type: "object", AdditionalProperties: texts}, ""
	case schema.ChoiceKind:
		return Choice(f.Choices), "One of " + strings.Join(f.Choices, ", ") + "."
	case schema.CurveKind:
		return curve(f.Range), inWords(f.Range) + " It may be a curve: a list of `[" + f.OverName() + ", value]` points, in rising order."
	}
	return number(f.Range), inWords(f.Range)
}

// Choice describes a text that is one of the given words.
func Choice(words []string) *jsonschema.Schema {
	choice := &jsonschema.Schema{Type: "string"}
	for _, word := range words {
		choice.Enum = append(choice.Enum, word)
	}
	return choice
}

// Version describes the key that numbers a file's format.
func Version(newest int) *jsonschema.Schema {
	value := number(schema.Range{Min: 1, Max: float64(newest), Whole: true})
	value.Description = "The version of the file's format."
	return value
}

func number(r schema.Range) *jsonschema.Schema {
	value := &jsonschema.Schema{Type: "number"}
	if r.Whole {
		value.Type = "integer"
	}
	if !r.Endless() {
		value.Minimum, value.Maximum = &r.Min, &r.Max
	}
	return value
}

// curve is one schema of two types. Of a choice between two schemas, an editor could say only that neither fits.
func curve(r schema.Range) *jsonschema.Schema {
	value := number(r)
	value.Type, value.Types = "", []string{"number", "array"}
	value.MinItems, value.MaxItems = new(1), new(schema.MaxPoints)
	value.Items = &jsonschema.Schema{
		Type: "array", MinItems: new(2), MaxItems: new(2),
		ItemsArray: []*jsonschema.Schema{number(schema.OverRange), number(r)},
	}
	return value
}

func inWords(r schema.Range) string {
	switch {
	case !r.Endless():
		return "From " + r.Span() + "."
	case r.Unit != "":
		return "In " + r.Unit + "."
	}
	return ""
}

// hasValue reports whether the field has, in t, a value that a file could give it.
func hasValue[T any](f schema.Field[T], t *T) bool {
	switch f.Kind {
	case schema.SectionKind, schema.TextsMapKind:
		return false
	case schema.TextKind:
		return f.Text(t) != ""
	case schema.NumberKind, schema.IntegerKind, schema.ChoiceKind:
		return f.Check(f.Number(t)) == nil
	}
	_, err := f.Parse(t, f.Format(t))
	return err == nil
}
