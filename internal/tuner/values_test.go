package tuner_test

import (
	"math"
	"slices"
	"strconv"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/games"
	"tunecade/internal/tools/windowtest"
	"tunecade/tuning"
)

func number(t *testing.T, w *windowtest.Window, key string) float64 {
	t.Helper()
	v, err := strconv.ParseFloat(shown(w, key), 64)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func jumpsAsHighAs(t *testing.T, w *windowtest.Window, velocity, gravity float64) {
	t.Helper()
	if got, want := jumpHeight(w), velocity*velocity/(2*gravity); math.Abs(got-want) > 0.03*want {
		t.Fatalf("the jump was %.0f px high; %v px/s against %v px/s² should make it %.0f", got, velocity, gravity, want)
	}
}

func TestADragIsFeltAtOnceAndTheGameKeepsItsKeys(t *testing.T) {
	w := tuneOnTheFlat(t)
	jumpsAsHighAs(t, w, 1080, 3240)
	slider := w.Find("jump.velocity")
	w.Move(slider.At(0.4, 0.5))
	w.MouseDown(ebiten.MouseButtonLeft)
	for _, across := range []float64{0.42, 0.45, 0.48} {
		w.Move(slider.At(across, 0.5))
	}
	dragged := number(t, w, "jump.velocity")
	if dragged < 1300 {
		t.Fatalf("the drag reached only %v", dragged)
	}
	jumpsAsHighAs(t, w, dragged, 3240) // with the button still down
	w.MouseUp(ebiten.MouseButtonLeft)
	w.Want("1 changed", "was 180", "Upward speed at take-off", "200 to 3000 px/s", "Takes effect at once")

	w.Ctrl(ebiten.KeyZ)
	w.WantText("jump.velocity value", "1080")
	w.WantNo("Reset jump.velocity")
	w.Click("Redo")
	jumpsAsHighAs(t, w, dragged, 3240)
}

func TestFrictionSlowsACell(t *testing.T) {
	w := tune(t, "--level", windowtest.TempFile(t, "pond.toml", "game = \"cellular\"\n[[player]]\nx = 100\ny = 360\n[[cell]]\nx = 100\ny = 50\nradius = 4\n[[cell]]\nx = 900\ny = 50\nradius = 40\n"))
	swim := func() float64 {
		w.Click("Restart")
		w.Hold(40, ebiten.KeyD)
		return w.Value("x1") - 100
	}
	free := swim()
	w.ClickAt(w.Find("cell.friction").At(0.9, 0.5))
	if held := swim(); held <= 0 || held > free/2 {
		t.Errorf("the cell swam %v px, and %v px with a friction of %s", free, held, shown(w, "cell.friction"))
	}
}

func TestTypingTakesAValueOrSaysWhyNot(t *testing.T) {
	w := tuneOnTheFlat(t)
	for typed, reason := range map[string]string{"0,5": "cannot hold a comma", "NaN": "an ordinary number", "7": "from 0 to 1", " ": "missing"} {
		w.Enter("jump.cut value", typed)
		w.WantText("jump.cut value", "0.45")
		w.Want(reason)
	}
	w.WantNo("changed")

	ground := w.Value("y1")
	w.Click("jump.velocity value")
	w.Hold(8, ebiten.KeySpace)
	if w.Value("y1") != ground {
		t.Error("a key reached the game through the text box")
	}
	w.Press(ebiten.KeyEscape)
	w.Enter("jump.velocity value", "1234.5")
	w.WantText("jump.velocity value", "1234.5")
	jumpsAsHighAs(t, w, 1234.5, 3240)
}

func TestLookingChangesNothing(t *testing.T) {
	w := tuneOnTheFlat(t, "--preset", windowtest.TempFile(t, "odd.toml", "[jump]\nvelocity = 1001.2345\n"))
	w.ClickAt(w.Find("jump.velocity").At(0.31, 0.5)) // on the knob
	w.Enter("jump.velocity value", "1001.2345")
	w.Click("More")
	w.Click("Unfold all sections")
	for over := w.Find("jump.gravity").Centre(); !w.Sees("flyer.speed"); {
		w.Wheel(over, -4)
	}
	w.WantNo("changed")
	w.Close()
	w.WantExit()
}

func TestEveryValueOfEveryGameHasAControl(t *testing.T) {
	for _, game := range games.Catalogue {
		w := tune(t, "--game", game.ID)
		w.Click("Inspect")
		w.Click("More")
		w.Click("Unfold all sections")
		seen := map[string]bool{}
		for range 12 {
			for _, item := range w.Items() {
				seen[item.Name] = true
			}
			w.Wheel(w.Find("Values").Centre(), -8)
		}
		for _, f := range tuning.Fields() {
			if want := slices.Contains(game.Sections, f.Section); seen[f.Key] != want {
				t.Errorf("%s: a control for %s is shown: %v", game.ID, f.Key, seen[f.Key])
			}
		}
		w.Kill()
	}
}

func TestSearchFoldAndReset(t *testing.T) {
	w := tuneOnTheFlat(t, "--set", "jump.dive=900", "--set", "saw.speed=10", "--set", "cell.thrust=5")
	w.Click("jump section")
	w.WantNo("jump.dive")
	w.Ctrl(ebiten.KeyF)
	w.Type("BLADE radius")
	w.Press(ebiten.KeyEnter)
	w.Want("saw.radius")
	w.WantNo("saw.speed")
	w.Enter("Search", "no such thing")
	w.Want("No value matches")
	w.Click("Clear the search")

	w.Click("Only changed")
	w.Want("jump.dive", "saw.speed", "cell.thrust", "Not used by this game")
	w.WantNo("jump.velocity")
	w.Click("Reset saw.speed")
	w.Want("2 changed")
	w.Click("Reset all")
	w.WantNo("changed")
	w.Ctrl(ebiten.KeyZ)
	w.Ctrl(ebiten.KeyZ)
	w.Want("3 changed")
}

func TestOneKeyFlipsBetweenSavedAndEdited(t *testing.T) {
	w := tuneOnTheFlat(t, "--set", "jump.velocity=1400")
	w.Press(ebiten.KeyB)
	w.WantText("jump.velocity value", "1080")
	w.Press(ebiten.KeyR)
	jumpsAsHighAs(t, w, 1080, 3240)
	w.Press(ebiten.KeyB)
	jumpsAsHighAs(t, w, 1400, 3240)

	w.Press(ebiten.KeyB)
	w.ClickAt(w.Find("jump.velocity").At(0.9, 0.5)) // only flips back
	w.WantText("jump.velocity value", "1400")
	w.Press(ebiten.KeyB)
	w.Enter("jump.gravity value", "4000")
	w.WantText("jump.velocity value", "1400", "jump.gravity value", "4000")
	w.Press(ebiten.KeyB)
	w.Press(ebiten.KeyF1)
	jumpsAsHighAs(t, w, 1400, 4000)
}

func TestRandomInputCrashesNothing(t *testing.T) {
	for seed, game := range games.Catalogue {
		w := start(t, windowtest.Options{Width: 800, Height: 540, Dir: t.TempDir()}, "--game", game.ID)
		w.Press(ebiten.KeyF1)
		w.Monkey(uint64(seed), 150)
		w.Kill()
	}
}
