package main

import (
	"encoding/base64"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp"
)

// A host serves sites from any folders, and counts the programs that it sends. The browser's own cache may keep nothing from it.
type host struct {
	*httptest.Server
	sync.Mutex
	files    fstest.MapFS
	programs int
	down     bool
	unpacks  bool // it has the browser unpack .gz files
}

func newHost(t *testing.T) *host {
	h := &host{files: fstest.MapFS{}}
	h.Server = httptest.NewServer(h)
	t.Cleanup(h.Close)
	return h
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h.Lock()
	defer h.Unlock()
	if h.down {
		panic(http.ErrAbortHandler)
	}
	if strings.HasSuffix(r.URL.Path, programSuffix) {
		h.programs++
		if h.unpacks {
			w.Header().Set("Content-Encoding", "gzip")
		}
	}
	w.Header().Set("Cache-Control", "no-store")
	http.FileServerFS(h.files).ServeHTTP(w, r)
}

func (h *host) change(do func()) {
	h.Lock()
	defer h.Unlock()
	do()
}

// upload puts a site's files in a folder, but for those that are named.
func (h *host) upload(folder string, files fstest.MapFS, but ...string) {
	h.change(func() {
		for name, file := range files {
			if !slices.Contains(but, name) {
				h.files[path.Join(folder, name)] = file
			}
		}
	})
}

func (h *host) wantPrograms(t *testing.T, want int, when string) {
	t.Helper()
	h.change(func() {
		if h.programs != want {
			t.Errorf("%s the host sent %d programs, not %d", when, h.programs, want)
		}
		h.programs = 0
	})
}

// idleProgram is the least that Go's loader will run: (module (memory (export "mem") 1) (func (export "run"))).
const idleProgram = "AGFzbQEAAAABBAFgAAADAgEABQMBAAEHDQIDbWVtAgADcnVuAAAKBAECAAs="

// idleSite has the real pages and scripts, but programs that start at once. Each name makes another release.
func idleSite(t *testing.T, name string) (files fstest.MapFS, stamp string) {
	dir, c := t.TempDir(), code{loader: site(t)[loader].Data}
	for file, parts := range pageFiles() {
		c[file] = must(joined(parts))(t)
	}
	for _, p := range sitePages {
		c[p.wasm()] = withSection(must(base64.StdEncoding.DecodeString(idleProgram))(t), name)
	}
	must(0, c.write(dir))(t)
	for _, p := range sitePages {
		must(0, p.writeHTML(dir))(t)
	}
	files = fstest.MapFS{"icon.png": site(t)["icon.png"]}
	for _, entry := range must(os.ReadDir(dir))(t) {
		files[entry.Name()] = &fstest.MapFile{Data: must(os.ReadFile(filepath.Join(dir, entry.Name())))(t)}
	}
	return files, c.stamp()
}

// keptPages is a script that lists each kept page's path and release, and each cache that has no page.
const keptPages = `(async () => {
	const pages = [];
	for (const name of await caches.keys()) {
		const paths = (await (await caches.open(name)).keys()).map((key) => new URL(key.url).pathname).filter((path) => !path.includes("."));
		pages.push(...(paths.length ? paths : ["nothing"]).map((path) => path + " " + name.split(" ").pop()));
	}
	return pages.sort().join();
})()`

// workerStarts is a script that tells whether the worker of a release gives a sign of life.
const workerStarts = `new Promise((tell) => Object.assign(new Worker("worker.js?%s"), { onmessage: () => tell(true), onerror: () => tell(false) }))`

func (b *tab) awaitKept(pages map[string]string) {
	b.t.Helper()
	var want []string
	for _, page := range slices.Sorted(maps.Keys(pages)) {
		want = append(want, page+" "+pages[page])
	}
	b.Until(fmt.Sprint(want, " to be kept"), func() bool {
		return eval[string](b, keptPages) == strings.Join(want, ",") && eval[bool](b, "!!navigator.serviceWorker.controller")
	})
}

// visit loads a page anew, and returns the release that it runs or else why it does not.
func (b *tab) visit(address string) (outcome string) {
	b.t.Helper()
	b.do(chromedp.Navigate("about:blank"))
	b.do(chromedp.Navigate(address))
	b.Until("the program or a message", func() bool {
		outcome = eval[string](b, "problem.innerText || (tunecade.module ? tunecade.stamp.slice(1) : '')")
		return outcome != ""
	})
	eval[string](b, "performance.mark('first picture').name") // an idle program draws none
	return outcome
}

func TestASecondVisitNeedsNoHost(t *testing.T) {
	t.Parallel()
	h, b := newHost(t), newTab(t, laptop, fstest.MapFS{})
	want := func(page, outcome string) {
		t.Helper()
		if got := b.visit(h.URL + page); !strings.Contains(got, outcome) {
			t.Fatalf("%s gave %q, not %q", page, got, outcome)
		}
	}
	first, one := idleSite(t, "first")
	second, two := idleSite(t, "second")
	h.upload("a b", first)
	h.upload("a b/c", first)
	const outer, inner = "/a%20b/", "/a%20b/c/"
	kept := map[string]string{}
	for page, key := range map[string]string{outer: outer, outer + "editor.html": outer + "editor", inner + "?from=mail": inner} {
		want(page, one)
		kept[key] = one
		b.awaitKept(kept)
	}
	h.wantPrograms(t, 3, "for the first visits")
	want(outer, one)
	want(outer+"editor.html#level=thin-ice&v=1", one)
	h.wantPrograms(t, 0, "for the second visits")

	// A new pack changes only the page.
	h.upload("a b/c", fstest.MapFS{gamePage.File: {Data: append(slices.Clone(first[gamePage.File].Data), `<data id="pack" value="new">`...)}})
	want(inner, one)
	b.Until("the new pack to be kept", func() bool {
		return eval[bool](b, `caches.match(".").then((page) => page.text()).then((text) => text.includes('value="new"'))`)
	})
	if eval[bool](b, workerStarts, two) {
		t.Error("a worker was given the script of another release")
	}

	// Half of a release is never kept, and the whole one before it stays.
	h.upload("a b", second, gamePage.wasm())
	want(outer, "being updated")
	h.upload("a b", second)
	h.upload("a b", fstest.MapFS{"page.css": first["page.css"]})
	want(outer, two)
	h.change(func() { h.down = true })
	for _, page := range []string{outer + "editor.html", outer + "index.html?from=chat#game=cellular&seed=1&v=1", inner} {
		want(page, one)
	}
	if eval[string](b, "pack.value") != "new" || !eval[bool](b, workerStarts, one) {
		t.Error("with no host, the pack is an old one or no worker starts")
	}

	h.change(func() { h.down, h.unpacks = false, true })
	h.upload("a b", second)
	want(outer, two)
	b.awaitKept(map[string]string{outer: two, inner: one})

	h.change(func() { h.unpacks = false })
	h.upload("a b", site(t))
	b.load(chromedp.Reload())
	b.awaitKept(map[string]string{outer: eval[string](b, "tunecade.stamp.slice(1)"), inner: one})
	h.Close()
	b.visit(h.URL + outer + "#game=cellular&seed=7&preset=hard&v=1")
	b.awaitStart()
	b.WaitFor("Play")
}

func TestServingLetsNoBrowserKeepAnEarlierBuild(t *testing.T) {
	answer := httptest.NewRecorder()
	serve(fstest.MapFS{"index.html": {}}).ServeHTTP(answer, httptest.NewRequest(http.MethodGet, "/", nil))
	if got := answer.Header().Get("Cache-Control"); answer.Code != http.StatusOK || got != "no-cache" {
		t.Errorf("the answer is %d, with Cache-Control %q", answer.Code, got)
	}
}
