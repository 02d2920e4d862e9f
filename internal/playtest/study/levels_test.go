package study

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tunecade/internal/files/store"
	"tunecade/internal/games"
	"tunecade/internal/pack"
	"tunecade/internal/replay"
	"tunecade/internal/sim"
)

// A model player tries each of three levels twenty times, out of order, and then plays on at something else.
func TestEveryTryAtAPackIsExportedAndStudiedLevelByLevel(t *testing.T) {
	const tries, timingError = 20, 0.07
	files, courses := store.At(t.TempDir()), must(pack.Builtin("courses"))
	keep := func(spec games.Spec, level string, runs int, seconds float64) (wins int) {
		for _, source := range record(spec, erring(spec, timingError), runs, seconds) {
			data := must(source.Read())
			if must(replay.Decode(data)).Result.Won() {
				wins++
			}
			if err := files.SaveLatest(store.Category{Game: spec.Game.ID, Level: level}, data); err != nil {
				t.Fatal(err)
			}
		}
		return wins
	}
	wins := map[string]int{}
	for _, name := range []string{"thin-ice", "first-steps", "rush-hour"} {
		wins[name] = keep(on(name), name, tries, 120)
	}
	keep(endless, "", store.MaxLatestReplays+1, 1)

	set := must(replay.EncodeSet(must(files.ExportTries(courses))))
	dir := t.TempDir()
	for name, data := range map[string][]byte{"first.replays": set, "sent again.replays": set, "cut.replays": set[:len(set)/2]} {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	found := must(Study{Sources: must(Files(dir))}.RunByLevel(t.Context()))
	if len(found.Levels) != 3 || found.Overall.Runs != 3*tries || len(found.Overall.Skipped) != 3*tries+1 || found.Overall.Timing == nil {
		t.Fatalf("%d levels, %d runs, %d skipped; %s", len(found.Levels), found.Overall.Runs, len(found.Overall.Skipped), found.Overall.Unknown)
	}
	for i, name := range []string{"first-steps", "rush-hour", "thin-ice"} {
		if f := found.Levels[i]; f.Level != on(name).Level.Name || f.Runs != tries || f.Wins.Count != wins[name] {
			t.Errorf("%s had %d wins, but the study has %s with %v", name, wins[name], f.Level, f.Wins)
		}
	}
	if cut := found.Overall.Skipped[0]; !strings.HasSuffix(cut.File, "cut.replays") || !strings.Contains(cut.Reason, "cut short") {
		t.Errorf("the first to be skipped is %v", cut)
	}
	if found.Overall.ByBots != 3*tries {
		t.Errorf("only %d of a bot's runs are said to be so", found.Overall.ByBots)
	}
	wantNear(t, "over three levels", found.Overall.Timing.Trait, timingError)
}

func TestTriesThatGoAlikeAllCountButASlowOneDoesNot(t *testing.T) {
	spec := on("thin-ice")
	rec := must(replay.Decode(must(record(spec, erring(spec, 0.05), 1, 2)[0].Read())))
	alike := must(rec.Encode())
	rec.Slowed = true
	set := must(replay.EncodeSet([]replay.File{{Name: "a/1", Data: alike}, {Name: "a/2", Data: alike}, {Name: "a/3\x1b", Data: must(rec.Encode())}}))
	f := studied(must(InSet("friend", set)))
	if want := (Skip{`friend/a/3\x1b`, "it was not played at full speed"}); f.Runs != 2 || len(f.Skipped) != 1 || f.Skipped[0] != want {
		t.Errorf("%d runs, and skipped %v", f.Runs, f.Skipped)
	}
}

func TestAQuitRunIsNoFailureToFinish(t *testing.T) {
	spec := on("first-steps")
	quit := record(spec, erring(spec, 0), 1, 2)
	if f := studied(quit); f.Wins != nil || f.Answers()[0].Text != "no run ended: 1 left unfinished" {
		t.Errorf("one quit run gave %v and %v", f.Wins, f.Answers())
	}
	f := studied(slices.Concat(quit, record(spec, erring(spec, 0), 1, 120), record(spec, sim.Idle, 1, 120)))
	if f.Wins.Count != 1 || f.Wins.Of != 2 || !strings.HasSuffix(f.Answers()[0].Text, "1 more left unfinished") {
		t.Errorf("a quit, a win and a death gave %v and %v", f.Wins, f.Answers())
	}
}

func TestAnExportNamesAnUntitledLevelAndTellsOfDroppedTries(t *testing.T) {
	p := must(pack.OfLevel("My Dish", []byte("game = 'cellular'\nplayer = [{x = 99, y = 99}]\ncell = [{x = 500, y = 500, radius = 5}]\n")))
	spec := games.Spec{Game: must(games.Find("cellular")), Seed: 1, Tuning: endless.Tuning, Level: p.Levels()[0].Level}
	files, data := store.At(t.TempDir()), must(record(spec, sim.Idle, 1, 1)[0].Read())
	for _, c := range []struct{ more, dropped int }{{store.MaxTriesAtOne, 0}, {3, 3}} {
		for range c.more {
			if err := files.SaveLatest(store.Category{Game: "cellular", Level: "dish"}, data); err != nil {
				t.Fatal(err)
			}
		}
		tries := must(files.ExportTries(p))
		sources := must(InSet("friend", must(replay.EncodeSet(tries))))
		found := must(Study{Sources: sources[len(sources)-1:]}.RunByLevel(t.Context()))
		if replay.Dropped(tries) != c.dropped || found.Overall.Partial != (c.dropped > 0) || found.Levels[0].Level != "My Dish" {
			t.Errorf("%d were dropped from %q, not %d; partial = %v", c.dropped, found.Levels[0].Level, replay.Dropped(tries), found.Overall.Partial)
		}
	}
}
