package store

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"tunecade/internal/disk"
)

// shelves is a store whose every failure ends the test.
type shelves struct {
	*Store
	t *testing.T
}

func (s shelves) must(e Entry, err error) Entry {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
	return e
}

func (s shelves) add(name string) Entry {
	e := s.must(s.Place(Presets, name))
	return s.must(e, disk.WriteFile(e.Path, []byte("description = '"+name+"'\n")))
}

func TestARenameReplacesNothing(t *testing.T) {
	s := shelves{At(t.TempDir()), t}
	moon, mars := s.add("moon"), s.add("mars")
	s.must(moon, os.Mkdir(filepath.Join(filepath.Dir(moon.Path), "folder.toml"), 0o700))
	for _, name := range []string{"mars", "MARS", "mars.toml", "Hard", "", "?!", "a/b", "folder"} {
		if _, err := s.Rename(Presets, moon, name); err == nil {
			t.Fatalf("moon became %q", name)
		}
	}
	if _, err := s.Rename(Presets, Entry{Name: "hard"}, "mine"); err == nil || s.Delete(Entry{Name: "hard"}) == nil {
		t.Error("a built-in was moved")
	}
	if l, _ := s.ledger(); len(l.Moves) > 0 {
		t.Errorf("refusals left %v in the ledger", l.Moves)
	}
	renamed := s.must(s.Rename(Presets, moon, "Moon"))
	if all := s.List(Presets); !slices.Equal(all[len(all)-2:], []Entry{renamed, mars}) {
		t.Errorf("the shelf holds %v", all)
	}
}

func TestAFileKeepsItsFirstNameThroughEveryMove(t *testing.T) {
	s := shelves{At(t.TempDir()), t}
	moon, mars, start := s.add("moon"), s.add("mars"), time.Now()
	s.must(mars, s.Delete(mars))
	if got := s.Follow(mars, start); got != mars {
		t.Errorf("a deleted file is followed to %v", got)
	}
	wasMoon := s.must(s.Rename(Presets, s.must(s.Rename(Presets, moon, "luna")), "mars"))
	wasMars := s.must(s.Restore(Presets, s.Deleted(Presets)[0]))
	luna := s.add("luna")
	for e, want := range map[Entry]string{wasMoon: "moon", wasMars: "mars", luna: "luna"} {
		preset, err := s.Preset(e.Ref())
		if got := s.FirstName(e); err != nil || got != want || preset.Description != want {
			t.Errorf("%s was first %s, want %s (%v)", e.Name, got, want, err)
		}
	}
	if s.Follow(moon, start) != wasMoon || s.Follow(mars, start) != wasMars || s.Follow(luna, time.Now().Add(time.Second)) != luna {
		t.Error("a file is followed to another's place")
	}
}

func TestTwoDeletedFilesOfOneNameBothComeBack(t *testing.T) {
	s := shelves{At(t.TempDir()), t}
	for range 2 {
		s.must(Entry{}, s.Delete(s.add("moon")))
	}
	var names []string
	for _, e := range s.Deleted(Presets) {
		names = append(names, s.must(s.Restore(Presets, e)).Name)
	}
	if !slices.Equal(names, []string{"moon", "moon-2"}) || s.Deleted(Presets) != nil {
		t.Errorf("they came back as %v", names)
	}
}

func TestTheChosenPresetFollowsItsFileAndItsFolder(t *testing.T) {
	s := shelves{At(filepath.Join(t.TempDir(), "here")), t}
	moon := s.add("moon")
	s.must(moon, s.ChoosePreset(moon))
	s.must(s.Rename(Presets, moon, "luna"))
	moved := At(filepath.Join(t.TempDir(), "there"))
	s.must(moon, os.Rename(s.dir, moved.dir))
	ref, err := moved.ChosenPreset()
	if err != nil || ref != filepath.Join(moved.dir, "presets", "luna.toml") || disk.Exists(filepath.Join(moved.dir, settingsFile)) {
		t.Fatalf("the choice is %q, %v", ref, err)
	}
	s.must(moon, disk.WriteFile(ref, []byte("wobble = 1")))
	if ref, err := moved.ChosenPreset(); ref != "" || err == nil || !strings.Contains(err.Error(), "luna.toml:1") {
		t.Errorf("a broken choice gives %q, %v", ref, err)
	}
	if ref, err := moved.ChosenPreset(); ref != "" || err != nil {
		t.Errorf("the next start gives %q, %v", ref, err)
	}
}

func TestANewerLedgerIsLeftAlone(t *testing.T) {
	s, newer := shelves{At(t.TempDir()), t}, `{"format": 2, "data": []}`
	moon, path := s.add("moon"), filepath.Join(s.dir, ledgerFile)
	s.must(moon, disk.WriteFile(path, []byte(newer)))
	if s.Delete(moon) == nil || s.ChoosePreset(moon) == nil || !disk.Exists(moon.Path) {
		t.Error("a change went through")
	}
	if now, _ := os.ReadFile(path); string(now) != newer {
		t.Errorf("it now holds %s", now)
	}
}
