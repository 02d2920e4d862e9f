package main

import (
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"tunecade/internal/pack"
	"tunecade/internal/tools/windowtest"
)

func TestADroppedPackIsOnAPhonesMapAfterAReload(t *testing.T) {
	t.Parallel()
	const course = "game = 'infinity-run'\nname = 'Touchdown'\npar = 9\nfinish = 300\n[[platform]]\nx = 0\nwidth = 1400\nheight = 140\n"
	dir := filepath.Dir(windowtest.TempFile(t, "pack.toml", "name = 'Moon base'\n[[chapter]]\nlevels = ['first.toml']\n"))
	b := open(t, phone, "")
	b.drop(dir)
	b.WaitFor(`pack.toml:3: "first.toml" is not in the pack`)
	b.click("OK")
	windowtest.WriteFile(t, filepath.Join(dir, "first.toml"), course)
	b.drop(dir)
	b.WaitFor("0 of 2 medals")
	b.frames(3)
	for _, name := range []string{"Back", "Pack", "More", "1. Touchdown"} {
		if item := b.Find(name); min(item.W, item.H) < 44*phone.scale {
			t.Errorf("%+v is too small for a finger", item)
		}
	}
	b.screenshot("phone-map")
	b.click("1. Touchdown")
	b.WaitFor("Next level")
	b.resize(device{390, 844, 1, true})
	b.frames(3)
	b.screenshot("phone-result")

	b.load(chromedp.Reload())
	b.drop(windowtest.TempFile(t, "moon.zip", string(must(must(pack.Open(dir))(t).Zip())(t))))
	b.WaitFor("2 of 2 medals")
	b.WantNo("Added")
}
