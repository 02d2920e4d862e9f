package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/files/link"
	"tunecade/internal/files/store"
	"tunecade/internal/level"
	"tunecade/internal/pack"
	"tunecade/internal/replay"
)

func TestALinksCardUsesThePanelsWords(t *testing.T) {
	const address = "https://example.org/#game=infinity-run&seed=42&jump.velocity=900&pace.minimum=[[0,300],[90,700]]" +
		"&jump.gravity=2000&cell.thrust=900&terrain.min_window=0.3&grace.buffer=0.2&v=1"
	w := startPlay(t, "--link", address)
	w.Screenshot("link-card")
	w.Want("Jump · Velocity", "→ 900 px/s", "Pace · Minimum", "→ 300 to 700 px/s")
	w.WantNo("jump.velocity")
	w.Click("Play")
	w.WantValue("seed", 42)
}

// linkToPack is the link of a [packFolder].
func linkToPack(t *testing.T, changes ...string) string {
	t.Helper()
	p, err := pack.Open(packFolder(t, changes...))
	if err != nil {
		t.Fatal(err)
	}
	fragment, err := link.OfPack(p)
	if err != nil {
		t.Fatal(err)
	}
	return "https://example.org/#" + fragment
}

func TestALinksPackIsAddedOnlyIfAcceptedAndReplacesNothing(t *testing.T) {
	first := linkToPack(t)
	other := linkToPack(t, "pack.toml", "description = '"+strings.Repeat("A long walk. ", 99)+"'\n"+moonBase)
	w := startPlay(t, "--link", first)
	builtIn := len(storeOf(w).List(store.Packs))
	for i, step := range []struct {
		link    string
		answers []string
		packs   int
	}{{other, []string{"Not now"}, 0}, {first, []string{"Add and play"}, 1}, {first, []string{"Play"}, 1}, {other, []string{"Add and play", "Keep both"}, 2}} {
		w.Close()
		w = startAgain(t, w, "--link", step.link)
		w.Want("Moon base", "3 levels  ·  Several games  ·  Preset: Moon")
		w.Screenshot(fmt.Sprint("pack-link-", i))
		for _, answer := range step.answers {
			w.Click(answer)
		}
		if packs := len(storeOf(w).List(store.Packs)) - builtIn; packs != step.packs || w.Sees("Touchdown") != (packs > 0) {
			t.Fatalf("after %v there are %d packs, and the map shows = %v", step.answers, packs, w.Sees("Touchdown"))
		}
	}
}

func TestTriesAreListedExportedAndWatchedElsewhere(t *testing.T) {
	w := startPlay(t, "--game", "cellular-duel", "--seed", "7", "--preset", "hard")
	w.Frames(200)
	w.Press(ebiten.KeyEscape)
	w.Click("Menu")
	w.Close()
	w = startAgain(t, w, "--level", "thin-ice", "--preset", "easy", "--set", "jump.velocity=900")
	for range 2 {
		w.WaitFor("Retry")
		w.Frames(60)
		w.Click("Retry")
	}
	w.Press(ebiten.KeyEscape)
	w.Click("Menu")
	w.Close()
	w = startAgain(t, w)
	w.Click("Replays")
	w.WaitFor("Hard  ·  Seed 7  ·  Against a friend")
	w.Want("Infinity Run: Thin ice", "Easy, edited  ·  Seed 1", "Died: ", "Stopped")
	w.Screenshot("replay-list")
	w.Click("Export…")
	w.Click("Dishes")
	w.Want("There are no replays of Dishes yet")
	w.Click("Export…")
	w.Click("Courses")
	path := filepath.Join(t.TempDir(), "mine.replays")
	w.Type(path)
	w.Press(ebiten.KeyEnter)
	data, _ := os.ReadFile(path)
	if tries, err := replay.DecodeSet(data); len(tries) != 2 {
		t.Fatalf("exported %d tries: %v", len(tries), err)
	}

	maker := startPlay(t)
	maker.Drop(path)
	maker.WaitFor("Easy, edited")
	maker.Click("Replay 2")
	maker.Want("Take over")
}

func TestAReplaysKeysAreClearOfItsPicture(t *testing.T) {
	w := startPlay(t, "--replay", replayFile(t, recordDeath(t)))
	for _, size := range [][2]int{{1280, 720}, {800, 600}} {
		w.Resize(size[0], size[1])
		for _, view := range []string{"viewer", "viewer-tuned"} {
			w.Frames(2)
			if keys, picture := w.Find("Space"), w.Value("picture bottom"); keys.At(0, 0).Y < picture {
				t.Errorf("%s at %v: the keys are at %v, and the picture ends at %v", view, size, keys.At(0, 0), picture)
			}
			w.Press(ebiten.KeyF1)
		}
	}
}

func TestTheEndOfATunedRunLeavesTheGroundInView(t *testing.T) {
	w := startPlay(t, "--level", "thin-ice")
	w.Press(ebiten.KeyF1)
	w.WaitFor("Retry")
	for _, size := range [][2]int{{1280, 720}, {800, 600}} {
		w.Resize(size[0], size[1])
		w.Frames(2)
		w.Screenshot(fmt.Sprint("tuned-end-", size[0]))
		ground := w.Value("picture bottom") * (1 - 140.0/level.ViewHeight)
		if words, button := w.Find("Fell into the void").At(0, 1), w.Find("Retry").At(0, 0); words.Y > ground-30 || button.Y < ground {
			t.Errorf("at %v the ground is at %.0f, the words end at %v and the button begins at %v", size, ground, words, button)
		}
	}
}
