package editor

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"tunecade/internal/games"
	"tunecade/internal/pack"
	"tunecade/internal/tomlfile"
	"tunecade/internal/ui"
)

// mending is the text of a bad member, as the side shows it. There may be no text editor at hand.
type mending struct {
	member *pack.Member
	lines  []string // with their ends
}

// faultsOf says what is wrong with a member, with the lines: its own, or else that of pack.toml which lists it.
func faultsOf(p *pack.Pack, m *pack.Member) (faults []string) {
	own, _ := errors.AsType[tomlfile.Problems](m.Problem)
	for _, problem := range own {
		faults = append(faults, fmt.Sprintf("%s:%d: %s", m.File, problem.Line, problem.Message))
	}
	if own == nil && m.Problem != nil {
		faults = append(faults, fmt.Sprintf("%s:%d: %.200q %v", pack.Manifest, p.LineOf(m), m.File, m.Problem))
	}
	return faults
}

// faultIn is the first of a member's faults, if it has any. The member may be nil.
func (s *packScreen) faultIn(m *pack.Member) error {
	if m == nil || m.Problem == nil {
		return nil
	}
	return errors.New(faultsOf(s.outline.Pack, m)[0])
}

func (s *packScreen) mendPreset(u *ui.UI, r ui.Rect, m *pack.Member) {
	const advice = "Nothing can be checked or played until the preset is mended, or another is chosen."
	r.CutTop(u.Paragraph(r, advice, ui.Note) + ui.Gap)
	s.mend(u, r, m, func(text []byte) error {
		return s.edit("mending", func(p *pack.Pack) (*pack.Pack, error) { return p.WithOwnPreset(text) })
	})
}

func (s *packScreen) mendLevel(u *ui.UI, r ui.Rect, m *pack.Member) {
	row := r.CutBottom(ui.Row + 2)
	r.CutBottom(ui.Gap)
	for i, sort := range games.Sorts() {
		if u.Button(row.Column(i, len(games.Sorts()), 4), ui.Button{Label: "Blank " + sort.Noun, Tip: "Start this level again from nothing"}) {
			warn(u, s.setLevel(blank(sort).Data))
		}
	}
	s.mend(u, r, m, s.setLevel)
}

// mend says what is wrong with a member, and shows its lines to be typed over.
func (s *packScreen) mend(u *ui.UI, r ui.Rect, m *pack.Member, replace func(text []byte) error) {
	const mostListed, name, lineHeight = 2, "Lines", 22
	r.CutTop(u.Paragraph(r, listed(faultsOf(s.outline.Pack, m), mostListed), ui.Style{Size: ui.Small, Colour: ui.Bad}) + ui.Gap)
	own, _ := errors.AsType[tomlfile.Problems](m.Problem)
	if s.mending.member != m {
		s.mending = mending{member: m}
		if own != nil && utf8.Valid(m.Data) {
			s.mending.lines = strings.SplitAfter(string(m.Data), "\n")
			u.ScrollTo(name, float64(own[0].Line-1)*lineHeight)
		}
	}
	lines := s.mending.lines
	if lines == nil {
		u.Paragraph(r, "Drop a good copy of the file on the window."+either(m.Data == nil, " If only its name is wrong, type the right one and save.", ""), ui.Note)
		return
	}
	u.List(r, name, len(lines), lineHeight, func(i int, row ui.Rect) {
		number, line := faint, strings.TrimRight(lines[i], "\r\n")
		if slices.ContainsFunc(own, func(p tomlfile.Problem) bool { return p.Line == i+1 }) {
			number.Colour, number.Weight = ui.Bad, ui.Bold
		}
		u.Text(row.CutLeft(30), fmt.Sprint(i+1), number)
		u.Field(row.Pad(0, 1), ui.Field{Name: fmt.Sprint("Line ", i+1), Text: line, Commit: func(text string) error {
			mended := slices.Clone(lines)
			mended[i] = text + lines[i][len(line):]
			return replace([]byte(strings.Join(mended, "")))
		}})
	})
}
