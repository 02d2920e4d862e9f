package store_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"

	"tunecade/internal/disk"
	"tunecade/internal/files/store"
	"tunecade/internal/tomlfile"
)

func put(t testing.TB, path, text string) {
	t.Helper()
	if err := disk.WriteFile(path, []byte(text)); err != nil {
		t.Fatal(err)
	}
}

func get(t testing.TB, path string) string {
	t.Helper()
	data, err := disk.ReadFile(path, tomlfile.MaxBytes)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestGamesOpenAtOnceKeepEachOthersScores(t *testing.T) {
	dir := t.TempDir()
	var games sync.WaitGroup
	for game := range 3 {
		games.Go(func() {
			for run := range 5 {
				if err := store.At(dir).Submit(store.Score{Category: store.Category{Game: fmt.Sprint(game, run)}, Value: 1}); err != nil {
					t.Error(err)
				}
			}
		})
	}
	games.Wait()
	if all, err := store.At(dir).Scores(); len(all) != 15 || err != nil {
		t.Errorf("%d of 15 records are left, %v", len(all), err)
	}
}

// writers has, for each stored file, something that writes it and a file of a newer format.
var writers = map[string]struct {
	write func(*store.Store) error
	newer string
}{
	"scores.json": {func(s *store.Store) error {
		return s.Submit(store.Score{Category: store.Category{Game: "g"}, Value: 1})
	}, `{"format": 3, "data": {"shape": "new"}}`},
	"settings.toml": {func(s *store.Store) error {
		_, err := s.UpdateSettings(func(s *store.Settings) { s.Mute = true })
		return err
	}, "format = 2\nshape = 'new'"},
}

func TestDamagedFilesAreKeptAsideAndNewerOnesLeftAlone(t *testing.T) {
	for name, w := range writers {
		s := store.At(t.TempDir())
		path := filepath.Join(s.Dir(), name)
		for i, aside := range []string{".damaged", ".damaged2"} {
			text := fmt.Sprint("{broken ", i)
			put(t, path, text)
			if damaged, ok := errors.AsType[*store.DamagedError](w.write(s)); !ok || damaged.KeptAs != path+aside || get(t, path+aside) != text {
				t.Errorf("%s: not kept aside: %v", name, damaged)
			}
			if !disk.Exists(path) || w.write(s) != nil {
				t.Errorf("%s: no fresh file took its place", name)
			}
		}
		put(t, path, w.newer)
		if err := w.write(s); !errors.Is(err, tomlfile.ErrNewer) || get(t, path) != w.newer {
			t.Errorf("%s: a newer file gave %v and now holds %s", name, err, get(t, path))
		}
	}
}

func TestATypoInTheSettingsCostsOnlyItsOwnValue(t *testing.T) {
	want := store.DefaultSettings()
	want.Volume, want.Keys["flip"] = 0.5, []string{"X"}
	for _, typo := range []string{"speed = 0,5", "speed = 50", "sped = 0.5", "mute = yes", "recent = 3"} {
		s := store.At(t.TempDir())
		put(t, filepath.Join(s.Dir(), "settings.toml"), "volume = 0.5\n"+typo+"\n[keys]\nflip = ['X']\njump = 'Z'\n")
		if got, err := s.Settings(); !reflect.DeepEqual(got, want) || !strings.Contains(fmt.Sprint(err), "settings.toml:2") {
			t.Errorf("%s: got %+v, %v", typo, got, err)
		}
		if got, err := s.Settings(); !reflect.DeepEqual(got, want) || err != nil {
			t.Errorf("%s: the next start got %+v, %v", typo, got, err)
		}
	}
}

func TestSettingsKeepCommentsAndEachOthersChanges(t *testing.T) {
	s := store.At(t.TempDir())
	put(t, filepath.Join(s.Dir(), "settings.toml"), "volume = 0.5 # neighbours\n[keys]\nflip = ['X']\n")
	want := store.DefaultSettings()
	want.Volume, want.Keys["flip"] = 0.5, []string{"X"}
	for _, change := range []func(*store.Settings){
		func(s *store.Settings) { s.Volume, s.Speed, s.Fullscreen = 0.25, 0.5, true },
		func(s *store.Settings) { s.Keys["p1.jump now"] = []string{"Space", `"`}; delete(s.Keys, "flip") },
		func(s *store.Settings) { s.Remember("a.toml"); s.Remember("b.toml"); s.Remember("a.toml") },
	} {
		change(&want)
		if _, err := s.UpdateSettings(change); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := s.Settings(); !reflect.DeepEqual(got, want) || len(got.Recent) != 2 || err != nil {
		t.Errorf("got %+v, %v, want %+v", got, err, want)
	}
	if text := get(t, filepath.Join(s.Dir(), "settings.toml")); !strings.HasPrefix(text, "volume = 0.25 # neighbours\n") {
		t.Errorf("the comment is gone:\n%s", text)
	}
}

// FuzzStoredFiles checks that no bytes stop the next save, unless they are
// newer, and that they are never just dropped.
func FuzzStoredFiles(f *testing.F) {
	f.Add(`{"format":1,"data":[{"game":"g","score":0}]}`)
	f.Add("format = 1\nspeed = 1\nrecent = ['a']\nkeys = {jump = ['Z']}\n")
	f.Add(`{"format":1,"data":{"shelf":"preset","saved":{"name":"x"},"edited":"eA=="}}`)
	f.Fuzz(func(t *testing.T, text string) {
		s := store.At(t.TempDir())
		for name, w := range writers {
			path := filepath.Join(s.Dir(), name)
			put(t, path, text)
			err := w.write(s)
			if damaged, ok := errors.AsType[*store.DamagedError](err); ok {
				path = damaged.KeptAs
			} else if err != nil && !errors.Is(err, tomlfile.ErrNewer) {
				t.Fatal(err)
			}
			if err != nil && get(t, path) != text {
				t.Errorf("%s was lost: %v", name, err)
			}
		}
		put(t, filepath.Join(s.Dir(), "drafts", "d.json"), text)
		orphans, _ := s.Orphans()
		for _, o := range orphans {
			if err := o.Slot.Discard(); err != nil {
				t.Error(err)
			}
		}
	})
}
