package main

import (
	"bytes"
	"os/exec"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/tools/windowtest"
)

func TestFromTheMenuIntoEveryGameByKeysAlone(t *testing.T) {
	w := startPlay(t, "--seed", "3")
	w.WaitFor("No sound device")
	for _, game := range games.Catalogue {
		if got := w.Focused(); got != game.Title {
			t.Fatalf("the focus is on %q, want %q", got, game.Title)
		}
		w.Press(ebiten.KeyEnter)
		w.Press(ebiten.KeyEnter)
		w.Frames(5)
		if w.Change("y1", func() { w.Hold(12, ebiten.KeyW) }) > -10 {
			t.Errorf("%s: W did not take the player up", game.ID)
		}
		w.Press(ebiten.KeyEscape)
		if w.Change("tick", func() { w.Frames(30) }) != 0 {
			t.Errorf("%s: the game ran while paused", game.ID)
		}
		for range 4 {
			w.Press(ebiten.KeyDown)
		}
		w.Press(ebiten.KeyEnter)
		w.Press(ebiten.KeyDown)
	}
	w.Frames(600)
	w.WantNo("No sound device")
	w.Click("Quit")
	w.WantExit()
}

func TestTwoPlayersHaveTheirOwnKeysOrABot(t *testing.T) {
	w := startPlay(t, "--game", "cellular-duel", "--seed", "1")
	w.KeyDown(ebiten.KeyA, ebiten.KeyArrowDown)
	w.Frames(3)
	w.WantValue("buttons1", float64(components.Left))
	w.WantValue("buttons2", float64(components.Down))
	w.KeyUp(ebiten.KeyA, ebiten.KeyArrowDown)

	w.Press(ebiten.KeyEscape)
	w.Click("Menu")
	w.Press(ebiten.KeyEnter)
	w.Click("Against")
	w.Click("Expert bot")
	w.Click("Play")
	w.Until("the bot to move", func() bool { return w.Value("buttons2") != 0 })
	w.KeyDown(ebiten.KeyArrowDown)
	w.Frames(2)
	w.WantValue("buttons1", float64(components.Down))
}

func TestGamepadsPlayAndKeepTheirSeats(t *testing.T) {
	const a, start = ebiten.StandardGamepadButtonRightBottom, ebiten.StandardGamepadButtonCenterRight
	w := startPlay(t, "--seed", "1")
	w.Pads(windowtest.Pad{})
	w.Want("Gamepad ready for player 1")
	w.PressPad(a)
	w.Pads(windowtest.Pad{Buttons: []ebiten.StandardGamepadButton{a}})
	w.Frames(5)
	w.WantValue("buttons1", 0) // the press that started the game is no jump
	w.Pads(windowtest.Pad{})
	if w.Change("y1", func() { w.PressPad(a) }) >= 0 {
		t.Error("the bottom button did not jump")
	}
	w.PressPad(start)
	w.Want("Paused")

	w = startPlay(t, "--game", "cellular-duel", "--seed", "1")
	one, two := windowtest.Pad{ID: 0, Stick: windowtest.Point{X: 1}}, windowtest.Pad{ID: 1, Stick: windowtest.Point{Y: -1}}
	w.Pads(one, two)
	w.WantValue("buttons1", float64(components.Right))
	w.WantValue("buttons2", float64(components.Up))
	w.Pads(two)
	w.Want("Paused", "unplugged")
	w.Press(ebiten.KeyEscape)
	w.WantValue("buttons1", 0)
	w.WantValue("buttons2", float64(components.Up))
}

func TestAnyDisplayGivesTheSameJump(t *testing.T) {
	course := windowtest.TempFile(t, "flat.toml", flatCourse)
	var first float64
	for i, hz := range []int{60, 30, 144} {
		w := windowtest.Start(t, program, windowtest.Options{Args: []string{"--level", course}, Hz: float64(hz)})
		w.Frames(hz - 2)
		w.WantValue("tick", 60)
		w.KeyDown(ebiten.KeySpace)
		w.Frames(hz / 6)
		w.WantValue("tick", 70)
		if i == 0 {
			first = w.Value("y1")
		}
		w.WantValue("y1", first)
		if ticks := w.Change("tick", func() { w.Stall(10) }); ticks > 4 {
			t.Errorf("at %d Hz a stall ran %v ticks", hz, ticks)
		}
	}
}

func TestThePictureMovesBetweenTicks(t *testing.T) {
	w := windowtest.Start(t, program, windowtest.Options{Args: []string{"--mute", "--level", windowtest.TempFile(t, "flat.toml", flatCourse)}, Hz: 240})
	w.Frames(39) // ten ticks and a quarter
	before := w.Picture()
	if w.Change("tick", func() { w.Frames(2) }) != 0 || bytes.Equal(w.Picture().Pix, before.Pix) {
		t.Error("two frames of one tick show the same picture")
	}
}

func TestATapBetweenTicksJumpsOnce(t *testing.T) {
	w := windowtest.Start(t, program, windowtest.Options{Args: []string{"--level", windowtest.TempFile(t, "flat.toml", flatCourse)}, Hz: 240})
	w.Frames(38) // ten ticks, and none is due on the next frame
	w.KeyDown(ebiten.KeySpace)
	w.KeyUp(ebiten.KeySpace)
	held := 0
	for range 10 {
		w.Frames(4)
		if w.Value("buttons1") != 0 {
			held++
		}
	}
	if held != 1 {
		t.Errorf("the tap was held for %d ticks", held)
	}
}

func TestJumpHeldAtDeathDoesNotSkipTheScore(t *testing.T) {
	w := startPlay(t, "--game", "infinity-run", "--seed", "1")
	w.Want("Space") // the controls
	w.KeyDown(ebiten.KeySpace)
	w.Until("the death", func() bool { return w.Change("tick", func() { w.Frames(1) }) == 0 })
	w.KeyUp(ebiten.KeySpace)
	w.Frames(5)
	w.KeyDown(ebiten.KeySpace) // a fresh press, but too soon
	w.Frames(200)
	w.Want("Retry", "Seed 1", "New best!")
	w.KeyUp(ebiten.KeySpace)
	w.Frames(1)
	w.KeyDown(ebiten.KeySpace)
	w.Frames(5)
	w.WantNo("Retry")
	w.WantValue("buttons1", 0)
}

func TestLosingTheFocusPausesAndReleasesTheKeys(t *testing.T) {
	d := windowtest.StartOnDesktop(t, program, windowtest.Options{Args: []string{"--level", windowtest.TempFile(t, "flat.toml", flatCourse)}})
	window := d.Xdotool("search", "--sync", "--onlyvisible", "--name", "^Tunecade$")
	d.Xdotool("windowfocus", "--sync", window, "keydown", "d")
	defer d.Xdotool("keyup", "d")
	d.Until("the sprint", func() bool { return components.Buttons(d.Value("buttons1")).Has(components.Sprint) })

	d.Xdotool("windowfocus", "0")
	d.WaitFor("Paused")
	paused := d.Value("tick")
	d.Xdotool("keyup", "d", "windowfocus", "--sync", window, "key", "Escape")
	d.Until("play to go on", func() bool { return d.Value("tick") > paused })
	if held := d.Value("buttons1"); held != 0 {
		t.Errorf("buttons %v are still held", held)
	}
}

func TestOnAZERTYMovesGoByPositionAndShortcutsByLetter(t *testing.T) {
	windowtest.NeedGraphics(t)
	setLayout := func(layout string) {
		if out, err := exec.Command(windowtest.Need(t, "setxkbmap"), layout).CombinedOutput(); err != nil {
			t.Fatalf("setxkbmap %s: %v\n%s", layout, err, out)
		}
	}
	setLayout("fr")
	defer setLayout("us")
	d := windowtest.StartOnDesktop(t, program, windowtest.Options{Args: []string{"--level", windowtest.TempFile(t, "flat.toml", flatCourse)}})
	window := d.Xdotool("search", "--sync", "--onlyvisible", "--name", "^Tunecade$")
	d.Xdotool("windowfocus", "--sync", window, "key", "m")
	d.WaitFor("Sound off")
	d.Xdotool("keydown", "z")
	defer d.Xdotool("keyup", "z")
	d.Until("the jump", func() bool { return components.Buttons(d.Value("buttons1")).Has(components.Jump) })
}

func TestACrowdedDishSaysSo(t *testing.T) {
	startPlay(t, "--game", "cellular", "--set", "dish.count=5000").Want("too crowded")
}

func TestRandomInputCrashesNothing(t *testing.T) {
	for seed, args := range [][]string{{}, {"--game", "infinity-run"}, {"--game", "cellular-duel"}} {
		w := windowtest.Start(t, program, windowtest.Options{Args: append(args, "--seed", "1"), Width: 640, Height: 400, Dir: t.TempDir()})
		w.Monkey(uint64(seed), 300)
	}
}
