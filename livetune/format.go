package livetune

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"tunecade/internal/schema"
	"tunecade/internal/tomlfile"
)

// A Format is a kind of file: the fields of a T, and their defaults. It reads and writes text and
// touches no file, so it also suits tools and release builds. It is safe on any goroutine.
type Format[T any] struct {
	header   Header
	sections Fields[T]
	fields   Fields[T]
	blank    *Source[T] // the defaults, as a new file would have them
}

// A Header describes the keys at the top of a file that are not values. Most programs need none.
type Header struct {
	// Version, unless it is 0, is the newest that a key called format may name.
	Version int
	// Program is what to update when a file is newer than that.
	Program string
	// Labels are the keys of text about the file, such as "name"; see [Source.Label].
	Labels []string
	// Foreign holds the keys that mark some other kind of file, each with what to tell the user.
	Foreign map[string]string
}

func (h Header) keys() []string {
	if h.Version == 0 {
		return h.Labels
	}
	return append([]string{"format"}, h.Labels...)
}

// NewFormat describes T, with a copy of the given defaults. Its error names a field
// of an unsupported type, with a malformed tag, or whose default is not allowed.
func NewFormat[T any](defaults T, h Header) (*Format[T], error) {
	f, err := declare[T](h)
	if err != nil {
		return nil, err
	}
	if err := f.setDefaults(&defaults, nil); err != nil {
		return nil, err
	}
	f.blank, err = f.Read("the defaults", f.TOML(f.blank.value))
	if err != nil {
		return nil, err
	}
	return f, nil
}

// ParseFormat is [NewFormat] with the defaults in the text of a file, which is usually embedded. What that leaves
// out is zero. The comment beside a key, or else above it, is the key's help. A new file starts as a copy of the text.
func ParseFormat[T any](defaults []byte, h Header) (*Format[T], error) {
	f, err := declare[T](h)
	if err != nil {
		return nil, err
	}
	f.blank, err = f.Read("the defaults", defaults)
	if err != nil {
		return nil, err
	}
	if err := f.setDefaults(f.blank.value, f.blank.doc); err != nil {
		return nil, err
	}
	return f, nil
}

func declare[T any](h Header) (*Format[T], error) {
	sections, err := schema.Of[T]()
	if err != nil {
		return nil, fmt.Errorf("livetune: %w", err)
	}
	fields := sections.Values()
	if len(fields) == 0 {
		return nil, errors.New("livetune: the struct has no exported fields")
	}
	if i := slices.IndexFunc(fields, func(f Field[T]) bool { return f.Kind == schema.TextsMapKind }); i >= 0 {
		return nil, fmt.Errorf("livetune: %s: a map is not supported; use a struct", fields[i].Key)
	}
	return &Format[T]{h, sections, fields, &Source[T]{value: new(T)}}, nil
}

// setDefaults checks and copies the defaults, and completes the fields from them and from any file that they came in.
func (f *Format[T]) setDefaults(defaults *T, doc *tomlfile.Document) error {
	complete(f.sections, defaults, doc)
	f.fields = f.sections.Values()
	checked, err := take(f.fields, defaults, defaults)
	if err != nil {
		return fmt.Errorf("livetune: the default of %w", err)
	}
	f.blank.value = checked
	return nil
}

func complete[T any](fields Fields[T], defaults *T, doc *tomlfile.Document) {
	for i, f := range fields {
		f.Optional = false // a key that is left out means the default, not zero
		if doc != nil {
			f.Help = cmp.Or(doc.Help(doc.Root.Get(strings.Split(f.Key, ".")...)), f.Help)
		}
		complete(f.Fields, defaults, doc)
		fields[i] = f.FitTo(defaults)
	}
}

// take returns t with checked copies of the values that the fields have in from.
func take[T any](fields Fields[T], t, from *T) (*T, error) {
	for _, f := range fields {
		changed, err := f.Take(t, from)
		if err != nil {
			return nil, err
		}
		t = changed
	}
	return t, nil
}

// Sections lists the struct's own fields. A section holds its fields in turn. Do not change the result.
func (f *Format[T]) Sections() Fields[T] { return f.sections }

// Fields lists every value, whatever its section. Do not change the result.
func (f *Format[T]) Fields() Fields[T] { return f.fields }

// Defaults returns the default values, in a copy that shares nothing.
func (f *Format[T]) Defaults() *T {
	t := new(*f.blank.value)
	for _, field := range f.fields {
		if field.Kind == CurveKind || field.Kind == TextsKind {
			t = field.Copy(t, t)
		}
	}
	return t
}

// Lookup finds a value by its key, in any letter case. Its error names the nearest key.
func (f *Format[T]) Lookup(key string) (Field[T], error) {
	if field := f.fields.Find(strings.ToLower(key)); field != nil {
		return *field, nil
	}
	if slices.Contains(f.header.keys(), strings.ToLower(key)) {
		return Field[T]{}, fmt.Errorf("%q is not a tuning value; change it at the top of the file", key)
	}
	return Field[T]{}, tomlfile.UnknownKey(key, f.fields.Keys())
}

// With returns a copy of t changed by assignments such as "ship.thrust=450". A value is written as in the
// file, but needs no quotes. A later assignment overrides an earlier. The error names each that is refused.
func (f *Format[T]) With(t *T, assignments ...string) (*T, error) {
	var refused []error
	changed := new(*t)
	for _, assignment := range assignments {
		if next, err := f.assign(changed, assignment); err != nil {
			refused = append(refused, err)
		} else {
			changed = next
		}
	}
	if refused != nil {
		return nil, errors.Join(refused...)
	}
	return changed, nil
}

func (f *Format[T]) assign(t *T, assignment string) (*T, error) {
	field, text, err := f.split(assignment)
	if err != nil {
		return nil, err
	}
	return field.Parse(t, text)
}

// split returns the field that an assignment names, and the text of its value.
func (f *Format[T]) split(assignment string) (Field[T], string, error) {
	key, text, ok := strings.Cut(assignment, "=")
	key = strings.Trim(strings.TrimSpace(key), `"'`)
	if first := f.fields[0]; !ok || key == "" {
		return Field[T]{}, "", fmt.Errorf("%.80q must be KEY=VALUE, as in %s=%s", assignment, first.Key, first.Format(f.blank.value))
	}
	field, err := f.Lookup(key)
	return field, text, err
}

// TOML writes every value of t as a new file, with its help, range and unit as a comment.
func (f *Format[T]) TOML(t *T) []byte {
	var text []byte
	if f.header.Version != 0 {
		text = fmt.Appendf(nil, "format = %d\n", f.header.Version)
	}
	return bytes.TrimLeft(f.sections.Append(text, t, comment), "\n")
}

func comment[T any](f Field[T]) string {
	if f.Help == "" || f.Limits() == "" {
		return f.Help + f.Limits()
	}
	return f.Help + " (" + f.Limits() + ")"
}
