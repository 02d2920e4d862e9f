package components

import (
	"strings"

	"github.com/yohamta/donburi"

	"tunecade/internal/level"
)

// SignType is the component type of a sign, in either game.
var SignType = donburi.NewComponentType[Sign]()

// Sign shows a text.
type Sign struct {
	Text Text
	Side level.Side // that it stands on, on a course
}

// Text is a short string as a plain value, which a snapshot can copy.
type Text [level.LongestText]rune

// TextOf returns as much of a string as fits.
func TextOf(s string) (text Text) {
	copy(text[:], []rune(s))
	return text
}

func (t Text) String() string { return strings.TrimRight(string(t[:]), "\x00") }
