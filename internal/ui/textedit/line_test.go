package textedit

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

// parse reads a line with its caret marked | and, if elsewhere, its anchor marked ^.
func parse(marked string) Line {
	l := New(strings.NewReplacer("|", "", "^", "").Replace(marked))
	l.MoveTo(strings.Index(strings.ReplaceAll(marked, "^", ""), "|"), false)
	if anchor := strings.Index(strings.ReplaceAll(marked, "|", ""), "^"); anchor >= 0 {
		l.Anchor = anchor
	}
	return l
}

func TestEdits(t *testing.T) {
	step := func(d Direction, byWord, extend bool) func(*Line) { return func(l *Line) { l.Step(d, byWord, extend) } }
	remove := func(d Direction, byWord bool) func(*Line) { return func(l *Line) { l.Delete(d, byWord) } }
	insert := func(text string) func(*Line) { return func(l *Line) { l.Insert(text) } }
	word := func(l *Line) { l.SelectWord(l.Caret) }
	for _, c := range []struct {
		from string
		edit func(*Line)
		want string
	}{
		{"aΩ|b", step(Back, false, false), "a|Ωb"},
		{"|e\u0301x", step(Forward, false, false), "e\u0301|x"},
		{"|ab", step(Back, false, false), "|ab"},
		{"ab|", step(Forward, false, true), "ab|"},
		{"a^bc|d", step(Back, false, false), "a|bcd"},
		{"a|bc^d", step(Forward, false, false), "abc|d"},
		{"a^bc|d", step(Back, false, true), "a^b|cd"},
		{"[[0, -1.5], |", step(Back, true, false), "[[0, |-1.5], "},
		{"one| two three", step(Forward, true, true), "one^ two| three"},
		{"[0, -1|.5]", word, "[0, ^-1.5|]"},
		{"世界|", remove(Back, false), "世|"},
		{"|e\u0301x", remove(Forward, false), "|x"},
		{"one two|", remove(Back, true), "one |"},
		{"o^ne t|wo", remove(Back, true), "o|wo"},
		{"a|bc^d", insert("Ω"), "aΩ|d"},
		{"|", insert("one\r\ntwo\tthree\n"), "one two three|"},
		{"|", insert("a\xffb"), "ab|"},
		{"cafe|s", func(l *Line) { l.Splice("caf", "é", "s") }, "café|s"},
	} {
		l := parse(c.from)
		c.edit(&l)
		if want := parse(c.want); l.State != want.State {
			t.Errorf("%q became %+v, want %q", c.from, l.State, c.want)
		}
	}
}

func TestUndoTakesBackARunOfTypingAtOnce(t *testing.T) {
	l := New("old")
	for _, typed := range []string{"n", "e", "w", " pasted", "!"} {
		l.Insert(typed)
	}
	l.MoveTo(0, false)
	l.Insert("a")
	l.Delete(Back, false)
	l.Delete(Back, false) // changes nothing, so is no step
	for _, want := range []string{"a|new pasted!", "|new pasted!", "new pasted|", "new|", "^old|", "^old|"} {
		l.Undo()
		if l.State != parse(want).State {
			t.Fatalf("undone to %+v, want %q", l.State, want)
		}
	}
	l.Redo()
	l.Insert("t")
	l.Redo()
	if l.Text != "newt" {
		t.Errorf("a redo after a new change gave %q", l.Text)
	}
}

func TestRandomEditsUndoToTheStartAndRedoToTheEnd(t *testing.T) {
	for seed := range uint64(200) {
		random, l := rand.New(rand.NewPCG(seed, 0)), New("é 世界, -0.5")
		for range 40 {
			d, byWord, stops := Direction(2*random.IntN(2)-1), random.IntN(2) == 0, l.Stops()
			switch random.IntN(5) {
			case 0:
				l.Step(d, byWord, random.IntN(2) == 0)
			case 1:
				l.Delete(d, byWord)
			case 2:
				l.SelectWord(stops[random.IntN(len(stops))])
			default:
				l.Insert([]string{"x", "Ω", " ", "a b", "\n"}[random.IntN(5)])
			}
			if stops = l.Stops(); !utf8.ValidString(l.Text) || !slices.Contains(stops, l.Caret) || !slices.Contains(stops, l.Anchor) {
				t.Fatalf("seed %d: %+v", seed, l.State)
			}
		}
		end := l.Text
		for range 40 {
			l.Undo()
		}
		start := l.Text
		for range 40 {
			l.Redo()
		}
		if start != "é 世界, -0.5" || l.Text != end {
			t.Fatalf("seed %d: undone to %q, and redone to %q from %q", seed, start, l.Text, end)
		}
	}
}
