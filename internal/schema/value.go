package schema

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"time"

	"tunecade/internal/tomlfile"
)

func (f Field[T]) in(t *T) reflect.Value { return reflect.ValueOf(t).Elem().FieldByIndex(f.index) }

// Number returns the field's value in t. A boolean is 0 or 1, a choice is its index, and a duration is in seconds.
func (f Field[T]) Number(t *T) float64 { return f.number(f.in(t)) }

func (f *Declaration) number(v reflect.Value) float64 {
	switch {
	case f.Kind == DurationKind:
		return time.Duration(v.Int()).Seconds()
	case v.Kind() == reflect.Float32: // as it was written: 0.1, and not 0.10000000149
		number, _ := strconv.ParseFloat(strconv.FormatFloat(v.Float(), 'g', -1, 32), 64)
		return number
	case v.CanFloat():
		return v.Float()
	case v.CanInt():
		return float64(v.Int())
	case v.CanUint():
		return float64(v.Uint())
	case f.Kind == ChoiceKind:
		return float64(slices.Index(f.Choices, v.String()))
	case v.Bool():
		return 1
	}
	return 0
}

// SetNumber is the reverse of [Field.Number]. It does not check the range.
func (f Field[T]) SetNumber(t *T, number float64) { f.setNumber(f.in(t), number) }

func (f *Declaration) setNumber(v reflect.Value, number float64) {
	switch {
	case f.Kind == DurationKind:
		v.SetInt(int64(seconds(number)))
	case v.CanFloat():
		v.SetFloat(number)
	case v.CanInt():
		v.SetInt(int64(number))
	case v.CanUint():
		v.SetUint(uint64(number))
	case f.Kind == ChoiceKind:
		v.SetString(f.Choices[int(number)])
	default:
		v.SetBool(number != 0)
	}
}

func seconds(number float64) time.Duration {
	return time.Duration(math.Round(number * float64(time.Second)))
}

// Text returns the value of a text in t.
func (f Field[T]) Text(t *T) string { return f.in(t).String() }

// SetText sets the value of a text in t.
func (f Field[T]) SetText(t *T, text string) { f.in(t).SetString(text) }

// IsCurve reports whether the field may have more than one point.
func (f Field[T]) IsCurve() bool { return f.Kind == CurveKind }

// Curve returns a copy of the field's value in t. A number is a curve of one point.
func (f Field[T]) Curve(t *T) Curve {
	if f.IsCurve() {
		return slices.Clone(f.in(t).Interface().(Curve))
	}
	return Flat(f.Number(t))
}

// WithCurve returns a copy of t in which a curve or a number has the given value, or says why that is not allowed.
func (f Field[T]) WithCurve(t *T, value Curve) (*T, error) { return f.Parse(t, value.String()) }

// WithNumber is [Field.SetNumber] on a copy of t, or says why the number is not allowed.
func (f Field[T]) WithNumber(t *T, number float64) (*T, error) {
	switch f.Kind {
	case DurationKind:
		return f.Parse(t, strconv.FormatFloat(number, 'f', 9, 64)+"s")
	case BooleanKind, ChoiceKind:
		if err := (Range{Max: f.Max, Whole: true}).Check(number); err != nil {
			return nil, fmt.Errorf("%s %w", f.Key, err)
		}
		changed := *t
		f.SetNumber(&changed, number)
		return &changed, nil
	}
	return f.WithCurve(t, Flat(number))
}

// Copy returns a copy of t in which the field has the value that it has in from. The two share no curve or list.
func (f Field[T]) Copy(t, from *T) *T {
	changed, value := *t, f.in(from)
	if value.Kind() == reflect.Slice {
		value = reflect.AppendSlice(reflect.Zero(value.Type()), value)
	}
	f.in(&changed).Set(value)
	return &changed
}

// Differs reports whether the field has different values in a and b.
func (f Field[T]) Differs(a, b *T) bool {
	switch x, y := f.in(a), f.in(b); f.Kind {
	case CurveKind:
		return !slices.Equal(x.Interface().(Curve), y.Interface().(Curve))
	case TextsKind, TextsMapKind:
		return x.Len()+y.Len() > 0 && !reflect.DeepEqual(x.Interface(), y.Interface())
	case SectionKind:
		return f.Fields.Diff(a, b) != nil
	default:
		return !x.Equal(y)
	}
}

// Diff lists the values that differ between a and b.
func (fs Fields[T]) Diff(a, b *T) (changed Fields[T]) {
	for i := 0; i < len(fs) && a != b; i++ {
		if f := &fs[i]; f.Kind == SectionKind {
			changed = append(changed, f.Fields.Diff(a, b)...)
		} else if f.Differs(a, b) {
			changed = append(changed, *f)
		}
	}
	return changed
}

// Omitted reports whether a fresh file would leave the field out.
func (f Field[T]) Omitted(t *T) bool { return f.Optional && f.in(t).IsZero() }

// Unset reports whether t has a value that only leaving the key out can say: no text, or a zero that is out of range.
func (f Field[T]) Unset(t *T) bool {
	return f.Omitted(t) && (f.Kind == TextKind || f.Check(0) != nil)
}

// Format writes the field's value in t as TOML, which is also how it is shown and typed. It is not for a section.
func (f Field[T]) Format(t *T) string { return f.format(f.in(t)) }

func (f *Declaration) format(v reflect.Value) string {
	switch f.Kind {
	case IntegerKind:
		return fmt.Sprintf("%d", v.Interface()) // in full, which a float64 may not hold
	case DurationKind:
		return tomlfile.Encode(time.Duration(v.Int()).String())
	case ColourKind:
		return tomlfile.Encode(formatColour(colourOf(v)))
	case BooleanKind:
		return tomlfile.Encode(v.Bool())
	case TextKind:
		return tomlfile.Encode(v.String())
	case ChoiceKind:
		if i := f.number(v); f.Check(i) == nil {
			return tomlfile.Encode(f.Choices[int(i)])
		}
		return tomlfile.Encode(fmt.Sprint(v))
	case CurveKind:
		return v.Interface().(Curve).String()
	case TextsKind:
		return tomlfile.Encode(v.Interface().([]string))
	default:
		return tomlfile.FormatNumber(f.number(v))
	}
}
