package main

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/files/store"
	"tunecade/internal/games"
	"tunecade/internal/playtest"
	"tunecade/internal/replay"
	"tunecade/internal/sim"
	"tunecade/internal/tools/windowtest"
	"tunecade/tuning"
)

const leap = `game = "infinity-run"
finish = 1900
platform = [{ x = 0, width = 1100, height = 140 }, { x = 1340, width = 900, height = 140 }]
spikes = [{ x = 600, width = 105, elevation = 140 }]
`

// tried waits until the bots have played the level as it stands.
func (w window) tried() {
	w.t.Helper()
	w.Until("the bots to finish", func() bool { return !w.Sees("The bots are playing") })
}

func (w window) hotSpot() windowtest.Point {
	return windowtest.Point{X: w.Value("hot spot x"), Y: w.Value("hot spot y")}
}

// played has the novice play a level, and hands over each replay.
func played(t *testing.T, text string, runs int, keep func(*replay.Recording)) playtest.Summary {
	t.Helper()
	l, err := games.Levels.Read("level", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	game, _ := games.Find(l.Game)
	b := playtest.Batch{Spec: games.Spec{Game: game, Seed: 1, Tuning: tuning.Default(), Level: l}, Bot: "novice", Runs: runs, MaxSeconds: 600, Workers: playtest.Workers{Jobs: 1}}
	b.Record = func(rec *replay.Recording) error {
		keep(rec)
		return nil
	}
	rows, err := b.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return playtest.Summarise(b, rows)
}

func TestDeathsAreDrawnWatchedAndLeftAgain(t *testing.T) {
	w := edit(t, windowtest.TempFile(t, "leap.toml", leap))
	w.tried()
	w.Want(fmt.Sprintf("Novice bot: finished %d of 200", played(t, leap, 200, func(*replay.Recording) {}).Wins[0].Count))
	w.Move(w.hotSpot())
	w.WaitFor("Click to watch one")
	w.Frames(600) // for the notices to go
	w.Screenshot("editor-heat")

	origin := w.Value("origin x")
	w.ClickAt(w.hotSpot())
	w.WaitFor("Again")
	w.Want("The novice bot, on seed")
	from := w.Value("tick")
	w.Until("the death", func() bool { return w.Sees("Ran into") || w.Sees("Fell into") || w.Sees("Caught on") })
	if shown := w.Value("tick") - from; shown < 60 || shown > float64(sim.Ticks(2.5)) {
		t.Errorf("%v ticks were shown before the death", shown)
	}
	w.Press(ebiten.KeyEscape)
	w.WantValue("origin x", origin)
	w.WantNo("The bots are playing")

	// A drag from a badge draws a box, and a click on a thing under the glow selects it.
	w.Drag(w.hotSpot(), w.at(50, 700))
	w.WantNo("Back to editing")
	w.WantNo("description")
	w.Press(ebiten.KeyEscape)
	w.ClickAt(w.at(1345, 600))
	w.WantText("x", "1340")

	w.Press(ebiten.KeyH)
	w.WantValue("hot spots", 0)
	w.WantNo("Difficulty")
	w.Press(ebiten.KeyH)
	w.Want("Difficulty")

	w.Press(ebiten.KeyLeft)
	w.WantValue("hot spots", 0)
	w.Want("The bots are playing")
	w.Screenshot("editor-stale")
}

func TestACheapWayIsAmongTheProblems(t *testing.T) {
	const endlessSlide = "\n[tuning]\nrunner.slide_limit = 0\n"
	w := edit(t, windowtest.TempFile(t, "low.toml", strings.NewReplacer("spikes", "beam", "1900", "1000").Replace(leap)+endlessSlide))
	w.WaitFor("won by holding Slide or dive")
	w.Want("Can be beaten")
}

func TestRecordedRunsAreLaidOverTheirLevel(t *testing.T) {
	folder, config := t.TempDir(), t.TempDir()
	encoded := func(rec *replay.Recording) []byte {
		rec.Seats = &games.Seats{} // as if a person had played
		data, err := rec.Encode()
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	write := func(name string) func(*replay.Recording) {
		return func(rec *replay.Recording) {
			windowtest.WriteFile(t, filepath.Join(folder, fmt.Sprint(name, rec.Spec.Seed, replay.Suffix)), string(encoded(rec)))
		}
	}
	storeAs := func(name string) func(*replay.Recording) {
		return func(rec *replay.Recording) {
			category := store.Category{Game: rec.Spec.Game.ID, Preset: "default", Level: name + store.Stamp(games.Levels.Checksum(rec.Spec.Level))}
			if err := store.At(filepath.Join(config, "tunecade")).SaveLatest(category, encoded(rec)); err != nil {
				t.Fatal(err)
			}
		}
	}
	other := strings.NewReplacer("1100", "800", "1340", "900", "600", "300").Replace(leap)
	played(t, leap, 2, storeAs("leap"))
	played(t, other, 1, storeAs("leap")) // known by its file alone
	played(t, strings.Replace(other, "300", "400", 1), 1, storeAs("another"))
	played(t, leap, 20, write("now"))
	played(t, strings.Replace(leap, "1340", "1300", 1), 3, write("before"))
	played(t, other, 1, write("other"))
	windowtest.WriteFile(t, filepath.Join(folder, "torn.replay"), "tunecade replay 1\n")

	w := start(t, windowtest.Options{Config: config, Args: []string{windowtest.TempFile(t, "leap.toml", leap)}})
	read := func(present, earlier float64) {
		t.Helper()
		w.Frames(2)
		w.Until("the replays", func() bool { return !w.Sees("Replays to read") })
		w.WantValue("recorded runs", present)
		w.WantValue("earlier runs", earlier)
	}
	read(2, 1)
	w.Ctrl(ebiten.KeyO)
	w.Enter("Path", filepath.Join(folder, "now1.replay"))
	read(3, 1)
	w.Drop(folder)
	read(22, 4)
	w.Want("torn.replay: the replay is truncated", "other1.replay: it is not of this level")
	w.tried()
	w.Frames(600) // for the notices to go
	w.Screenshot("editor-people")

	w.Press(ebiten.KeyH)
	w.ClickAt(w.hotSpot())
	w.WaitFor("Again")
	w.Want(replay.Suffix)
	w.Click("Back to editing")

	w.ClickAt(w.at(1500, 650))
	w.Enter("x", "1300")
	read(3, 23)
}

func TestAPacksExportedReplaysAreLaidOverTheOpenLevel(t *testing.T) {
	var files []replay.File
	add := func(rec *replay.Recording) {
		data, err := rec.Encode()
		if err != nil {
			t.Error(err)
		}
		files = append(files, replay.File{Name: fmt.Sprint(len(files)), Data: data})
	}
	for _, text := range []string{leap, strings.NewReplacer("1100", "800", "1340", "900", "600", "300").Replace(leap), leap} {
		played(t, text, 1, add)
	}
	set, err := replay.EncodeSet(files)
	if err != nil {
		t.Fatal(err)
	}
	w := start(t, windowtest.Options{Args: []string{windowtest.TempFile(t, "leap.toml", leap)}})
	w.Drop(windowtest.TempFile(t, "ann.replays", string(set)))
	w.Until("the replays", func() bool { return w.Value("recorded runs") == 2 && !w.Sees("Replays to read") })
	w.WantNo("skipped")
}

func TestTheProofOfEachMedalIsWatched(t *testing.T) {
	w := edit(t, windowtest.TempFile(t, "errand.toml", `game = "cellular"
goal = "exit"
par = 1.9
player = [{ x = 300, y = 360 }]
exit = [{ x = 900, y = 300, radius = 30 }]
rock = [{ x = 600, y = 330, radius = 70 }]
cell = [{ x = 200, y = 600, radius = 8 }]
`))
	w.tried()
	w.Screenshot("editor-medals")
	for _, goal := range []string{"Finish", "Under 1.9 s", "Eat a cell"} {
		w.Click("Watch " + goal)
		w.WaitFor("The check wins “" + goal)
		w.WaitFor("Won in")
		w.Screenshot("editor-medal-run")
		w.Press(ebiten.KeyEscape)
	}
}
