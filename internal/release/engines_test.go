//go:build linux

package main

import (
	"flag"
	"io/fs"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"text/template"

	"tunecade/components"
	"tunecade/internal/files/link"
	"tunecade/internal/replay"
	"tunecade/internal/tools/windowtest"
)

var full = flag.Bool("full", false, "play every recorded run in Firefox and WebKit, not a share of them, and come back offline")

var recordedRuns = os.DirFS("../replay/testdata")

func firefox(t *testing.T, page string) *desk {
	program := windowtest.Need(t, "firefox-esr")
	d := newDesk(t)
	profile := t.TempDir()
	settings := must(os.Create(filepath.Join(profile, "user.js")))(t)
	must(0, template.Must(template.ParseFiles("testdata/firefox.js")).Execute(settings, struct {
		Port, Downloads string
		Lifelike        bool
	}{must(url.Parse(d.address))(t).Port(), d.home, lifelike(t)}))(t)
	must(0, settings.Close())(t)
	cmd := exec.Command(program, "--no-remote", "--profile", profile, d.address+page)
	cmd.Env = []string{"MOZ_CRASHREPORTER_DISABLE=1", "MOZ_REMOTE_SETTINGS_DEVTOOLS=1"} // the second lets firefox.js name that server
	d.start(cmd, syscall.SIGKILL)
	return d
}

func webKit(t *testing.T, page string) *desk {
	program := "MiniBrowser"
	if installed, _ := filepath.Glob("/usr/lib/*/webkit2gtk-4.1/" + program); len(installed) > 0 { // Debian keeps it off the PATH
		program = installed[0]
	}
	program = windowtest.Need(t, program)
	d := newDesk(t)
	d.audible = true
	cmd := exec.Command(program, d.address+page)
	if !lifelike(t) {
		cmd.Env = []string{"JSC_useOMGJIT=false", "WEBKIT_DISABLE_COMPOSITING_MODE=1"}
	}
	d.start(cmd, syscall.SIGKILL)
	return d
}

func TestAVisitInOtherBrowsers(t *testing.T) {
	t.Parallel()
	for name, start := range map[string]func(*testing.T, string) *desk{"Firefox": firefox, "WebKit": webKit} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := start(t, flatCourse)
			d.awaitStart()
			d.playOnAZERTY()
			d.share()
			d.fillTheScreen()
			d.tuneOnThreeLayouts()
			d.importAPreset()
			d.watchRecordedRuns()
			d.edit()
			if *full {
				d.hostDown.Store(true)
				d.visit("")
			}
		})
	}
}

func (d *desk) playOnAZERTY() {
	d.click("Play")
	d.run("setxkbmap", "fr")
	d.send("keydown", "keydown", "z") // it is where QWERTY has W
	d.WantValue("buttons1", float64(components.Jump))
	d.send("keyup", "keyup", "z")
	if d.audible {
		d.Until("sound", func() bool { return ask[bool](d, "sounding()") })
	}
	d.press("Escape")
	d.click("Settings", "Change keys")
	d.WantText("Jump, key 2", "Z", "Player 1 left, key 1", "Q")
	d.press("Escape")
	ask[bool](d, "history.back()")
	d.Until("Back to leave the settings", func() bool { return !d.Sees("Change keys") })
}

// share checks the run that the browser played against the one that this computer makes of its link.
func (d *desk) share() {
	fragment := d.copyLink()
	d.click("Share", "Download replay")
	rec := must(replay.Decode(d.downloaded("infinity-run-1.replay")))(d.t)
	rec.Spec = must(link.Read(fragment))(d.t).Spec
	if err := rec.Verify(d.t.Context()); err != nil || rec.Result.Ticks == 0 {
		d.t.Errorf("the browser's run of %d ticks, from its link: %v", rec.Result.Ticks, err)
	}
}

func (d *desk) fillTheScreen() {
	d.click("Settings")
	for _, want := range []string{"on", "off"} {
		d.point("Fullscreen")
		d.send("resize", "click", "1")
		d.Until("fullscreen to be "+want, func() bool { return d.Find("Fullscreen").Text == want })
	}
	d.press("Escape")
}

// copyLink returns the fragment of the link that Copy link puts on the display's clipboard.
// A gesture lasts a second in WebKit, which a busy machine can miss, so it tries a few times.
func (d *desk) copyLink() string {
	d.t.Helper()
	for range 4 {
		d.click("Share", "Copy link")
		d.Until("a link", func() bool { return ask[bool](d, "byHand.open") || d.clipboard() != "" })
		if fragment, copied := strings.CutPrefix(d.clipboard(), d.address+"#"); copied {
			return fragment
		}
		d.press("Return")
	}
	d.t.Fatalf("the browser will not copy the link; the clipboard has %q", d.clipboard())
	return ""
}

func (d *desk) downloaded(name string) (data []byte) {
	d.t.Helper()
	path := filepath.Join(d.home, name)
	d.Until(name, func() bool {
		data, _ = os.ReadFile(path)
		return len(data) > 0
	})
	return data
}

func (d *desk) tuneOnThreeLayouts() {
	const velocity = "jump.velocity value"
	ask[string](d, "location.hash = 'game=infinity-run&seed=42&v=1'") // the long course is slow to forecast
	d.WaitFor("Seed 42")
	d.click("Tune")
	d.WaitFor("Watch the worst") // of the forecast's first runs
	if ask[bool](d, "tunecade.workers.failed") {
		d.t.Error("the forecast's workers have failed")
	}
	d.click("Inspect") // the forecast would slow the frames
	before := d.Find(velocity).Text
	d.enter(velocity, "950")
	for _, layout := range []string{"de", "fr", "us"} {
		d.run("setxkbmap", layout)
		d.press("ctrl+z")
		d.WantText(velocity, before)
		d.press("ctrl+y")
		d.WantText(velocity, "950")
	}
	d.press("ctrl+s")
	d.WaitFor("my-default.toml")
}

func (d *desk) importAPreset() {
	d.press("F1")
	d.click("Menu", "Replays", "Open a file…")
	d.choose("floaty.toml", "jump.gravity = 900\n")
	d.WaitFor("The preset is now floaty")
}

// edit opens the editor on the preset that was saved in the game, and changes a level from a file.
func (d *desk) edit() {
	d.visit("editor.html#level=first-steps&preset=my-default&v=1")
	d.WantText("Tune", "my-default")
	d.press("ctrl+o")
	d.choose("pond.toml", "game = 'cellular'\n[[player]]\nx = 640\ny = 360\n")
	d.WaitFor("pond")
	d.enter("name", "m")
	d.press("ctrl+s")
	d.WaitFor("Saved pond.toml")
}

// watchRecordedRuns drops each replay on the page, and skips to its end.
func (d *desk) watchRecordedRuns() {
	paths := append(must(fs.Glob(recordedRuns, "*"+replay.Suffix))(d.t), must(fs.Glob(recordedRuns, "*/*"+replay.Suffix))(d.t)...)
	if len(paths) == 0 {
		d.t.Fatal("there are no recorded runs")
	}
	for i, path := range paths {
		if i%4 != 0 && !*full { // which still has every game, and every release
			continue
		}
		want := must(replay.Decode(must(fs.ReadFile(recordedRuns, path))(d.t)))(d.t).Result
		ask[bool](d, `fetch("/replays/%s").then(async (response) => {
			const files = [new File([await response.blob()], "run.replay")];
			dispatchEvent(Object.assign(new Event("drop"), { dataTransfer: { items: [], files } }));
		})`, path)
		d.WaitFor("Take over")
		d.press("End")
		d.Until(path+" to end", func() bool { return d.Value("tick") == float64(want.Ticks) || d.Sees("diverges") })
		if score := d.Value("score"); score != want.Score || d.Sees("diverges") {
			d.t.Errorf("%s scores %v, not %v, or diverges", path, score, want.Score)
		}
		d.press("Escape")
		d.WantNo("Take over")
	}
}
