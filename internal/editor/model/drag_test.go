package model

import (
	"testing"

	"tunecade/internal/level"
	"tunecade/internal/num"
)

func spikesAt(x, elevation float64, side level.Side) level.Thing {
	return level.Thing{Kind: "spikes", X: x, Width: 70, Elevation: elevation, Side: side}
}

func TestClicksAndBoxesSelect(t *testing.T) {
	ws := open(t, course)
	ws.click(at(720, 578)) // both the spikes and their platform are in reach
	wantSelection(t, ws, 1)
	more := at(2000, 650)
	more.Add = true
	ws.click(more)
	wantSelection(t, ws, 1, 2)
	ws.click(more)
	wantSelection(t, ws, 1)
	ws.dragBetween(at(1600, 300), at(1200, 700))
	wantSelection(t, ws, 0, 2)
	ws.click(at(300, 650))
	wantSelection(t, ws, 0)
	ws.click(at(300, 300))
	wantSelection(t, ws)
	if ws.File.Dirty() {
		t.Error("selecting edited the level")
	}
}

func TestAPlatformSnapsAndCarriesItsHazardsInOneStep(t *testing.T) {
	ws := open(t, course)
	ws.dragBetween(at(300, 650), at(375, 585))
	wantThing(t, ws, 0, level.Thing{Kind: "platform", X: 70, Width: 1400, Height: 210})
	wantThing(t, ws, 1, spikesAt(770, 210, level.Floor))
	ws.Flip()
	wantThing(t, ws, 1, spikesAt(770, 210, level.Ceiling))
	h := ws.File.History()
	if undone := [...]bool{h.Undo(), h.Undo(), h.Undo()}; undone != [...]bool{true, true, false} || ws.File.Dirty() {
		t.Error("a drag and a flip were not two steps")
	}
}

func TestAHazardSitsOnTheNearestPlatformUnlessFree(t *testing.T) {
	ws := open(t, course)
	ws.dragBetween(at(720, 570), at(1840, 450))
	wantThing(t, ws, 1, spikesAt(1820, 210, level.Floor))
	ws.dragBetween(at(1840, 500), at(1210, 100))
	wantThing(t, ws, 1, spikesAt(1190, 70, level.Ceiling))
	free := at(1213, 130)
	free.Free = true
	ws.dragBetween(at(1210, 80), free)
	wantThing(t, ws, 1, spikesAt(1193, 120, level.Ceiling))
}

func TestEveryKindIsPlacedWhereItIsPreviewedAndCanBePicked(t *testing.T) {
	for _, text := range []string{course, dish} {
		for _, kind := range open(t, text).Sort().Kinds {
			ws := open(t, text)
			ws.Tool = kind
			preview := ws.Preview(at(280, 520))
			ws.click(at(280, 520))
			i, _ := ws.Single()
			wantThing(t, ws, i, preview)
			if kind.Has("elevation") && kind.Name != "spark" && ws.supports()[i] < 0 {
				t.Errorf("the %s stands on nothing", kind.Name)
			}
			if ws.ThingAt(Cursor{At: ws.Shapes()[i].Centre()}) != i {
				t.Errorf("the %s cannot be picked", kind.Name)
			}
		}
	}
}

func TestEachHandleFollowsTheCursor(t *testing.T) {
	for _, text := range []string{course, dish} {
		for _, kind := range open(t, text).Sort().Kinds {
			for n := 0; ; n++ {
				ws := open(t, text)
				ws.Tool, ws.Snap = kind, false
				ws.click(at(280, 520))
				if ws.Tool = nil; n == len(ws.Handles()) {
					break
				}
				h := ws.Handles()[n]
				to := h.At.Add(h.At.Sub(ws.SelectionBox().Centre()).WithLen(30))
				if h.Name == "thickness" { // it is at the edge of the view already
					to = h.At.Lerp(to, -1)
				}
				ws.dragBetween(Cursor{At: h.At, Reach: 1}, Cursor{At: to})
				if got := ws.Handles()[n].At; !got.Sub(to).Within(1) {
					t.Errorf("the %s of a %s went to %v, want %v", h.Name, kind.Name, got, to)
				}
			}
		}
	}
}

func TestAnEdgeCannotCrossTheOtherAndLeavesHazardsInPlace(t *testing.T) {
	ws := open(t, course)
	ws.Select(0)
	ws.dragBetween(at(0, 650), at(5000, 650))
	wantThing(t, ws, 0, level.Thing{Kind: "platform", X: 1365, Width: 35, Height: 140})
	wantThing(t, ws, 1, spikesAt(700, 140, level.Floor))
}

func TestACancelledOrReturnedDragLeavesNoStep(t *testing.T) {
	ws := open(t, course)
	ws.Change("", func(*level.Thing) {})
	must(t, ws.Press(at(300, 650)))
	ws.DragTo(at(900, 500))
	ws.Cancel()
	ws.dragBetween(at(300, 650), at(305, 655))
	if ws.File.Dirty() || ws.File.History().Undo() {
		t.Error("there is something to undo")
	}
}

func TestACellWrapsRoundTheDish(t *testing.T) {
	ws := open(t, dish)
	ws.Select(1)
	ws.Nudge(num.V(-210, 0))
	wantThing(t, ws, 1, level.Thing{Kind: "cell", X: 1270, Y: 200, Radius: 20})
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
	ws, stray := open(t, dish+"\n[[cell]]\nx = 9000\ny = 5000\nradius = 10\n"), num.V(9000, 5000)
	c := Camera{Area: num.Box{Max: num.V(800, 600)}, Centre: stray, Zoom: 1}
	if c.Confine(ws.Extent()); c.Centre != stray {
		t.Errorf("the view stops at %v", c.Centre)
	}
}
