package systems_test

import (
	"slices"
	"testing"

	"tunecade/components"
	"tunecade/components/events"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

// withGoal plays things in a dish with the header of a level.
func withGoal(t *testing.T, l level.Level, values string, things ...level.Thing) *small {
	t.Helper()
	l.Things = things
	spec := games.Spec{Game: games.Cellular, Seed: 1, Tuning: with(t, tuning.Default(), values), Level: &l}
	return &small{World: spec.NewWorld(), t: t}
}

func marked(c level.Thing) level.Thing {
	c.Marked = true
	return c
}

func TestEachGoalIsWonInItsOwnWay(t *testing.T) {
	// The player swims right from x = 1000, across the seam, eating as it goes.
	things := []level.Thing{
		playerAt(1000, 360), cell(1200, 360, 10), marked(cell(100, 360, 10)), cell(300, 360, 10), marked(cell(400, 360, 10)),
		cell(600, 360, 10), cell(700, 360, 10), circle("exit", 900, 360, 20),
	}
	for wonAt, l := range map[float64]level.Level{
		300 - 29: {Goal: level.Grow, GoalRadius: 21},
		400 - 31: {Goal: level.EatMarked},
		600 - 33: {},
		900 - 47: {Goal: level.ReachExit},
		773:      {Goal: level.Survive, GoalSeconds: 3, TimeLimit: 3},
	} {
		s := withGoal(t, l, "", things...)
		before := games.Cellular.Goal(s.World)
		s.until(components.Right, s.Over)
		s.near(l.Goal.String()+": x", s.player().Position.X, wonAt, 7)
		if after := games.Cellular.Goal(s.World); s.Run.Outcome != components.Won || before.Progress != 0 || after.Progress != 1 || before.Words == "" {
			t.Errorf("%v: %v, from %+v to %+v", l.Goal, s.Run.Outcome, before, after)
		}
	}
}

func TestATimeLimitLosesTheDishAndNoRivalClosesInUnderAnotherGoal(t *testing.T) {
	s := withGoal(t, level.Level{Goal: level.Grow, GoalRadius: 50, TimeLimit: 90}, "", playerAt(640, 400), cell(100, 50, 30), cell(500, 50, 20))
	s.hold(0, sim.Ticks(30))
	s.near("the time left", games.Cellular.Goal(s.World).TimeLeft, 60, 0)
	s.until(0, s.Over)
	s.wantFate(components.OutOfTime)
	if counted := slices.DeleteFunc(s.events, func(kind sim.EventKind) bool { return kind != events.Hurried }); len(counted) != 10 {
		t.Errorf("%d seconds were counted down", len(counted))
	}
	if s.Tick != sim.Ticks(90) || len(s.rivals()) != 2 {
		t.Errorf("%d rivals at tick %d", len(s.rivals()), s.Tick)
	}
}

func TestARivalThatEatsAMarkedCellTakesOverTheMark(t *testing.T) {
	s := withGoal(t, level.Level{Goal: level.EatMarked}, "", playerAt(640, 360), moving(cell(100, 360, 8), 100), marked(cell(200, 360, 4)), marked(cell(300, 360, 4)))
	s.until(0, func() bool { return len(s.rivals()) == 1 })
	if s.Over() || !s.rivals()[0].Marked || games.Cellular.Goal(s.World).Count != "0 of 1" {
		t.Fatalf("%v with %+v", s.Run.Outcome, games.Cellular.Goal(s.World))
	}
	s.until(0, s.Over)
	if s.Run.Outcome != components.Won {
		t.Error(s.Run.Fates)
	}
}

func TestTheThirdMedalCountsThePlayersOwnMeals(t *testing.T) {
	for meals, won := range map[int]bool{0: true, 2: true, 3: false} {
		s := withGoal(t, level.Level{Meals: meals}, "", playerAt(100, 360), cell(200, 360, 5), cell(300, 360, 5), cell(600, 100, 30), cell(610, 100, 5))
		s.until(components.Right, s.Over)
		awards := games.Cellular.Awards(s.Level, true, s.Tick, games.Cellular.FeatsOf(s.World))
		if last := awards[len(awards)-1]; last.Won != won {
			t.Errorf("with meals = %d: %+v", meals, last)
		}
	}
}
