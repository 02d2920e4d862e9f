package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"tunecade/internal/tools/windowtest"
	"tunecade/internal/ui/probe"
)

func TestMain(m *testing.M) { windowtest.Main(m) }

// built is the site, which all the tests share.
var built struct {
	sync.Mutex
	files fstest.MapFS
	sizes map[sitePage]int
}

func site(t testing.TB) fstest.MapFS {
	t.Helper()
	built.Lock()
	defer built.Unlock()
	if built.files == nil {
		dir, files := t.TempDir(), fstest.MapFS{}
		built.sizes = must(buildSite(dir))(t)
		for _, entry := range must(os.ReadDir(dir))(t) {
			files[entry.Name()] = &fstest.MapFile{Data: must(os.ReadFile(filepath.Join(dir, entry.Name())))(t)}
		}
		built.files = files
	}
	return built.files
}

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// device is a screen, in CSS pixels.
type device struct {
	width, height int64
	scale         float64
	touch         bool
}

// The scale is low because Chromium draws in software here, and a test's time goes with its pixels.
var (
	laptop = device{960, 540, 0.5, false}
	phone  = device{844, 390, 0.5, true}
)

// lifelike reports whether the browser must do all that a player's does, because it is timed or photographed.
// Otherwise it spares the two costliest things, which no probe can see: filling pixels, and optimising the program.
func lifelike(t testing.TB) bool {
	_, timed := t.(*testing.B)
	return timed || os.Getenv(windowtest.ShotsVariable) != ""
}

// undrawn drops the calls that fill pixels, unless the page has run drawn. Shaders are still compiled, and images uploaded.
const (
	drawn   = "window.drawn = true"
	undrawn = `if (!window.drawn) for (const name of ["drawElements", "clear"]) WebGL2RenderingContext.prototype[name] = () => {}`
)

// unusedFeatures are chromedp's own two, and those that start a renderer for an address bar or a page that never comes.
const unusedFeatures = "Translate,BlinkGenPropertyTrees,WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess"

// lanName is another name for the tests' own server, which a browser trusts no more than any computer on a LAN.
const lanName = "arcade.test"

// tab is a new Chromium, with empty storage, and a loopback server for it.
type tab struct {
	*windowtest.Screen
	t       testing.TB
	ctx     context.Context
	device  device
	address string
	quit    func()
}

// newTab runs the scripts before those of every page.
func newTab(t testing.TB, d device, files fs.FS, scripts ...string) *tab {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], // these add --no-sandbox for root alone
		chromedp.ExecPath(windowtest.Need(t, "chromium")), chromedp.DisableGPU, chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("autoplay-policy", "document-user-activation-required"),
		chromedp.Flag("host-resolver-rules", "MAP "+lanName+" 127.0.0.1"))
	if !lifelike(t) {
		options = append(options, chromedp.Flag("js-flags", "--liftoff-only"), chromedp.Flag("disable-features", unusedFeatures))
	}
	server := httptest.NewServer(http.StripPrefix("/arcade", http.FileServerFS(files))) // a site need not be at the root
	t.Cleanup(server.Close)
	ctx, stop := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	t.Cleanup(stop)
	ctx, _ = chromedp.NewContext(ctx)

	return attach(ctx, t, d, server.URL+"/arcade/", scripts...)
}

// another opens the site in a second tab of the same browser.
func (b *tab) another() *tab {
	b.t.Helper()
	ctx, _ := chromedp.NewContext(b.ctx)
	other := attach(ctx, b.t, b.device, b.address)
	other.load(chromedp.Navigate(b.address))
	return other
}

// front makes the tab the one in view, since only that one gets frames.
func (b *tab) front() { call(b, page.BringToFront, cdp.Empty{}) }

func attach(ctx context.Context, t testing.TB, d device, address string, scripts ...string) *tab {
	t.Helper()
	b := &tab{t: t, ctx: ctx, device: d, address: address}
	b.quit = sync.OnceFunc(func() { _ = chromedp.Cancel(ctx) }) // waits, so that the profile can be removed
	t.Cleanup(b.quit)
	b.Screen = windowtest.NewScreen(t, func() (report probe.Report) {
		if err := json.Unmarshal([]byte(eval[string](b, "window.%s?.() ?? '{}'", probe.PageFunction)), &report); err != nil {
			t.Fatal(err)
		}
		return report
	})
	b.resize(d)
	call(b, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	if !lifelike(t) {
		scripts = append(scripts, undrawn)
	}
	for _, script := range scripts {
		call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	}
	return b
}

// open starts the site at a fragment, which may be empty.
func open(t testing.TB, d device, fragment string, scripts ...string) *tab {
	t.Helper()
	b := newTab(t, d, site(t), scripts...)
	b.load(chromedp.Navigate(b.address + fragment))
	return b
}

func (b *tab) load(how chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	b.do(how)
	b.awaitStart()
}

func (b *tab) awaitStart() {
	b.t.Helper()
	b.Until("the cover to lift", func() bool {
		if problem := b.problem(); problem != "" {
			b.t.Fatal(problem)
		}
		return eval[string](b, "getComputedStyle(cover).visibility") == "hidden"
	})
}

func (b *tab) problem() string { return eval[string](b, "problem.innerText") }

// follow opens a link as pasting it into the address bar of the running page does.
func (b *tab) follow(fragment string) { eval[string](b, "location.hash = %q", fragment) }

func (b *tab) resize(d device) {
	if os.Getenv(windowtest.ShotsVariable) != "" {
		d.scale = 1.5
	}
	b.device = d
	options := []chromedp.EmulateViewportOption{chromedp.EmulateScale(d.scale)}
	if d.touch {
		options = append(options, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	b.do(chromedp.EmulateViewport(d.width, d.height, options...))
}

func (b *tab) do(action chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	must(chromedp.Run(b.ctx, action))(b.t)
}

func call[P, R any](b *tab, command cdp.Command[P, R], params P) {
	b.t.Helper()
	must(chromedp.Call(b.ctx, command, params))(b.t)
}

func eval[T any](b *tab, format string, args ...any) T {
	b.t.Helper()
	return must(chromedp.Run(b.ctx, chromedp.Evaluate[T](fmt.Sprintf(format, args...), chromedp.EvalAwaitPromise)))(b.t)
}

func (b *tab) screenshot(name string) {
	b.t.Helper()
	if os.Getenv(windowtest.ShotsVariable) != "" {
		windowtest.Save(b.t, "browser-"+name, b.picture())
	}
}

func (b *tab) picture() image.Image {
	b.t.Helper()
	data := must(chromedp.Run(b.ctx, chromedp.CaptureScreenshot()))(b.t)
	return must(png.Decode(bytes.NewReader(data)))(b.t)
}
