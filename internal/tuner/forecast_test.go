package tuner_test

import "testing"

func TestTheForecastOfALevelGivesWins(t *testing.T) {
	w := tune(t, "--level", "first-steps")
	w.Click("Pause")
	forecastOf(w, 20)
	if wins := w.Value("expert wins"); wins < 90 {
		t.Errorf("the expert wins %v%% of the first level", wins)
	}
	w.WantNo("> 300 s")

	w.Enter("jump.velocity value", "400")
	forecastOf(w, 20)
	w.WantValue("expert wins", 0)
	w.WaitFor("Saved - -")
	w.Screenshot("panel-never-won")

	w.Click("Undo")
	forecastOf(w, 20)
	w.Move(w.Find("novice wins").At(0.5, 0.5))
	w.WaitFor("Median win: ")
	w.Screenshot("panel-wins")
}
