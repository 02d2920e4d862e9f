package main

import (
	"fmt"
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/files/store"
	"tunecade/internal/tools/windowtest"
)

// wantFitForAPhone looks at the screen both ways up. Its controls are 44 px or more only if nothing has been shrunk,
// and so text has its own size too.
func wantFitForAPhone(t *testing.T, w *windowtest.Window, screen string, controls ...string) {
	t.Helper()
	for _, size := range [][2]int{{390, 780}, {780, 360}} {
		w.Resize(size[0], size[1])
		w.Frames(3)
		for _, name := range controls {
			item := w.Find(name)
			if min(item.W, item.H) < 44 || item.X < 0 || item.X+item.W > float64(size[0]) || item.Y+item.H > float64(size[1]) {
				t.Errorf("%s, at %v: %+v is too small or runs off", screen, size, item)
			}
		}
		w.Screenshot(fmt.Sprintf("phone-%s-%d", screen, size[0]))
	}
}

// showsKey reports whether anything is written at the right end of a button.
func showsKey(w *windowtest.Window, button string) bool {
	picture, end := w.Picture(), w.Find(button).At(1, 0.5)
	x, y := int(end.X)-10, int(end.Y)
	for back := range 30 {
		if picture.RGBAAt(x-back, y) != picture.RGBAAt(x, y) {
			return true
		}
	}
	return false
}

func TestCardsAndMenusAreFullSizeOnAPhone(t *testing.T) {
	w := startPlay(t, "--mute", "--link", linkToPack(t))
	wantFitForAPhone(t, w, "pack-link", "Add and play", "Not now")
	w.Close()
	w = startPlay(t, "--mute", "--link", "game=infinity-run&level=thin-ice&seed=42&jump.velocity=900&v=1")
	wantFitForAPhone(t, w, "link", "Play", "Tune", "Menu")
	w.Click("Play")
	w.Frames(70)
	w.Press(ebiten.KeyEscape)
	withKeys := showsKey(w, "Tune")
	w.Touch(w.Find("Paused").Centre())
	if touched := showsKey(w, "Tune"); !withKeys || touched {
		t.Errorf("a key is named = %v, and after a touch = %v", withKeys, touched)
	}
	wantFitForAPhone(t, w, "pause", "Resume", "Restart", "Tune", "Settings", "Menu")
	w.Click("Settings")
	wantFitForAPhone(t, w, "settings", "Volume", "Mute", "Change keys", "Back")
	click(w, "Back", "Menu")
	wantFitForAPhone(t, w, "menu", "Infinity Run", "Cellular: Duel", "Levels", "Replays", "Settings", "Quit")
	w.Click("Replays")
	wantFitForAPhone(t, w, "replays", "Replay 1", "Export…", "Back")
	click(w, "Back", "Cellular: Duel")
	wantFitForAPhone(t, w, "setup", "Play", "Levels", "Preset", "Seed", "Against", "Your files", "Back")
}

func TestAFriendsPlaceAndALevelsNameOutlastARestart(t *testing.T) {
	w := startPlay(t, "--mute", "--link", linkToPack(t, "first.toml", shortCourse))
	click(w, "Add and play", "1. first")
	w.WaitFor("Next level")
	w.Kill()

	w = startAgain(t, w, "--mute")
	w.Click("Replays")
	w.WaitFor("Infinity Run: first")
	click(w, "Back", "Levels")
	if got := w.Focused(); got != "2. Crater" {
		t.Errorf("the map opened on %q", got)
	}
	click(w, "Back", "Infinity Run")
	w.WantText("Play", "Play: Crater")
	click(w, "Levels", "Pack Dishes", "Back", "Infinity Run")
	w.WantText("Play", "Play: First steps")
	w.Kill()

	w = startAgain(t, w, "--mute")
	w.Click("Levels")
	w.Want("First bite")
}

func TestALinkToOneLevelPlaysItAndAnExportSaysWhatWasDropped(t *testing.T) {
	w := startPlay(t, "--mute", "--link", linkToPack(t, "pack.toml", "[[chapter]]\nlevels = ['first.toml']\n"))
	w.Click("Add and play")
	w.WaitFor("Next level")
	w.Click("Retry")
	w.WaitFor("Next level")
	var oldest store.Replay
	for _, r := range storeOf(w).Replays() {
		if r.Try {
			oldest = r
		}
	}
	if err := os.Remove(oldest.Path); err != nil {
		t.Fatal(err)
	}
	click(w, "Levels", "Export replays")
	w.Want("are not in this file: at least 1")
}
