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
func somewhere(t *rapid.T, ws *Workspace) Cursor {
	places := []num.Vec{num.V(rapid.Float64Range(-500, 3500).Draw(t, "x"), rapid.Float64Range(-200, 900).Draw(t, "y"))}
	for _, s := range ws.Shapes()[:min(6, len(ws.Shapes()))] {
		places = append(places, s.Centre())
	}
	for _, h := range ws.Handles() {
		places = append(places, h.At)
	}
	return Cursor{rapid.SampledFrom(places).Draw(t, "at"), 9, rapid.Bool().Draw(t, "add"), rapid.Bool().Draw(t, "free")}
}

var strokesOf = map[string][]Stroke{"platform": {Slab}, "spark": {Trail}, "cell": {Scatter, Erase}, "rock": {Wall}, "current": {Flow}}

func edits(ws *Workspace) map[string]func(*rapid.T) {
	return map[string]func(*rapid.T){
		"tool": func(t *rapid.T) {
			ws.Tool = rapid.SampledFrom(append(slices.Clone(ws.Sort().Kinds), nil, nil)).Draw(t, "kind")
			ws.Stroke = One
			if ws.Tool != nil {
				ws.Stroke = rapid.SampledFrom(append([]Stroke{One}, strokesOf[ws.Tool.Name]...)).Draw(t, "stroke")
			}
			ws.Trail.Along, ws.Brush.Gap = rapid.IntRange(0, 3).Draw(t, "along"), 100
		},
		"retitle": func(t *rapid.T) {
			_ = ws.Set(level.Optional("text"), &level.Thing{Text: rapid.String().Draw(t, "text")})
		},
		"click":     func(t *rapid.T) { ws.click(somewhere(t, ws)) },
		"drag":      func(t *rapid.T) { ws.dragBetween(somewhere(t, ws), somewhere(t, ws)) },
		"nudge":     func(t *rapid.T) { ws.Nudge(somewhere(t, ws).At) },
		"paste":     func(t *rapid.T) { _ = ws.Paste(ws.Copy(), somewhere(t, ws).At) },
		"move":      func(t *rapid.T) { _ = ws.Paste(ws.Cut(), somewhere(t, ws).At) },
		"lead":      func(*rapid.T) { _ = ws.Lead() },
		"duplicate": func(*rapid.T) { _ = ws.Duplicate() },
		"delete":    func(*rapid.T) { _ = ws.Delete() },
		"flip":      func(*rapid.T) { ws.Flip() },
		"mirror":    func(*rapid.T) { _ = ws.Mirror() },
		"fill":      func(t *rapid.T) { _ = ws.Fill(rapid.Uint64().Draw(t, "seed")) },
		"undo":      func(*rapid.T) { ws.File.History().Undo() },
		"rename": func(t *rapid.T) {
			name := rapid.String().Draw(t, "name")
			_ = ws.ChangeHeader("rename", func(l *level.Level) { l.Name = name })
		},
	}
}

func TestUndoingAnyEditsRestoresTheFileByteForByte(t *testing.T) {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		must(t, seed.Set("1"))
	}
	for _, text := range []string{course, dish} {
		rapid.Check(t, func(r *rapid.T) {
			ws := open(t, text)
			r.Repeat(edits(ws))
			edited, steps := ws.File.Document().Text(), 0
			if read, err := games.Levels.Parse("edited", edited); err != nil || !sameThings(read.Level(), ws.Level()) {
				r.Fatalf("the edited file does not read back (%v):\n%s", err, edited)
			}
			for ws.File.History().Undo() {
				steps++
			}
			if got := string(ws.File.Document().Text()); got != text || ws.File.Dirty() {
				r.Fatalf("undoing left\n%s", got)
			}
			for range steps {
				ws.File.History().Redo()
			}
			if got := ws.File.Document().Text(); !bytes.Equal(got, edited) {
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
