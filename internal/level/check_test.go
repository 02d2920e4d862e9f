package level_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/tomlfile"
)

const oneCell = "[[cell]]\nx = 1\ny = 2\nradius = 3\n"

func TestCheckSaysWhatParseSays(t *testing.T) {
	text := dish + oneCell + oneCell + "vx = 4\n" + oneCell
	doc := parse(t, text)
	agree := func(other string) bool {
		_, want := games.Levels.Parse("l", []byte(other))
		if got := doc.Check("l", []byte(other)); fmt.Sprint(got) != fmt.Sprint(want) {
			t.Fatalf("got %v, want %v, for\n%.500s", got, want, other)
		}
		return want == nil
	}
	agree("game = 'infinity-run'\n" + oneCell)
	agree(text + strings.Repeat(oneCell, level.MaxThings))
	agree(text + "#" + strings.Repeat(" ", tomlfile.MaxBytes))
	agree(text + "#" + strings.Repeat(",", 2*tomlfile.MaxValues+1))

	r, passed := rand.New(rand.NewPCG(1, 2)), 0
	extra := []string{"x = -1\n", "vy = 5\n", "vy = 1e999\n", "[cell.x]\n", "[[cell]]\n", "cell = []\n", "# note\n", "x =\n", "name = '''\n", "'''\n", oneCell}
	for range 2000 {
		lines := slices.Collect(strings.Lines(text))
		for range 1 + r.IntN(2) {
			at := r.IntN(len(lines))
			lines = slices.Replace(lines, at, at+r.IntN(2), extra[r.IntN(len(extra))])
		}
		if agree(strings.Join(lines, "")) {
			passed++
		}
	}
	if passed < 50 {
		t.Errorf("only %d texts were good", passed)
	}
}

func TestCheckDoesNotReadUnchangedThingsAgain(t *testing.T) {
	doc := parse(t, dish+strings.Repeat(oneCell, 1000))
	text := doc.Change([]int{500}, func(c *level.Thing) { c.X++ }).Text()
	check := testing.AllocsPerRun(1, func() { _ = doc.Check("l", text) })
	whole := testing.AllocsPerRun(1, func() { parse(t, string(text)) })
	if check > whole/3 {
		t.Errorf("a check makes %v allocations, and a whole reading %v", check, whole)
	}
}
