package tuning_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"tunecade/internal/tomlfile"
	"tunecade/tuning"
)

// A spelling is a preset in pieces: fixed text, and values that belong to a key.
type spelling struct {
	*rand.Rand
	pieces []piece
	values *tuning.Tuning
	eol    string
}

type piece struct{ text, key string }

func (s *spelling) pick(options ...string) string { return options[s.IntN(len(options))] }
func (s *spelling) add(text ...string) {
	s.pieces = append(s.pieces, piece{text: strings.Join(text, "")})
}
func (s *spelling) gap() string { return s.pick("", " ", "\t", "   ") }

func (s *spelling) endLine() string {
	return s.pick("", " # [x], {y} = 'z'", "#月") + s.eol + s.pick("", "", s.eol, "  # alone"+s.eol)
}

func (s *spelling) word(w string) string {
	return s.pick(w, w, strings.ToUpper(w), `"`+w+`"`, "'"+strings.ToUpper(w[:1])+w[1:]+"'")
}

func (s *spelling) number(v float64) string {
	plain := tomlfile.FormatNumber(v)
	if strings.Contains(plain, ".") {
		return s.pick(plain, plain+"0", plain+"e0")
	}
	return s.pick(plain, plain+".0", plain+"E+0")
}

func (s *spelling) random(f tuning.Field) tuning.Curve {
	y := func() float64 { return f.Snap(f.Min+s.Float64()*(f.Max-f.Min), f.Step) }
	if !f.IsCurve() || s.IntN(4) == 0 {
		return tuning.Number(y())
	}
	curve := tuning.Curve{{X: 1, Y: y()}}
	for range s.IntN(4) {
		curve = append(curve, tuning.Point{X: curve[len(curve)-1].X + float64(1+s.IntN(3)), Y: y()})
	}
	return curve
}

func (s *spelling) set(t *testing.T, f tuning.Field, value tuning.Curve) {
	t.Helper()
	var err error
	if s.values, err = f.Set(s.values, value); err != nil {
		t.Fatal(err)
	}
}

func (s *spelling) pair(t *testing.T, f tuning.Field) {
	t.Helper()
	value := s.random(f)
	s.set(t, f, value)
	text := s.number(value[0].Y)
	if value[0].X != 0 {
		text = "["
		for i, p := range value {
			text += s.pick("", " ", s.endLine()) + "[" + s.number(p.X) + "," + s.gap() + s.number(p.Y) + "]" + s.gap()
			if i < len(value)-1 || s.IntN(2) == 0 {
				text += ","
			}
		}
		text += s.pick("", s.endLine()) + "]"
	}
	s.add(s.word(f.Name), s.gap(), "=", s.gap())
	s.pieces = append(s.pieces, piece{text, f.Key})
}

// spell writes a random preset. Dotted and inline sections must come before headed ones.
func spell(t *testing.T, seed uint64) *spelling {
	t.Helper()
	s := &spelling{Rand: rand.New(rand.NewPCG(seed, 0)), values: tuning.Default()}
	s.eol = s.pick("\n", "\r\n")
	s.add(s.pick("", "\ufeff"), "name = 'a # b'", s.endLine())
	sections := tuning.Sections()
	for i, index := range s.Perm(len(sections))[:s.IntN(len(sections))] {
		name := s.word(sections[index].Name)
		fields := slices.DeleteFunc(slices.Clone(sections[index].Fields), func(tuning.Field) bool { return s.IntN(2) == 0 })
		if i < 4 && s.IntN(2) == 0 {
			s.add(name, " = {", s.gap())
			for j, f := range fields {
				s.add(strings.Repeat(","+s.pick(" ", s.endLine()), min(j, 1)))
				s.pair(t, f)
			}
			s.add(s.gap(), "}", s.endLine())
			continue
		}
		prefix := name + s.gap() + "."
		if i >= 4 {
			prefix = ""
			s.add(s.gap(), "[", name, s.gap(), "]", s.endLine())
		}
		for _, f := range fields {
			s.add(s.gap(), prefix)
			s.pair(t, f)
			s.add(s.endLine())
		}
	}
	s.add(s.pick("", "# no last line break"))
	return s
}

func (s *spelling) String() string {
	var text strings.Builder
	for _, p := range s.pieces {
		text.WriteString(p.text)
	}
	return text.String()
}

// allowed matches the file with only these changes: other values for the changed
// keys that it has, and between its bytes, the keys and sections that it lacks.
func (s *spelling) allowed(changed []tuning.Field) *regexp.Regexp {
	const value = `(?:[-\d.eE+\[\],\s]|#[^\n]*)+`
	var added []string
	for _, f := range changed {
		if !slices.ContainsFunc(s.pieces, func(p piece) bool { return p.key == f.Key }) {
			added = append(added, f.Name, `(?i:["']?`+f.Section+`["']?)`)
		}
	}
	between := ""
	if added != nil {
		between = fmt.Sprintf(`(?:[\s,\[]*(?:%s)(?:\]\s*|\.| = [-\d.\[\], ]+\s*))*`, strings.Join(added, "|"))
	}
	pattern := "^"
	for _, p := range s.pieces {
		if slices.ContainsFunc(changed, func(f tuning.Field) bool { return f.Key == p.key }) {
			pattern += value + between
			continue
		}
		for _, part := range regexp.MustCompile(`[^\n{]*[\n{]|[^\n{]+`).FindAllString(p.text, -1) {
			pattern += regexp.QuoteMeta(part) + between
		}
	}
	return regexp.MustCompile(pattern + "$")
}

func TestAnyEditsToAnySpellingChangeNothingElse(t *testing.T) {
	for seed := range uint64(200) {
		s := spell(t, seed)
		preset, err := tuning.ReadPreset("p", []byte(s.String()))
		if err != nil || tuning.Diff(preset.Tuning, s.values) != nil {
			t.Fatalf("seed %d: misread (%v):\n%s", seed, err, s)
		}
		text, last := []byte(s.String()), preset
		for range s.IntN(6) {
			f := tuning.Fields()[s.IntN(len(tuning.Fields()))]
			s.set(t, f, s.random(f))
			text = last.Text(s.values) // each edit starts from the last one's file
			if last, err = tuning.ReadPreset("p", text); err != nil || tuning.Diff(last.Tuning, s.values) != nil {
				t.Fatalf("seed %d: %s does not read back (%v):\n%s", seed, f.Key, err, text)
			}
		}
		if err := toml.Unmarshal([]byte(strings.TrimPrefix(string(text), "\ufeff")), &map[string]any{}); err != nil {
			t.Fatalf("seed %d: not TOML (%v):\n%s", seed, err, text)
		}
		if text = preset.Text(s.values); !s.allowed(tuning.Diff(preset.Tuning, s.values)).Match(text) {
			t.Fatalf("seed %d: %v changed other bytes:\n%s\nbecame\n%s", seed, s.values.Changes(preset.Tuning), s, text)
		}
	}
}

func TestCurveEditsKeepTheOtherPointsComments(t *testing.T) {
	const head, first, last = "[pace]\nminimum = [\n", "  [0, 3.6e2], # gentle\n", "  [160, 840], # flat out\n]\n"
	preset, err := tuning.ReadPreset("p", []byte(head+first+"  [60, 500], # brisk\n"+last))
	if err != nil {
		t.Fatal(err)
	}
	for curve, middle := range map[string]string{
		"[[0, 360], [60, 555], [160, 840]]":            "  [60, 555], # brisk\n",
		"[[0, 360], [160, 840]]":                       "",
		"[[0, 360], [30, 400], [60, 500], [160, 840]]": "  [30, 400],\n  [60, 500], # brisk\n",
	} {
		values, err := preset.Tuning.With("pace.minimum=" + curve)
		if err != nil {
			t.Fatal(err)
		}
		if got := string(preset.Text(values)); got != head+first+middle+last {
			t.Errorf("%s gave\n%s", curve, got)
		}
	}
}
