package main

import (
	"errors"
	"fmt"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/replay"
	"tunecade/internal/sim"
	"tunecade/internal/tools/windowtest"
	"tunecade/tuning"
)

// recordDeath records a runner who sprints, has a value changed, and dies.
func recordDeath(t *testing.T) *replay.Recording {
	t.Helper()
	game, err := games.Find("infinity-run")
	if err != nil {
		t.Fatal(err)
	}
	edited, err := tuning.Default().With("jump.velocity=1200")
	if err != nil {
		t.Fatal(err)
	}
	run := replay.Record(games.Spec{Game: game, Seed: 1, Tuning: tuning.Default()})
	for !run.World().Over() {
		if run.Length() == 60 {
			run.Retune(edited)
		}
		run.Step(sim.Inputs{components.Sprint})
	}
	return run.Recording()
}

func replayFile(t *testing.T, rec *replay.Recording) string {
	t.Helper()
	data, err := rec.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return windowtest.TempFile(t, "run.replay", string(data))
}

func TestARunIsListedAndPlaysBackTheSame(t *testing.T) {
	w := startPlay(t, "--game", "infinity-run", "--seed", "1")
	w.Hold(30, ebiten.KeyD, ebiten.KeySpace)
	w.WaitFor("Retry")
	ticks, score := w.Value("tick"), w.Value("score")
	w.Click("Menu")
	w.Click("Replays")
	w.Want("Best", "Latest")
	w.Press(ebiten.KeyEnter)
	for range 2 {
		w.Frames(int(ticks) + 10)
		w.WantValue("tick", ticks)
		w.WantValue("score", score)
		w.WantNo("diverges")
		w.Press(ebiten.KeySpace)
	}
}

func TestViewerPausesStepsSeeksAndHandsOver(t *testing.T) {
	rec := recordDeath(t)
	w := startPlay(t, "--replay", replayFile(t, rec))
	w.Want("jump.velocity=1200", "Died: "+rec.Result.Cause)
	w.Press(ebiten.KeyUp)
	if ticks := w.Change("tick", func() { w.Frames(10) }); ticks != 20 {
		t.Errorf("ten frames at double speed ran %v ticks", ticks)
	}
	w.WantValue("buttons1", float64(components.Sprint))
	w.Click("Pause")
	if w.Change("tick", func() { w.Click("Step") }) != 1 || w.Change("tick", func() { w.Press(ebiten.KeyLeft) }) != -1 {
		t.Error("a step is not one tick")
	}
	w.Drag(w.Find("Timeline").Centre(), w.Find("Timeline").At(1.2, 0.5))
	w.WantValue("score", rec.Result.Score)

	w.ClickAt(w.Find("Timeline").At(0.2, 0.5))
	w.Click("Take over")
	w.Want("Get ready")
	w.Frames(75)
	w.WantValue("buttons1", 0)
	if !jumps(w, ebiten.KeySpace) {
		t.Error("the player has no control")
	}
	w.WaitFor("No record")
	if best := standardBest(t, w); best != 0 {
		t.Errorf("a run that was taken over set a record of %v", best)
	}
}

func TestAFarSeekInAFreshReplayLeavesTheWindowAlive(t *testing.T) {
	spec := games.Spec{Game: games.InfinityRun, Seed: 1, Tuning: tuning.Default()}
	perfect, err := spec.Bots("perfect")
	if err != nil {
		t.Fatal(err)
	}
	run := replay.Record(spec)
	for range sim.Ticks(600) {
		run.Step(run.World().Poll(perfect...))
	}
	w := startPlay(t, "--replay", replayFile(t, run.Recording()))
	w.Press(ebiten.KeyEnd)
	w.Want("Catching up")
	w.Screenshot("catching-up")
	w.WaitFor("10:00.0 / 10:00.0")
	w.WantValue("score", run.Result().Score)
	w.WantNo("Catching up")
}

func TestAReplayUnderOtherRulesSaysWhereItDiverges(t *testing.T) {
	rec := recordDeath(t)
	rec.Rules++
	for i := range rec.Inputs[100:] {
		rec.Inputs[100+i] = sim.Inputs{}
	}
	d, diverges := errors.AsType[*replay.Divergence](rec.Verify(t.Context()))
	if !diverges || d.Tick <= 100 {
		t.Fatalf("got %v", d)
	}
	w := startPlay(t, "--replay", replayFile(t, rec))
	w.WaitFor(fmt.Sprintf("diverges at tick %d ", d.Tick))
	w.Want("of the rules", rec.Result.String())
	w.Screenshot("diverged")
}

func TestDroppedFiles(t *testing.T) {
	w := startPlay(t)
	w.Drop(windowtest.TempFile(t, "notes.replay", "not a replay"))
	w.Want("notes.replay: ", "Quit")
	w.Drop(replayFile(t, recordDeath(t)))
	w.Want("Take over")
	w.Drop(windowtest.TempFile(t, "short.toml", shortCourse))
	w.WaitFor("Level complete")
	w.Drop(windowtest.TempFile(t, "moon.toml", "[jump]\ngravity = 2000\n"))
	w.Want("The preset is now moon")
}

func TestUndoInAReplayLeavesTheMenusPresetAlone(t *testing.T) {
	w := startPlay(t, "--game", "infinity-run", "--seed", "1")
	w.Press(ebiten.KeyF1)
	w.Enter("jump.velocity value", "950")
	w.Drop(replayFile(t, recordDeath(t)))
	w.Ctrl(ebiten.KeyZ)
	w.Click("Menu")
	w.Want("Unsaved edits to default")
}

func TestARunTakenOverWithNoSpeedControlInSightGoesAtFullSpeed(t *testing.T) {
	w := startPlay(t, "--replay", replayFile(t, recordDeath(t)))
	w.Press(ebiten.KeyDown)
	w.Press(ebiten.KeyT)
	w.Frames(75) // to get ready
	if ticks := w.Change("tick", func() { w.Frames(20) }); ticks != 20 {
		t.Errorf("20 frames ran %v ticks", ticks)
	}
}

func TestThePanelsRestartKeyWorksInAReplay(t *testing.T) {
	w := startPlay(t, "--replay", replayFile(t, recordDeath(t)))
	w.Press(ebiten.KeyF1)
	w.Press(ebiten.KeyR)
	w.WantNo("Take over")
}

func TestWatchingARunKeepsItsLevelChosen(t *testing.T) {
	w := startPlay(t, "--level", windowtest.TempFile(t, "stroll.toml", shortCourse))
	w.WaitFor("Level complete")
	for _, name := range []string{"Watch", "Menu", "Levels"} {
		w.Click(name)
	}
	w.Want("1 / 1")
	if w.Focused() != "1. stroll" {
		t.Errorf("the focus is on %q", w.Focused())
	}
}
