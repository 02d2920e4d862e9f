package main

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/level"
	"tunecade/internal/things"
	"tunecade/internal/tools/windowtest"
)

// wantEveryKind fails the test unless a level has each kind of its sort, and returns the last thing of each.
func wantEveryKind(t *testing.T, l *level.Level, sort *level.Sort, but ...string) map[string]level.Thing {
	t.Helper()
	last := map[string]level.Thing{}
	for _, thing := range l.Things {
		last[thing.Kind] = thing
	}
	if len(last) != len(sort.Kinds)-len(but) {
		t.Fatalf("it has only %v", slices.Sorted(maps.Keys(last)))
	}
	return last
}

func TestACourseIsBuiltWithEveryHelp(t *testing.T) {
	const ground = "# Mine\ngame = \"infinity-run\"\nfinish = 1900\n\n[[platform]] # all the way\nx = 0\nwidth = 2100\nheight = 140\n"
	path := windowtest.TempFile(t, "helps.toml", ground)
	w := edit(t, path)
	w.Click("region")
	w.Click("dunes")

	w.Press(ebiten.KeyT)
	w.ClickAt(w.at(210, 560))
	w.WantText("text", "Press {jump} to jump")
	w.Enter("text", `"Прыгай" {jump}`)
	w.Press(ebiten.KeyDigit8)
	w.ClickAt(w.at(350, 560))
	w.Enter("velocity", "1400")
	w.Press(ebiten.KeyS)
	w.Drag(w.at(490, 370), w.at(840, 370))
	w.WantText("height", "350", "thickness", "35", "width", "350")
	w.Press(ebiten.KeyC)
	w.ClickAt(w.at(700, 340))
	w.WantText("elevation", "350")

	w.Press(ebiten.KeyDigit7)
	w.Drag(w.at(560, 525), w.at(770, 525))
	w.WantValue("things", 9)
	w.Press(ebiten.KeyDigit7)
	w.WantText("along", "jump")
	w.ClickAt(w.at(380, 570))
	laid := w.Value("things")
	w.Ctrl(ebiten.KeyZ)
	w.WantValue("things", 9)
	w.Ctrl(ebiten.KeyY)
	w.WantValue("things", laid)

	w.Press(ebiten.KeyZ)
	w.Drag(w.at(910, 300), w.at(1610, 300))
	w.Want("jump.gravity")
	w.Click("Add a value")
	w.Click("jump.cut")
	w.Click("Add a value")
	w.Click("pace.minimum")
	w.Enter("pace.minimum", "500")
	w.Click("Remove jump.cut")
	w.Press(ebiten.KeyV)
	w.Move(w.at(950, 500))
	w.Screenshot("editor-zone")

	w.Press(ebiten.KeyS)
	w.Drag(w.at(1120, 90), w.at(1610, 90))
	w.Enter("width", "980")
	w.Press(ebiten.KeyDigit9)
	w.ClickAt(w.at(1120, 560))
	w.WantText("side", "ceiling")
	w.Press(ebiten.KeyDigit7)
	w.Press(ebiten.KeyDigit7)
	w.Press(ebiten.KeyDigit7)
	w.Move(w.at(1050, 540))
	w.Screenshot("editor-trail")
	w.ClickAt(w.at(1050, 540))
	w.Press(ebiten.KeyV)
	w.ClickAt(w.at(1140, 400))
	w.WantText("side", "ceiling")
	w.WaitFor("Can be beaten")
	w.Move(w.at(1000, 520))
	w.Frames(600) // for the notices to go
	w.Screenshot("editor-helps")

	w.Press(ebiten.KeyShiftLeft, ebiten.KeyP)
	if x := w.Value("x1"); x < 695 || x > 710 {
		t.Fatalf("play began at x = %v, and not at the checkpoint", x)
	}
	w.WaitFor("Won in")
	w.Ctrl(ebiten.KeyS)
	l := w.saved(path)
	last := wantEveryKind(t, l, things.Course, "spikes", "beam", "saw", "walker", "flyer")
	if zone := last["zone"].Tuning; len(zone.Fields()) != 2 || !strings.Contains(zone.TOML(), "pace.minimum = 500") || l.Region != level.Dunes || last["sign"].Text != `"Прыгай" {jump}` {
		t.Errorf("saved %+v", l)
	}
	if text, _ := os.ReadFile(path); !strings.Contains(string(text), "# Mine") || !strings.Contains(string(text), "# all the way") {
		t.Errorf("the comments are gone:\n%s", text)
	}
	w.Resize(800, 600)
	w.Press(ebiten.KeyHome)
	w.ClickAt(w.at(1500, 400))
	w.WantInside("Checkpoint")
	w.WantInside("Add a value")
	w.Screenshot("800-zone")
}

func TestADishIsBuiltWithTerrainABrushAndAGoal(t *testing.T) {
	w := start(t, windowtest.Options{})
	w.Click("New dish")
	w.Click("goal")
	w.Click("exit")
	w.Want("needs an [[exit]]")
	w.Screenshot("editor-goal")
	w.Click("Exit")
	w.ClickAt(w.at(1100, 120))
	w.Press(ebiten.KeyK)
	w.Drag(w.at(860, 0), w.at(860, 400))
	w.Click("Current")
	w.Drag(w.at(1260, 500), w.at(700, 640))
	w.WantText("x", "700", "width", "560", "ax", "-200")
	w.Enter("width", "640")
	w.Click("Thorn")
	w.ClickAt(w.at(740, 560))
	w.Press(ebiten.KeyT)
	w.ClickAt(w.at(640, 260))

	w.Press(ebiten.KeyB)
	before := w.Value("things")
	w.Drag(w.at(100, 100), w.at(400, 600))
	w.Enter("largest", "30")
	w.Click("direction")
	w.Click("stroke")
	painted := w.Value("things")
	w.Drag(w.at(1250, 560), w.at(900, 560))
	w.Move(w.at(1000, 300))
	w.Frames(600) // for the notices to go
	w.Screenshot("editor-brush")
	w.Ctrl(ebiten.KeyZ)
	w.WantValue("things", painted)
	w.Press(ebiten.KeyE)
	w.ClickAt(w.at(250, 350))
	if left := w.Value("things"); left >= painted || left < before+10 {
		t.Fatalf("%v things, then %v with the brush and %v with the eraser", before, painted, left)
	}

	w.Press(ebiten.KeyV)
	w.ClickAt(w.at(30, 630)) // the part of the current that is across the seam
	w.WantText("ax", "-200")
	w.WaitFor("eaten in 3 s")
	w.Screenshot("editor-current")
	w.Press(ebiten.KeyEscape)
	w.WantNo("needs an [[exit]]")
	w.Enter("time_limit", "45")
	w.Click("theme")
	w.Click("reef")
	w.WaitFor("Can be beaten")
	w.Ctrl(ebiten.KeyS)
	l := w.saved("my-dish")
	wantEveryKind(t, l, things.Dish)
	if l.Goal != level.ReachExit || l.TimeLimit != 45 || l.Theme != level.Reef {
		t.Errorf("saved %+v", l)
	}
	w.Resize(800, 600)
	w.Press(ebiten.KeyHome)
	w.Screenshot("800-goal")

	w.Ctrl(ebiten.KeyM)
	w.Ctrl(ebiten.KeyS)
	if l := w.saved("my-dish"); l.Game != "cellular-duel" || l.Goal != level.BeLast {
		t.Errorf("mirrored, it is for %s with the goal %v", l.Game, l.Goal)
	}
}
