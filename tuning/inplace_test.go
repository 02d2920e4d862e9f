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
	if s.values, err = f.WithCurve(s.values, value); err != nil {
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
	for curve, middle := range map[string]string{
		"[[0, 360], [60, 555], [160, 840]]":            "  [60, 555], # brisk\n",
		"[[0, 360], [160, 840]]":                       "",
		"[[0, 360], [30, 400], [60, 500], [160, 840]]": "  [30, 400],\n  [60, 500], # brisk\n",
	} {
		if got := edited(t, head+first+"  [60, 500], # brisk\n"+last, "pace.minimum="+curve); got != head+first+middle+last {
			t.Errorf("%s gave\n%s", curve, got)
		}
	}
}

func TestACommentStaysWithItsPoint(t *testing.T) {
	const (
		start = "  [0, 360], # start\n"
		warm  = "  [60, 500], # warm-up ends\n"
		top   = "  [160, 840], # top speed\n"
		all   = "\n" + start + warm + top
	)
	for _, c := range []struct{ points, curve, want string }{
		{all, "[[0,360],[160,840],[200,900]]", "\n" + start + top + "  [200, 900],\n"},
		{all, "[[0,360],[30,400],[60,500]]", "\n" + start + "  [30, 400],\n" + warm},
		{all, "[[0,360],[160,800],[200,900]]", "\n" + start + "  [160, 800], # top speed\n  [200, 900],\n"},
		{all, "[[0,360],[160,500],[260,840]]", "\n" + start + "  [160, 500], # warm-up ends\n  [260, 840], # top speed\n"},
		{all, "[[0,360],[150,700],[160,840]]", "\n" + start + "  [150, 700], # warm-up ends\n" + top},
		{all, "[[0,360],[150,700]]", "\n" + start + "  [150, 700], # top speed\n"},
		{all, "300", "\n  [0, 300], # start\n"},
		{"\n  [0, 360] # start\n", "[[0,360],[5,400],[9,500]]", "\n" + start + "  [5, 400],\n  [9, 500]\n"},
		{"[0, 360], # start\n" + warm, "[[60,500]]", "\n" + warm},
	} {
		file := func(points string) string { return "[pace]\nminimum = [" + points + "]\n" }
		if got := edited(t, file(c.points), "pace.minimum="+c.curve); got != file(c.want) {
			t.Errorf("%s gave\n%s", c.curve, got)
		}
	}
}

// Each point's comment is its own time, so any that has strayed shows.
func TestAddingAndRemovingPointsMovesNoComment(t *testing.T) {
	for seed := range uint64(200) {
		r := rand.New(rand.NewPCG(seed, 0))
		text, curve, kept := "[pace]\nminimum = [\n  [0, 300], # 0\n", tuning.Curve{{X: 0, Y: 300}}, []string{}
		for x := 1; x < 12; x++ {
			p := tuning.Point{X: float64(x), Y: float64(300 + r.IntN(2))}
			line := fmt.Sprintf("  [%v, %v], # %[1]v\n", p.X, p.Y)
			before, after := r.IntN(2) == 0, r.IntN(2) == 0
			if before {
				text += line
			}
			if after {
				curve = append(curve, p)
			}
			if before && after {
				kept = append(kept, line)
			}
		}
		got := edited(t, text+"]\n", "pace.minimum="+curve.String())
		for _, line := range kept {
			if !strings.Contains(got, line) {
				t.Fatalf("%s]\nbecame\n%s", text, got)
			}
		}
	}
}

func TestADecimalPointMayBeTypedWithOneDigit(t *testing.T) {
	for assignment, want := range map[string]string{
		"jump.cut=.5":                        "cut = 0.5\n",
		"jump.cut= +.25 ":                    "cut = 0.25\n",
		"jump.velocity=900.":                 "velocity = 900\n",
		"jump.velocity=9.e2":                 "velocity = 900\n",
		`"jump.velocity" = 900`:              "velocity = 900\n",
		"pace.minimum=[[0.,300.],[.5,400.]]": "minimum = [[0, 300], [0.5, 400]]\n",
	} {
		if got := edited(t, "format = 1\n", assignment); !strings.HasSuffix(got, want) {
			t.Errorf("%s gave\n%s", assignment, got)
		}
	}
	for _, typed := range []string{".", "..5", ".5.", "0.5.", "0. 5", "0,5"} {
		if _, err := tuning.Default().With("jump.cut=" + typed); err == nil {
			t.Errorf("%s was accepted", typed)
		}
	}
}

func TestAWholeKeyMayBeQuoted(t *testing.T) {
	const text = "\"Jump.velocity\" = 1000 # px/s\n"
	if got := edited(t, text, "jump.gravity=600"); got != text+"\n[jump]\ngravity = 600\n" {
		t.Errorf("got\n%s", got)
	}
	if got := edited(t, text, "jump.velocity=900"); got != strings.Replace(text, "1000", "900", 1) {
		t.Errorf("got\n%s", got)
	}
	for bad, want := range map[string]string{
		text + "[jump]\nvelocity = 900": `p:3: "jump.velocity" is given twice: it is also on line 1`,
		"[jump]\n" + text:               "write it as velocity, without the quotes, under [jump]",
		`"jump.velocty" = 900`:          `unknown key "jump.velocty"; did you mean "jump.velocity"?`,
	} {
		if _, err := tuning.ReadPreset("p", []byte(bad)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q gave %v", bad, err)
		}
	}
}

// edited returns a preset's text after an assignment, and checks that it reads back.
func edited(t *testing.T, text, assignment string) string {
	t.Helper()
	preset, err := tuning.ReadPreset("p", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	values, err := preset.Tuning.With(assignment)
	if err != nil {
		t.Fatal(err)
	}
	after := preset.Text(values)
	if again, err := tuning.ReadPreset("p", after); err != nil || tuning.Diff(again.Tuning, values) != nil {
		t.Fatalf("%s does not read back (%v):\n%s", assignment, err, after)
	}
	return string(after)
}
