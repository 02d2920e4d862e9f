package store_test

import (
	"path/filepath"
	"testing"

	"tunecade/internal/store"
)

func TestListsInTheSettingsKeepTheirComments(t *testing.T) {
	s := store.At(t.TempDir())
	path := filepath.Join(s.Dir(), "settings.toml")
	put(t, path, "recent = [\n  'a', # work\n]\n[keys]\nflip = ['W']\njump = [\n  'Z', # left hand\n  'Space', # thumb\n]\n")
	_, err := s.UpdateSettings(func(s *store.Settings) {
		s.Recent, s.Keys["flip"], s.Keys["jump"] = []string{"b", "a"}, []string{"Q", "E"}, []string{"Space", "X"}
	})
	const want = "recent = [\n  \"b\",\n  'a', # work\n]\n[keys]\nflip = [\"Q\", \"E\"]\njump = [\n  'Space', # thumb\n  \"X\",\n]\n"
	if got := get(t, path); got != want || err != nil {
		t.Errorf("got %v and\n%s", err, got)
	}
}
