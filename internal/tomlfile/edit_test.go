package tomlfile_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"tunecade/internal/tomlfile"
)

func TestEditsKeepEveryOtherByte(t *testing.T) {
	pair := tomlfile.Pair{Key: "g", Value: "2"}
	type edit = func(*tomlfile.Edit, *tomlfile.Node)
	set := func(e *tomlfile.Edit, root *tomlfile.Node) { e.Set(root, pair, "j") }
	top := func(e *tomlfile.Edit, root *tomlfile.Node) { e.Set(root, pair) }
	add := func(e *tomlfile.Edit, _ *tomlfile.Node) { e.Append("j", []tomlfile.Pair{pair}) }
	remove := func(i int) edit {
		return func(e *tomlfile.Edit, root *tomlfile.Node) { e.Remove(root.Get("j"), root.Get("j").Items[i]) }
	}
	swap := func(e *tomlfile.Edit, root *tomlfile.Node) { e.Swap(root.Get("j").Items[0], root.Get("j").Items[1]) }
	for _, c := range []struct {
		edit          edit
		before, after string
	}{
		{set, "\ufeff[J]\r\nG  =  1.0 # px\r\n", "\ufeff[J]\r\nG  =  2 # px\r\n"},
		{set, "[j]\n  v = 1 # px\n\n# next\n[k]\n", "[j]\n  v = 1 # px\n  g = 2\n\n# next\n[k]\n"},
		{set, "[j]\r\nv = 1", "[j]\r\nv = 1\r\ng = 2"},
		{set, "[j] # empty\n[k]\n", "[j] # empty\ng = 2\n[k]\n"},
		{set, "J.v = 1\nk.v = 1\n", "J.v = 1\nJ.g = 2\nk.v = 1\n"},
		{set, "j = { v = 1 } # c\n", "j = { v = 1, g = 2 } # c\n"},
		{set, "j = {}\n", "j = {g = 2}\n"},
		{set, "n = 1\n", "n = 1\n\n[j]\ng = 2\n"},
		{top, "# about\nn = 1\n\n[j]\n", "# about\nn = 1\ng = 2\n\n[j]\n"},
		{top, "[j]\n", "g = 2\n[j]\n"},
		{add, "[[j]]\nv = 1\n", "[[j]]\nv = 1\n\n[[j]]\ng = 2\n"},
		{add, "j = [\n  {v = 1}, # one\n]\n", "j = [\n  {v = 1}, # one\n  { g = 2 },\n]\n"},
		{add, "j = [\n  {v = 1} # one\n]\n", "j = [\n  {v = 1}, # one\n  { g = 2 }\n]\n"},
		{swap, "n = 1\n# a\n[[j]]\nv = 1 # one\n\n# loose\n\n[[j]] # b\nv = 2", "n = 1\n[[j]] # b\nv = 2\n\n# loose\n\n# a\n[[j]]\nv = 1 # one"},
		{swap, "j = [\r\n  # a\r\n  1, # one\r\n  2 # two\r\n]\r\n", "j = [\r\n  2, # two\r\n  # a\r\n  1 # one\r\n]\r\n"},
		{swap, "j = [1, 2] # both\n", "j = [2, 1] # both\n"},
		{remove(0), "[j]\nv = [\n1] # v\n# keep\ng = 2\n", "[j]\n# keep\ng = 2\n"},
		{remove(1), "j = { v = 1, g = 2 }\n", "j = { v = 1 }\n"},
		{remove(0), "j = [\n  1, # one\n  2, # two\n]\n", "j = [\n  2, # two\n]\n"},
		{remove(1), "[[j]]\nv = 1\n\n[[j]]\nv = 2\n\n[[j]]\nv = 3\n", "[[j]]\nv = 1\n\n[[j]]\nv = 3\n"},
	} {
		doc, err := parse(c.before)
		if err != nil {
			t.Fatal(err)
		}
		e := doc.Edit()
		c.edit(e, doc.Root)
		if got := string(e.Bytes()); got != c.after {
			t.Errorf("%q became\n%q, want\n%q", c.before, got, c.after)
		}
	}
}

// FuzzListEdit removes and inserts, by the bits of two masks, in a list of any layout.
func FuzzListEdit(f *testing.F) {
	for _, list := range []string{"[]", "[1,2]", "[ 1 , 2 , ]", "[ # a\n 1 # b\n , 2, # c\n 3\n]", "[\r\n1,2,\r\n3]", "[1\n,2\n,3\n]", "[\n1,\n2,\n]"} {
		for mask := range uint8(128) {
			f.Add(list, mask%8, mask/8)
		}
	}
	f.Fuzz(func(t *testing.T, list string, remove, insert uint8) {
		var before, after struct{ L []int }
		doc, err := parse("l = " + list)
		if err != nil || len(doc.Root.Items) > 1 || toml.Unmarshal([]byte("l = "+list), &before) != nil {
			return
		}
		e, l := doc.Edit(), doc.Root.Get("l")
		var want []int
		for i := range len(l.Items) + 1 {
			if insert>>i&1 == 1 {
				e.Insert(l, i, "77")
				want = append(want, 77)
			}
			if i < len(l.Items) && remove>>i&1 == 1 {
				e.Remove(l, l.Items[i])
			} else if i < len(l.Items) {
				want = append(want, before.L[i])
			}
		}
		text := e.Bytes()
		if err := toml.Unmarshal(text, &after); err != nil || !slices.Equal(after.L, want) {
			t.Fatalf("%q became %q, want %v (%v)", list, text, want, err)
		}
		if remove == 0 && strings.Count(string(text), "#") != strings.Count(list, "#") {
			t.Fatalf("%q lost a comment: %q", list, text)
		}
	})
}
