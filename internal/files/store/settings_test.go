package store_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"tunecade/internal/files/store"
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

func TestAFormerSpeedReadsAsTheNearestThatTheGamesRunAt(t *testing.T) {
	for written, want := range map[string]float64{"0.1": 0.5, "0.75": 0.75, "2": 1} {
		s := store.At(t.TempDir())
		put(t, filepath.Join(s.Dir(), "settings.toml"), "speed = "+written+"\n")
		if got, err := s.UpdateSettings(func(s *store.Settings) { s.Mute = true }); got.Speed != want || err != nil {
			t.Errorf("%s read as %v, %v", written, got.Speed, err)
		}
	}
	s := store.At(t.TempDir())
	put(t, filepath.Join(s.Dir(), "settings.toml"), "speed = 3\n")
	if _, err := s.Settings(); !strings.Contains(fmt.Sprint(err), "speed must be a number from 0.5 to 1, not 3") {
		t.Errorf("got %v", err)
	}
}

func TestAClearedBindingStaysApartFromOneThatIsNotListed(t *testing.T) {
	s := store.At(t.TempDir())
	path := filepath.Join(s.Dir(), "settings.toml")
	put(t, path, "[keys]\njump = ['Z']\n")
	_, err := s.UpdateSettings(func(s *store.Settings) { s.Keys["jump"], s.Keys["pad-flip"] = []string{}, []string{} })
	if got := get(t, path); got != "[keys]\njump = []\npad-flip = []\n" || err != nil {
		t.Errorf("got %v and\n%s", err, got)
	}
	if got, err := s.Settings(); fmt.Sprint(got.Keys) != "map[jump:[] pad-flip:[]]" || err != nil {
		t.Errorf("got %v, %v", got.Keys, err)
	}
}
