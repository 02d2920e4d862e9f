package tomlfile_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"tunecade/internal/tomlfile"
)

func numbered(format string, count int) string {
	var text []byte
	for i := range count {
		text = fmt.Appendf(text, format, i)
	}
	return string(text)
}

// allocated is how many MB it takes to parse a text.
func allocated(text string) (mb uint64, err error) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err = parse(text)
	runtime.ReadMemStats(&after)
	return (after.TotalAlloc - before.TotalAlloc) >> 20, err
}

func TestJunkCostsLessThanTheLargestLevel(t *testing.T) {
	largest, err := allocated(strings.Repeat("[[cell]]\nx=1\ny=1\nradius=2\nvx=1\nvy=1\nbehaviour='hunt'\n", 100_000))
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ text, want string }{
		{numbered("%x=1\n", 990_000), "f.toml:100001: the file holds more than the limit of 100000 different keys"},
		{numbered("[%x]\n"+numbered("%x=1\n", 990), 990), "different keys"},
		{strings.Repeat("a=1\n", 990_000), "given twice"},
		{strings.Repeat("[[a]]\n", 990_000), "limit of 200000 sections and tables"},
		{strings.Repeat("[[a]]\nb.c.d.e=1\n", 190_000), "sections and tables"},
		{"a=[" + strings.Repeat("{a={b=1}},", 150_000) + "]", "sections and tables"},
		{strings.Repeat("[[a]]\n"+numbered("%x=1\n", 1000), 1000), "limit of 1000000 values"},
		{"a=[" + numbered("%de999,", 500_000) + "]\nb=", "the value is missing"},
	} {
		if mb, err := allocated(c.text); err == nil || !strings.Contains(err.Error(), c.want) || mb > largest {
			t.Errorf("%.30q took %d MB, where the level takes %d, and gave %.200v", c.text, mb, largest, err)
		}
	}
}

func TestTheStartOfAFilePastALimitIsStillDecoded(t *testing.T) {
	doc, err := tomlfile.Parse("", []byte("Name = 'Moon'\n"+strings.Repeat("[[A]]\nB = 1e999\n", 200_001)))
	if err == nil || doc.Root.Get("name").Value != "Moon" {
		t.Errorf("got %v and %v", doc.Root.Items, err)
	}
}

// A value that the decoder refuses must not hide the lines around it, and any other number must be its own.
func TestAValueIsRepairedOnlyIfTheDecoderRefusesIt(t *testing.T) {
	parts := strings.Fields("0 1 9 999 9223372036854775807 9223372036854775808 _ . e E + - 0x 0o 0b f inf nan 1979-05-27 1979-13-27 T Z : 07:32 25:00")
	random := rand.New(rand.NewPCG(1, 2))
	for range 30_000 {
		text := "a = "
		for range 1 + random.IntN(4) {
			text += parts[random.IntN(len(parts))]
		}
		doc, _ := tomlfile.Parse("", []byte("first = 1\n"+text))
		if doc.Root.Get("first") == nil {
			t.Fatalf("%s hides the line before it: %v", text, doc.Err())
		}
		var want struct{ A float64 }
		_, err := toml.Decode(text, &want)
		if got := doc.Root.Get("a"); err == nil && got != nil && !math.IsNaN(want.A) && got.Value != want.A {
			t.Fatalf("%s reads as %v", text, got.Value)
		}
	}
}
