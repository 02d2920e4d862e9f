package link

import "testing"

func FuzzAnEditorsAddressIsReadBack(f *testing.F) {
	f.Add("tunecade/packs/moon base.zip:a&b.toml", "name = \"#1 = 100%\"\r\n", "hard")
	f.Add("v=2&%zz", "", "")
	f.Fuzz(func(t *testing.T, level, text, preset string) {
		_, _ = ReadEdit(level) // anything may be typed
		want := Edit{level, text, preset}
		if got, err := ReadEdit(want.Fragment()); got != want || err != nil && want != (Edit{}) {
			t.Errorf("%+v came back as %+v, %v", want, got, err)
		}
	})
}
