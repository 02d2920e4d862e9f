package replay

import (
	"fmt"
	"slices"
	"testing"

	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/tomlfile"
)

func TestARunOnALevelNearTheSizeLimitOpensAgain(t *testing.T) {
	text := []byte("game='infinity-run'\n")
	for i := range level.MaxThings {
		text = fmt.Appendf(text, "[[platform]]\nx=%d.123456789\nwidth=90.123456789012\nheight=140.12345678901\n", 90*i)
	}
	spec := specOf("infinity-run")
	spec.Level = must(games.Levels.Read("large", text))
	if size := len(games.Levels.TOML(spec.Level)); size <= tomlfile.MaxBytes {
		t.Fatalf("written afresh, the level has only %d bytes", size)
	}
	r := Record(spec)
	play(r, "idle", 30)
	data := must(r.Recording().Encode())

	rec := must(Decode(data))
	sameThing := func(a, b level.Thing) bool { return a.X == b.X && a.Width == b.Width && a.Height == b.Height }
	if err := rec.Verify(t.Context()); err != nil || !slices.EqualFunc(rec.Spec.Level.Things, spec.Level.Things, sameThing) {
		t.Errorf("it has %d things, %v", len(rec.Spec.Level.Things), err)
	}
	if seed, result, err := Peek(data); seed != spec.Seed || result != r.Result() || err != nil {
		t.Errorf("a peek gave %v, %v, %v", seed, result, err)
	}
}
