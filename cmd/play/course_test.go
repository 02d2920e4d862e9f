package main

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/files/store"
	"tunecade/internal/tools/windowtest"
)

// spikedCourse kills whoever does not jump after its checkpoint. Both its sparks come after that too.
const spikedCourse = `game = "infinity-run"
name = "Halfway house"
finish = 1100
par = 9.5
platform = [{x = 0, width = 3000, height = 140}]
checkpoint = [{x = 300, elevation = 140}]
spark = [{x = 400, elevation = 150}, {x = 450, elevation = 150}]
spikes = [{x = 700, width = 35, elevation = 140}]
sign = [{x = 600, elevation = 140, text = "Press {jump} to jump"}]
`

const goOn = "Go on from checkpoint"

func runIntoTheSpikes(w *windowtest.Window) {
	w.Frames(190)
	w.Want(goOn)
}

func leapTheSpikes(w *windowtest.Window) {
	for w.Value("x1") < 540 {
		w.Frames(2)
	}
	w.Hold(25, ebiten.KeySpace)
	w.Frames(120)
	w.Want("Next level")
}

func TestACheckpointFinishesALevelWithNoTime(t *testing.T) {
	dir := packFolder(t, "first.toml", spikedCourse, "moon.toml", "jump.velocity = 1000\n")
	w := startPlay(t, "--mute", "--pack", dir)
	w.Press(ebiten.KeyEnter)
	w.Want("SPARKS", "0 / 2", "PAR 9.5", "Halfway house", "%")
	for name, press := range map[string]func(){
		"key":    func() { w.Press(ebiten.KeySpace) },
		"pad":    func() { w.PressPad(ebiten.StandardGamepadButtonRightBottom) },
		"finger": func() { w.Touch(w.Find(goOn).Centre()) },
	} {
		runIntoTheSpikes(w)
		w.Screenshot("checkpoint-card")
		press()
		if x := w.Value("x1"); x < 299 || x > 301 {
			t.Errorf("by %s the run goes on from %v", name, x)
		}
	}
	runIntoTheSpikes(w)
	w.Click("Start over")
	if x := w.Value("x1"); x > 100 {
		t.Errorf("starting over is from %v", x)
	}
	w.Frames(50)
	w.Screenshot("checkpoint-hud")
	runIntoTheSpikes(w)
	wantFitForAPhone(t, w, "checkpoint", goOn, "Start over", "Levels")
	w.Click(goOn)
	w.Frames(2)
	w.Press(ebiten.KeyEscape)
	w.Click("Resume")
	leapTheSpikes(w)
	w.Want("No time is set", "All 2 sparks")
	w.WantNo("New best")
	w.WantNo("Best ")
	wantFitForAPhone(t, w, "untimed", "Next level", "Retry")
	w.Click("Watch")
	w.Frames(150)
	w.Want("Level complete", "From a checkpoint")
	w.Click("Back to your run")
	w.Click("Next level")
	w.Frames(150)
	w.Want("New best!") // so that level was run from its start
	w.Kill()

	w = startAgain(t, w, "--mute", "--pack", dir)
	w.Want("2 / 3", "2 / 7") // levels finished; medals
	w.Click("1. Halfway house")
	w.WantValue("ghost", 1) // of the first death, and not of the run from the checkpoint
	leapTheSpikes(w)
	w.Want("New best!")
	w.Click("Levels")
	w.Want("4 / 7")
}

func TestALateStartAtACheckpointFinishesNothing(t *testing.T) {
	file := windowtest.TempFile(t, "spiked.toml", spikedCourse)
	w := startPlay(t, "--mute", "--level", file)
	runIntoTheSpikes(w)
	w.Click(goOn)
	runIntoTheSpikes(w)
	w.Kill()
	rec, err := store.ReadReplay(storeOf(w).Replays()[0].Path)
	if err != nil || !rec.FromCheckpoint {
		t.Fatalf("the latest replay is not from the checkpoint: %v", err)
	}

	w = startPlay(t, "--mute", "--level", file, "--start", strconv.FormatFloat(rec.Spec.Start, 'g', -1, 64))
	leapTheSpikes(w)
	w.Want("No record: a late start")
	w.Click("Retry")
	runIntoTheSpikes(w)
	w.Click(goOn)
	leapTheSpikes(w)
	w.Want("No record: a late start")
	if scores, _ := storeOf(w).Scores(); len(scores) > 0 {
		t.Errorf("stored %+v", scores)
	}
}

func TestTheMapShowsEighteenLevelsAtOnce(t *testing.T) {
	manifest, files := "name = 'Grand tour'\n", []string{}
	for chapter := range 3 {
		manifest += fmt.Sprintf("[[chapter]]\nname = 'Part %d'\nlevels = [", chapter+1)
		for i := range 6 {
			name := fmt.Sprintf("l%d%d.toml", chapter, i)
			manifest += "'" + name + "',"
			files = append(files, name, spikedCourse+fmt.Sprintf("saw = [{x = %d, elevation = 140}]\n", 1200+6*chapter+i))
		}
		manifest += "]\n"
	}
	w := startPlay(t, "--mute", "--pack", packFolder(t, append(files, "pack.toml", manifest)...))
	w.Press(ebiten.KeyEnter)
	leapTheSpikes(w)
	w.Click("Levels")
	screenshotMap(w, "eighteen")
	w.WantInside("1. Halfway house")
	w.WantInside("18. Halfway house")
	wantFitForAPhone(t, w, "eighteen", "1. Halfway house")
}

// tunnelCourse has a thin roof, which is behind the HUD, and a zone from its start.
const tunnelCourse = `game = "infinity-run"
name = "Tunnel"
description = "Flip on to the roof"
finish = 5000
platform = [{x = 0, width = 6000, height = 140}, {x = 0, width = 6000, height = 35, side = "ceiling"}]
zone = [{x = 0, width = 1500, tuning = {jump.gravity = 2400}}]
`

func startInTheTunnel(t *testing.T) *windowtest.Window {
	w := startPlay(t, "--level", windowtest.TempFile(t, "tunnel.toml", tunnelCourse))
	w.Frames(40)
	return w
}

func TestTheHUDLetsARunnerOnTheRoofSeeAhead(t *testing.T) {
	w := startInTheTunnel(t)
	w.Frames(360) // the hint goes
	brightness := func() (sum int) {
		picture, under := w.Picture(), w.Find("Tunnel").At(0.5, 1)
		for x := range 50 {
			sum += int(picture.RGBAAt(int(under.X)+x, int(under.Y)).B)
		}
		return sum
	}
	covered := brightness()
	w.Press(ebiten.KeyArrowUp)
	w.Frames(60)
	w.Screenshot("hud-on-the-roof")
	faded := brightness()
	if 2*faded < 3*covered {
		t.Errorf("the sky shows through the goal's plate by %d with the runner on the floor, and only %d with it on the roof", covered, faded)
	}
}

func TestANoticeLeavesALevelsHintReadable(t *testing.T) {
	w := startInTheTunnel(t)
	w.WaitFor("No sound device")
	hint, notice := w.Find("Flip on to the roof"), w.Find("No sound device: playing in silence")
	if notice.Y < hint.Y+hint.H {
		t.Errorf("the notice %v is not under the hint %v", notice, hint)
	}
}

func TestThePanelSaysWhichValuesAZoneHolds(t *testing.T) {
	w := startInTheTunnel(t)
	w.Press(ebiten.KeyF1)
	w.Frames(2)
	w.Want("This zone sets jump.gravity = 2400")
	w.Screenshot("panel-in-a-zone")
	w.Frames(260)
	w.WantNo("This zone")
}

func TestACoursesCardOffersNoSeed(t *testing.T) {
	w := startPlay(t, "--level", "first-steps")
	w.Frames(320)
	w.Want("Retry", "Watch")
	w.WantNo("Seed")
	w.WantNo("Same seed")
	w.Screenshot("course-card")
}
