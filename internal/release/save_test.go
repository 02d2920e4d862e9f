package main

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func TestAPresetSavedUnderAFilesNameIsFoundAgain(t *testing.T) {
	t.Parallel()
	b := open(t, laptop, "#game=infinity-run&seed=42&jump.velocity=900&v=1")
	b.click("Tune", "More", "Save as…")
	b.screenshot("save-as")
	b.do(chromedp.KeyEvent("floaty.toml"))
	b.frames(2)
	b.press("Enter")
	b.WaitFor("Saved")

	// What 0.1.1 left of such a save, and another page's file.
	eval[bool](b, `localStorage.setItem("moon.toml", btoa("jump.gravity = 600")), localStorage.setItem("other.toml", "a = 1"), true`)
	b.load(chromedp.Navigate(b.address))
	b.click("Infinity Run", "Preset")
	b.screenshot("saved-presets")
	b.Want("Floaty", "Moon")
	b.click("Floaty", "Endless")
	b.WaitFor("DISTANCE")
	b.press("F1")
	b.WantText("jump.velocity value", "900")
	if left := eval[string](b, `Object.keys(localStorage).filter(key => !key.startsWith("tunecade/")).join()`); left != "other.toml" {
		t.Errorf("outside the store are %q", left)
	}
}
