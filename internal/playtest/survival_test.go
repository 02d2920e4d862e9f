package playtest

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/replay"
	"tunecade/internal/sim"
)

func row(outcome string, seconds float64, level int) Row {
	return Row{Result: replay.Result{Outcome: outcome, Ticks: sim.Ticks(seconds), Score: seconds, Level: level}}
}

func TestRunsThatAreCutOffAreNotDeaths(t *testing.T) {
	b := batchOf(games.InfinityRun, 0)
	cut := row(replay.Timeout, b.MaxSeconds, 0)
	for want, rows := range map[Time][]Row{
		20:                {row("died", 10, 0), row("died", 20, 0), cut},
		25:                {row("died", 30, 0), row("died", 10, 0), row("died", 20, 0), cut},
		Time(math.Inf(1)): {row("died", 10, 0), cut, cut},
	} {
		if s := Summarise(b, rows); s.MedianSeconds != want || s.Censored == 0 || s.Survival.Going(b.MaxSeconds).Count != s.Censored {
			t.Errorf("%v: median %v, want %v; %d censored", rows, s.MedianSeconds, want, s.Censored)
		}
	}
}

// exponential is the survival of runs that have the same risk in every second, with a median of 60 s.
func exponential(random *rand.Rand, runs int) Survival {
	s := Survival{Runs: runs, Horizon: 100}
	for range runs {
		if death := random.ExpFloat64() * 60 / math.Ln2; death < s.Horizon {
			s.Deaths = append(s.Deaths, death)
		}
	}
	slices.Sort(s.Deaths)
	return s
}

func TestIntervalsHoldTheTruthNineteenTimesInTwenty(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, runs := range []int{21, 200} {
		medians, shares := 0, 0
		for range 2000 {
			s := exponential(random, runs)
			if m := s.Median(); m.Low <= 60 && 60 <= m.High {
				medians++
			}
			if alive := s.Going(60); alive.Low <= 0.5 && 0.5 <= alive.High {
				shares++
			}
		}
		if min(medians, shares) < 1830 || max(medians, shares) > 1970 {
			t.Errorf("with %d runs, %d and %d intervals of 2000 held", runs, medians, shares)
		}
	}
}

func TestRiskIsFlatWhenItShouldBe(t *testing.T) {
	s, want := exponential(rand.New(rand.NewPCG(1, 1)), 50_000), 1-math.Exp2(-1.0/60)
	for from := 0.0; from < 100; from += 25 {
		if got := s.Risk(from, from+25); math.Abs(got/want-1) > 0.05 {
			t.Errorf("from %v s the risk is %v, want %v", from, got, want)
		}
	}
}

func TestWinnersAreAtRiskOnlyUntilTheyWin(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	s := Survival{Runs: 50_000, Horizon: 100, Winnable: true}
	for range s.Runs {
		death, win := random.ExpFloat64()*60/math.Ln2, 100*random.Float64()
		if death < win {
			s.Deaths = append(s.Deaths, death)
		} else {
			s.Wins = append(s.Wins, win)
		}
	}
	slices.Sort(s.Deaths)
	slices.Sort(s.Wins)
	for from := 0.0; from < 75; from += 25 {
		if got, want := s.Risk(from, from+25), 1-math.Exp2(-1.0/60); math.Abs(got/want-1) > 0.05 {
			t.Errorf("from %v s the risk is %v, want %v", from, got, want)
		}
	}
}

func TestAWinEndsARunWithoutADeath(t *testing.T) {
	b := batchOf(games.InfinityRun, 0)
	b.Spec.Level = &level.Level{Finish: 1000}
	// The slower win has the higher score, as when it overshoots the finish.
	s := Summarise(b, []Row{row("won", 24, 0), row("won", 20, 0), row("died", 10, 0), row(replay.Timeout, 200, 0)})
	if going, dead, won := s.Survival.Going(21), s.Survival.Dead(21), s.Survival.Won(21); going.Count != 2 || dead.Count != 1 || won.Count != 1 {
		t.Errorf("at 21 s: going %v, dead %v, won %v", going, dead, won)
	}
	if s.Wins[0] != ShareOf(2, 4) || s.MedianWin.Seconds != 22 || s.MedianSeconds.Known() || s.Best.Ticks != sim.Ticks(20) {
		t.Errorf("wins %v, median win %v, median %v, best %v", s.Wins, s.MedianWin, s.MedianSeconds, s.Best)
	}
}

func TestOnlyALonePlayerOnALevelWithAnEndCanWin(t *testing.T) {
	for _, game := range games.Catalogue {
		open := Winnable(games.Spec{Game: game, Level: &level.Level{}})
		if Winnable(games.Spec{Game: game}) || open != (game == games.Cellular) {
			t.Errorf("%s: a level with no finish can be won: %v", game.ID, open)
		}
	}
}

func TestClearRatesCountOnlyLevelsPlayedOut(t *testing.T) {
	b := batchOf(games.Cellular, 0)
	b.Spec.Start = 4
	s := Summarise(b, []Row{row("died", 9, 4), row("died", 30, 5), row(replay.Timeout, 200, 5), row("died", 80, 6)})
	if want := []Level{{4, ShareOf(3, 4)}, {5, ShareOf(1, 2)}, {6, ShareOf(0, 1)}}; !slices.Equal(s.Levels, want) {
		t.Errorf("got %v, want %v", s.Levels, want)
	}
	if s.Best.Outcome != replay.Timeout || s.Worst.Level != 4 {
		t.Errorf("best %v, worst %v", s.Best, s.Worst)
	}
}

func TestADuelCountsWinsForEachSeat(t *testing.T) {
	s := Summarise(batchOf(games.Duel, 0), []Row{row("won", 10, 3), row("won", 20, 3), row("died", 30, 5)})
	if !slices.Equal(s.Wins, []Share{ShareOf(2, 3), ShareOf(1, 3)}) || s.MedianSeconds != 20 || s.Levels != nil {
		t.Errorf("wins %v, median %v, levels %v", s.Wins, s.MedianSeconds, s.Levels)
	}
}
