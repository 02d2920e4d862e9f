package main

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/replay"
	"tunecade/internal/sim"
	"tunecade/internal/tools/windowtest"
	"tunecade/tuning"
)

func click(w *windowtest.Window, names ...string) {
	for _, name := range names {
		w.Click(name)
	}
}

// takeOverAndRetry takes over the replay that is on, lets it finish, and sprints through a retry.
func takeOverAndRetry(w *windowtest.Window) {
	w.Click("Take over")
	w.WaitFor("No record: taken over")
	w.WantNo("Next level")
	w.Click("Retry")
	w.WantValue("ghost", 1)
	w.Hold(40, ebiten.KeyD)
	w.WaitFor("Level complete")
	w.WantNo("No record")
	w.Want("New best!", "Next level")
}

func TestARetryAfterWatchingAndTakingOverIsAnOrdinaryRun(t *testing.T) {
	w := startPlay(t, "--level", windowtest.TempFile(t, "stroll.toml", shortCourse))
	w.WaitFor("Level complete")
	w.Click("Watch")
	takeOverAndRetry(w)
	w.Click("Next level")
	w.Want("DISTANCE")
	w.WantNo("Retry")
}

func TestARetryAfterAStoredReplayRacesItsLevelsRecord(t *testing.T) {
	w := startPlay(t, "--level", windowtest.TempFile(t, "stroll.toml", shortCourse))
	w.WaitFor("Level complete")
	click(w, "Menu", "Replays", "Replay 1")
	takeOverAndRetry(w)
	if scores, err := storeOf(w).Scores(); len(scores) != 1 {
		t.Errorf("one level has the records %v, %v", scores, err)
	}
}

func TestAReplaysOwnValuesAreLabelledSoAndSetNoRecord(t *testing.T) {
	w := startPlay(t, "--replay", replayFile(t, recordDeath(t)))
	w.Press(ebiten.KeyF1)
	w.WantNo("Built in")
	w.Want("From the replay")
	w.Screenshot("replay-values")
	w.Press(ebiten.KeyR)
	w.Press(ebiten.KeyF1)
	w.WaitFor("No record: no preset has the replay's values")
}

func TestWatchLeadsBackToTheResult(t *testing.T) {
	w := startPlay(t, "--level", windowtest.TempFile(t, "stroll.toml", shortCourse))
	w.WaitFor("Level complete")
	for _, back := range []func(){func() { w.Press(ebiten.KeyEscape) }, func() { w.Click("Back to your run") }} {
		w.Click("Watch")
		w.Frames(20)
		w.Screenshot("watch")
		back()
		w.Frames(1)
		w.Want("New best!", "Next level")
	}
	if replays := storeOf(w).Replays(); len(replays) != 2 {
		t.Errorf("want a best and a latest replay, not %v", replays)
	}
}

func wantAMovingOpponent(w *windowtest.Window) {
	w.Click("Take over")
	w.Frames(75) // to get ready
	w.Until("the opponent to steer", func() bool { return w.Value("buttons2") != 0 })
}

func TestADuelsReplayKeepsItsBot(t *testing.T) {
	w := startPlay(t)
	click(w, "Cellular: Duel", "Against", "Expert bot", "Play")
	w.Frames(70)
	w.Press(ebiten.KeyEscape)
	click(w, "Menu", "Replays", "Replay 1")
	w.Want("THE EXPERT BOT", "The expert bot")
	w.WantNo("Player 2")
	w.WantNo("PLAYER 2")
	w.Screenshot("duel-replay")
	wantAMovingOpponent(w)
}

func TestADuelThatNamesNobodyIsTakenOverAgainstABot(t *testing.T) {
	run := replay.Record(games.Spec{Game: games.Duel, Seed: 1, Tuning: tuning.Default()})
	for range 60 {
		run.Step(sim.Inputs{0, components.Left})
	}
	w := startPlay(t, "--replay", replayFile(t, run.Recording()))
	w.Want("PLAYER 2")
	wantAMovingOpponent(w)
	w.Want("THE AVERAGE BOT")
}
