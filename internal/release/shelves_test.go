package main

import (
	"testing"

	"github.com/chromedp/chromedp"

	"tunecade/internal/tools/windowtest"
)

func TestOwnFilesAreImportedOnceRenamedDeletedAndRemembered(t *testing.T) {
	t.Parallel()
	b := open(t, laptop, "")
	b.drop(windowtest.TempFile(t, "moon.toml", "[jump]\ngravity = 2000\n"))
	b.WaitFor("Preset: Moon")
	b.runABit()
	b.click("Infinity Run", "Your files", "Rename preset moon")
	b.do(chromedp.KeyEvent("luna"))
	b.frames(2)
	b.press("Enter")
	b.click("Done")
	b.Want("at full speed with Luna")
	b.drop(windowtest.TempFile(t, "moon.toml", "[jump]\r\ngravity = 2000\r\n"))
	b.WaitFor("The preset is now luna")

	b.follow("#game=infinity-run&seed=1&preset=hard&v=1")
	b.click("Menu")
	b.Want("Preset: Hard", "No best here yet", "at full speed with Luna")
	b.load(chromedp.Reload())
	b.Want("Preset: Luna")

	b.click("Infinity Run", "Your files", "Delete preset luna")
	b.WantNo("Rename preset")
	b.load(chromedp.Reload())
	b.WantNo("Preset: ")
	b.click("Infinity Run", "Your files", "Restore preset luna")
	b.screenshot("own-files")
	b.click("Done", "Preset", "Luna")
	b.WantNo("No best")
	b.Want("at full speed with Luna")
}
