package main

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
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
