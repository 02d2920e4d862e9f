package main

import (
	"iter"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"tunecade/internal/pack"
	"tunecade/internal/tools/windowtest"
)

// coarse is the laptop with a quarter of its pixels to fill.
var coarse = device{960, 540, 0.25, false}

// leftToTheBrowser counts the keys and right clicks on which the browser would have acted.
const leftToTheBrowser = `window.missed = [];
for (const type of ["keydown", "contextmenu", "wheel"])
	addEventListener(type, (e) => setTimeout(() => e.defaultPrevented || missed.push(e.code ?? type)), { capture: true, passive: true })`

func TestTheEditorKeepsItsKeysItsFilesAndItsDrafts(t *testing.T) {
	t.Parallel()
	b := open(t, coarse, "editor.html", leftToTheBrowser)
	b.screenshot("editor-start")
	b.hold("AltLeft", func() { b.press("KeyN") })
	b.WaitFor("Can be beaten")

	canvas, zoom := b.at("Canvas", 0.5), b.Value("zoom")
	call(b, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: input.DispatchMouseEventTypeMouseMoved, X: canvas.X, Y: canvas.Y})
	b.frames(2)
	call(b, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: input.DispatchMouseEventTypeMouseWheel, X: canvas.X, Y: canvas.Y, DeltaX: 1, DeltaY: 100})
	b.Until("the wheel to zoom out", func() bool { return b.Value("zoom") < zoom })
	b.do(chromedp.MouseClickXY(canvas.X, canvas.Y, chromedp.ButtonRight))
	b.WaitFor("Select all")
	b.press("Escape")
	b.press("F5")
	b.click("Back to editing")
	b.enter("name", "Moon")
	b.shortcut("s")
	b.WaitFor("Saved moon.toml")
	if missed := eval[string](b, "missed.filter((code) => !/^(Key[MON]|Shift.*|Enter)$/.test(code)).join()"); missed != "" {
		t.Errorf("the browser acted on %s", missed)
	}

	// This edit's draft is lost, as if it were not yet due when the page went.
	eval[bool](b, `const set = Storage.prototype.setItem;
		Storage.prototype.setItem = () => {};
		addEventListener("beforeunload", () => (Storage.prototype.setItem = set)), true`)
	b.enter("finish", "1234")
	b.frames(3)
	b.reloadAnyway()
	b.screenshot("editor-restore")
	b.WantNo("tunecade/")
	b.click("Restore")
	b.WantText("finish", "1234")

	eval[bool](b, "Object.keys(localStorage).filter((key) => key.includes('/drafts/')).forEach((key) => localStorage.removeItem(key)); %s; true", fillStorage)
	b.enter("description", "Too long to fit")
	b.shortcut("s")
	b.WaitFor("cannot write moon.toml: the browser's storage is blocked or full")
	b.Want("moon *", "download them")
	b.screenshot("editor-full")
	file := b.download("File", "Download level", "moon.toml")
	if text := string(must(os.ReadFile(file))(t)); !strings.Contains(text, "finish = 1234") || !strings.Contains(text, "Too long to fit") {
		t.Errorf("the download is:\n%s", text)
	}

	eval[bool](b, "localStorage.clear(), true")
	b.drop(windowtest.TempFile(t, "typo.toml", "game = 'cellular'\nwidth = 9,5\n"))
	b.WaitFor("typo.toml:2")
	b.drop(windowtest.TempFile(t, "pond.toml", "game = 'cellular'\n[[player]]\nx = 640\ny = 360\n"))
	b.click("Don't save")
	b.WantValue("things", 1)
	if address := eval[string](b, "location.hash"); b.stored("levels/pond.toml") == "" || !strings.Contains(address, "pond") {
		t.Errorf("the dropped level is at %q", address)
	}
}

// reloadAnyway reloads, and tells the browser to go ahead when it asks about unsaved work.
func (b *tab) reloadAnyway() {
	b.t.Helper()
	questions := chromedp.Events(b.ctx, page.JavascriptDialogOpening)
	loads := chromedp.Events(b.ctx, page.LoadEventFired)
	eval[float64](b, "setTimeout(() => location.reload())")
	next(b, questions)
	call(b, page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{Accept: true})
	next(b, loads)
	b.awaitStart()
}

// goBy presses controls, of which the last leads to the site's other page.
func (b *tab) goBy(names ...string) {
	b.t.Helper()
	b.click(names[:len(names)-1]...)
	loads, at := chromedp.Events(b.ctx, page.LoadEventFired), b.at(names[len(names)-1], 0.5)
	b.do(chromedp.MouseClickXY(at.X, at.Y))
	next(b, loads)
	b.awaitStart()
}

func next[E any](b *tab, events iter.Seq2[E, error]) {
	b.t.Helper()
	for event, err := range events {
		must(event, err)(b.t)
		return
	}
}

func TestAPackInThePageOutlivesAReloadAndLeavesAsAFile(t *testing.T) {
	t.Parallel()
	b := open(t, coarse, "editor.html")
	b.click("New pack")
	b.enter("Pack title", "Moon base")
	b.drop(windowtest.TempFile(t, "pond.toml", "game = 'cellular'\n[[player]]\nx = 640\ny = 360\n"))
	b.WaitFor("pond.toml")
	b.click("New course")
	b.enter("name", "Landing")
	b.reloadAnyway()
	b.click("Restore")
	b.WantText("name", "Landing")
	b.click("Back to the pack")
	b.WantValue("levels", 2)
	b.WaitFor("Can be beaten")
	b.screenshot("editor-pack-page")
	b.shortcut("s")
	b.Until("the save", func() bool { return b.stored("packs/moon-base.zip") != "" })
	if sent := must(pack.Open(b.download("Share", "Download", "moon-base.zip")))(t); sent.Levels()[1].Level.Name != "Landing" {
		t.Errorf("the download lists:\n%s", sent.Text())
	}
	b.allowClipboard()
	b.click("Share", "Web site…", "Copy the command")
	b.Until("the command to be copied", func() bool {
		return strings.HasSuffix(eval[string](b, "navigator.clipboard.readText()"), "release site --pack moon-base.zip")
	})
	b.drop(packFolder(t, "Cliffs", "'cliff.toml'"))
	b.WaitFor("cliff.toml")
	b.WantText("Pack title", "Cliffs")
}

func TestALevelGoesFromTheGameToTheEditorAndBack(t *testing.T) {
	t.Parallel()
	ledge := url.QueryEscape("game='infinity-run'\nfinish=9000\n[[platform]]\nx=0\nwidth=100\nheight=140")
	game := open(t, coarse, "#game=infinity-run&seed=1&preset=hard&level-text="+ledge+"&v=1")
	game.screenshot("edit-invitation")
	if eval[bool](game, "performance.getEntriesByType('resource').some((file) => file.name.includes('editor'))") {
		t.Error("a player downloads the editor")
	}
	game.click("Play")
	game.WaitFor("Retry")
	game.screenshot("edit-result")
	game.goBy("Edit this level")
	editor := game
	editor.WantText("finish", "9000", "Tune", "hard")
	editor.enter("name", "Moon")

	game = editor.another()
	game.click("Levels")
	game.WantNo("Your levels")
	editor.front()
	editor.shortcut("s")
	game.front()
	game.click("Pack Your levels")
	game.screenshot("edit-map")
	game.goBy("Edit this level")
	game.WantText("name", "Moon")

	// Both tabs now edit the level, and one takes in the other's save.
	game.enter("finish", "3000")
	game.shortcut("s")
	game.quit()
	editor.front()
	editor.Until("the other tab's save", func() bool { return editor.Find("finish").Text == "3000" })

	editor.click("File", "New pack")
	for range 3 {
		editor.click("New course", "Back to the pack")
	}
	editor.allowClipboard()
	editor.click("Share", "Copy link")
	editor.screenshot("editor-share")
	var fragment string
	editor.Until("a link to the game's page", func() (found bool) {
		fragment, found = strings.CutPrefix(eval[string](editor, "navigator.clipboard.readText()"), editor.address+"#")
		return found
	})
	editor.goBy("File", "Back to the game", "Don't save")
	editor.Want("Editor")
	if drafts := eval[float64](editor, "Object.keys(localStorage).filter((key) => key.includes('/drafts/')).length"); drafts != 0 {
		t.Errorf("%v drafts are left of what was given up", drafts)
	}

	game = editor
	game.follow(fragment)
	game.click("Add and play")
	game.screenshot("edit-pack")
	game.goBy("Edit this level")
	game.click("Back to the pack")
	game.WantValue("levels", 3)
}
