package schema

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Of describes the struct T. Its error names a field of an unsupported type or with a malformed tag.
func Of[T any]() (Fields[T], error) {
	of := reflect.TypeFor[T]()
	if of.Kind() != reflect.Struct {
		return nil, fmt.Errorf("the values must be a struct, not %v", of)
	}
	return declareAll[T](of, Declaration{})
}

// MustOf is [Of] for a struct whose faults are the programmer's.
func MustOf[T any]() Fields[T] {
	fields, err := Of[T]()
	if err != nil {
		panic(err)
	}
	return fields
}

func declareAll[T any](of reflect.Type, section Declaration) (fields Fields[T], err error) {
	for member := range of.Fields() {
		declared, err := declareMember[T](member, section)
		if err != nil {
			return nil, err
		}
		for _, f := range declared {
			if fields.Find(f.Key) != nil {
				return nil, fmt.Errorf("%s: the key %q is declared twice", member.Name, f.Key)
			}
			fields = append(fields, f)
		}
	}
	return fields, nil
}

// declareMember describes one member of a struct. The fields of an embedded struct count as the outer one's own.
func declareMember[T any](member reflect.StructField, section Declaration) (fields Fields[T], err error) {
	name, _, _ := strings.Cut(member.Tag.Get("toml"), ",")
	section.index = slices.Concat(section.index, member.Index)
	promoted := member.Anonymous && name == "" && member.Type.Kind() == reflect.Struct
	switch {
	case promoted:
		return declareAll[T](member.Type, section)
	case name == "-", !member.IsExported() && name == "":
		return nil, nil
	}
	var f Field[T]
	if err := f.declare(member, section); err != nil {
		return nil, fmt.Errorf("%s: %w", member.Name, err)
	}
	if f.Kind == SectionKind {
		f.Fields, err = declareAll[T](member.Type, f.Declaration)
	}
	switch {
	case err != nil:
		return nil, fmt.Errorf("%s.%w", member.Name, err)
	case f.Kind == SectionKind && len(f.Fields) == 0:
		return nil, fmt.Errorf("%s: %w", member.Name, unsupported(member.Type))
	}
	return Fields[T]{f}, nil
}

// declare fills in the declaration. The section's index already leads to the member.
func (f *Declaration) declare(member reflect.StructField, section Declaration) error {
	if !member.IsExported() {
		return errors.New("the field has a toml tag, but is not exported")
	}
	tag := member.Tag.Get
	name, option, _ := strings.Cut(tag("toml"), ",")
	name = strings.ToLower(cmp.Or(name, member.Name))
	*f = Declaration{
		Key: strings.TrimPrefix(section.Key+"."+name, "."), Section: section.Key, Name: name, Help: tag("help"),
		Range: Range{Min: -math.MaxFloat64, Max: math.MaxFloat64, Unit: tag("unit")}, Over: tag("over"), Choices: strings.Fields(tag("choices")),
		Optional: option == "omitempty", Tag: member.Tag, index: section.index,
	}
	return cmp.Or(f.declareKind(member.Type), f.declareTags())
}

func (f *Declaration) declareKind(of reflect.Type) error {
	switch kind, zero := of.Kind(), reflect.Zero(of); {
	case len(f.Choices) > 0 && (kind == reflect.String || zero.CanInt() || zero.CanUint()):
		f.Kind, f.Min, f.Max = ChoiceKind, 0, float64(len(f.Choices)-1)
	case of == reflect.TypeFor[time.Duration]():
		longest := time.Duration(math.MaxInt64).Seconds()
		f.Kind, f.Min, f.Max = DurationKind, -longest, longest
	case kind == reflect.Float64:
		f.Kind = NumberKind
	case kind == reflect.Float32:
		f.Kind, f.Min, f.Max = NumberKind, -math.MaxFloat32, math.MaxFloat32
	case zero.CanInt():
		most := int64(math.MaxInt64) >> (64 - of.Bits())
		f.Kind, f.Whole, f.Min, f.Max = IntegerKind, true, float64(-most-1), float64(most)
	case zero.CanUint():
		most := uint64(math.MaxUint64) >> (64 - of.Bits())
		f.Kind, f.Whole, f.Min, f.Max = IntegerKind, true, 0, float64(min(most, math.MaxInt64)) // TOML has no more
	case kind == reflect.Bool:
		f.Kind, f.Min, f.Max = BooleanKind, 0, 1
	case kind == reflect.String:
		f.Kind = TextKind
	case of == reflect.TypeFor[color.NRGBA](), of == reflect.TypeFor[color.RGBA]():
		f.Kind = ColourKind
	case of == reflect.TypeFor[Curve]():
		f.Kind, f.Over = CurveKind, cmp.Or(f.Over, "s")
	case of == reflect.TypeFor[[]string]():
		f.Kind = TextsKind
	case of == reflect.TypeFor[map[string][]string]():
		f.Kind = TextsMapKind
	case kind == reflect.Struct:
		f.Kind = SectionKind
	default:
		return unsupported(of)
	}
	return nil
}

func unsupported(of reflect.Type) error {
	return fmt.Errorf(`the type %v is not supported; toml:"-" leaves a field out`, of)
}

var (
	// wellFormed is the convention of struct tags. Package reflect ignores whatever follows a slip in one.
	wellFormed = regexp.MustCompile(`^( *[\w.-]+:"(\\.|[^"\\])*")* *$`)
	bareKey    = regexp.MustCompile(`^[\w-]+$`)
)

func (f *Declaration) declareTags() error {
	_, hasChoices := f.Tag.Lookup("choices")
	switch {
	case !wellFormed.MatchString(string(f.Tag)):
		return errors.New(`the tags are malformed; write them like toml:"speed" range:"0 10"`)
	case !bareKey.MatchString(f.Name):
		return fmt.Errorf("the key %q needs a toml tag of only a to z, digits, _ and -", f.Name)
	case hasChoices && f.Kind != ChoiceKind:
		return errors.New(`the choices tag is for a string or an integer, and lists words, like choices:"easy hard"`)
	}
	held := f.Range
	if err := cmp.Or(f.scanTag("range", &f.Min, &f.Max), f.scanTag("step", &f.Step)); err != nil {
		return err
	}
	if held.Check(f.Min) != nil || held.Check(f.Max) != nil {
		return errors.New("the range tag has an end that the field's type cannot hold")
	}
	return nil
}

// scanTag reads the rising numbers of a tag, if it is there.
func (f *Declaration) scanTag(name string, into ...*float64) error {
	text, tagged := f.Tag.Lookup(name)
	words, malformed := strings.Fields(text), fmt.Errorf(`the %s tag is malformed; write tags like range:"0 10" step:"1"`, name)
	switch {
	case !tagged:
		return nil
	case !f.Slides():
		return fmt.Errorf("the %s tag is only for a number, a duration or a curve", name)
	case len(words) != len(into):
		return malformed
	}
	for i, word := range words {
		v, err := strconv.ParseFloat(word, 64)
		if span, notSpan := time.ParseDuration(word); notSpan == nil && f.Kind == DurationKind {
			v, err = span.Seconds(), nil
		}
		if err != nil || math.IsNaN(v) || math.IsInf(v, 0) || i > 0 && v < *into[i-1] || name == "step" && v <= 0 {
			return malformed
		}
		*into[i] = v
	}
	return nil
}
