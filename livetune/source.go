package livetune

import (
	"maps"
	"slices"

	"tunecade/internal/schema"
	"tunecade/internal/tomlfile"
)

// A Source is a file as it was read: its values, and its text. It never changes.
type Source[T any] struct {
	format *Format[T]
	value  *T
	doc    *tomlfile.Document
}

// Read reads a file's text strictly, over the defaults. Its error holds [Problems], which call the file by the given name.
func (f *Format[T]) Read(name string, data []byte) (*Source[T], error) {
	return f.read(name, data, false)
}

func (f *Format[T]) read(name string, data []byte, mayBeKeyless bool) (*Source[T], error) {
	h, foreign := f.header, slices.Sorted(maps.Keys(f.header.Foreign))
	doc, err := tomlfile.Parse(name, data, slices.Concat(h.Labels, foreign, f.fields.TextKeys())...)
	if mayBeKeyless && tomlfile.Keyless(err) {
		err = nil
	}
	if err == nil && h.Version != 0 {
		err = schema.CheckVersion(doc, "format", h.Version, h.Program)
	}
	if err != nil {
		return nil, err
	}
	for _, key := range foreign {
		if n := doc.Root.Get(key); n != nil {
			return nil, Problems{{File: name, Line: doc.Line(n), Message: h.Foreign[key]}}
		}
	}
	for _, key := range h.Labels {
		if n := doc.Root.Get(key); n != nil {
			_, err := schema.ReadText(n)
			doc.Check(n, key, err)
		}
	}
	value := f.Defaults()
	schema.Read(f.sections, doc, doc.Root, value, h.keys()...)
	if err := doc.Err(); err != nil {
		return nil, err
	}
	return &Source[T]{f, value, doc}, nil
}

// Value is the defaults, overridden by the file. Do not change it.
func (s *Source[T]) Value() *T { return s.value }

// Label is the text of one of the [Header]'s labels. It is empty if the file has none.
func (s *Source[T]) Label(key string) (text string) {
	if n := s.doc.Root.Get(key); n != nil {
		text, _ = n.Value.(string)
	}
	return text
}

// Text returns the file edited to hold the values of t. Only the bytes
// of the values that differ change, and a new key goes in its section.
func (s *Source[T]) Text(t *T) []byte {
	edit := s.doc.Edit()
	schema.Edit(s.format.sections, edit, s.doc.Root, s.value, t)
	return edit.Bytes()
}

// relabelled returns the source with other text for a label, if it has that label.
func (s *Source[T]) relabelled(key, text string) *Source[T] {
	edit := s.doc.Edit()
	if n := s.doc.Root.Get(key); n != nil {
		edit.Replace(n, tomlfile.Encode(text))
	}
	if changed, err := s.format.Read(s.doc.Name, edit.Bytes()); err == nil {
		return changed
	}
	return s // it was at the limit of a file's size
}
