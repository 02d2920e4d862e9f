package store

import (
	"strings"
	"testing"
)

func TestKeepReplacesNothingAndCopiesNothingTwice(t *testing.T) {
	s := At(t.TempDir())
	for _, step := range []struct{ text, want string }{
		{"name = 'one'", "default-2"}, {"name = 'two'", "default-3"}, {"name = 'one'", "default-2"},
	} {
		kept, err := s.Keep(Presets, "default", []byte(step.text))
		found, _ := s.Find(Presets, step.want)
		if err != nil || kept.Entry != found.Entry || string(found.Data) != step.text {
			t.Errorf("%s was kept as %+v, %v; %s holds %q", step.text, kept.Entry, err, step.want, found.Data)
		}
	}
}

func TestKeepReplacesNothingUnderTheLongestName(t *testing.T) {
	s, name := At(t.TempDir()), strings.Repeat("é", longestName+10)
	first, err := s.Keep(Levels, name, []byte("one"))
	second, secondErr := s.Keep(Levels, name, []byte("two"))
	if err != nil || secondErr != nil || first.Path == second.Path {
		t.Errorf("they went to %s (%v) and %s (%v)", first.Path, err, second.Path, secondErr)
	}
}

func TestANameWithASlashIsNotTakenForAPath(t *testing.T) {
	if entry, err := At(t.TempDir()).Place(Presets, "My cool/preset"); err == nil {
		t.Errorf("it would be saved as %s", entry.Path)
	}
}

func TestKeepKnowsAFileWhateverItsLineEnds(t *testing.T) {
	s := At(t.TempDir())
	for _, text := range []string{
		"a\nb\n", "a\r\nb\r\n", "a\nb", "\ufeffa\r\nb\n", "\xff\xfea\x00\r\x00\n\x00b\x00", "#:schema ./x.json\r\na\nb\n",
	} {
		if kept, err := s.Keep(Levels, "mine", []byte(text)); err != nil || kept.Name != "mine" {
			t.Errorf("%q was kept as %s, %v", text, kept.Name, err)
		}
	}
}
