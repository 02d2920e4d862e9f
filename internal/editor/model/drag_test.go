package model

import (
	"testing"

	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/things"
)

func spikesAt(x, elevation float64, side level.Side) level.Thing {
	return level.Thing{Kind: "spikes", X: x, Width: 70, Elevation: elevation, Side: side}
}

func TestClicksAndBoxesSelect(t *testing.T) {
	b := open(t, course)
	b.click(at(720, 578)) // both the spikes and their platform are in reach
	wantSelection(t, b, 1)
	more := at(2000, 650)
	more.Add = true
	b.click(more)
	wantSelection(t, b, 1, 2)
	b.click(more)
	wantSelection(t, b, 1)
	b.dragBetween(at(1600, 300), at(1200, 700))
	wantSelection(t, b, 0, 2)
	b.click(at(300, 650))
	wantSelection(t, b, 0)
	b.click(at(300, 300))
	wantSelection(t, b)
	if b.File.Dirty() {
		t.Error("selecting edited the level")
	}
}

func TestAPlatformSnapsAndCarriesItsHazardsInOneStep(t *testing.T) {
	b := open(t, course)
	b.dragBetween(at(300, 650), at(375, 585))
	wantThing(t, b, 0, level.Thing{Kind: "platform", X: 70, Width: 1400, Height: 210})
	wantThing(t, b, 1, spikesAt(770, 210, level.Floor))
	b.Flip()
	wantThing(t, b, 1, spikesAt(770, 210, level.Ceiling))
	h := b.File.History()
	if undone := [...]bool{h.Undo(), h.Undo(), h.Undo()}; undone != [...]bool{true, true, false} || b.File.Dirty() {
		t.Error("a drag and a flip were not two steps")
	}
}

func TestAHazardSitsOnTheNearestPlatformUnlessFree(t *testing.T) {
	b := open(t, course)
	b.dragBetween(at(720, 570), at(1840, 450))
	wantThing(t, b, 1, spikesAt(1820, 210, level.Floor))
	b.dragBetween(at(1840, 500), at(1210, 100))
	wantThing(t, b, 1, spikesAt(1190, 70, level.Ceiling))
	free := at(1213, 130)
	free.Free = true
	b.dragBetween(at(1210, 80), free)
	wantThing(t, b, 1, spikesAt(1193, 120, level.Ceiling))
}

func TestEveryKindIsPlacedWhereItIsPreviewedAndCanBePicked(t *testing.T) {
	for _, text := range []string{course, dish} {
		for _, kind := range open(t, text).Sort().Kinds {
			b := open(t, text)
			b.Tool = kind
			preview := b.Preview(at(280, 520))
			b.click(at(280, 520))
			i, _ := b.Single()
			wantThing(t, b, i, preview)
			if b.Sort() == things.Course && b.Level().Supports()[i] < 0 {
				t.Errorf("the %s stands on nothing", kind.Name)
			}
			if b.ThingAt(Cursor{At: b.Shapes()[i].Centre()}) != i {
				t.Errorf("the %s cannot be picked", kind.Name)
			}
		}
	}
}

func TestEachHandleFollowsTheCursor(t *testing.T) {
	for _, text := range []string{course, dish} {
		for _, kind := range open(t, text).Sort().Kinds {
			for n := 0; ; n++ {
				b := open(t, text)
				b.Tool, b.Snap = kind, false
				b.click(at(280, 520))
				if b.Tool = nil; n == len(b.Handles()) {
					break
				}
				h := b.Handles()[n]
				to := h.At.Add(h.At.Sub(b.SelectionBox().Centre()).WithLen(30))
				b.dragBetween(Cursor{At: h.At, Reach: 1}, Cursor{At: to})
				if got := b.Handles()[n].At; !got.Sub(to).Within(1) {
					t.Errorf("the %s of a %s went to %v, want %v", h.Name, kind.Name, got, to)
				}
			}
		}
	}
}

func TestAnEdgeCannotCrossTheOtherAndLeavesHazardsInPlace(t *testing.T) {
	b := open(t, course)
	b.Select(0)
	b.dragBetween(at(0, 650), at(5000, 650))
	wantThing(t, b, 0, level.Thing{Kind: "platform", X: 1365, Width: 35, Height: 140})
	wantThing(t, b, 1, spikesAt(700, 140, level.Floor))
}

func TestACancelledOrReturnedDragLeavesNoStep(t *testing.T) {
	b := open(t, course)
	b.Change("", func(*level.Thing) {})
	must(t, b.Press(at(300, 650)))
	b.DragTo(at(900, 500))
	b.Cancel()
	b.dragBetween(at(300, 650), at(305, 655))
	if b.File.Dirty() || b.File.History().Undo() {
		t.Error("there is something to undo")
	}
}

func TestACellWrapsRoundTheDish(t *testing.T) {
	b := open(t, dish)
	b.Select(1)
	b.Nudge(num.V(-210, 0))
	wantThing(t, b, 1, level.Thing{Kind: "cell", X: 1270, Y: 200, Radius: 20})
}

func TestZoomingKeepsThePointUnderTheCursor(t *testing.T) {
	c, cursor := Camera{Area: num.BoxAt(num.V(90, 40), num.V(800, 600)), LeastZoom: 0.04}, num.V(200, 100)
	c.Fit(num.Box{Max: num.V(1e6, 720)})
	if left := c.Visible().Min.X; left > 0 || c.Zoom != 0.04 {
		t.Errorf("a long course is shown from x = %v at %v", left, c.Zoom)
	}
	under := c.ToWorld(cursor)
	if c.ZoomAt(cursor, 1e9); !c.ToWindow(under).Sub(cursor).Within(1e-6) || c.Zoom != mostZoom {
		t.Errorf("it went to %v at %v", c.ToWindow(under), c.Zoom)
	}
}

func TestTheCameraReachesACellFarOutsideTheDish(t *testing.T) {
	b, stray := open(t, dish+"\n[[cell]]\nx = 9000\ny = 5000\nradius = 10\n"), num.V(9000, 5000)
	c := Camera{Area: num.Box{Max: num.V(800, 600)}, Centre: stray, Zoom: 1}
	if c.Confine(b.Extent()); c.Centre != stray {
		t.Errorf("the view stops at %v", c.Centre)
	}
}
