package main

import (
	"encoding/base64"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp"

	"tunecade/internal/files/link"
	"tunecade/internal/files/store"
	"tunecade/internal/pack"
	"tunecade/internal/playtest/study"
	"tunecade/internal/tools/windowtest"
)

const awkwardTitle = `</title><b>"Ann" & {{.}}`

// A runner who does nothing finishes the first of these, and falls in the second.
const (
	strollLevel = "game = 'infinity-run'\nname = 'Stroll'\nfinish = 400\n[[platform]]\nx = 0\nwidth = 1400\nheight = 140\n"
	cliffLevel  = "game = 'infinity-run'\nname = 'Cliff'\nfinish = 3000\n[[platform]]\nx = 0\nwidth = 400\nheight = 140\n" +
		"[[platform]]\nx = 2000\nwidth = 1400\nheight = 140\n"
)

func packFolder(t *testing.T, title, levels string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "moon")
	manifest := fmt.Sprintf("name = %q\ndescription = 'Two short walks.'\n[[chapter]]\nlevels = [%s]\n", title, levels)
	if err := os.CopyFS(dir, fstest.MapFS{
		pack.Manifest: {Data: []byte(manifest)}, "stroll.toml": {Data: []byte(strollLevel)}, "cliff.toml": {Data: []byte(cliffLevel)},
	}); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestWhatASiteOpensInto(t *testing.T) {
	files, untitled := store.At(t.TempDir()), packFolder(t, "", "'stroll.toml', 'cliff.toml'")
	for flags, want := range map[packFlags]string{
		{Pack: untitled}:                       "moon, 2 levels, ",
		{Level: untitled + ":cliff"}:           "Cliff, 1 levels, ",
		{Level: "thin-ice", Preset: "hard"}:    "Thin ice, 1 levels, presets/hard.toml",
		{Pack: "courses", Preset: "hard"}:      "only with --level",
		{Pack: packFolder(t, "", "'no.toml'")}: `pack.toml:4: "no.toml" is not in the pack`,
	} {
		page, err := flags.page(files)
		got := fmt.Sprint(err)
		if err == nil {
			p := must(pack.ReadZip("page", must(base64.RawURLEncoding.DecodeString(page.Pack))(t)))(t)
			got = fmt.Sprintf("%s, %d levels, %s", page.Title, len(p.Levels()), p.Preset)
		}
		if !strings.Contains(got, want) {
			t.Errorf("%+v gave %s, not %s", flags, got, want)
		}
	}
}

func TestASiteOpensIntoItsPackAsItNowIs(t *testing.T) {
	t.Parallel()
	files, dir := maps.Clone(site(t)), t.TempDir()
	for _, name := range []string{gamePage.wasm(), loader} {
		windowtest.WriteFile(t, filepath.Join(dir, name), string(files[name].Data))
	}
	publish := func(levels string) {
		page := must(packFlags{Pack: packFolder(t, awkwardTitle, levels)}.page(store.At(dir)))(t)
		if err := page.writeHTML(dir); err != nil {
			t.Fatal(err)
		}
		files[page.File] = &fstest.MapFile{Data: must(os.ReadFile(filepath.Join(dir, page.File)))(t)}
	}
	publish("'stroll.toml'")
	b := newTab(t, phone, files)
	b.load(chromedp.Navigate(b.address))
	b.WaitFor(awkwardTitle)
	if title := eval[string](b, "document.title + document.querySelectorAll('b').length"); title != awkwardTitle+"0" {
		t.Errorf("the page is titled %s", title)
	}
	b.Want("A level has been shared with you") // and no map of one card
	b.screenshot("pack-site")
	b.press("Enter")
	b.WaitFor("Level complete")

	publish("'cliff.toml', 'stroll.toml'")
	b.load(chromedp.Reload())
	b.WaitFor("Cliff")
	b.screenshot("pack-site-updated")
	b.Want("1 of 2")
}

func TestAFriendPlaysALinksPackOnAPhoneAndSendsTheReplaysBack(t *testing.T) {
	t.Parallel()
	p := must(pack.Open(packFolder(t, "Moon base", "'cliff.toml', 'stroll.toml'")))(t)
	fragment := must(link.OfPack(p))(t)
	b := open(t, phone, "#"+fragment[:len(fragment)/2])
	b.WaitFor("cut short")
	b.click("OK")
	b.follow(fragment)
	b.WaitFor("2 levels  ·  Infinity Run")
	b.Want("Moon base", "Two short walks.")
	b.screenshot("pack-link")
	b.click("Add and play")
	b.WaitFor("0 of 2")
	b.press("Enter")
	b.WaitFor("Retry")
	b.load(chromedp.Reload())
	b.click("Replays")
	b.WaitFor("Infinity Run: Cliff")
	b.screenshot("replays")
	sent := b.download("Export…", "Moon base", "moon-base.replays")
	found := must(study.Study{Sources: must(study.Files(sent))(t)}.RunByLevel(t.Context()))(t)
	if f := found.Levels[0]; found.Overall.Runs != 1 || f.Level != "Cliff" || !f.Results[0].Died() {
		t.Errorf("the study found %+v", found)
	}
}
