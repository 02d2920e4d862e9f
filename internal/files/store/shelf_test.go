package store_test

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"tunecade/internal/files/store"
)

func TestARefIsABuiltinASavedNameOrAPath(t *testing.T) {
	s := store.At(t.TempDir())
	elsewhere := filepath.Join(t.TempDir(), "月 walk.toml")
	put(t, elsewhere, "jump.velocity = 701")
	put(t, filepath.Join(s.Dir(), "presets", "Moon.toml"), "jump.velocity = 702")
	for ref, want := range map[string]float64{elsewhere: 701, "moon": 702} {
		if p, err := s.Preset(ref); err != nil || p.Tuning.Jump.Velocity != want {
			t.Errorf("%s: %v, %v", ref, p, err)
		}
	}
	if file, err := s.Find(store.Presets, "EASY"); err != nil || !file.Builtin() {
		t.Errorf("EASY: %v", err)
	}
	if _, err := s.Preset("mon"); !errors.Is(err, fs.ErrNotExist) || !strings.Contains(err.Error(), "swarm, Moon") {
		t.Errorf("an unknown name gave %v", err)
	}
}

func TestAFileIsFoundByItsTitleAfterEveryName(t *testing.T) {
	s := store.At(t.TempDir())
	for path, text := range map[string]string{
		"levels/a.toml":           "game = 'cellular'\nname = 'Two Skies'",
		"levels/b.toml":           "game = 'cellular'\nname = 'Twin'",
		"levels/c.toml":           "game = 'cellular'\nname = 'Twin'",
		"levels/d.toml":           "game = 'cellular'\nname = 'Up / down'\ntypo = 1",
		"presets/e.toml":          "name = 'a'",
		"presets/f.toml":          "name = 'Moon\u00a0walk'",
		"presets/floaty.toml.txt": "format = 1",
	} {
		put(t, filepath.Join(s.Dir(), path), text)
	}
	for ref, want := range map[string]string{
		"two skies": "level a", "Up / down": "level d", "Thin ice": "level thin-ice", "a": "level a", "Moon walk": "preset f", "floaty": "preset floaty",
	} {
		file, shelf, err := s.FindAny(ref)
		if got := string(shelf) + " " + file.Name; got != want || err != nil || len(file.Data) == 0 {
			t.Errorf("%s is the %s, %v", ref, got, err)
		}
	}
	if _, err := s.Find(store.Levels, "Twin"); err == nil || errors.Is(err, fs.ErrNotExist) || !strings.HasSuffix(err.Error(), "choose from b, c") {
		t.Errorf("a title that two share gave %v", err)
	}
}

func TestEveryBuiltinReadsAsWhatItIs(t *testing.T) {
	s := store.At(t.TempDir())
	for _, shelf := range []store.Shelf{store.Presets, store.Levels} {
		for _, e := range s.List(shelf) {
			if _, got, err := s.FindAny(e.Name); got != shelf || err != nil {
				t.Errorf("%s is a %s, %v", e.Name, got, err)
			}
		}
	}
	for _, e := range s.List(store.Levels) {
		if _, err := s.Level(e.Name); err != nil {
			t.Error(err)
		}
	}
}

func TestTypedNamesStayOnTheShelf(t *testing.T) {
	s := store.At(t.TempDir())
	for typed, want := range map[string]string{" Луна 2 ": "Луна 2", "a:b?": "a-b", "..": "", "Easy": "", "": ""} {
		e, err := s.Place(store.Presets, typed)
		if e.Name != want || (err == nil) != (e.Path == filepath.Join(s.Dir(), "presets", want+".toml")) {
			t.Errorf("%q went to %+v, %v", typed, e, err)
		}
	}
}

func TestSetValuesChangesAllOrNothing(t *testing.T) {
	s := store.At(t.TempDir())
	path := filepath.Join(s.Dir(), "p.toml")
	const before = "[jump]\r\nvelocity = 900 # px/s\r\n"
	put(t, path, before)
	if err := s.SetValues(path, "jump.velocity=950", "jump.gravity=0"); err == nil || get(t, path) != before {
		t.Errorf("a refused value gave %v and %q", err, get(t, path))
	}
	if err := s.SetValues(path, "jump.velocity=950"); err != nil || get(t, path) != strings.Replace(before, "900", "950", 1) {
		t.Errorf("got %v and %q", err, get(t, path))
	}
	if err := s.SetValues("easy", "jump.velocity=950"); err == nil {
		t.Error("a built-in was changed")
	}
}

func TestValuesSetAtOnceAreAllKept(t *testing.T) {
	s := store.At(t.TempDir())
	path := filepath.Join(s.Dir(), "p.toml")
	put(t, path, "format = 1\n")
	assignments := []string{"jump.velocity=201", "jump.gravity=501", "jump.dive=202", "cell.thrust=3", "cell.radius=4"}
	var scripts sync.WaitGroup
	for _, a := range assignments {
		scripts.Go(func() {
			if err := s.SetValues(path, a); err != nil {
				t.Error(err)
			}
		})
	}
	scripts.Wait()
	if text := get(t, path); strings.Count(text, "=") != 1+len(assignments) {
		t.Errorf("some are lost:\n%s", text)
	}
}
