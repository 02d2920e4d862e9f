// Package schemafile makes the JSON Schemas of presets and levels, and ties a saved file to one for text editors.
// The schema lies beside the file, and a #:schema line names it, so the pair needs no network and can be moved.
package schemafile

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
)

// ownLine matches, as its group, a line of ours among the comments that open a file. A user's own line is left alone.
var ownLine = regexp.MustCompile(`\A\x{feff}?(?:[ \t]*(?:#.*)?\r?\n)*?(#:schema \./tunecade-(\w+)\.schema\.json\r?\n)`)

// FileName is what the schema with a name is called in a folder.
func FileName(name string) string { return "tunecade-" + name + ".schema.json" }

// Linked reports whether a file points at one of our schemas.
func Linked(text []byte) bool { return ownLine.Match(text) }

// Link puts the named schema beside path, and returns text with a line that points at it. Where no schema
// can be kept, it returns text without the line.
func Link(path, name string, text []byte) []byte {
	if !provide(filepath.Dir(path), name) {
		return Unlink(text)
	}
	if at := ownLine.FindSubmatchIndex(text); at != nil {
		return slices.Concat(text[:at[4]], []byte(name), text[at[5]:])
	}
	return fmt.Appendf(nil, "#:schema ./%s\n%s", FileName(name), text)
}

// Accompany puts beside path the schema that its text already points at, if that is one of ours.
func Accompany(path string, text []byte) {
	if line := ownLine.FindSubmatch(text); line != nil {
		provide(filepath.Dir(path), string(line[2]))
	}
}

// Unlink returns text without our line, for a file that travels alone.
func Unlink(text []byte) []byte {
	if at := ownLine.FindSubmatchIndex(text); at != nil {
		return slices.Concat(text[:at[2]], text[at[3]:])
	}
	return text
}
