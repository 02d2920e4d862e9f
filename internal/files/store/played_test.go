package store_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tunecade/internal/files/store"
	"tunecade/internal/games"
	"tunecade/internal/replay"
	"tunecade/internal/tomlfile"
	"tunecade/tuning"
)

func plainRun() games.Spec { return games.Spec{Game: games.InfinityRun, Tuning: tuning.Default()} }

func diedAt(ticks int) replay.Result { return replay.Result{Ticks: ticks, Outcome: "died"} }

func playedUnder(t *testing.T, s *store.Store, spec games.Spec) []replay.Result {
	t.Helper()
	log, err := s.Played()
	if err != nil {
		t.Fatal(err)
	}
	return log.Under(spec)
}

func TestTheLogGivesOnlyRunsThatCanBeCompared(t *testing.T) {
	s := store.At(t.TempDir())
	// The run is logged as it is set aside, and again at its end.
	err := errors.Join(s.LogRun(1, plainRun(), replay.Result{Ticks: 70, Outcome: replay.Timeout}), s.LogRun(1, plainRun(), diedAt(99)))
	course, levelErr := s.Level("first-steps")
	if err := errors.Join(err, levelErr); err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		change func(*games.Spec)
		counts bool
	}{
		"another seed":            {func(s *games.Spec) { s.Seed = 9 }, true},
		"a value of another game": {func(s *games.Spec) { s.Tuning.Cell.Thrust++ }, true},
		"a value that is read":    {func(s *games.Spec) { s.Tuning.Jump.Gravity++ }, false},
		"a late start":            {func(s *games.Spec) { s.Start = 30 }, false},
		"a level":                 {func(s *games.Spec) { s.Level = course }, false},
		"another game":            {func(s *games.Spec) { s.Game = games.Cellular }, false},
	} {
		spec := plainRun()
		c.change(&spec)
		got := playedUnder(t, s, spec)
		if c.counts && (len(got) != 1 || got[0] != diedAt(99)) || !c.counts && got != nil {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func TestRetitlingALevelKeepsItsRuns(t *testing.T) {
	s, spec := store.At(t.TempDir()), plainRun()
	course, err := s.Level("first-steps")
	spec.Level = course
	if err := errors.Join(err, s.LogRun(1, spec, diedAt(99))); err != nil {
		t.Fatal(err)
	}
	edited := *course
	edited.Name, edited.Description, edited.Par = "Another title", "Other words", 99
	spec.Level = &edited
	retitled := playedUnder(t, s, spec)
	edited.Finish++
	if longer := playedUnder(t, s, spec); len(retitled) != 1 || longer != nil {
		t.Errorf("retitled, it has %v; made longer, %v", retitled, longer)
	}
}

// fullLog returns a store whose log is of the best run and then of short ones.
func fullLog(tb testing.TB) *store.Store {
	tb.Helper()
	s := store.At(tb.TempDir())
	path := filepath.Join(s.Dir(), "played.json")
	err := s.LogRun(1, plainRun(), diedAt(9000))
	text, readErr := os.ReadFile(path)
	_, after, _ := strings.Cut(string(text), `"setup": `)
	setup, _, _ := strings.Cut(after, ",")
	short := strings.Repeat(fmt.Sprintf(`,{"id":2,"setup":%s,"ticks":60,"outcome":"died"}`, setup), store.MaxPlayed-1)
	writeErr := os.WriteFile(path, []byte(strings.Replace(string(text), "]", short+"]", 1)), 0o666)
	if err := errors.Join(err, readErr, writeErr); err != nil {
		tb.Fatal(err)
	}
	return s
}

func TestAFullLogDropsItsOldestRunHoweverGood(t *testing.T) {
	s := fullLog(t)
	if err := s.LogRun(3, plainRun(), diedAt(5)); err != nil {
		t.Fatal(err)
	}
	got := playedUnder(t, s, plainRun())
	if len(got) != store.MaxPlayed || got[0] != diedAt(60) || got[len(got)-1] != diedAt(5) {
		t.Errorf("it has %d runs, from %v to %v", len(got), got[0], got[len(got)-1])
	}
}

func TestADamagedLogIsKeptAsideAndANewerOneLeftAlone(t *testing.T) {
	s := store.At(t.TempDir())
	path := filepath.Join(s.Dir(), "played.json")
	err := errors.Join(os.WriteFile(path, []byte(`{"format": 1, "da`), 0o666), s.LogRun(1, plainRun(), diedAt(5)))
	if _, aside := errors.AsType[*store.DamagedError](err); !aside || len(playedUnder(t, s, plainRun())) != 1 {
		t.Errorf("a damaged log gave %v", err)
	}
	const newer = `{"format": 2, "data": {}}`
	err = errors.Join(os.WriteFile(path, []byte(newer), 0o666), s.LogRun(2, plainRun(), diedAt(5)))
	if text, _ := os.ReadFile(path); !errors.Is(err, tomlfile.ErrNewer) || string(text) != newer {
		t.Errorf("a newer log gave %v, and became %s", err, text)
	}
}

func BenchmarkLogRun(b *testing.B) {
	s := fullLog(b)
	for id := int64(3); b.Loop(); id++ {
		if err := s.LogRun(id, plainRun(), diedAt(5)); err != nil {
			b.Fatal(err)
		}
	}
}
