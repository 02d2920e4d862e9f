package main

import (
	"fmt"
	"os"
	"regexp"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/components"
	"tunecade/internal/files/store"
	"tunecade/internal/tools/windowtest"
)

// phones are the sizes of the screen, the smallest last.
var phones = [][2]int{{390, 844}, {844, 390}, {640, 360}, {360, 640}}

// A phone is a window that is worked by touch alone.
type phone struct {
	*windowtest.Window
	t *testing.T
}

// startPhone opens a link, among the buttons that a browser has.
func startPhone(t *testing.T, link string) phone {
	t.Helper()
	return phone{windowtest.Start(t, "./testdata/paged", windowtest.Options{Args: []string{link}, Width: 360, Height: 640}), t}
}

func (p phone) tap(names ...string) {
	p.t.Helper()
	for _, name := range names {
		p.Touch(p.Find(name).Centre())
	}
}

// look measures what the screen draws on each phone.
func (p phone) look(screen string, shows ...string) {
	p.t.Helper()
	for _, size := range phones {
		p.Resize(size[0], size[1])
		p.Want(shows...)
		// The game's picture and the forecast's knobs lie wherever the run puts them, and the nearest knob is taken.
		for _, fault := range p.PhoneFaults("Game", "Drag the ") {
			p.t.Errorf("%s on %v: %s", screen, size, fault)
		}
		for _, item := range p.Items() {
			if key := keyNames.FindString(item.Text); key != "" && screen != "keys" {
				p.t.Errorf("%s on %v: %q names %q", screen, size, item.Text, key)
			}
		}
		p.Screenshot(fmt.Sprintf("phone-%s-%d", screen, size[0]))
	}
}

// wantFitForAPhone is [phone.look] for a test of something else, which has come upon a screen.
func wantFitForAPhone(t *testing.T, w *windowtest.Window, screen string, shows ...string) {
	t.Helper()
	w.Touch(windowtest.Point{X: 1, Y: 1})
	phone{w, t}.look(screen, shows...)
}

// page brings a page of the panel's sheet to the front.
func (p phone) page(name string) {
	p.t.Helper()
	p.tap("Other pages", name)
}

var keyNames = regexp.MustCompile(`\b(Ctrl|Shift|Esc|Space|F1|[Cc]lick)\b`)

func TestEveryScreenIsLaidOutForAPhone(t *testing.T) {
	p := startPhone(t, linkToPack(t))
	p.look("pack-link", "Add and play")
	p.Kill()

	p = startPhone(t, "game=infinity-run&level=thin-ice&seed=42&jump.velocity=900&v=1")
	p.tap("A game has been shared with you")
	p.look("link", "Play", "Tune")
	p.tap("Play")
	p.Frames(20)
	p.look("run", "Jump", "Pause")
	p.tap("Pause")
	p.look("pause", "Resume")
	p.tap("Settings")
	p.look("settings", "Volume")
	p.tap("Change keys")
	p.look("keys")
	p.tap("Back", "Back", "Resume")
	p.WaitFor("Retry")
	p.look("result", "Watch")
	p.tap("Watch")
	p.look("viewer", "Take over", "Timeline")
	p.Touch(p.Find("Timeline").At(0.999, 0.5))
	p.WaitFor("Fell into the void")
	p.look("viewer-end")
	p.tap("Tune")
	p.look("viewer-panel", "Take over", "Values")
	p.tap("Forecast tab")
	p.WaitFor("Drag the expert finish rate")
	p.look("finish-rates")
	p.tap("Values tab", "Close the panel", "Menu")
	p.look("menu", "Cellular: Duel")
	p.tap("Replays")
	p.look("replays", "Replay 1")
	p.tap("Back", "Levels")
	p.look("map", "More")
	p.tap("More")
	p.look("map-menu", "Export replays")
	p.tap("Back", "Back", "Cellular: Duel")
	p.look("setup", "Against")
	p.tap("Your files")
	p.look("files")
	p.tap("Done")
	p.tap("Play")
	p.Frames(30)
	p.look("duel", "Drag")
	p.tap("Pause", "Menu", "Cellular", "Play")
	p.Frames(30)
	p.look("dish", "Drag")
	p.tap("Pause", "Menu", "Infinity Run", "Seed", "Seed 42", "Type a seed")
	p.look("prompt", "OK")
	p.tap("Cancel", "Play")
	p.WaitFor("Retry")
	p.look("record", "New best")
	p.tap("Same seed", "Tune")
	lookAtThePanel(p)
}

func lookAtThePanel(p phone) {
	p.look("values", "Search", "Timeline")
	p.tap("About jump.velocity")
	p.look("help", "Takes effect")
	p.tap("About jump.velocity", "jump section", "pace.minimum")
	p.look("curve", "pace.minimum curve")
	p.tap("Play")
	p.look("tuning-in-play", "Jump")
	p.WaitFor("Retry")
	p.look("tuning-over", "Retry")
	p.tap("Forecast tab")
	p.WaitFor("Drag the expert median")
	p.look("forecast", "Watch the worst novice run")
	knob := p.Find("Drag the novice median")
	p.Touch(knob.Centre(), knob.At(2, 0.5), knob.At(3, 0.5))
	p.look("proposal", "Dismiss")
	p.tap("Dismiss")
	p.page("Sweep") // before a ranking, which would change the order of its keys as it came in
	p.WaitFor(" by ")
	p.look("sweep", "First key")
	p.tap("Second key", "jump.gravity")
	p.WaitFor("Heat map")
	p.look("heat-map")
	p.tap("Ranking tab")
	p.WaitFor(" effect")
	p.look("ranking", "Sort the sliders")
	p.page("Study")
	p.WaitFor("Save profile")
	p.look("study")
	p.page("Inspect")
	p.look("inspect", "Hitboxes")
	p.page("Run")
	p.look("run-page", "Seed")
	p.page("Systems")
	p.tap("Restart")
	p.WaitFor("µs")
	p.tap("Pause")
	p.look("systems")
	p.tap("Values tab")
	p.Touch(p.Find("pace.minimum curve").At(0.5, 0.1))
	p.tap("Choose a preset", "hard")
	p.look("question", "Don't save")
	p.tap("Save")
	p.look("notice", "Saved ")
}

func TestNoMatchIsLeftWithoutControls(t *testing.T) {
	p := startPhone(t, "game=cellular-duel&seed=1&v=1")
	steers := func(from string) {
		t.Helper()
		p.Want("THE AVERAGE BOT")
		p.Thumb(windowtest.Point{X: 100, Y: 500}, windowtest.Point{X: 160, Y: 500}, func() {
			p.Until("a drag to steer, from "+from, func() bool { return p.Value("buttons1") == float64(components.Right) })
		})
	}
	p.Want("PLAYER 2")
	p.tap("Play")
	steers("a link")
	p.tap("Pause", "Restart")
	steers("a restart")
	p.tap("Pause", "Menu", "Cellular: Duel", "Against")
	p.WantNo("A friend")
	p.tap("Average bot", "Play")
	steers("the menu")
	p.tap("Pause", "Menu", "Cellular: Duel")
	p.Press(ebiten.KeyW)
	p.tap("Against", "A friend", "Play")
	p.Want("PLAYER 2")
}

func TestAFingerScrollsPastSlidersAndRestsForATip(t *testing.T) {
	p := startPhone(t, "game=infinity-run&seed=1&v=1")
	p.tap("Tune")
	slider := p.Find("jump.gravity")
	p.Touch(slider.At(0.1, 0.5), slider.At(0.12, 0), slider.At(0.12, -0.4), slider.At(0.12, -0.8))
	p.WantText("jump.gravity", slider.Text)
	lifted := p.Find("jump.gravity").Y
	p.Frames(3)
	if now := p.Find("jump.gravity").Y; lifted >= slider.Y || now >= lifted {
		t.Errorf("a swipe took the row from %v to %v, and it coasted to %v", slider.Y, lifted, now)
	}
	p.tap("Values") // stops it
	slider = p.Find("jump.flip_push")
	p.Touch(slider.At(0.5, 0.5), slider.At(0.7, 0.6), slider.At(2, 3))
	dragged := p.Find("jump.flip_push").Text
	if dragged == slider.Text {
		t.Error("a drag along the slider left it at " + dragged)
	}
	p.Thumb(p.Find("Undo").Centre(), p.Find("Undo").Centre(), func() {
		p.Frames(40)
		p.Want("Undo ")
	})
	p.WantText("jump.flip_push", dragged)
	p.tap("Undo")
	p.WantText("jump.flip_push", slider.Text)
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
