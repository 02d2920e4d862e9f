package ui

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"tunecade/internal/schema"
	"tunecade/internal/tomlfile"
)

// The styles of secondary text.
var (
	Note      = Style{Size: Small, Colour: Muted}
	FaintNote = Style{Size: Small, Colour: Faint}
)

// Lead shows text at the left of row, and cuts its room off.
func (u *UI) Lead(row *Rect, text string, style Style) {
	u.Text(row.CutLeft(u.TextWidth(text, style)+Gap), text, style)
}

// FirstThatFits shows the first of the texts that r has room for, if any.
func (u *UI) FirstThatFits(r Rect, style Style, texts ...string) {
	for _, text := range texts {
		if u.TextWidth(text, style) <= r.W {
			u.Text(r, text, style)
			return
		}
	}
}

// WithKey is some words with a key's name after them, unless a finger is in use.
func (u *UI) WithKey(words, key string) string {
	if u.Touched() {
		return words
	}
	return words + " (" + key + ")"
}

// Click is that word, or "Tap" for a finger.
func (u *UI) Click() string {
	if u.Touched() {
		return "Tap"
	}
	return "Click"
}

// Title turns a name such as "min_window" into "Min window".
func Title(name string) string { return Capital(strings.ReplaceAll(name, "_", " ")) }

// Rounded writes a number for reading at a glance: whole from 100 up, and otherwise to three figures.
func Rounded(v float64) string {
	if math.Abs(v) >= 100 {
		return strconv.FormatFloat(v, 'f', 0, 64)
	}
	return strconv.FormatFloat(math.Round(v*1e4)/1e4+0, 'g', 3, 64) // adding 0 drops the sign of -0
}

// ParseNumber reads a typed number. Its error calls it what.
func ParseNumber(what, text string, allowed schema.Range) (float64, error) {
	node, err := tomlfile.ParseValue(text)
	if err != nil {
		return 0, fmt.Errorf("the %s: %w", what, err)
	}
	number, err := schema.ReadNumber(allowed, node)
	if err != nil {
		return 0, fmt.Errorf("the %s %w", what, err)
	}
	return number, nil
}
