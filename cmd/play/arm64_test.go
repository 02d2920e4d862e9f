package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/replay"
	"tunecade/internal/tools/windowtest"
)

func TestAJourneyOnArm64GivesRunsThatPlayTheSameHere(t *testing.T) {
	preset := windowtest.TempFile(t, "moon.toml", "[jump]\nvelocity = 900 # px/s\n")
	w := windowtest.Start(t, program, windowtest.Options{Arm64: true, Args: []string{"--level", "thin-ice", "--preset", preset}})

	w.Press(ebiten.KeyF1)
	w.Enter("jump.velocity value", "950")
	w.Ctrl(ebiten.KeyS)
	windowtest.WantFile(t, preset, "[jump]\nvelocity = 950 # px/s\n")
	w.Press(ebiten.KeyF1)

	w.Hold(30, ebiten.KeyD, ebiten.KeySpace)
	w.WaitFor("Retry")
	click(w, "Menu", "Replays", "Export…", "Courses")
	shared := filepath.Join(t.TempDir(), "mine.replays")
	w.Type(shared)
	w.Press(ebiten.KeyEnter)
	data, _ := os.ReadFile(shared)
	tries, err := replay.DecodeSet(data)
	if len(tries) != 1 {
		t.Fatalf("exported %d tries: %v", len(tries), err)
	}
	theirs, err := replay.Decode(tries[0].Data)
	if err != nil {
		t.Fatal(err)
	}
	if err := theirs.Verify(t.Context()); err != nil {
		t.Errorf("the run from arm64 plays differently here: %v", err)
	}

	w.Click("Back")
	ours := recordDeath(t)
	w.Drop(replayFile(t, ours))
	w.Until("the replay's end", func() bool { return w.Value("tick") == float64(ours.Result.Ticks) })
	w.WantValue("score", ours.Result.Score)
	w.WantNo("diverges")
}
