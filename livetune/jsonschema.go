//go:build !js

package livetune

import (
	"reflect"

	"github.com/google/jsonschema-go/jsonschema"

	"tunecade/internal/schema/schemajson"
)

// JSONSchema describes the file that [Open] reads for these defaults: its keys, help, units, ranges, choices
// and defaults. Save it beside the file, and start that with a line like
//
//	#:schema ./tuning.schema.json
//
// Editors based on Taplo then complete keys, show help and underline mistakes. A browser's build leaves it out.
func JSONSchema[T any](defaults T) ([]byte, error) {
	f, err := NewFormat(defaults, Header{})
	if err != nil {
		return nil, err
	}
	return f.JSONSchema()
}

// JSONSchema is the function [JSONSchema] for a format that is already made.
func (f *Format[T]) JSONSchema() ([]byte, error) {
	table := schemajson.Table(f.sections, f.blank.value)
	for _, label := range f.header.Labels {
		table.Properties[label] = &jsonschema.Schema{Type: "string"}
	}
	if f.header.Version != 0 {
		table.Properties["format"] = schemajson.Version(f.header.Version)
	}
	return schemajson.Marshal(reflect.TypeFor[T]().Name(), *table)
}
