package main

import (
	"testing"

	"github.com/chromedp/chromedp"
)

// back presses the browser's Back, and waits for part to be on the screen.
func (b *tab) back(part string) {
	b.t.Helper()
	b.Until("the page to stand on its second entry", func() bool { return eval[bool](b, "history.state?.step > 0") })
	eval[bool](b, "new Promise((done) => (addEventListener('popstate', () => done(true)), history.back()))")
	b.frames(4)
	b.WaitFor(part)
}

func TestBackGoesUpAScreenAtATimeOnAPhone(t *testing.T) {
	const duel = "#game=cellular-duel&seed=1&v=1"
	b := newTab(t, device{390, 844, 0.5, true}, site(t))
	b.do(chromedp.Navigate(b.address + "NOTICES.txt")) // the page before the site
	b.load(chromedp.Navigate(b.address + duel))
	b.WaitFor("has been shared with you")
	b.WantNo("Space") // nothing has been touched yet
	b.screenshot("phone-link")
	b.click("Play")
	b.WaitFor("THE AVERAGE BOT")
	entries := eval[int](b, "history.length")

	b.click("Tune", "More")
	b.screenshot("phone-sheet")
	b.back("Choose a preset")
	b.WantNo("Fold all sections")
	b.back("Paused")
	b.click("Resume")
	b.back("Paused")
	b.screenshot("phone-pause")
	if hash := eval[string](b, "location.hash"); hash != duel {
		t.Errorf("the address ends in %q", hash)
	}
	b.load(chromedp.Reload())
	b.WaitFor("has been shared with you")
	b.back("Arcade games")
	b.click("Infinity Run", "Levels")
	b.back("Arcade games")
	if got, hash := eval[int](b, "history.length"), eval[string](b, "location.hash"); got != entries || hash != "" {
		t.Errorf("the history went from %d entries to %d, and the address ends in %q", entries, got, hash)
	}

	b.click("Cellular")
	b.follow("game=infinity-run&seed=7&v=1")
	b.WaitFor("Seed 7")
	b.back("Arcade games")
	b.Until("the page to stand on its first entry", func() bool { return eval[bool](b, "history.state.step === 0") })
	eval[bool](b, "(history.back(), true)")
	b.Until("the page before the site", func() bool {
		address, _ := chromedp.Run(b.ctx, chromedp.Location()) // it fails while the page changes
		return address == b.address+"NOTICES.txt"
	})
}
