package tuner_test

import (
	"bytes"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/games"
	"tunecade/internal/tools/windowtest"
)

// fallIntoTheGap jumps near the edge of gapCourse, and comes down short.
func fallIntoTheGap(w *windowtest.Window) {
	for w.Value("x1") < 690 {
		w.Frames(1)
	}
	w.Hold(45, ebiten.KeySpace)
	w.WaitFor("Retry")
}

func TestDieRewindRetuneAndPlayOn(t *testing.T) {
	w := tune(t, "--level", windowtest.TempFile(t, "gap.toml", gapCourse))
	w.Click("Inspect")
	fallIntoTheGap(w)
	death := w.Value("tick")
	w.Drag(w.Find("Timeline").At(0.99, 0.5), w.Find("Timeline").At(0.55, 0.5))
	rewound := w.Value("tick")
	if w.Frames(10); rewound > 0.6*death || w.Value("tick") != rewound {
		t.Fatalf("died at tick %v, rewound to %v, and now at %v", death, rewound, w.Value("tick"))
	}
	w.WantNo("Survives")

	slider := w.Find("jump.velocity")
	w.Move(slider.At(0.33, 0.5))
	w.MouseDown(ebiten.MouseButtonLeft)
	for _, across := range []float64{0.39, 0.45, 0.51} {
		top := w.Value("trail top")
		if w.Move(slider.At(across, 0.5)); w.Value("trail top") >= top {
			t.Fatalf("at %s px/s the trail's top went from y = %v to %v", shown(w, "jump.velocity"), top, w.Value("trail top"))
		}
	}
	w.MouseUp(ebiten.MouseButtonLeft)
	w.Want("Now: Survives")
	w.WantNo("Was: Survives")
	w.Screenshot("panel-trail")

	w.Click("Play")
	for w.Value("x1") < 690 {
		w.Frames(1)
	}
	w.Hold(int(death), ebiten.KeySpace)
	if w.Value("x1") < 1200 || w.Sees("Retry") {
		t.Errorf("playing on, the runner got only to x = %v", w.Value("x1"))
	}
	w.WantNo("Now: ")
}

func TestASliderAfterADeathBringsTheRunnerBackMidJump(t *testing.T) {
	for _, playOn := range []func(*windowtest.Window){
		func(w *windowtest.Window) { w.Click("Play") },
		func(w *windowtest.Window) { w.Press(ebiten.KeyP) },
		func(w *windowtest.Window) { w.Click("Play on") },
		func(w *windowtest.Window) { w.Press(ebiten.KeySpace) },
	} {
		w := tune(t, "--level", windowtest.TempFile(t, "gap.toml", gapCourse))
		w.Click("Inspect")
		fallIntoTheGap(w)
		death, depth := w.Value("tick"), w.Value("y1")
		w.WantNo("Play on")
		w.Enter("jump.velocity value", "1700")
		w.Want("Now: Survives", "Was: ", "Play on", "Retry")
		w.Screenshot("panel-trail-after-death")
		playOn(w)
		if w.Value("tick") != death || w.Value("y1") >= depth {
			t.Errorf("died at tick %v and y = %v, and went on from tick %v and y = %v", death, depth, w.Value("tick"), w.Value("y1"))
		}
		w.Until("the far side", func() bool { return w.Value("x1") > 1300 })
		w.WantNo("Retry")
	}
}

func TestARunnerAboveTheViewIsMarked(t *testing.T) {
	const high = "game = \"infinity-run\"\nfinish = 90000\n[[platform]]\nx = 0\nwidth = 100000\nheight = 640\n"
	w := start(t, windowtest.Options{}, "--level", windowtest.TempFile(t, "high.toml", high))
	amber := func() (n int) {
		picture := w.Picture()
		for y := range 70 {
			for x := 240; x < 320; x++ {
				if c := picture.RGBAAt(x, y); c.R > 230 && c.G > 150 && c.G < 210 && c.B < 90 {
					n++
				}
			}
		}
		return n
	}
	w.Frames(10)
	standing := amber()
	w.KeyDown(ebiten.KeySpace)
	w.Until("the top of a jump", func() bool { return w.Value("y1") < -120 })
	w.Screenshot("above-the-view")
	if flying := amber(); flying < 2*standing+100 {
		t.Errorf("%d amber pixels at the top of the picture, against %d before the jump", flying, standing)
	}
}

func TestEveryGameRewindsStepsAndSlows(t *testing.T) {
	for _, game := range games.Catalogue {
		w := tune(t, "--game", game.ID)
		w.Click("Inspect")
		w.Hold(20, ebiten.KeyD)
		w.Click("Pause")
		tick, x := w.Value("tick"), w.Value("x1")
		w.Want("Was: ", "Now: ")
		w.Screenshot("panel-trail-" + game.ID)
		if moved := w.Change("tick", func() { w.Press(ebiten.KeyComma) }); moved != -1 || w.Value("x1") >= x {
			t.Errorf("%s: a step back moved %v ticks, from x = %v to %v", game.ID, moved, x, w.Value("x1"))
		}
		if w.Press(ebiten.KeyPeriod); w.Value("x1") != x {
			t.Errorf("%s: stepping back and on went from x = %v to %v", game.ID, x, w.Value("x1"))
		}
		if w.Click("Step"); w.Value("tick") != tick+1 {
			t.Errorf("%s: a step went from tick %v to %v", game.ID, tick, w.Value("tick"))
		}
		w.ClickAt(w.Find("Speed").At(0.1, 0.5))
		w.Click("Play")
		if ticks := w.Change("tick", func() { w.Frames(20) }); ticks != 10 {
			t.Errorf("%s: 20 frames at half speed ran %v ticks", game.ID, ticks)
		}
		w.Kill()
	}
}

func TestRestartKeepsTheSeedAndStartsWhereAsked(t *testing.T) {
	w := windowtest.Start(t, program, windowtest.Options{Args: []string{"--game", "cellular"}})
	w.Press(ebiten.KeyF1)
	seed := w.Value("seed")
	w.Frames(30)
	if w.Click("Restart"); w.Value("seed") != seed || w.Value("tick") > 5 {
		t.Errorf("a restart of seed %v is at tick %v of seed %v", seed, w.Value("tick"), w.Value("seed"))
	}
	w.Enter("Start", "-1")
	w.Want("the start must be")
	w.Enter("Start", "7")
	w.Enter("Seed", "42")
	if w.Want("Level 7"); w.Value("seed") != 42 {
		t.Errorf("the seed is %v", w.Value("seed"))
	}
}

func TestOverlaysInspectorAndSystems(t *testing.T) {
	w := tuneOnTheFlat(t)
	w.Click("Systems")
	w.Frames(35)
	w.Want("TerrainSpawner", "µs a tick")
	selectThePlayer(w)
	w.Want("Velocity", "x\u00a0360")

	game := func() []byte {
		picture := w.Picture()
		return picture.Pix[:picture.Stride*int(w.Find("Game").H)]
	}
	plain := game()
	for _, overlay := range []string{"Hitboxes", "Velocities", "Jump, flip arcs"} {
		if w.Click(overlay); bytes.Equal(game(), plain) {
			t.Errorf("%s shows nothing", overlay)
		}
		if w.Click(overlay); !bytes.Equal(game(), plain) {
			t.Errorf("%s does not go away", overlay)
		}
	}
}

func forecastOf(w *windowtest.Window, runs float64) {
	w.Until("the forecast", func() bool { return w.Value("forecast runs") >= runs })
}

func TestTheForecastFollowsAnEditAndPlaysItsWorstRun(t *testing.T) {
	w := tune(t, "--game", "infinity-run")
	w.Click("Pause")
	forecastOf(w, 12)
	before := w.Value("novice median")
	w.Click("terrain.difficulty")
	w.Enter("terrain.difficulty value", "1")
	forecastOf(w, 12)
	if after := w.Value("novice median"); after > before/2 {
		t.Errorf("at full difficulty the novice's median went from %v s to %v s", before, after)
	}
	w.Want("Saved - -")

	watchTheWorst(w, "novice")
	w.WaitFor("Died: ") // the replay is played ahead a little on each frame
	w.Want("Take over", "1 changed")
	w.Screenshot("panel-worst")
	w.Click("Restart")
	w.WantNo("Take over")
}

func watchTheWorst(w *windowtest.Window, bot string) {
	forecastOf(w, 1)
	w.Click("Watch the worst " + bot + " run")
	w.WaitFor("The " + bot + " bot's worst run")
	w.WaitFor("Back to your run") // the notice may be an earlier one
}

func TestTheRunBeingStudiedComesBackAfterAWorstRun(t *testing.T) {
	w := tune(t, "--level", windowtest.TempFile(t, "gap.toml", gapCourse))
	fallIntoTheGap(w)
	w.ClickAt(w.Find("Timeline").At(0.55, 0.5))
	tick, x := w.Value("tick"), w.Value("x1")
	wantItBack := func() {
		t.Helper()
		w.Frames(5)
		w.WantValue("tick", tick)
		w.WantValue("x1", x)
		w.WantNo("Take over")
		w.WantNo("Back to your run")
	}

	watchTheWorst(w, "novice")
	watchTheWorst(w, "expert")
	w.Click("Back to your run")
	wantItBack()

	watchTheWorst(w, "average")
	w.Click("Take over")
	w.Frames(90)
	w.Click("Back to your run")
	wantItBack()

	watchTheWorst(w, "novice")
	w.Enter("jump.velocity value", "1600")
	w.Press(ebiten.KeyF1)
	w.Want("Back to your run")
	w.Press(ebiten.KeyEscape)
	wantItBack()
	w.Press(ebiten.KeyEscape)
	w.Frames(1)
	w.Press(ebiten.KeyF1)
	w.Want("jump.velocity=1600") // play goes on under the edit made meanwhile
}
