package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"tunecade/components"
	"tunecade/internal/ui/probe"
)

func TestALinkIsShownWholeWhenTheClipboardRefusesIt(t *testing.T) {
	t.Parallel()
	b := open(t, laptop, emptyDish)
	must(chromedp.CallBrowser(b.ctx, browser.SetPermission, browser.SetPermissionParams{
		Permission: &browser.PermissionDescriptor{Name: "clipboard-write"}, Setting: browser.PermissionSettingDenied,
	}))(t)
	b.click("Play")
	b.press("Escape")
	for _, script := range []string{"true", "delete Navigator.prototype.clipboard"} { // refused; and missing, as over plain HTTP
		eval[bool](b, "%s", script)
		b.click("Share", "Copy link")
		b.Until("the link to be shown", func() bool { return eval[bool](b, "byHand.open") })
		b.screenshot("copy-by-hand")
		if selected := eval[string](b, "getSelection().toString()"); !strings.HasPrefix(selected, b.address+"#game=cellular") || !strings.HasSuffix(selected, "&v=1") {
			t.Errorf("%q is selected", selected)
		}
		b.WantNo("Link copied")
		b.do(chromedp.KeyEvent("\r"))
		b.Until("the game to have the keys again", func() bool { return eval[string](b, "document.activeElement.tagName") == "CANVAS" })
	}
	b.Want("Paused")
}

// forbidden is what a frame can be denied that the site might use.
var forbidden = []string{"autoplay", "clipboard-read", "clipboard-write", "fullscreen", "gamepad", "keyboard-map", "screen-wake-lock", "web-share"}

// uncaught collects the errors that no script of the page catches, and what the program prints, such as a panic.
const uncaught = `window.errors = [];
	console.log = (line) => top.errors.push(line);
	addEventListener("error", (e) => top.errors.push(e.message));
	addEventListener("unhandledrejection", (e) => top.errors.push(String(e.reason)))`

func TestBothPagesRunWhereFeaturesAreWithheld(t *testing.T) {
	t.Parallel()
	b := newTab(t, coarse, site(t), listening, uncaught, `Object.defineProperty(navigator, "language", {value: "fr-FR"})`)
	files := http.FileServerFS(site(t))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/portal.html" { // shows its frame's screen and cover as its own
			fmt.Fprintf(w, `<iframe src="/%s" allow="%s 'none'" style="position: fixed; inset: 0; width: 100%%; height: 100%%; border: 0"></iframe>
				<script>for (const name of ["cover", "problem", %q]) Object.defineProperty(window, name, {get: () => frames[0][name]})</script>`,
				emptyDish, strings.Join(forbidden, " 'none'; "), probe.PageFunction)
			return
		}
		if r.URL.Query().Has("sandbox") { // as in a frame that is allowed scripts and nothing else
			w.Header().Set("Content-Security-Policy", "sandbox allow-scripts")
		}
		w.Header().Set("Access-Control-Allow-Origin", "*")
		files.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	visit := func(address string, use func()) {
		defer func() {
			if errors := eval[string](b, "errors.join('\\n')"); errors != "" {
				t.Errorf("%s:\n%s", address, errors)
			}
		}()
		b.load(chromedp.Navigate(address))
		use()
	}
	play := func() {
		b.click("Play")
		b.hold("ArrowRight", func() { b.wantHeld(components.Right) })
	}

	overLAN := strings.Replace(server.URL, "127.0.0.1", lanName, 1)
	visit(overLAN+emptyDish, func() {
		if eval[bool](b, "isSecureContext") {
			t.Fatal("the browser trusts the page")
		}
		if letter := eval[string](b, "navigator.keyboard.getLayoutMap().then((layout) => layout.get('KeyW'))"); letter != "z" {
			t.Errorf("before any key is pressed, a French browser has %q in W's place", letter)
		}
		eval[bool](b, "tunecade.chooseFile(), true") // with no gesture
		b.WaitFor("only after a click")
		play()
		b.Until("sound", func() bool { return eval[bool](b, "sounding()") })
	})
	visit(overLAN+"/editor.html", func() {
		b.hold("AltLeft", func() { b.press("KeyN") })
		b.enter("name", "Moon")
		b.shortcut("s")
		b.WaitFor("Saved moon.toml")
	})
	visit(server.URL+"/portal.html", play)
	visit(server.URL+"/?sandbox"+emptyDish, play)
}

func TestLeavingAsksOnlyWhileThereIsUnsavedWork(t *testing.T) {
	t.Parallel()
	b := open(t, laptop, emptyDish)
	b.click("Tune")
	b.enter("cell.thrust value", "777")
	questions := chromedp.Events(b.ctx, page.JavascriptDialogOpening)
	eval[float64](b, "setTimeout(() => location.reload())")
	for question, err := range questions {
		if kind := must(question, err)(t).Type; kind != page.DialogTypeBeforeunload {
			t.Errorf("the browser opened a dialog of type %s", kind)
		}
		call(b, page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{Accept: false})
		break
	}
	b.frames(2)
	b.Want("777")

	b.click("Save")
	if b.wouldAsk() {
		t.Error("the page would ask though everything is saved")
	}
}

// wouldAsk reports whether the page objects to being left.
func (b *tab) wouldAsk() bool {
	return eval[bool](b, "!dispatchEvent(new Event('beforeunload', {cancelable: true}))")
}

func TestFullscreenWorksOrSaysThatItCannot(t *testing.T) {
	t.Parallel()
	b := open(t, laptop, "")
	b.click("Settings")
	for _, want := range []string{"on", "off"} {
		b.click("Fullscreen")
		b.Until("fullscreen to be "+want, func() bool { return b.Find("Fullscreen").Text == want })
	}
	for _, script := range []string{
		`Element.prototype.requestFullscreen = () => Promise.reject(new TypeError("Disallowed by permissions policy"))`,
		`for (const name of ["requestFullscreen", "webkitRequestFullscreen"]) delete Element.prototype[name]`,
	} {
		b.load(chromedp.Reload()) // to be rid of the last notice
		eval[bool](b, "%s; true", script)
		b.click("Settings", "Fullscreen")
		b.WaitFor("cannot fill the screen")
		b.WantText("Fullscreen", "off")
	}
}
