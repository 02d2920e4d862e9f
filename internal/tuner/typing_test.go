package tuner_test

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/tools/windowtest"
)

func TestAHalfTypedValueSurvivesScrolling(t *testing.T) {
	const velocity = "jump.velocity value"
	w := tuneOnTheFlat(t)
	w.Click("More")
	w.Click("Unfold all sections")
	w.Click(velocity)
	w.Type("9")
	w.Wheel(w.Find("Values").Centre(), -10)
	w.WantNo(velocity)
	w.Type("5") // brings it back
	w.WantTyping(velocity, "95", "")
	w.ClickAt(w.Find("Values scroll bar").At(0.5, 0.95))
	w.WantNo(velocity)
	w.Type("0")
	w.Press(ebiten.KeyEnter)
	w.WantText(velocity, "950")
}

func TestTabVisitsEveryValueInView(t *testing.T) {
	w := tuneOnTheFlat(t)
	w.Click("More")
	w.Click("Unfold all sections")
	open := func() string {
		box, items := w.Find("[text box]"), w.Items()
		return items[slices.IndexFunc(items, func(i windowtest.Item) bool { return i == box })-1].Name
	}
	w.Ctrl(ebiten.KeyF)
	var visited []string
	for w.Press(ebiten.KeyTab); open() != "Search" && len(visited) < 200; w.Press(ebiten.KeyTab) {
		visited = append(visited, open())
		if len(visited) == 25 {
			w.Screenshot("panel-tab")
		}
	}
	if len(visited) < 25 || len(visited) == 200 || visited[0] != "jump.velocity value" || !slices.Contains(visited, "Seed") {
		t.Fatalf("Tab went to %q", visited)
	}
	for _, want := range slices.Backward(visited) {
		w.Press(ebiten.KeyShiftLeft, ebiten.KeyTab)
		if got := open(); got != want {
			t.Fatalf("Shift+Tab went to %q, want %q", got, want)
		}
	}
	w.WantNo("Only changed")
}

func TestTheSeedAndANewNameAreEditedInPlace(t *testing.T) {
	w := tuneOnTheFlat(t)
	w.Click("Seed")
	w.Press(ebiten.KeyEnd)
	w.Type("7")
	w.Press(ebiten.KeyEnter)
	w.WantValue("seed", 17)

	w.Press(ebiten.KeyControlLeft, ebiten.KeyShiftLeft, ebiten.KeyS)
	w.Press(ebiten.KeyHome)
	w.Press(ebiten.KeyShiftLeft, ebiten.KeyRight)
	w.WantTyping("Save as", "my-default", "m")
	w.Type("tr")
	w.Press(ebiten.KeyEnter)
	w.Want("try-default.toml")
}
