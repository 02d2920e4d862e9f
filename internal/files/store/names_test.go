package store_test

import (
	"path/filepath"
	"strings"
	"testing"

	"tunecade/internal/files/store"
)

func TestNamesThatWindowsCannotStoreAreRefusedButStillOpen(t *testing.T) {
	s := store.At(t.TempDir())
	old := filepath.Join(s.Dir(), "presets", "aux.toml")
	put(t, old, "jump.gravity = 2000\n")
	for _, typed := range []string{"con", "NUL", "Com1", "lpt²", "prn.", "con.toml", filepath.Join(s.Dir(), "nul.old.toml")} {
		if e, err := s.Place(store.Presets, typed); err == nil || !strings.Contains(err.Error(), "Windows") {
			t.Errorf("%q is saved at %q, %v", typed, e.Path, err)
		}
	}
	for _, typed := range []string{"con.zip", filepath.Join(s.Dir(), "moon.")} {
		if e, err := s.Place(store.Packs, typed); err == nil {
			t.Errorf("the pack %q is saved at %q", typed, e.Path)
		}
	}
	if e, err := s.Rename(store.Presets, store.EntryAt(old), "con"); err == nil {
		t.Errorf("renamed to %q", e.Path)
	}
	for _, typed := range []string{"console", "com10", "con air", "aux", old} {
		if _, err := s.Place(store.Presets, typed); err != nil {
			t.Errorf("%q: %v", typed, err)
		}
	}
	if free, named := s.FreeName(store.Levels, "Nul"), store.NameFor("Con!"); free != "Nul-2" || named != "con-2" {
		t.Errorf("the names on offer are %q and %q", free, named)
	}
	_, err := s.Preset("aux")
	succeed(t, err)
	_, err = s.Rename(store.Presets, store.EntryAt(old), "spare")
	succeed(t, err)
}

func TestANameIsTheSameInEitherUnicodeForm(t *testing.T) {
	const typed, listed = "Caf\u00e9", "cafe\u0301"
	s := store.At(t.TempDir())
	path := filepath.Join(s.Dir(), "presets", listed+".toml")
	put(t, path, "jump.gravity = 2000\n")
	put(t, filepath.Join(s.Dir(), "presets", "other.toml"), "jump.gravity = 2100\n")
	if file, err := s.Find(store.Presets, typed); file.Path != path {
		t.Errorf("found %q, %v", file.Path, err)
	}
	if e, err := s.Place(store.Presets, typed); e.Path != path {
		t.Errorf("it would be saved at %q, %v", e.Path, err)
	}
	if free := s.FreeName(store.Presets, typed); free != typed+"-2" {
		t.Errorf("%q is offered as free, and on macOS would replace the file", free)
	}
	other, _ := s.Find(store.Presets, "other")
	if e, err := s.Rename(store.Presets, other.Entry, typed); err == nil {
		t.Errorf("renamed to %q", e.Path)
	}
}
