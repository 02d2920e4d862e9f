package view

import (
	"math"
	"regexp"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/opentype"

	"tunecade/internal/num"
	"tunecade/internal/ui"
)

// Measures of lettering, as multiples of its size.
const (
	widestLine = 14.0
	lineHeight = 1.5
	capPadding = 0.5 // on each side of a key's name, with the gap to its neighbour
)

// A lettering is a text laid out in centred lines, in pixels from the middle of its top edge.
type lettering struct {
	face                text.Face
	size, width, height float64
	spans               []span
	inks                inks
	painted             *ebiten.Image
}

// inks are the colours of letters, and of the edge that keeps them legible on any ground.
type inks struct{ face, edge tint }

// A span is some letters, or the name on a key cap.
type span struct {
	text     string
	isKey    bool
	x, width float64
	line     int
}

// A letterer lays out texts, and remembers the latest.
type letterer struct {
	font  *opentype.Font
	faces map[int]text.Face // by size in pixels
	laid  map[letteringOf]*lettering
}

type letteringOf struct {
	text string
	size int
	inks inks
}

// keyMark stands at both ends of a key's name in a text whose controls have been named.
const keyMark = "\x00"

var inBraces = regexp.MustCompile(`\{[^{}]*\}`)

// withKeys replaces each control in braces with the marked names of its keys.
func withKeys(s string, keysOf func(control string) []string) string {
	s = strings.ReplaceAll(s, keyMark, "")
	if keysOf == nil || !strings.Contains(s, "{") {
		return s
	}
	return inBraces.ReplaceAllStringFunc(s, func(braced string) string {
		keys := keysOf(strings.ToLower(strings.Trim(braced, "{ }")))
		if len(keys) == 0 {
			return braced
		}
		return keyMark + strings.Join(keys, keyMark+keyMark) + keyMark
	})
}

func (l *letterer) layOut(s string, size int, p inks) *lettering {
	const mostKept = 64 // zooming makes a new size at every step
	key := letteringOf{s, size, p}
	if laid, ok := l.laid[key]; ok {
		return laid
	}
	if l.laid == nil || len(l.laid) >= mostKept {
		l.faces, l.laid = map[int]text.Face{}, map[letteringOf]*lettering{}
	}
	if l.faces[size] == nil {
		face, _ := opentype.NewFace(l.font, &opentype.FaceOptions{Size: float64(size), DPI: 72}) // it returns no error
		l.faces[size] = text.NewGoXFace(face)
	}
	laid := &lettering{face: l.faces[size], size: float64(size), inks: p}
	laid.wrap(ui.Printed(s))
	l.laid[key] = laid
	return laid
}

// wrap breaks s into as few lines as fit, of about equal length, since those are the quickest to read.
func (l *lettering) wrap(s string) {
	var words [][]span
	for i, line := range strings.Split(strings.TrimSpace(s), "\n") {
		if i > 0 {
			words = append(words, nil)
		}
		words = append(words, l.words(line)...)
	}
	room := widestLine * l.size
	fewest := l.fill(words, room)
	for room > l.size && l.fill(words, room-l.size) == fewest {
		room -= l.size
	}
	l.height = float64(l.fill(words, room)) * lineHeight * l.size
}

// words measures what lies between the spaces of a line. A word that is wider than a line is split.
func (l *lettering) words(line string) (words [][]span) {
	var word []span
	var width float64
	end := func() {
		if word != nil {
			words = append(words, word)
		}
		word, width = nil, 0
	}
	add := func(s span) {
		if width+s.width > widestLine*l.size {
			end()
		}
		width += s.width
		last := len(word) - 1
		if last < 0 || s.isKey || word[last].isKey {
			word = append(word, s)
			return
		}
		word[last].text += s.text
		word[last].width += s.width
	}
	for i, part := range strings.Split(line, keyMark) {
		if i%2 == 1 {
			add(span{text: part, isKey: true, width: max(0.6*l.size, l.measure(part)) + 2*capPadding*l.size})
			continue
		}
		for letter := range strings.SplitSeq(part, "") {
			if strings.TrimSpace(letter) == "" {
				end()
			} else {
				add(span{text: letter, width: l.measure(letter)})
			}
		}
	}
	end()
	return words
}

// fill sets the words in lines of a width, and returns how many it takes. An empty word ends a line.
func (l *lettering) fill(words [][]span, room float64) (lines int) {
	l.spans, l.width = l.spans[:0], 0
	first, x, space := 0, 0.0, 0.3*l.size
	endLine := func() {
		for i := first; i < len(l.spans); i++ {
			l.spans[i].x = math.Round(l.spans[i].x - (x-space)/2)
		}
		l.width = max(l.width, x-space)
		first, x = len(l.spans), 0
		lines++
	}
	for _, word := range words {
		width := 0.0
		for _, s := range word {
			width += s.width
		}
		if x > 0 && (word == nil || x+width > room) {
			endLine()
		}
		for _, s := range word {
			s.x, s.line = x, lines
			l.spans = append(l.spans, s)
			x += s.width
		}
		if word != nil {
			x += space
		}
	}
	endLine()
	return lines
}

func (l *lettering) measure(s string) float64 { return text.AdvanceAt(s, len(s), l.face) }

// leftOf is the middle of a span's left end.
func (l *lettering) leftOf(s span) num.Vec {
	return num.V(s.x, math.Round((float64(s.line)+0.5)*lineHeight*l.size))
}

// picture is all the letters, without the key caps that some of them go on.
func (l *lettering) picture() *ebiten.Image {
	const capHeight, edgeSteps = 0.72, 12 // of the size, in this typeface; copies that make the edge
	if l.painted != nil {
		return l.painted
	}
	middle := math.Ceil(l.width/2 + l.size)
	l.painted = ebiten.NewImage(2*int(middle), int(l.height)+1)
	write := func(s span, offset num.Vec, t tint) {
		at := l.leftOf(s).Add(offset)
		var op text.DrawOptions
		op.GeoM.Translate(math.Round(middle+at.X), math.Round(at.Y+l.size*capHeight/2)-l.face.Metrics().HAscent)
		op.ColorScale.Scale(t.r, t.g, t.b, t.a)
		text.Draw(l.painted, s.text, l.face, &op)
	}
	for _, s := range l.spans {
		if s.isKey {
			write(s, num.V((s.width-l.measure(s.text))/2, -l.size/20), ink)
			continue
		}
		for step := range edgeSteps {
			write(s, polar(2*math.Pi*float64(step)/edgeSteps, l.size/11), l.inks.edge)
		}
		write(s, num.Vec{}, l.inks.face)
	}
	return l.painted
}
