//go:build !js

package store_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"tunecade/internal/files/store"
)

// plant writes the names of old tries, the oldest first, without the cost of saving each.
func plant(t *testing.T, s *store.Store, count, kb int, category func(i int) string) (paths []string) {
	t.Helper()
	succeed(t, os.Mkdir(filepath.Join(s.Dir(), "replays"), 0o755))
	for i := range count {
		name := fmt.Sprintf("try_20200101-000000.%06d_%s_infinity-run_%dk_%d.replay", i, category(i), kb, i+1)
		paths = append(paths, filepath.Join(s.Dir(), "replays", name))
		succeed(t, os.WriteFile(paths[i], nil, 0o644))
	}
	return paths
}

func TestPastEachLimitOnlyTheOldestTryGoes(t *testing.T) {
	one := func(int) string { return "0123456789abcdef" }
	many := func(i int) string { return fmt.Sprintf("%016x", i) }
	for name, c := range map[string]struct {
		count, kb int
		category  func(int) string
	}{
		"at one level": {store.MaxTriesAtOne + 1, 1, one},
		"in all":       {store.MaxTries, 1, many},
		"in size":      {4, store.MaxTriesKB / 4, many},
	} {
		s := store.At(t.TempDir())
		old := plant(t, s, c.count, c.kb, c.category)
		succeed(t, s.SaveLatest(store.Category{Game: "infinity-run", Level: "thin-ice"}, []byte("new")))
		for range 2 {
			succeed(t, s.SaveLatest(endless, []byte("no try")))
		}
		var kept []string
		for _, r := range slices.Backward(s.Replays()) {
			kept = append(kept, r.Path)
		}
		if len(kept) != c.count+2 || !slices.Equal(kept[:c.count-1], old[1:]) {
			t.Errorf("%s: %d of %d are left", name, len(kept)-3, c.count)
		}
	}
}
