package schema

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"tunecade/internal/tomlfile"
)

// Read reads a table into t, and leaves its problems in doc. A bad value changes nothing.
// others are the table's keys that the caller reads itself.
func Read[T any](fs Fields[T], doc *tomlfile.Document, table *tomlfile.Node, t *T, others ...string) {
	for _, n := range table.Items {
		ReadKey(fs, doc, table, n, t, others...)
	}
}

// ReadKey is [Read] for one of the table's items.
func ReadKey[T any](fs Fields[T], doc *tomlfile.Document, table, n *tomlfile.Node, t *T, others ...string) {
	if !slices.Contains(others, n.Key) {
		reader[T]{fs, doc, table, t, others}.read(n.Key, n)
	}
}

type reader[T any] struct {
	fields Fields[T]
	doc    *tomlfile.Document
	table  *tomlfile.Node
	into   *T
	others []string
}

// read reads n, whose full key is given. At the top, that may be written whole in quotes, as in "ship.thrust" = 900.
func (r reader[T]) read(key string, n *tomlfile.Node) {
	switch f := r.fields.Find(key); {
	case f == nil, n.Key != f.Name && (n.Key != key || f.Kind == SectionKind):
		r.unknown(key, n)
	case (f.Kind == SectionKind || f.Kind == TextsMapKind) && n.Kind != tomlfile.Table:
		r.doc.Report(n, "%s must be a section, written [%[1]s], not %v", key, n)
	case f.Kind == SectionKind:
		for _, item := range n.Items {
			r.read(key+"."+item.Key, item)
		}
	case f.Kind == TextsMapKind:
		lists := map[string][]string{}
		for _, item := range n.Items {
			if texts, err := readTexts(item); r.doc.Check(item, key+"."+item.Key, err) {
				lists[item.Key] = texts
			}
		}
		f.in(r.into).Set(reflect.ValueOf(lists))
	case key != n.Key && r.table.Get(key) != nil:
		lines := []*tomlfile.Node{n, r.table.Get(key)}
		slices.SortFunc(lines, func(a, b *tomlfile.Node) int { return r.doc.Line(a) - r.doc.Line(b) })
		r.doc.Report(lines[1], "%q is given twice: it is also on line %d. Keep one of them", key, r.doc.Line(lines[0]))
	default:
		fault, err := f.read(n, f.in(r.into))
		r.doc.Check(fault, key, err)
	}
}

// unknown reports a key that no field has, with the likeliest cause.
func (r reader[T]) unknown(key string, n *tomlfile.Node) {
	inSection, meant := key != n.Key, r.fields.Find(n.Key)
	switch {
	case inSection && (slices.Contains(r.others, n.Key) || meant != nil && meant.Section == "" && meant.Kind != SectionKind):
		r.doc.Report(n, "unknown key %q; %s belongs at the top of the file, before any [section]", key, n.Key)
	case inSection && meant != nil && meant.Kind == SectionKind && n.Kind == tomlfile.Table:
		r.doc.Report(n, "unknown key %q; the values of %s belong under their own heading, [%[2]s]", key, n.Key)
	case inSection && meant != nil && meant.Section != "":
		r.doc.Report(n, "unknown key %q; write it as %s, without the quotes, under [%s]", key, meant.Name, meant.Section)
	default:
		r.doc.Unknown(n, key, func() []string {
			if strings.Contains(key, ".") {
				return r.fields.Values().Keys()
			}
			if n.Kind == tomlfile.Table {
				return r.fields.Keys()
			}
			return slices.Concat(r.others, r.fields.Values().Keys())
		})
	}
}

// Require reports each field that is not optional and that a table, called noun, lacks.
func Require[T any](fs Fields[T], doc *tomlfile.Document, table *tomlfile.Node, noun string) {
	for i := range fs {
		if f := &fs[i]; !f.Optional && table.Get(f.Name) == nil {
			doc.Missing(table, "this %s needs a line such as %s = %s", noun, f.Name, f.Format(fs.New()))
		}
	}
}

// New returns a T in which each field has its Fresh number.
func (fs Fields[T]) New() *T {
	t := new(T)
	for _, f := range fs {
		if f.Fresh != 0 {
			f.SetNumber(t, f.Fresh)
		}
	}
	return t
}

// Parse returns a copy of t in which the field has a typed value, written as in TOML but with
// no need of quotes, or says why that is not allowed. Typing nothing gives an optional field its zero.
func (f Field[T]) Parse(t *T, text string) (*T, error) {
	switch bare := strings.TrimSpace(text); {
	case f.Optional && bare == "":
		return f.Copy(t, new(T)), nil
	case f.quoted() && strings.IndexAny(bare, `"'`) != 0:
		text = tomlfile.Encode(bare)
	}
	n, err := tomlfile.ParseValue(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.Key, err)
	}
	changed := *t
	if _, err := f.read(n, f.in(&changed)); err != nil {
		return nil, fmt.Errorf("%s %w", f.Key, err)
	}
	return &changed, nil
}

// Take is [Field.Copy] for a value from a program, which may be one that no file could hold.
func (f Field[T]) Take(t, from *T) (*T, error) {
	if f.Kind == NumberKind { // the usual case, which need not be written out and parsed
		number, changed := f.Number(from), *t
		if f.Check(number) == nil && !math.IsInf(number, 0) {
			f.SetNumber(&changed, number+0) // adding 0 drops the sign of -0
			return &changed, nil
		}
	}
	changed, err := f.Parse(t, f.Format(from))
	switch {
	case err != nil || !f.Differs(changed, from):
		return changed, err
	case f.Kind == ColourKind:
		return nil, fmt.Errorf("%s has a channel above its alpha, which color.RGBA does not allow; use color.NRGBA", f.Key)
	}
	return nil, fmt.Errorf("%s cannot be exactly %s in a file", f.Key, f.Format(from))
}

// read checks a value and stores it in v. Its error reads on from the key, and comes with the part at fault.
func (f *Declaration) read(n *tomlfile.Node, v reflect.Value) (fault *tomlfile.Node, err error) {
	switch f.Kind {
	case BooleanKind:
		if _, ok := n.Value.(bool); !ok {
			return n, fmt.Errorf("must be true or false, not %v", n)
		}
		return n, store(v, n.Value, nil)
	case TextKind:
		text, err := ReadText(n)
		return n, store(v, text, err)
	case IntegerKind:
		whole, err := f.readInteger(n)
		return n, store(v, whole, err)
	case DurationKind:
		span, err := f.readDuration(n)
		return n, store(v, span, err)
	case ColourKind:
		colour, err := readColour(n)
		if err == nil {
			setColour(v, colour)
		}
		return n, err
	case TextsKind:
		texts, err := readTexts(n)
		return n, store(v, texts, err)
	case CurveKind:
		curve, fault, err := f.readCurve(n)
		return fault, store(v, curve, err)
	}
	number, err := ReadNumber(f.Range, n)
	if f.Kind == ChoiceKind {
		number, err = f.readChoice(n)
	}
	if err == nil {
		f.setNumber(v, number)
	}
	return n, err
}

// store puts a value in v unless it comes with an error, which it passes on.
func store(v reflect.Value, value any, err error) error {
	if err == nil {
		v.Set(reflect.ValueOf(value).Convert(v.Type()))
	}
	return err
}

// readInteger goes by the digits where there are more than a float64 holds.
func (f *Declaration) readInteger(n *tomlfile.Node) (int64, error) {
	const exact = 1 << 53
	v, err := ReadNumber(f.Range, n)
	if err != nil || math.Abs(v) < exact {
		return int64(v), err
	}
	whole, err := strconv.ParseInt(n.String(), 0, 64)
	if err != nil {
		return 0, fmt.Errorf("must be written out in digits, and fit in 64 bits, unlike %v", n)
	}
	return whole, nil
}

func (f *Declaration) readDuration(n *tomlfile.Node) (time.Duration, error) {
	text, _ := n.Value.(string)
	span, err := time.ParseDuration(strings.Join(strings.Fields(text), ""))
	switch {
	case err != nil:
		return 0, fmt.Errorf(`must be a time with its unit, as in "1.5s", "250ms" or "2m", not %v`, n)
	case f.Check(span.Seconds()) != nil:
		return 0, fmt.Errorf("must be a time from %s, not %v", f.Limits(), span)
	}
	return span, nil
}

// readChoice returns the index of a word, whatever its letter case.
func (f *Declaration) readChoice(n *tomlfile.Node) (float64, error) {
	text, _ := n.Value.(string)
	i := slices.IndexFunc(f.Choices, func(word string) bool { return strings.EqualFold(word, text) })
	if i < 0 {
		return 0, fmt.Errorf("must be one of %s, not %v", strings.Trim(tomlfile.Encode(f.Choices), "[]"), n)
	}
	return float64(i), nil
}

// ReadText returns a node's text, if it is one. Its error reads on from the key.
func ReadText(n *tomlfile.Node) (string, error) {
	text, ok := n.Value.(string)
	if !ok {
		return "", fmt.Errorf("must be text in quotes, not %v", n)
	}
	return text, nil
}

func readTexts(list *tomlfile.Node) (texts []string, err error) {
	if list.Kind != tomlfile.List {
		return nil, errors.New(`must be a list, as in ["one", "two"]`)
	}
	for _, item := range list.Items {
		text, err := ReadText(item)
		if err != nil {
			return nil, err
		}
		texts = append(texts, text)
	}
	return texts, nil
}

// CheckVersion checks the key that numbers a file's format, if the file has it.
// It returns an error only for a format that is newer than the program reads.
func CheckVersion(doc *tomlfile.Document, key string, newest int, program string) error {
	n := doc.Root.Get(key)
	if n == nil {
		return nil
	}
	version, err := ReadNumber(Range{Min: 1, Max: float64(newest), Whole: true}, n)
	if version > float64(newest) {
		return doc.Newer(n, "%s %v is newer than this version of %s reads (%[1]s %[4]d); update %[3]s", key, n, program, newest)
	}
	doc.Check(n, key, err)
	return nil
}
