package main

import (
	"image/color"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"tunecade/components"
	"tunecade/internal/tools/windowtest"
)

// fillStorage leaves no room in localStorage.
const fillStorage = `for (let n = 1 << 23, i = 0; n; ) try { localStorage.setItem(i++, "x".repeat(n)) } catch { n >>= 1 }`

// flatCourse links to a level on which nothing ever happens.
var flatCourse = "#game=infinity-run&seed=1&level-text=" +
	url.QueryEscape("game='infinity-run'\nfinish=90000\n[[platform]]\nx=0\nwidth=100000\nheight=140") + "&v=1"

// emptyDish links to a level in which the player meets no other cell.
var emptyDish = "#game=cellular&seed=1&level-text=" +
	url.QueryEscape("game='cellular'\n[[player]]\nx=640\ny=360\n[[cell]]\nx=40\ny=600\nradius=4\n[[cell]]\nx=80\ny=600\nradius=4") + "&cell.thrust=100&v=1"

// listening gives the page a function that says whether anything is reaching the loudspeaker.
const listening = `
	const connect = AudioNode.prototype.connect;
	window.sounding = () => false;
	AudioNode.prototype.connect = function (to) {
		const meter = connect.call(this, this.context.createAnalyser()), samples = new Float32Array(meter.fftSize);
		window.sounding = () => (meter.getFloatTimeDomainData(samples), samples.some((s) => s !== 0));
		return connect.call(this, to);
	};`

// runABit plays Infinity Run from the menu for long enough to score, and goes back.
func (b *tab) runABit() (best string) {
	b.t.Helper()
	b.click("Infinity Run", "Endless")
	b.hold("Space", func() { b.wantHeld(components.Jump) })
	b.Until("a score", func() bool { return b.Value("tick") > 70 })
	b.press("Escape")
	b.click("Menu")
	for _, item := range b.Items() {
		if strings.HasPrefix(item.Text, "Best ") {
			return item.Text
		}
	}
	b.t.Fatal("the menu has no best score")
	return ""
}

func TestKeysPlayAndAReloadKeepsWhatWasSaved(t *testing.T) {
	t.Parallel()
	b := open(t, laptop, "", listening)
	b.screenshot("menu")
	b.WantNo("Quit")
	if eval[bool](b, "sounding()") {
		t.Error("there is sound before any gesture")
	}
	b.click("Settings", "Reduced motion", "Back")
	b.Until("sound", func() bool { return eval[bool](b, "sounding()") })
	best := b.runABit()

	b.click("Infinity Run", "Endless")
	b.press("Escape")
	b.click("Tune")
	b.enter("jump.velocity value", "950")
	b.click("Save")
	b.screenshot("panel")

	b.load(chromedp.Reload())
	b.Want(best)
	b.click("Settings")
	if got := b.Find("Reduced motion").Text; got != "on" {
		t.Errorf("reduced motion is %s", got)
	}
	b.click("Back", "Infinity Run", "Preset")
	b.click("My-default", "Endless")
	b.press("F1")
	b.Want("950")
}

func TestBothGamesAreDrawn(t *testing.T) {
	t.Parallel()
	b := open(t, coarse, "", drawn)
	for _, link := range []string{flatCourse, emptyDish} {
		b.follow(link)
		b.click("Play")
		picture, colours := b.picture(), map[color.Color]bool{}
		for y := range picture.Bounds().Dy() {
			for x := range picture.Bounds().Dx() {
				colours[picture.At(x, y)] = true
			}
		}
		if len(colours) < 100 {
			t.Errorf("%s is drawn in %d colours", link, len(colours))
		}
	}
}

func TestPlayGoesOnWithoutStorage(t *testing.T) {
	t.Parallel()
	for name, script := range map[string]string{
		"blocked": `Object.defineProperty(window, "localStorage", {get() { throw new DOMException("Access is denied", "SecurityError") }})`,
		"full":    fillStorage,
	} {
		t.Run(name, func(t *testing.T) {
			b := open(t, laptop, "", script)
			if !b.Sees("will not be kept") { // full storage shows only at the first write
				b.click("Settings", "Reduced motion", "Back")
				b.Want("will not be kept")
			}
			b.screenshot("storage-" + name)
			b.runABit()
		})
	}
}

func TestFingersPlayAndTune(t *testing.T) {
	t.Parallel()
	const start, move, end = input.DispatchTouchEventTypeTouchStart, input.DispatchTouchEventTypeTouchMove, input.DispatchTouchEventTypeTouchEnd
	b := open(t, phone, flatCourse, `window.prompt = () => "777"`)
	b.click("Play")
	ground, jump, sprint := b.Value("y1"), b.at("Jump", 0.5), b.at("Sprint", 0.5)
	b.touch(start, sprint)
	b.touch(start, sprint, jump)
	b.wantHeld(components.Sprint | components.Jump)
	b.screenshot("touch-run")
	b.touch(input.DispatchTouchEventTypeTouchCancel)
	b.wantHeld(0)
	b.Until("the landing", func() bool { return b.Value("y1") == ground })

	flip := b.at("Flip", 0.5)
	eval[bool](b, `{ // a tap with no frame between its start and its end
		const target = document.querySelector("canvas"), touch = new Touch({identifier: 7, target, clientX: %v, clientY: %v});
		for (const type of ["touchstart", "touchend"]) target.dispatchEvent(new TouchEvent(type, {bubbles: true, changedTouches: [touch]}));
	}`, flip.X, flip.Y)
	b.Until("the flip", func() bool { return b.Value("y1") < ground-300 })

	b.follow(emptyDish)
	b.click("Play")
	b.screenshot("touch-dish-idle")
	b.touch(start, windowtest.Point{X: 200, Y: 250})
	b.frames(2)
	b.touch(move, windowtest.Point{X: 230, Y: 220})
	b.wantHeld(components.Right | components.Up)
	b.screenshot("touch-dish")
	b.touch(end)
	b.wantHeld(0)

	b.click("Tune", "cell.thrust value")
	b.Want("777")
	b.clickAt(b.at("cell.thrust", 0.9))
	b.WantNo("777")
	b.screenshot("touch-panel")
	b.click("Close the panel")
	b.screenshot("touch-pause")
	b.click("Resume", "Pause", "Menu")
	b.screenshot("touch-menu")

	b.resize(device{phone.height, phone.width, phone.scale, true})
	b.Until("the canvas to fit the page", func() bool {
		return eval[bool](b, `(c => c.width == 390 * devicePixelRatio && c.clientHeight == 844 && document.documentElement.scrollHeight == 844)(document.querySelector("canvas"))`)
	})
	b.screenshot("touch-upright")
}
