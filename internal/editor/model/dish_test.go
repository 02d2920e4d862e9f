package model

import (
	"fmt"
	"slices"
	"testing"

	"tunecade/archetypes"
	"tunecade/internal/cellular/terrain"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/internal/things"
)

// A rock and a current reach across the seam.
const shaped = `game = "cellular"
goal = "survive"
goal_seconds = 60
player = [{x = 300, y = 360}]
rock = [{x = 10, y = 100, radius = 80}]
thorn = [{x = 700, y = 400, radius = 10}]
current = [{x = 1100, y = 500, width = 400, height = 100, ax = 200, ay = 40}]
`

func brushed(t *testing.T) *Workspace {
	ws := open(t, shaped)
	ws.Tool, ws.Stroke = &things.Cell.Kind, Scatter
	ws.Brush = BrushStyle{Size: 400, Smallest: 3, Largest: 25, Gap: 20, Slowest: 40, Fastest: 90, Direction: WithStroke}
	ws.dragBetween(at(0, 300), at(1280, 300))
	return ws
}

func TestTheBrushKeepsClearOfEverythingAndIsOneStep(t *testing.T) {
	ws := brushed(t)
	all := ws.Level().Things
	for i, a := range all[4:] {
		if speed := num.V(a.VX, a.VY).Len(); a.Radius < 3 || a.Radius > 25 || a.VX < 40 || speed > 91 {
			t.Fatalf("a cell is %+v", a)
		}
		for _, b := range all[:4+i] {
			keep := map[string]float64{"player": ws.Tuning.Cell.Radius + ws.Tuning.Dish.Clearance, "cell": 20, "current": -1000}[b.Kind]
			if ws.Dish().Between(num.V(a.X, a.Y), num.V(b.X, b.Y)).Len() < a.Radius+b.Radius+keep {
				t.Fatalf("%+v\nis too near\n%+v", a, b)
			}
		}
	}
	ws.Stroke, ws.Brush.Size = Erase, 2000
	ws.click(at(0, 0))
	if len(all) < 150 || len(ws.Level().Things) != 4 {
		t.Errorf("%d things, and %d after erasing", len(all), len(ws.Level().Things))
	}
	ws.File.History().Undo()
	if len(ws.Level().Things) != len(all) || !ws.File.History().Undo() || ws.File.Dirty() {
		t.Error("the two strokes were not two steps")
	}
}

func TestTheDriftEndsWhereARealRunDoesAndFollowsEdits(t *testing.T) {
	ws, d := brushed(t), Drift{}
	for range 2 {
		for d.Advance(ws, 1); d.Seconds() < 1; {
			d.Advance(ws, 1)
		}
		spec, err := ws.Spec(nil)
		must(t, err)
		w := spec.NewWorld()
		for range sim.TicksPerSecond {
			w.Step(sim.Inputs{})
		}
		left := slices.DeleteFunc(slices.Clone(d.Tracks), func(t Track) bool { return t.Eaten })
		cells := archetypes.Cells.In(w)
		if len(left) != len(cells) || len(left) == len(d.Tracks) {
			t.Fatalf("%d of %d are left, want %d", len(left), len(d.Tracks), len(cells))
		}
		for i, c := range cells {
			if legs := left[i].Legs; left[i].At != c.Position.Vec || len(legs) > 0 && legs[len(legs)-1][1] != c.Position.Vec {
				t.Fatalf("a track is %+v, and its cell at %v", left[i], c.Position.Vec)
			}
		}
		ws.Select(1)
		ws.Nudge(num.V(300, 0))
	}
}

func TestTheDriftGoesOnWithoutThePlayerInEveryGame(t *testing.T) {
	for _, game := range games.With(things.Dish) {
		ws := open(t, fmt.Sprintf("game = %q\nplayer = [{x = 300, y = 300}]\ncell = [{x = 300, y = 300, radius = 90, vx = 20}]", game.ID))
		var d Drift
		if d.Advance(ws, 5); d.Seconds() != 5 || !d.Tracks[0].Eaten || d.Tracks[1].Eaten {
			t.Errorf("%s: after %v s, %+v", game.ID, d.Seconds(), d.Tracks)
		}
	}
}

func TestAThingIsPickedAcrossTheSeam(t *testing.T) {
	ws := open(t, shaped)
	ws.click(at(1250, 100))
	wantSelection(t, ws, 1)
	ws.click(at(100, 550))
	wantSelection(t, ws, 3)
}

func TestMirroredAndFlippedCurrentsPushTheOtherWay(t *testing.T) {
	pushAt := func(ws *Workspace, x, y float64) num.Vec {
		spec, err := ws.Spec(nil)
		must(t, err)
		return terrain.Of(spec.NewWorld()).Push(num.V(x, y))
	}
	before, mirrored, flipped := open(t, shaped), open(t, shaped), open(t, shaped)
	must(t, mirrored.Mirror())
	flipped.SelectAll()
	flipped.Flip()
	for x := 5.0; x < 1280; x += 50 {
		for _, y := range []float64{495, 505, 595, 605} {
			want := pushAt(before, x, y)
			if pushAt(mirrored, 1280-x, 720-y) != want.Scale(-1) || pushAt(flipped, 1280-x, y) != num.V(-want.X, want.Y) {
				t.Fatalf("the images of %v, %v do not match its push of %v", x, y, want)
			}
		}
	}
}

func TestAWallHasNoGap(t *testing.T) {
	ws := open(t, dish)
	ws.Tool, ws.Stroke = &things.Rock.Kind, Wall
	ws.dragBetween(at(1000, 100), at(1500, 340))
	for share := 0.0; share <= 1; share += 0.01 {
		p := ws.Dish().Wrap(num.V(1000, 100).Lerp(num.V(1500, 340), share))
		if !slices.ContainsFunc(ws.Level().Things, func(t level.Thing) bool {
			return t.Kind == "rock" && ws.Dish().Between(p, num.V(t.X, t.Y)).Within(t.Radius)
		}) {
			t.Fatalf("there is no rock at %v", p)
		}
	}
}
