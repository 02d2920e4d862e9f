package tuning

import "tunecade/livetune"

type (
	// A Field describes one tuning value or one section. Its help is the comment on its line of the default preset.
	Field = livetune.Field[Tuning]
	// A Curve is a value that changes over time or levels.
	Curve = livetune.Curve
	// A Point is a corner of a curve.
	Point = livetune.Point
)

// Number is a plain number as a curve of one point.
func Number(v float64) Curve { return livetune.Flat(v) }

// Effect says when a change to a value is felt.
type Effect string

// The values of a declaration's effect tag.
const (
	EffectNow   Effect = "now"
	EffectAhead Effect = "ahead"
	EffectLevel Effect = "level"
)

var effectWords = map[Effect]string{
	EffectNow:   "at once",
	EffectAhead: "on what is made from now on",
	EffectLevel: "at the next level, round or restart",
}

// EffectOf returns a value's effect.
func EffectOf(f Field) Effect { return Effect(f.Tag.Get("effect")) }

// Words completes the phrase "takes effect".
func (e Effect) Words() string { return effectWords[e] }

// Sections lists the sections, one to a mechanic, in the order of declaration. Do not change the result.
func Sections() livetune.Fields[Tuning] { return Format().Sections() }

// Fields lists every value in the order of declaration. Do not change the result.
func Fields() livetune.Fields[Tuning] { return Format().Fields() }

// Lookup finds a value by its key, in any letter case. Its error names the nearest key.
func Lookup(key string) (Field, error) { return Format().Lookup(key) }

// must is for what is compiled in, where a failure is a programmer's mistake.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
