package ui

import (
	"cmp"
	"math"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"tunecade/internal/disk"
)

// Weight is a cut of the typeface.
type Weight int

// The cuts of the typeface. Display is for titles and scores.
const (
	Regular Weight = iota
	Bold
	Display
)

// Align says where text sits across its rectangle.
type Align int

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

// Style is how text looks. The zero Style is [Body] text in [Ink], at the left.
type Style struct {
	Size   float64
	Weight Weight
	Colour Colour
	Align  Align
}

// LineHeight is the distance between lines of wrapped text.
func (s Style) LineHeight() float64 { return math.Ceil(cmp.Or(s.Size, Body) * 1.35) }

// longestLine is more runes than any window can show on a line; text is never measured beyond it.
const longestLine = 400

// typeface is a cut at a size in pixels.
type typeface struct {
	size   float64
	weight Weight
}

// measured is a text in a typeface.
type measured struct {
	text string
	typeface
}

type wrapped struct {
	measured
	width float64
}

func (u *UI) measure(s string, style Style) measured {
	size := cmp.Or(style.Size, Body)
	if u.compact {
		size = max(size, leastText)
	}
	return measured{s, typeface{size * u.scale, style.Weight}}
}

// Printed is s with a rune to each glyph: an accent is joined to its letter, which macOS keeps apart in a
// file's name, and marks that take no room, such as a soft hyphen, are left out.
func Printed(s string) string {
	return strings.Map(func(r rune) rune {
		if r >= utf8.RuneSelf && unicode.In(r, unicode.Cf, unicode.Variation_Selector) {
			return -1
		}
		return r
	}, disk.Composed(s))
}

// TextWidth is the width of s on one line.
func (u *UI) TextWidth(s string, style Style) float64 {
	m := u.measure(s, style)
	return cached(u.skin.widths, m, func() float64 {
		width, _ := text.Measure(Printed(s), u.skin.face(m.typeface), 0)
		return math.Ceil(width)
	}) / u.scale
}

// Text paints one line in the vertical middle of r, ending in an ellipsis if it is too long.
func (u *UI) Text(r Rect, s string, style Style) {
	u.report(r, "", s, false)
	u.line(r, s, style)
}

func (u *UI) line(r Rect, s string, style Style) {
	if s == "" || !u.inView(r) {
		return
	}
	s = strings.ReplaceAll(s, "\n", " ")
	if u.compact && len(s) <= longestLine {
		style = u.squeezed(s, r.W, style)
	}
	if len(s) > 4*longestLine || u.TextWidth(s, style) > r.W+0.5 {
		s = s[:u.fitting(s, r.W-u.TextWidth("…", style), style)] + "…"
	}
	u.glyphs(Point{X: r.X + (r.W-u.TextWidth(s, style))*float64(style.Align)/2, Y: r.Centre().Y}, s, style)
}

// glyphs paints all of s, from the middle of its left end.
func (u *UI) glyphs(from Point, s string, style Style) {
	const capHeight = 0.72 // of the size, in this typeface
	m := u.measure(s, style)
	x, baseline := u.px(from.X), math.Round(from.Y*u.scale+m.size*capHeight/2)
	u.reportLetters(from, s, style)
	u.record(func(dst *ebiten.Image) {
		face := u.skin.face(m.typeface)
		var op text.DrawOptions
		op.GeoM.Translate(float64(x), baseline-face.Metrics().HAscent)
		op.ColorScale.ScaleWithColor(cmp.Or(style.Colour, Ink))
		text.Draw(dst, cached(u.skin.prints, s, func() string { return Printed(s) }), face, &op)
	})
}

// fitting is the length in bytes of the longest start of s that is no wider than width.
func (u *UI) fitting(s string, width float64, style Style) int {
	ends := []int{0}
	for end := 0; end < len(s) && len(ends) <= longestLine; {
		_, size := utf8.DecodeRuneInString(s[end:])
		end += size
		ends = append(ends, end)
	}
	n := sort.Search(len(ends), func(i int) bool { return u.TextWidth(s[:ends[i]], style) > width })
	return ends[max(0, n-1)]
}

// Paragraph paints s from the top of r, wrapped to its width, and returns the height that it takes.
func (u *UI) Paragraph(r Rect, s string, style Style) float64 {
	lines, height := u.wrap(s, r.W, style), style.LineHeight()
	for i, line := range lines {
		u.line(Rect{r.X, r.Y + float64(i)*height, r.W, height}, line, style)
	}
	r.H = float64(len(lines)) * height
	u.report(r, "", s, false)
	return r.H
}

// ParagraphHeight is the height that [UI.Paragraph] would take.
func (u *UI) ParagraphHeight(width float64, s string, style Style) float64 {
	return float64(len(u.wrap(s, width, style))) * style.LineHeight()
}

// wrap breaks s at spaces, and inside a word that is too long, such as a path.
func (u *UI) wrap(s string, width float64, style Style) []string {
	const mostLines = 100
	return cached(u.skin.wraps, wrapped{u.measure(s, style), width}, func() (lines []string) {
		for rest := range strings.Lines(s) {
			rest = strings.TrimRight(rest, "\r\n")
			for len(lines) < mostLines {
				end := u.fitting(rest, width, style)
				if end == len(rest) || end == 0 {
					lines = append(lines, rest)
					break
				}
				if space := strings.LastIndexByte(rest[:end+1], ' '); space > 0 {
					end = space
				}
				lines, rest = append(lines, rest[:end]), strings.TrimLeft(rest[end:], " ")
			}
		}
		return lines
	})
}

// Keycap paints the name of a key at the left of r and returns its width.
func (u *UI) Keycap(r Rect, name string, lit bool) float64 {
	r.W = u.KeycapWidth(r.H, name)
	face, ink := Raised, Ink
	if lit {
		face, ink = Accent, Backdrop
	}
	u.Fill(r, 5, face.Mix(Ink, 0.22))
	u.Fill(Rect{r.X + 1, r.Y + 1, r.W - 2, r.H - 4}, 4, face)
	u.Text(r.Moved(0, -1), name, Style{Size: r.H / 2, Weight: Bold, Colour: ink, Align: Centre})
	return r.W
}

// KeycapWidth is the width of a [UI.Keycap] of the given height.
func (u *UI) KeycapWidth(height float64, name string) float64 {
	return max(height, u.TextWidth(name, Style{Size: height / 2, Weight: Bold})+height/2)
}

// Capital returns text with its first letter in upper case.
func Capital(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}
