package panel_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/tools/windowtest"
)

func TestMain(m *testing.M) { windowtest.Main(m) }

const host = "tunecade/livetune/panel/testdata/host"

// start starts the host and returns the path of its file too. It is given a Layout and a TPS.
func start(t *testing.T, layout, text string) (*windowtest.Window, string) {
	t.Helper()
	path := windowtest.TempFile(t, "tuning.toml", text)
	return windowtest.Start(t, host, windowtest.Options{Dir: filepath.Dir(path), Args: []string{layout}}), path
}

func tune(t *testing.T, text string) (*windowtest.Window, string) {
	t.Helper()
	return start(t, "1280 720 60", text)
}

func TestEveryKindHasAControlAndIsSaved(t *testing.T) {
	w, path := tune(t, "gravity = 900 # Mine\n")
	w.WantText("gravity value", "900", "name value", "Ann", "ship.engine.warmup value", "1s", "ship.paint value", "#ff0000")
	w.ClickAt(w.Find("gravity").At(0.999, 0.5))
	w.Drag(w.Find("lean").Centre(), w.Find("lean").At(-1, 0.5))
	w.Enter("lives value", "256")
	w.Want("lives must be a whole number from 0 to 255")
	w.Enter("lives value", "200")
	w.Click("god")
	w.Enter("name value", ` "Bo" #1`)
	w.Enter("tags value", `["b", "c"]`)
	w.Click("ship.hull")
	w.Click("steel")
	w.Click("ship.paint")
	w.ClickAt(w.Find("ship.paint blue").At(0.999, 0.5))
	w.Screenshot("overlay-kinds")
	w.Click("ship.paint")
	w.ClickAt(w.Find("ship.engine.warmup").At(0.999, 0.5))
	w.Ctrl(ebiten.KeyS)
	windowtest.WantFile(t, path, `gravity = 2000 # Mine
lean = -1
lives = 200
god = true
name = " \"Bo\" #1"
tags = ["b", "c"]

[ship]
hull = "steel"
paint = "#ff00ff"

[ship.engine]
warmup = "2s"
`)
}

func TestAShortCurveTakesPointsBetweenWholeNumbers(t *testing.T) {
	w, _ := tune(t, "")
	w.Click("ship.engine.ease")
	w.ClickAt(w.Find("ship.engine.ease curve").At(0.35, 0.3))
	w.Screenshot("overlay-curve")
	if curve := w.Find("ship.engine.ease value").Text; !strings.HasPrefix(curve, "[[0, 0], [0.") || !strings.HasSuffix(curve, "[1, 1]]") {
		t.Errorf("the curve is %s", curve)
	}
}

func TestSectionsNestAndAreSearched(t *testing.T) {
	w, _ := tune(t, "")
	w.Click("Restart")
	w.Want("1 restarts", "Nothing yet")
	w.Click("ship section")
	w.WantNo("ship.engine")
	w.Enter("Search", "warm")
	w.Want("ship section", "ship.engine section", "ship.engine.warmup")
	w.WantNo("ship.hull")
	w.WantNo("Cheats")
	w.Enter("Search", "cheat")
	w.Want("Restart")
	w.WantNo("ship section")
}

func TestTheGameSeesComparisonAndUndo(t *testing.T) {
	w, _ := tune(t, "")
	w.Enter("gravity value", "5")
	w.WantValue("gravity", 5)
	w.Press(ebiten.KeyB)
	w.WantValue("gravity", 900)
	w.Press(ebiten.KeyF1) // closing ends the comparison
	w.Press(ebiten.KeyF1)
	w.WantValue("gravity", 5)
	w.Ctrl(ebiten.KeyZ)
	w.WantValue("gravity", 900)
}

func TestTheGameIsToldWhoHasThePointerAndTheKeys(t *testing.T) {
	w, _ := tune(t, "")
	inGame, onSlider := windowtest.Point{X: 100, Y: 100}, w.Find("gravity").Centre()
	w.Drag(onSlider, inGame)
	w.WantValue("click ticks", 0)
	w.Drag(inGame, onSlider)
	w.WantValue("click ticks", 5)

	w.Hold(3, ebiten.KeyS)
	w.WantValue("key ticks", 3)
	w.Ctrl(ebiten.KeyS)
	for _, taker := range []string{"More", "Search"} {
		w.Click(taker)
		w.Hold(3, ebiten.KeyS)
		w.Press(ebiten.KeyEscape)
	}
	w.WantValue("key ticks", 3)

	w.Click("Close the panel")
	w.ClickAt(onSlider)
	w.Press(ebiten.KeyS)
	w.Press(ebiten.KeyF1)
	w.WantValue("click ticks", 6)
	w.WantValue("key ticks", 4)
}

func TestClosingUnderThePointerGivesItBack(t *testing.T) {
	w, _ := tune(t, "")
	onSlider := w.Find("gravity").Centre()
	w.Move(onSlider)
	w.Press(ebiten.KeyF1)
	w.ClickAt(onSlider)
	w.Press(ebiten.KeyF1)
	w.WantValue("click ticks", 1)
}

func TestAClosedOverlayStillWatchesTheFile(t *testing.T) {
	w, path := tune(t, "gravity = 1\n")
	w.Enter("lives value", "9")
	w.Press(ebiten.KeyF1)
	windowtest.WriteFile(t, path, "gravity = 2\ngravty = 3\n")
	w.WaitFor(`tuning.toml:2: unknown key "gravty"`)
	w.Screenshot("overlay-problem")
	windowtest.WriteFile(t, path, "gravity = 3\nlives = 4\n")
	w.WaitFor("lives was changed both here and in the file")
	w.Click("Take the file's")
	w.Until("nothing to be shown", func() bool { return len(w.Items()) == 0 })
	w.Press(ebiten.KeyF1)
	w.WantText("gravity value", "3", "lives value", "4")
}

func TestThePanelFitsInTheGamesOwnPixels(t *testing.T) {
	w, _ := start(t, "320 240 60", "")
	w.Resize(960, 720)
	at := w.Find("god").Centre()
	w.ClickAt(windowtest.Point{X: 3 * at.X, Y: 3 * at.Y})
	w.WantText("god", "on")
	if row := w.Find("god"); row.H != 26 {
		t.Errorf("a row is %v pixels high", row.H)
	}
	w.Screenshot("overlay-320")
}

func TestRealInputActsOnceAtAnyRateOfTicks(t *testing.T) {
	for _, tps := range []int{5, 500, ebiten.SyncWithFPS} {
		t.Run(fmt.Sprint(tps), func(t *testing.T) {
			path := windowtest.TempFile(t, "tuning.toml", "name = \"\"\n")
			d := windowtest.StartOnDesktop(t, host, windowtest.Options{Dir: filepath.Dir(path), Args: []string{fmt.Sprint("800 600 ", tps)}})
			window := d.Xdotool("search", "--sync", "--onlyvisible", "--name", "^Host$")
			point := func(name string) {
				at := d.Find(name).Centre()
				d.Xdotool("mousemove", "--window", window, fmt.Sprint(int(at.X)), fmt.Sprint(int(at.Y)))
			}
			d.Xdotool("windowfocus", "--sync", window, "key", "F1")
			d.Until("the panel to close", func() bool { return len(d.Items()) == 0 })
			d.Xdotool("key", "F1")
			d.WaitFor("Restart")
			point("Restart")
			d.Xdotool("click", "1")
			d.WaitFor("1 restarts")
			d.WantValue("cursor", float64(ebiten.CursorShapeCrosshair))

			point("name value")
			d.Xdotool("click", "1")
			d.WaitFor("[caret]")
			d.Xdotool("type", "abc")
			d.WaitFor("abc")
			d.Xdotool("key", "BackSpace")
			d.Until("one letter to go", func() bool { return !d.Sees("abc") })
			d.Xdotool("key", "ctrl+s")
			d.WaitFor("Saved /")
			windowtest.WantFile(t, path, "name = \"ab\"\n")

			point("Restart")
			d.Until("the game's cursor", func() bool { return d.Value("cursor") == float64(ebiten.CursorShapeCrosshair) })
			d.Want("1 restarts")
		})
	}
}
