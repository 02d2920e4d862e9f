package main

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/components"
	"tunecade/internal/tools/windowtest"
)

// farExit is a dish whose exit is out of view to the left, across the seam.
const farExit = `game = "cellular"
name = "The long way round"
width = 4000
height = 2000
goal = "exit"
time_limit = 6
par = 5
player = [{x = 400, y = 1000, radius = 30}]
cell = [{x = 600, y = 1200, radius = 5}]
exit = [{x = 3300, y = 900, radius = 40}]
sign = [{x = 400, y = 880, text = "Swim with {move}, dash with {dash}"}]
`

func holds(w *windowtest.Window, seat string, buttons components.Buttons) bool {
	return components.Buttons(w.Value("buttons" + seat)).Has(buttons)
}

func TestADishShowsItsGoalAndPointsAtIt(t *testing.T) {
	w := startPlay(t, "--mute", "--level", windowtest.TempFile(t, "exit.toml", farExit))
	w.Want("Reach the exit", "TIME LEFT", "Ready", "The long way round")
	w.Screenshot("goal")
	if at := w.Find("Exit").Centre(); at.X > 100 || at.Y > 360 || at.Y < 250 {
		t.Errorf("the pointer is at %v", at)
	}
	w.Hold(3, ebiten.KeyW) // which is also a key for the runner's jump
	w.Want("Ready")
	w.Press(ebiten.KeySpace)
	w.WantNo("Ready")
	w.Frames(80)
	w.Want("Ready")
	w.PressPad(ebiten.StandardGamepadButtonRightBottom)
	w.WantNo("Ready")
	w.Want("Stick")
	w.Press(ebiten.KeyA)
	w.WantNo("Stick")
	w.Frames(80)
	w.Want("Ready")

	// One thumb steers, even over the button. The other dashes.
	button := windowtest.Point{X: 1208, Y: 615}
	w.Thumb(windowtest.Point{X: 900, Y: 615}, button, func() {
		w.Want("Ready")
		w.Touch(button)
		w.WantNo("Ready")
		if !holds(w, "1", components.Right) {
			t.Error("the dash let go of the stick")
		}
	})
	for name, size := range map[string][2]int{"goal-upright": {390, 780}, "goal-sideways": {780, 360}} {
		w.Resize(size[0], size[1])
		w.Frames(3)
		w.WantInside("Reach the exit")
		w.Screenshot(name)
	}
	w.Frames(400)
	w.Want("Ran out of time")
}

func TestEachSeatOfADuelHasItsOwnDash(t *testing.T) {
	w := startPlay(t, "--mute", "--game", "cellular-duel", "--seed", "1")
	w.Want("Eat or outlast your rival")
	for key, first := range map[ebiten.Key]bool{ebiten.KeySpace: true, ebiten.KeyEnter: false} {
		w.KeyDown(key)
		w.Frames(2)
		if holds(w, "1", components.Dash) != first || holds(w, "2", components.Dash) == first {
			t.Errorf("%v dashes for the wrong seat", key)
		}
		w.KeyUp(key)
		w.Frames(2)
	}
	w.Screenshot("duel-dash")

	w = startPlay(t, "--mute", "--game", "cellular", "--preset", "classic")
	w.WantNo("Dash")
	w.WantNo("DASH")
}

func TestALostDishSaysHowNearItWas(t *testing.T) {
	const dish = `game = "cellular"
goal = "grow"
goal_radius = 30
time_limit = 1
player = [{x = 640, y = 360}]
cell = [{x = 650, y = 360, radius = 10}]
`
	w := startPlay(t, "--mute", "--level", windowtest.TempFile(t, "grow.toml", dish))
	w.WaitFor("Nothing is left that you can eat")
	w.WaitFor("Ran out of time")
	w.Want("Grow to size 30   ·   17 of 30", "EATEN", "1 / 1")
}

func TestPointersFollowTheWayAndNeverPileUp(t *testing.T) {
	const dish = "game = \"cellular\"\nwidth = 4000\nplayer = [{x = 500, y = 360}]\n"
	w := startPlay(t, "--mute", "--level", windowtest.TempFile(t, "torrent.toml", dish+`goal = "exit"
exit = [{x = 3700, y = 360, radius = 30}]
current = [{x = 0, y = 0, width = 200, height = 720, ax = 3000}]`))
	if at := w.Find("Exit").Centre(); at.X < 1100 {
		t.Errorf("the pointer is at %v, up the torrent", at)
	}
	w.Drop(windowtest.TempFile(t, "marks.toml", dish+`goal = "eat"
cell = [{x = 1500, y = 360, radius = 5, marked = true}, {x = 1600, y = 380, radius = 5, marked = true}]`))
	w.WaitFor("Eat the marked cells")
	pointers := slices.DeleteFunc(w.Items(), func(i windowtest.Item) bool { return i.Text != "Eat" })
	if len(pointers) != 1 {
		t.Errorf("two cells in one direction have the pointers %v", pointers)
	}
}
