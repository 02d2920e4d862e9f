// Package textedit is a line of text being edited: its selection, its changes and their undoing.
// It knows nothing of keys or of drawing. Positions are byte offsets between characters.
package textedit

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// State is a text and its selection, which runs from the anchor to the caret in either direction.
type State struct {
	Text          string
	Anchor, Caret int
}

// Parts cuts the text at both ends of the selection.
func (s State) Parts() (before, selected, after string) {
	from, to := min(s.Anchor, s.Caret), max(s.Anchor, s.Caret)
	return s.Text[:from], s.Text[from:to], s.Text[to:]
}

// Line is a [State] with its history.
type Line struct {
	State
	undos, redos []State
	typing       bool // the latest change was a typed character, and the next joins it in one undo
}

// New starts editing text, all of it selected.
func New(text string) Line { return Line{State: State{Text: text, Caret: len(text)}} }

// Select puts the anchor and the caret.
func (l *Line) Select(anchor, caret int) { l.Anchor, l.Caret, l.typing = anchor, caret, false }

// MoveTo puts the caret. With extend the anchor stays, so that the selection grows or shrinks.
func (l *Line) MoveTo(at int, extend bool) {
	if !extend {
		l.Anchor = at
	}
	l.Select(l.Anchor, at)
}

// Direction is a way along the line.
type Direction int

// The directions.
const (
	Back    Direction = -1
	Forward Direction = 1
)

// Step moves the caret by a character or a word, as an arrow key does: a plain step only leaves a selection at that end.
func (l *Line) Step(d Direction, byWord, extend bool) {
	at := l.Caret
	switch {
	case byWord:
		at = l.skip(l.skip(at, d, betweenWords), d, inWord)
	case extend || l.Anchor == l.Caret:
		at = l.next(at, d)
	case d == Back:
		at = min(l.Anchor, l.Caret)
	default:
		at = max(l.Anchor, l.Caret)
	}
	l.MoveTo(at, extend)
}

// SelectWord selects the word at a position.
func (l *Line) SelectWord(at int) { l.Select(l.skip(at, Back, inWord), l.skip(at, Forward, inWord)) }

// inWord counts a number such as -0.5, and a key such as jump.max_height, as one word.
func inWord(r rune) bool {
	return unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) || strings.ContainsRune("._-", r)
}

func betweenWords(r rune) bool { return !inWord(r) }

// next is the position one character on. An accent stays with its letter.
func (l *Line) next(at int, d Direction) int {
	for at += int(d); at > 0 && at < len(l.Text); at += int(d) {
		if r, _ := utf8.DecodeRuneInString(l.Text[at:]); utf8.RuneStart(l.Text[at]) && !unicode.IsMark(r) {
			return at
		}
	}
	return max(0, min(at, len(l.Text)))
}

// skip moves on over the characters of a kind.
func (l *Line) skip(at int, d Direction, kind func(rune) bool) int {
	if d == Back {
		return len(strings.TrimRightFunc(l.Text[:at], kind))
	}
	return len(l.Text) - len(strings.TrimLeftFunc(l.Text[at:], kind))
}

// Stops lists the positions that the caret can take.
func (l *Line) Stops() []int {
	stops := []int{0}
	for at := 0; at < len(l.Text); {
		at = l.next(at, Forward)
		stops = append(stops, at)
	}
	return stops
}

// Insert puts text in place of the selection.
func (l *Line) Insert(text string) {
	before, _, after := l.Parts()
	l.Splice(before, text, after)
}

// Splice makes the line of three parts, with the caret after the middle one, in which line breaks and tabs become spaces.
// An input method may change what lies around the caret as well as type at it.
func (l *Line) Splice(before, typed, after string) {
	typed = strings.Join(strings.FieldsFunc(strings.ToValidUTF8(typed, ""), unicode.IsControl), " ")
	text, caret := before+typed+after, len(before)+len(typed)
	single := utf8.RuneCountInString(typed) == 1
	if text != l.Text && (!l.typing || !single) {
		l.undos, l.redos = append(l.undos, l.State), nil
	}
	l.typing = single && (l.typing || text != l.Text)
	l.State = State{text, caret, caret}
}

// Delete removes the selection or, with none, a character or a word beside the caret.
func (l *Line) Delete(d Direction, byWord bool) {
	reach := Line{State: l.State}
	if l.Anchor == l.Caret {
		reach.Step(d, byWord, true)
	}
	before, _, after := reach.Parts()
	l.Splice(before, "", after)
}

// Undo takes back the latest change.
func (l *Line) Undo() { l.travel(&l.undos, &l.redos) }

// Redo makes the latest undone change again.
func (l *Line) Redo() { l.travel(&l.redos, &l.undos) }

func (l *Line) travel(from, to *[]State) {
	if last := len(*from) - 1; last >= 0 {
		*to = append(*to, l.State)
		l.State, *from, l.typing = (*from)[last], (*from)[:last], false
	}
}
