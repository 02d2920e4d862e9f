package view

import (
	"image/color"
	"testing"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/components/events"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/systems/runner"
)

func TestPlatformReachesTheEdgeOfAWiderView(t *testing.T) {
	r := renderer(t)
	wide := Options{Camera: &components.Camera{Centre: screen.Scale(0.5), Size: screen.Scale(2)}}
	for side, want := range map[level.Side]num.Box{
		level.Floor:   {Min: num.V(420, 470), Max: num.V(770, 720)},
		level.Ceiling: {Min: num.V(420, 0), Max: num.V(770, 250)},
	} {
		w := course(level.Thing{Kind: "platform", X: 200, Width: 700, Height: 140, Side: side})
		if got := changes(picture(r, course(), wide), picture(r, w, wide)); !near(got, want, 7) {
			t.Errorf("a platform on the %v covers %v, want %v", side, got, want)
		}
	}
}

func TestRunnerHasAPoseForEachMoveEitherWayUp(t *testing.T) {
	r := renderer(t)
	moves := map[string]func(archetypes.Runner){
		"run":   func(archetypes.Runner) {},
		"jump":  func(r archetypes.Runner) { r.Grounded, r.Velocity.Y = false, -900*r.Side.Down() },
		"fall":  func(r archetypes.Runner) { r.Grounded, r.Velocity.Y = false, 900*r.Side.Down() },
		"flip":  func(r archetypes.Runner) { r.Grounded, r.Flipping = false, true },
		"slide": func(r archetypes.Runner) { r.Sliding = true },
		"dive":  func(r archetypes.Runner) { r.Grounded, r.Diving = false, true },
	}
	suit := func(c color.RGBA) bool { return c == color.RGBA{0xff, 0xf6, 0xe4, 0xff} }
	for _, side := range []level.Side{level.Floor, level.Ceiling} {
		seen := map[float64]string{}
		for name, move := range moves {
			w := course()
			runner := archetypes.SpawnRunner(w, 300, 140, side)
			move(runner)
			img := picture(r, w, still)
			body := share(img, runner.Box(), suit)
			if body < 0.05 || seen[body] != "" {
				t.Errorf("%s on the %v fills %.3f of the body's box, like %q", name, side, body, seen[body])
			}
			seen[body] = name
			head := side.Box(300, 140+38, num.V(40, 22))
			if high := share(img, head, suit) > 0; name == "run" && !high || name == "slide" && high {
				t.Errorf("%s on the %v: the suit reaches head height is %v", name, side, high)
			}
		}
	}
}

func TestRunnerAndGhostAreDrawnBetweenTicks(t *testing.T) {
	r := renderer(t)
	running := course()
	runner := archetypes.SpawnRunner(running, 600, 140, level.Floor)
	running.Tick, runner.Previous.X = 1, 400
	empty := course()
	empty.Tick = 1
	halfway := Options{Fraction: 0.5}
	background, want := picture(r, empty, halfway), num.BoxAt(num.V(500, 520), runner.Size.Vec)
	if got := changes(background, picture(r, running, halfway)); !near(got, want, 35) { // its scarf trails behind
		t.Errorf("the runner covers %v, want %v", got, want)
	}
	halfway.Ghost = running
	if got := changes(background, picture(r, empty, halfway)); !near(got, want, 12) {
		t.Errorf("the ghost covers %v, want %v", got, want)
	}
}

func TestDeathShakesUnlessMotionIsReduced(t *testing.T) {
	r := renderer(t)
	w := obstacleCourse()
	w.Tick, w.Run.Outcome = 10, components.Died
	quiet, quietCalm := picture(r, w, still), picture(r, w, calm)
	w.Emit(sim.Event{Kind: events.Died})
	r.Observe(w)
	if got := changes(quiet, picture(r, w, still)); got.Dx() < level.ViewWidth {
		t.Errorf("a death changes only %v", got)
	}
	if got := changes(quietCalm, picture(r, w, calm)); !got.Empty() {
		t.Errorf("with reduced motion, a death changes %v", got)
	}
	r.Reset()
	if got := changes(quiet, picture(r, w, still)); !got.Empty() {
		t.Errorf("after Reset, %v is still changed", got)
	}
}

func TestCrumblingPlatformFallsAway(t *testing.T) {
	r := renderer(t)
	w := course(level.Thing{Kind: "platform", X: 200, Width: 420, Height: 210, Crumbles: true})
	empty, p := picture(r, course(), still), archetypes.Platforms.In(w)[0]
	whole := changes(empty, picture(r, w, still))
	p.Fallen, p.Cracked = true, sim.Ticks(w.Tuning.Crumble.Delay+0.2)
	if falling := changes(empty, picture(r, w, still)); falling.Min.Y < whole.Min.Y+30 {
		t.Errorf("whole it covers %v, and 0.2 s after giving way %v", whole, falling)
	}
}

func TestMarkersStandWhereTheyAreAsked(t *testing.T) {
	r := renderer(t)
	w := course()
	archetypes.SpawnRunner(w, 80, 140, level.Floor)
	w.Run.Score = 25
	empty := picture(r, w, still)
	if got := at(picture(r, w, Options{Best: 25 + 400/runner.PixelsPerMetre}), num.V(500, 100)); differ(got, color.RGBA{0xff, 0xb5, 0x2e, 0xff}) {
		t.Errorf("the best distance is marked in %v, want amber", got)
	}
	archetypes.Courses.In(w)[0].Finish = 800
	img := picture(r, w, still)
	ribbon := num.Box{Min: num.V(803, 0), Max: num.V(857, 720)}
	dark := func(c color.RGBA) bool { return c.B < 60 }
	if got := share(img, ribbon, dark); got < 0.45 || got > 0.55 || share(empty, ribbon, dark) > 0 {
		t.Errorf("%.2f of the finish line is dark, want a chequer", got)
	}
}
