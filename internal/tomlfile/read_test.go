package tomlfile_test

import (
	"errors"
	"math"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"

	"tunecade/internal/tomlfile"
)

func parse(text string) (*tomlfile.Document, error) {
	doc, err := tomlfile.Parse("f.toml", []byte(text))
	if err != nil {
		return nil, err
	}
	return doc, doc.Err()
}

func TestEverySpellingReadsAlike(t *testing.T) {
	const clean = "[jump]\nvelocity = 900\n"
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{
		clean, utf16, "\ufeff" + clean, "[jump]\r\nvelocity = 900\r\n", "[jump]\nvelocity=900",
		"[ JUMP ] # прыжок\n\t'Velocity' = 9e2", "jump . velocity = 900.0", "jump = {velocity = +9_00}", "jump = {\n velocity = 0x384, # v\n}",
	} {
		doc, err := parse(text)
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		if v := doc.Root.Get("jump", "velocity").Value; v != 900.0 {
			t.Errorf("%q: got %v", text, v)
		}
	}
}

func TestRefusalsNameTheLineAndTheCause(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"", "f.toml:1: the file is empty"},
		{"# to do\n", "f.toml:1: the file is empty"},
		{"a = 1\nb = 12,5\n", "f.toml:2: a number cannot hold a comma; write a fraction as 12.5 and a thousand as 1000. The line reads: b = 12,5"},
		{"a = 900px", "f.toml:1: write the number alone"},
		{"a = .5", "digit on each side"},
		{"a =\u00a05", "no-break space or another invisible character; retype it as a plain space. The line reads: a =<U+00A0>5"},
		{"a = “moon”", "curly quotes"},
		{"a = −5", "plain hyphen"},
		{"a = floor", "put words in quotes"},
		{"a = \n", "the value is missing"},
		{"a = \"moon\n", "closing quote"},
		{"```toml\n", "pasted code block"},
		{strings.Repeat("a.", 3<<20) + "a = 1", "limit of 16 deep"},
		{"a: 5", "write key = value"},
		{"[jump\na = 1", "f.toml:1: write a heading alone"},
		{"a = 1 # caf\xe9", "save it as UTF-8"},
		{"a = [[0, 1],\nb = 2\n", "opened on line 1 is never closed"},
		{"speed = 1\nSpeed = 2", `f.toml:2: "Speed" is given twice: it is already on line 1`},
		{"[a]\nx = 1\n[A]\n", `f.toml:3: "A" is given twice`},
		{"a = {x = 1}\na.y = 2", `f.toml:2: "a" is given twice`},
		{"a = 1,5\nb = 2\nc = 3px\n", "f.toml:3: write the number alone"},
		{"a = " + strings.Repeat("[", 17) + strings.Repeat("]", 17), "limit of 16 deep"},
		{"a = " + strings.Repeat("{a=", 1<<20), "limit of 16 deep"},
		{strings.Repeat("a.", 17) + "a = 1", "limit of 16 deep"},
		{"a = 1 #" + strings.Repeat(" ", tomlfile.MaxBytes), "limit of 8 MB"},
		{"a = [" + strings.Repeat("1,", tomlfile.MaxValues+1) + "]", "limit of 1000000 values"},
		{"[" + strings.Repeat("a", 1<<20) + "]\nb = [" + strings.Repeat("{c = 1},", 200) + "]", "under names this long"},
		{"[a.b]\n[a]\nb.c = 1", `f.toml:3: "b" is given twice`},
		{"a = [{x = 1, X = 2}]", `f.toml:1: "X" is given twice`},
		{strings.Repeat("a = 1\n", 151), "and 50 more problems"},
	} {
		_, err := parse(c.text)
		if _, ok := errors.AsType[tomlfile.Problems](err); !ok || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.40q: got %.300v, want %q", c.text, err, c.want)
		}
	}
}

func TestWhatFollowsABadLineIsStillDecoded(t *testing.T) {
	doc, _ := tomlfile.Parse("f.toml", []byte("a = 1,5\nb = 1e999\nc = 1\nC = 2\n[[T]]\nx = 3\n[[t]]\n\"\\u0058\" = 4\n[broken\ny = 5"))
	tables := doc.Root.Get("t").Items
	if doc.Root.Get("c").Value != 1.0 || len(tables) != 2 || len(tables[1].Items) != 1 || tables[1].Get("x").Value != 4.0 || doc.Line(tables[1]) != 7 {
		t.Errorf("got %v and %v", doc.Root.Items, tables)
	}
}

func TestNumbersReadBackExactly(t *testing.T) {
	for _, v := range []float64{0, 0.1, -12.5, 1.0 / 3, 1e-12, 1e21, 123456789012345678, math.MaxFloat64} {
		n, err := tomlfile.ParseValue(tomlfile.FormatNumber(v))
		if err != nil {
			t.Fatal(err)
		}
		if n.Value != v {
			t.Errorf("%v came back as %v", v, n.Value)
		}
	}
	if got := tomlfile.FormatNumber(math.Copysign(0, -1)); got != "0" {
		t.Errorf("minus zero is written %s", got)
	}
}

func FuzzQuote(f *testing.F) {
	f.Add("\"]\n[evil]\\\x00\x7f\r\t月")
	f.Fuzz(func(t *testing.T, text string) {
		text = strings.ReplaceAll(strings.ToValidUTF8(text, "?"), "\r\n", "\r \n")
		n, err := tomlfile.ParseValue(tomlfile.Encode(text))
		if err != nil {
			t.Fatal(err)
		}
		if n.Value != text {
			t.Errorf("%q came back as %q", text, n.Value)
		}
	})
}

// FuzzParse holds the reader against go-toml's decoder: whatever it accepts is TOML.
func FuzzParse(f *testing.F) {
	f.Add("a.b = [1, [2, {c = 'x'}],] # n\n[[t]]\nx = \"\"\"\n\"\"\"\n[t.u]\n[v.w]\n[v]\n")
	f.Add("a = 1,5\r\nb = {x = 1,\n}\n")
	f.Fuzz(func(t *testing.T, text string) {
		doc, err := parse(text)
		if err != nil || !plain(doc.Root) || !utf8.ValidString(text) || strings.HasPrefix(text, "\ufeff") {
			return
		}
		if err := toml.Unmarshal([]byte(text), &map[string]any{}); err != nil && text == strings.ToLower(text) {
			t.Errorf("accepted %q, which is not TOML: %v", text, err)
		}
	})
}

// plain reports whether n holds only values that some key allows.
func plain(n *tomlfile.Node) bool {
	number, _ := n.Value.(float64)
	_, isDate := n.Value.(time.Time)
	ok := !isDate && math.Abs(number) <= 1e15
	for _, item := range n.Items {
		ok = ok && plain(item)
	}
	return ok
}
