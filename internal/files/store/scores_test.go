package store_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tunecade/internal/disk"
	"tunecade/internal/files/store"
	"tunecade/internal/games"
	"tunecade/internal/replay"
	"tunecade/tuning"
)

var endless = store.Category{Game: "infinity-run", Preset: "default"}

func reached(value float64) store.Score { return store.Score{Category: endless, Value: value} }

func finished(value float64, ticks int) store.Score {
	return store.Score{Category: endless, Value: value, Finished: true, Ticks: ticks}
}

// replayOf is a replay file that claims a distance.
func replayOf(t *testing.T, value float64) []byte {
	t.Helper()
	rec := replay.Record(games.Spec{Game: games.InfinityRun, Tuning: tuning.Default()}).Recording()
	rec.Result.Score = value
	data, err := rec.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func succeed(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func TestFinishesRankByTimeAboveAllOtherRuns(t *testing.T) {
	worstFirst := []store.Score{{}, reached(10), reached(300), finished(194.3, 0), finished(194.4, 1300), finished(194.3, 1196), finished(0, 1195)}
	for i, a := range worstFirst {
		for j, b := range worstFirst {
			if a.Beats(b) != (i > j) {
				t.Errorf("%+v beats %+v: %v", a, b, a.Beats(b))
			}
			s := store.At(t.TempDir())
			succeed(t, s.Submit(a), s.Submit(b), s.Submit(store.Score{Category: store.Category{Game: "cellular"}, Value: 999}))
			if got, err := s.Record(endless); got != worstFirst[max(i, j)] || err != nil {
				t.Errorf("after %+v and %+v the record is %+v, %v", a, b, got, err)
			}
		}
	}
}

func TestANewBestIsOneThatShows(t *testing.T) {
	for _, c := range []struct {
		game      *games.Game
		run, best store.Score
		want      bool
	}{
		{games.InfinityRun, reached(36.755010416666667 + 1e-14), reached(36.755010416666664), false},
		{games.InfinityRun, reached(36.9), reached(36.1), false},
		{games.InfinityRun, reached(37), reached(36.99999999999999), false},
		{games.InfinityRun, reached(37.01), reached(36.9), true},
		{games.InfinityRun, finished(194.4, 1196), finished(194.3, 1196), false},
		{games.InfinityRun, finished(194.3, 1195), finished(194.4, 1196), true},
		{games.Survival, reached(11.933), reached(11.917), false},
		{games.Survival, reached(11.967), reached(11.917), true},
		{games.Cellular, finished(0, 600), reached(48), true},
	} {
		if got := c.run.Outshines(c.best, c.game); got != c.want {
			t.Errorf("%s: %+v over %+v: %v", c.game.ID, c.run, c.best, got)
		}
	}
}

func TestARecordAndItsReplayOutlastTheFileOfScores(t *testing.T) {
	for _, text := range []string{"{ruined", "", `{"format": 99}`} {
		s := store.At(t.TempDir())
		path := filepath.Join(s.Dir(), "scores.json")
		succeed(t, s.Submit(reached(100)), s.SaveBest(reached(100), replayOf(t, 100)))
		kept := s.Replays()[0].Path
		put(t, path, text)
		if got, err := s.Record(endless); got != reached(100) || err == nil {
			t.Errorf("%q: the record is %+v, %v", text, got, err)
		}
		_ = s.Submit(reached(5)) // a newer file refuses it
		succeed(t, s.SaveBest(reached(5), replayOf(t, 5)))
		if got, _ := s.Record(endless); got != reached(100) || !disk.Exists(kept) {
			t.Errorf("%q: after a worse run the record is %+v, and the replays are %v", text, got, s.Replays())
		}
	}
}

func TestOnlyOrdinaryAndBeatenReplaysAreDropped(t *testing.T) {
	const presets = 120
	s := store.At(t.TempDir())
	succeed(t, s.SaveBest(reached(1), replayOf(t, 1)), s.SaveBest(reached(2), replayOf(t, 2)))
	for i := range presets {
		score, data := reached(3), replayOf(t, 3)
		score.Preset = fmt.Sprint("../", i)
		succeed(t, s.SaveBest(score, data), s.SaveGhost(endless.Game, data), s.SaveLatest(endless, fmt.Append(nil, i)))
	}
	all := s.Replays()
	latest := slices.DeleteFunc(slices.Clone(all), func(r store.Replay) bool { return r.Best })
	if len(latest) != store.MaxLatestReplays || get(t, latest[0].Path) != fmt.Sprint(presets-1) || latest[0].Game != endless.Game {
		t.Errorf("kept %d of the latest, the newest %+v", len(latest), latest[0])
	}
	oldest, err := all[len(all)-1].Score(endless)
	if records := len(all) - len(latest); records != 1+presets+1 || oldest != reached(2) || err != nil {
		t.Errorf("kept %d records and ghosts, the oldest %+v, %v", records, oldest, err)
	}
}

func TestARenamedReplayIsKeptForGood(t *testing.T) {
	s, data := store.At(t.TempDir()), replayOf(t, 1)
	succeed(t, s.SaveLatest(endless, data), s.SaveBest(reached(1), data), s.SaveGhost(endless.Game, data))
	var renamed []string
	for _, r := range s.Replays() {
		dir, name := filepath.Split(strings.TrimSuffix(r.Path, ".replay"))
		for _, other := range []string{
			name + " KEEP", name + " (copy)", name + "-2", name + "_good", name + ".old", "my " + name,
			strings.Replace(name, "_infinity", "-keep_infinity", 1),
		} {
			renamed = append(renamed, dir+other+".replay")
			put(t, dir+other+".replay", string(data))
		}
	}
	for range store.MaxLatestReplays + 1 {
		succeed(t, s.SaveLatest(endless, data), s.SaveBest(reached(1), data), s.SaveGhost(endless.Game, data))
	}
	for _, path := range renamed {
		if !disk.Exists(path) {
			t.Errorf("%s was removed", path)
		}
	}
}
