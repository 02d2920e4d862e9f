package main

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// stored is the text of a file in localStorage.
func (b *tab) stored(name string) string {
	return eval[string](b, "atob(localStorage.getItem(%q) ?? '')", "tunecade/"+name)
}

func (b *tab) replays(kind string) float64 {
	return eval[float64](b, "Object.keys(localStorage).filter((key) => key.includes('/%s_')).length", kind)
}

// runPast plays a link's game until it is past a distance, and returns how far it has got.
func (b *tab) runPast(metres float64) float64 {
	b.t.Helper()
	b.click("Play")
	b.Until("the distance", func() bool { return b.Value("score") > metres })
	return math.Floor(b.Value("score"))
}

func TestARunPastTheBestOutlivesAReload(t *testing.T) {
	t.Parallel()
	b := open(t, laptop, flatCourse)
	b.runPast(10)
	b.press("Escape")
	paused := math.Floor(b.Value("score"))
	b.load(chromedp.Reload())
	b.Want("BEST")
	b.Find(fmt.Sprintf("%v m", paused))

	running := b.runPast(paused + 2)
	b.load(chromedp.Reload())
	var best float64
	for _, item := range b.Items() {
		var metres float64
		if _, err := fmt.Sscanf(item.Text, "%f m", &metres); err == nil && !strings.HasSuffix(item.Text, "m/s") {
			best = max(best, metres)
		}
	}
	if best < running || b.replays("best") != 1 || b.replays("try") != 2 {
		t.Errorf("after %v m the best is %v m, with %v best and %v latest replays", running, best, b.replays("best"), b.replays("try"))
	}
	b.WantValue("ghost", 1)
}

func TestAReloadDoesNotBringBackALinksStaleValues(t *testing.T) {
	t.Parallel()
	b := open(t, laptop, "#game=infinity-run&seed=42&pace.minimum=120&v=1")
	b.load(chromedp.Reload())
	b.Want("Pace · Minimum", "→ 120 px/s") // untouched, it is still the same game
	b.click("Tune")
	for _, velocity := range []string{"900", "950"} {
		b.enter("jump.velocity value", velocity)
		b.click("Save")
		if address := eval[string](b, "location.href"); address != b.address {
			t.Errorf("after an edit the address is %s", address)
		}
		b.click("More", "Copy link")
		b.WaitFor("Link copied")
	}
	b.load(chromedp.Reload())
	b.WantNo("shared with you")
	b.click("Infinity Run", "Preset", "My-default", "Endless")
	b.press("F1")
	b.Want("950")
}

func TestTwoTabsKeepEachOthersKeys(t *testing.T) {
	t.Parallel()
	first := open(t, laptop, "")
	first.click("Settings", "Change keys")
	second := first.another()
	second.click("Settings", "Change keys")
	bind := func(b *tab, slot, code, label string) {
		b.front()
		b.click(slot)
		b.press(code)
		for _, each := range []*tab{first, second} {
			each.Until("the key to be stored", func() bool { return strings.Contains(each.stored("settings.toml"), `"`+label+`"`) })
		}
	}
	bind(second, "Flip, key 1", "KeyX", "X")
	bind(second, "Jump, key 1", "KeyZ", "Z")
	bind(first, "Jump, key 2", "KeyJ", "J")
	want := []string{"Jump, key 1", "Z", "Jump, key 2", "J", "Flip, key 1", "X"}
	first.WantText(want...)
	first.load(chromedp.Reload())
	first.click("Settings", "Change keys")
	first.WantText(want...)
}

func TestOldReplaysMakeRoomForAPresetAndAScore(t *testing.T) {
	t.Parallel()
	b := open(t, laptop, flatCourse)
	eval[bool](b, `for (let i = 0; i < 9; i++) {
		localStorage.setItem("tunecade/replays/run_20200101-00000" + i + ".000000_0123456789abcdef_cellular.replay", "x".repeat(8000));
	}; %s; true`, fillStorage)
	b.runPast(10)
	b.press("Escape")
	b.click("Tune")
	b.enter("jump.velocity value", "950")
	b.click("Save")
	b.WantNo("full")
	left := b.replays("run")
	if !strings.Contains(b.stored("presets/my-default.toml"), "950") || b.stored("scores.json") == "" || b.replays("best") != 1 || left == 0 || left == 9 {
		t.Errorf("storage holds %s", eval[string](b, "Object.keys(localStorage).join(' ')"))
	}
}
