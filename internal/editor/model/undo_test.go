package model

import (
	"bytes"
	"flag"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/things"
)

// somewhere draws a cursor on a thing, on a handle, or anywhere.
func somewhere(t *rapid.T, b *Board) Cursor {
	places := []num.Vec{num.V(rapid.Float64Range(-500, 3500).Draw(t, "x"), rapid.Float64Range(-200, 900).Draw(t, "y"))}
	for _, s := range b.Shapes()[:min(6, len(b.Shapes()))] {
		places = append(places, s.Centre())
	}
	for _, h := range b.Handles() {
		places = append(places, h.At)
	}
	return Cursor{rapid.SampledFrom(places).Draw(t, "at"), 9, rapid.Bool().Draw(t, "add"), rapid.Bool().Draw(t, "free")}
}

func edits(b *Board) map[string]func(*rapid.T) {
	return map[string]func(*rapid.T){
		"tool": func(t *rapid.T) {
			b.Tool = rapid.SampledFrom(append(slices.Clone(b.Sort().Kinds), nil, nil)).Draw(t, "kind")
		},
		"click":     func(t *rapid.T) { b.click(somewhere(t, b)) },
		"drag":      func(t *rapid.T) { b.dragBetween(somewhere(t, b), somewhere(t, b)) },
		"nudge":     func(t *rapid.T) { b.Nudge(somewhere(t, b).At) },
		"paste":     func(t *rapid.T) { _ = b.Paste(b.Copy(), somewhere(t, b).At) },
		"move":      func(t *rapid.T) { _ = b.Paste(b.Cut(), somewhere(t, b).At) },
		"lead":      func(*rapid.T) { _ = b.Lead() },
		"duplicate": func(*rapid.T) { _ = b.Duplicate() },
		"delete":    func(*rapid.T) { _ = b.Delete() },
		"flip":      func(*rapid.T) { b.Flip() },
		"mirror":    func(*rapid.T) { _ = b.Mirror() },
		"fill":      func(t *rapid.T) { _ = b.Fill(rapid.Uint64().Draw(t, "seed")) },
		"undo":      func(*rapid.T) { b.File.History().Undo() },
		"rename": func(t *rapid.T) {
			name := rapid.String().Draw(t, "name")
			_ = b.ChangeHeader("rename", func(l *level.Level) { l.Name = name })
		},
	}
}

func TestUndoingAnyEditsRestoresTheFileByteForByte(t *testing.T) {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		must(t, seed.Set("1"))
	}
	for _, text := range []string{course, dish} {
		rapid.Check(t, func(r *rapid.T) {
			b := open(t, text)
			r.Repeat(edits(b))
			edited, steps := b.File.Document().Text(), 0
			if read, err := games.Levels.Parse("edited", edited); err != nil || !sameThings(read.Level(), b.Level()) {
				r.Fatalf("the edited file does not read back (%v):\n%s", err, edited)
			}
			for b.File.History().Undo() {
				steps++
			}
			if got := string(b.File.Document().Text()); got != text || b.File.Dirty() {
				r.Fatalf("undoing left\n%s", got)
			}
			for range steps {
				b.File.History().Redo()
			}
			if got := b.File.Document().Text(); !bytes.Equal(got, edited) {
				r.Fatalf("redoing gave\n%s\nwant\n%s", got, edited)
			}
		})
	}
}

// sameThings compares kind by kind, since a list written inline keeps its own things together.
func sameThings(a, b *level.Level) bool {
	of := func(l *level.Level, kind string) (things []level.Thing) {
		for _, t := range l.Things {
			if t.Line = 0; t.Kind == kind {
				things = append(things, t)
			}
		}
		return things
	}
	return !slices.ContainsFunc(slices.Concat(things.Course.Kinds, things.Dish.Kinds), func(k *level.Kind) bool { return !slices.Equal(of(a, k.Name), of(b, k.Name)) })
}
