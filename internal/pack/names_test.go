package pack_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"tunecade/internal/pack"
)

func TestNoNewFileHasANameThatWindowsCannotStore(t *testing.T) {
	p := must(pack.Read("old", fstest.MapFS{
		"pack.toml": {Data: []byte("name = 'Nul'\n[[chapter]]\nlevels = ['aux.toml']\n")},
		"aux.toml":  {Data: []byte(course(5))},
	}))
	for _, file := range []string{"con.toml", "COM1.old.toml", "nul/a.toml", "far./a.toml", "far /a.toml"} {
		if _, err := p.RenameLevel(first, file); err == nil || !strings.Contains(err.Error(), "Windows") {
			t.Errorf("%q gives %v", file, err)
		}
	}
	if _, err := p.RenameLevel(first, "./far/console.toml"); err != nil {
		t.Error(err)
	}
	if _, err := p.SetLevel(first, []byte(course(6))); err != nil {
		t.Error("a level that already has such a name cannot be changed:", err)
	}
	if file := must(p.WithOwnPreset([]byte("format = 1\n"))).Preset; file != "presets/Nul 2.toml" {
		t.Errorf("its preset is %q", file)
	}
}
