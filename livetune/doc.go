// Package livetune keeps a struct of tuning values and a TOML file in step while a program runs.
// It needs no display; package [tunecade/livetune/panel] adds sliders over an Ebitengine game.
//
// [Open] reads the file, [Live.Update] takes in what a text editor has saved, and [Live.Value] gives the
// values. Edits such as [Live.Set] can be undone, and [Live.Save] changes only their bytes, so comments stay.
// A mistake in the file is reported with its line and some advice, and the last good values stay in force.
//
// # Fields
//
//	Go type                    In the file
//	float64, float32           0.5
//	int, uint8 and the like    3
//	bool                       true
//	string                     "text"
//	[]string                   ["one", "two"]
//	time.Duration              "1.5s"
//	color.NRGBA, color.RGBA    "#ff8000" or, with its opacity, "#ff800080"
//	Curve                      [[0, 300], [60, 500]], or one number
//	a struct                   a [section], to any depth
//
// A color.RGBA is premultiplied by its alpha, as package color requires; the file's colours never are.
//
// # Tags
//
// All are optional.
//
//	toml:"thrust"          the key, which is otherwise the field's name in lower case; "-" leaves the field out
//	range:"0 900"          the least and the most; for a duration, like "0s 1m"
//	step:"10"              what a slider moves by
//	unit:"px/s²"           what the number counts
//	help:"Engine's push"   what the value means; it is the comment in a new file
//	choices:"easy hard"    the words allowed: a string holds the word, and an integer its index
//	over:"level"           what a curve runs along, if not seconds
//
// A number with no range may be anything that its type holds, and its slider is fitted to its default.
//
// # In a browser
//
// The path is a key in the site's localStorage, which is looked at five times a second for a save from
// another tab. Where storage is blocked, [Open] gives the defaults, and [Live.Problem] and [Live.Save] say why.
package livetune

import (
	"tunecade/internal/livefile"
	"tunecade/internal/schema"
	"tunecade/internal/tomlfile"
)

type (
	// A Field is the [Declaration] of one value or section of a T. Its methods, such as Number, Colour and
	// Format, read it from a T. Others, such as Parse, make a copy of a T in which it differs.
	Field[T any] = schema.Field[T]
	// A Declaration is what a field's type and tags say: its Key, Kind, Help, [Range], Slider, Step and Choices.
	Declaration = schema.Declaration
	// Fields is a list of fields in the order of declaration. Find looks one up by its key.
	Fields[T any] = schema.Fields[T]
	// A Range is the numbers from Min to Max.
	Range = schema.Range
	// Kind is the sort of value that a [Field] holds.
	Kind = schema.Kind

	// A Curve is a value that changes over time or levels: linear between its points,
	// and flat beyond its ends. At(x) gives its value.
	Curve = schema.Curve
	// A Point is a corner of a [Curve]. Each X must be greater than the one before.
	Point = schema.Point

	// A History is the Undo and Redo of one or more open files. The edits between
	// BeginDrag and EndDrag are one step. Its zero value is ready.
	History = livefile.History
	// A File is the side of a [Live] that knows nothing of its values; see [Live.File].
	File = livefile.File

	// A Problem is one thing wrong with a file, and its line.
	Problem = tomlfile.Problem
	// Problems is the error of a file that is refused: all that is wrong with it.
	Problems = tomlfile.Problems
)

// The kinds of [Field].
const (
	NumberKind   = schema.NumberKind
	IntegerKind  = schema.IntegerKind
	BooleanKind  = schema.BooleanKind
	TextKind     = schema.TextKind
	ChoiceKind   = schema.ChoiceKind
	DurationKind = schema.DurationKind
	ColourKind   = schema.ColourKind
	CurveKind    = schema.CurveKind
	TextsKind    = schema.TextsKind
	SectionKind  = schema.SectionKind
)

// ErrClash is why [Live.Save] waits for [Live.Resolve].
var ErrClash = livefile.ErrClash

// Flat is a plain number as a curve of one point.
func Flat(v float64) Curve { return schema.Flat(v) }
