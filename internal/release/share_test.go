package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"tunecade/internal/files/link"
	"tunecade/internal/replay"
	"tunecade/internal/sim"
)

// download picks a line of a menu, and returns the path of the file that comes of it.
func (b *tab) download(menu, item, name string) string {
	b.t.Helper()
	dir := b.t.TempDir()
	call(b, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: dir})
	b.click(menu, item)
	path := filepath.Join(dir, name)
	b.Until(name, func() bool {
		info, err := os.Stat(path)
		return err == nil && info.Size() > 0
	})
	return path
}

func (b *tab) allowClipboard() {
	must(chromedp.CallBrowser(b.ctx, browser.SetPermission, browser.SetPermissionParams{
		Permission: &browser.PermissionDescriptor{Name: "clipboard-read"}, Setting: browser.PermissionSettingGranted,
	}))(b.t)
}

func TestACopiedLinkGivesTheSameGame(t *testing.T) {
	t.Parallel()
	author := open(t, laptop, "#game=infinity-run&seed=42&preset=hard&pace.minimum=120&v=1")
	author.screenshot("invitation")
	author.Want("Hard", "Seed 42", "Pace · Minimum", "→ 120 px/s")
	author.click("Tune")
	author.enter("jump.velocity value", "900")
	author.click("More")
	author.screenshot("panel-menu")
	author.click("Copy link")
	author.WaitFor("Link copied")
	author.allowClipboard()
	const fragment = "game=infinity-run&seed=42&preset=hard&jump.velocity=900&pace.minimum=120&v=1"
	if copied := eval[string](author, "navigator.clipboard.readText()"); copied != author.address+"#"+fragment {
		t.Fatalf("copied %s", copied)
	}
	author.quit() // its forecast would slow the rest

	b := open(t, laptop, "#"+fragment)
	from := b.Value("x1")
	b.click("Play")
	b.Until("a second of play", func() bool { return b.Value("tick") > sim.TicksPerSecond })
	b.press("Escape")
	if pace := (b.Value("x1") - from) / sim.Seconds(int(b.Value("tick"))); pace < 115 || pace > 125 {
		t.Errorf("the runner's pace is %v px/s, not the link's 120", pace)
	}
	b.screenshot("pause")

	// The run is the one that this computer makes of the link, to the last bit.
	rec := must(replay.Decode(must(os.ReadFile(b.download("Share", "Download replay", "infinity-run-42.replay")))(t)))(t)
	rec.Spec = must(link.Read(fragment))(t).Spec
	if err := rec.Verify(t.Context()); err != nil {
		t.Error(err)
	}

	b.click("Menu", "Infinity Run", "Endless")
	b.WaitFor("DISTANCE")
	b.press("Escape")
	if address := eval[string](b, "location.href"); address != b.address || b.Value("seed") == 42 {
		t.Errorf("a game from the menu has the address %s and seed %v", address, b.Value("seed"))
	}
}

func TestABadLinkGetsAMessage(t *testing.T) {
	t.Parallel()
	b := open(t, laptop, "#game=infinity-run&seed=42&jump.velocity=9&v=1")
	b.Want("This link cannot be opened", "200")
	b.screenshot("bad-link")
	for fragment, want := range map[string]string{
		"game=infinity-run&seed=42&jump.velocity=90": "cut short",
		"game=cellular&seed=1&v=2":                   "newer Tunecade",
		"game=<b>chess</b>&seed=1&v=1":               "<b>chess</b>",
		strings.Repeat("x", 10*link.MaxBytes):        "at most 32 KB",
	} {
		b.click("OK")
		b.follow(fragment)
		b.WaitFor(want)
	}
	b.click("OK", "Cellular", "Standard")
	b.WaitFor("SCORE")
}

func TestFilesGoOutAndComeBack(t *testing.T) {
	t.Parallel()
	b := open(t, laptop, "#game=cellular&seed=7&cell.thrust=900&v=1")
	b.click("Play")
	b.Until("some play", func() bool { return b.Value("tick") > 20 })
	eval[bool](b, "document.dispatchEvent(new Event('visibilitychange'))")
	b.WaitFor("Paused")
	ticks := b.Value("tick")
	recording, preset := b.download("Share", "Download replay", "cellular-7.replay"), b.download("Share", "Download preset", "my-default.toml")
	if text := must(os.ReadFile(preset))(t); !strings.Contains(string(text), "thrust = 900") {
		t.Errorf("the preset is:\n%s", text)
	}

	b.drop(recording)
	b.WaitFor("Take over")
	b.Until("the replay's end", func() bool { return b.Value("tick") == ticks })
	b.screenshot("viewer")
	b.click("Menu")
	b.drop(preset)
	b.WaitFor("The preset is now my-default")

	bad := filepath.Join(t.TempDir(), "typo.toml")
	if err := os.WriteFile(bad, []byte("[cell]\nthrust = 9,5\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	call(b, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	choosers := chromedp.Events(b.ctx, page.FileChooserOpened)
	b.click("Replays", "Open a file…")
	for chooser, err := range choosers {
		call(b, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: []string{bad}, BackendNodeID: must(chooser, err)(t).BackendNodeID})
		break
	}
	b.WaitFor("typo:2")

	b.load(chromedp.Reload())
	b.click("Cellular", "Preset")
	b.Want("My-default")
	b.WantNo("Typo")
}

func TestALinkAndAPresetBothHaveTheValuesInForce(t *testing.T) {
	t.Parallel()
	b := open(t, laptop, "#game=cellular&seed=7&cell.thrust=900&v=1")
	b.click("Tune", "Inspect")
	b.allowClipboard()
	copied := ""
	for side, edited := range map[string]bool{"Saved": false, "Edited": true} {
		b.click(side, "More", "Copy link")
		earlier := copied
		b.Until("another link", func() bool {
			copied = eval[string](b, "navigator.clipboard.readText()")
			return copied != earlier
		})
		preset := string(must(os.ReadFile(b.download("More", "Download preset", "my-default.toml")))(t))
		inLink, inPreset := strings.Contains(copied, "cell.thrust=900"), strings.Contains(preset, "thrust = 900")
		if inLink != edited || inPreset != edited {
			t.Errorf("%s: the edit is in the link = %v, and in the preset = %v", side, inLink, inPreset)
		}
	}
}
