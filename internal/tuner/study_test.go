package tuner_test

import (
	"math"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/files/store"
	"tunecade/internal/games"
	"tunecade/internal/playtest"
	"tunecade/internal/profile"
	"tunecade/internal/replay"
	"tunecade/internal/tools/windowtest"
	"tunecade/tuning"
)

// storeRuns returns a config folder with runs of a bot among the player's latest.
func storeRuns(t *testing.T, bot string, runs int) string {
	config := t.TempDir()
	files := store.At(filepath.Join(config, "tunecade"))
	b := playtest.Batch{Spec: games.Spec{Game: games.InfinityRun, Tuning: tuning.Default()}, Bot: bot, Runs: runs, MaxSeconds: 40, Workers: playtest.Workers{Jobs: 1}}
	b.Record = func(rec *replay.Recording) error {
		data, err := rec.Encode()
		if err != nil {
			return err
		}
		return files.SaveLatest(store.Category{Game: games.InfinityRun.ID}, data)
	}
	if _, err := b.Run(t.Context()); err != nil {
		t.Fatal(err)
	}
	return config
}

func TestYourOwnRunsAreStudiedAndSavedAsAProfile(t *testing.T) {
	w := start(t, windowtest.Options{Config: storeRuns(t, "novice", 19)}, "--game", "infinity-run")
	w.Press(ebiten.KeyF1)
	w.Click("Study")
	w.Until("the study", func() bool { return w.Value("studied runs") >= 19 })
	w.Want("Timing error", "The median run lasts")
	w.Screenshot("study")

	w.WaitFor("Retry") // nobody has jumped
	w.Until("that run to be studied too", func() bool { return w.Value("studied runs") == 20 })

	notes, path := windowtest.TempFile(t, "moon.toml", moon), filepath.Join(t.TempDir(), "me.toml")
	w.Click("Save profile…")
	w.Type(notes)
	w.Press(ebiten.KeyEnter)
	w.Want("is not a profile")
	windowtest.WantFile(t, notes, moon)
	w.Ctrl(ebiten.KeyA)
	w.Type(path)
	w.Press(ebiten.KeyEnter)
	saved, err := profile.Load(path)
	if err != nil || math.Abs(saved.TimingError/profile.Novice.TimingError-1) > 0.15 {
		t.Errorf("the profile is %+v: %v", saved, err)
	}
}
