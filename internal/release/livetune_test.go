package main

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp"
)

// examplePage is the least that runs an Ebitengine game.
const examplePage = `<!DOCTYPE html><script src="wasm_exec.js"></script><script>
const go = new Go();
WebAssembly.instantiateStreaming(fetch("game.wasm"), go.importObject).then(result => go.run(result.instance));
</script>`

func TestLivetunesExampleIsTunedInABrowser(t *testing.T) {
	t.Parallel()
	program := filepath.Join(t.TempDir(), "game.wasm")
	if err := buildWasm(program, "tunecade/livetune/example"); err != nil {
		t.Fatal(err)
	}
	b := newTab(t, device{960, 720, 1, false}, fstest.MapFS{
		"index.html":   {Data: []byte(examplePage)},
		"game.wasm":    {Data: must(os.ReadFile(program))(t)},
		"wasm_exec.js": site(t)["wasm_exec.js"],
	})
	openPanel := func() {
		b.do(chromedp.Navigate(b.address))
		b.Until("the game to start", func() bool { return eval[bool](b, "document.querySelector('canvas')?.width > 300") })
		b.hold("F1", func() { b.WaitFor("lantern.thrust") })
	}
	clickFor := func(name, result string) {
		at := b.at(name, 0.5)
		b.do(chromedp.MouseClickXY(at.X, at.Y))
		b.WaitFor(result)
	}

	openPanel()
	clickFor("flies.count value", "[caret]")
	b.do(chromedp.KeyEvent("123"))
	b.WaitFor("123")
	b.hold("Enter", func() { b.WaitFor("1 changed") })
	clickFor("flies.speed", "flies.speed curve")
	b.screenshot("livetune")
	clickFor("Save", "Saved tuning.toml")

	openPanel()
	b.WantText("flies.count value", "123")
}
