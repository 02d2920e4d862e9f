package main

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp"

	"tunecade/internal/tools/windowtest"
)

// memorySum gives a checksum of the memory with which the browser starts a module.
const memorySum = `(async (name) => {
	const { instance } = await WebAssembly.instantiateStreaming(fetch(name), new Go().importObject);
	const sum = await crypto.subtle.digest("SHA-256", instance.exports.mem.buffer);
	return new Uint8Array(sum).join();
})(%q)`

func TestJoinedDataFillsTheSameMemoryAndPacksSmaller(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "linked.wasm")
	empty := windowtest.TempFile(t, "main.go", "package main\n\nfunc main() {}\n")
	if err := web.build(path, append(coldFlags(), empty)...); err != nil {
		t.Fatal(err)
	}
	linked := must(os.ReadFile(path))(t)
	joined := withDataJoined(linked)
	if before, after := len(gzipped(linked)), len(gzipped(joined)); after >= before {
		t.Errorf("%d bytes gzipped became %d", before, after)
	}

	b := newTab(t, laptop, fstest.MapFS{
		"index.html":   {Data: []byte(`<!DOCTYPE html><script src="wasm_exec.js"></script>`)},
		"wasm_exec.js": site(t)["wasm_exec.js"],
		"linked.wasm":  {Data: linked},
		"joined.wasm":  {Data: joined},
	})
	b.do(chromedp.Navigate(b.address))
	if eval[string](b, memorySum, "linked.wasm") != eval[string](b, memorySum, "joined.wasm") {
		t.Error("the two start with different memory")
	}
}
