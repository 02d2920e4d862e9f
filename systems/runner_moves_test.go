package systems_test

import (
	"math"
	"testing"

	"tunecade/components"
	"tunecade/components/events"
	"tunecade/internal/games"
	"tunecade/internal/sim"
)

func TestPaceFollowsItsCurveAndScoresTheDistance(t *testing.T) {
	s := start(t, games.InfinityRun, "", ground)
	s.hold(0, sim.Ticks(20))
	s.near("x", s.runner().Position.X, 360*20+3*20*20/2, 1e-6)
	s.near("the score", s.Run.Score, 195, 1e-6)
}

func TestSprintHurriesTheClockWithTheRunner(t *testing.T) {
	s := start(t, games.InfinityRun, "", ground)
	s.hold(components.Sprint, sim.Ticks(16))
	s.near("the clock", s.Run.Clock, 20, 1e-9)
	s.near("x", s.runner().Position.X, 360*20+3*20*20/2, 1e-6)
}

// jumpFor holds jump for some ticks, and returns the height reached by the landing.
func (s *small) jumpFor(ticks int) (apex float64) {
	for tick := 0; tick == 0 || !s.grounded(); tick++ {
		if tick < ticks {
			s.hold(components.Jump, 1)
		} else {
			s.hold(0, 1)
		}
		apex = max(apex, s.feet()-140)
	}
	return apex
}

func TestJumpAgreesWithTheClosedForm(t *testing.T) {
	bothWaysUp(t, func(_ *testing.T, on course) {
		s := on("", ground)
		s.near("the apex", s.jumpFor(100), 1080*1080/(2*3240.0), 1e-6)
		s.near("the length", s.runner().Position.X, 360*2*1080/3240.0, 1e-6)
	})
}

func TestLettingGoCutsAJumpShort(t *testing.T) {
	bothWaysUp(t, func(_ *testing.T, on course) {
		s := on("", ground)
		const risen, speed = 1080/60.0 - 3240/7200.0, 0.45 * (1080 - 3240/60.0)
		s.near("the apex", s.jumpFor(1), risen+speed*speed/(2*3240), 0.2)
	})
}

func TestHoldingJumpJumpsOnce(t *testing.T) {
	s := start(t, games.InfinityRun, "", ground)
	s.hold(components.Jump, 50)
	s.near("the elevation", s.feet(), 140, 0)
}

func TestCoyoteTimeAndTheBuffer(t *testing.T) {
	bothWaysUp(t, func(t *testing.T, on course) {
		for late, want := range map[int]bool{2: true, 3: false} {
			s := on("grace.coyote=0.05", platform(0, 600, 140))
			s.until(0, func() bool { return !s.grounded() })
			s.hold(0, late)
			if s.hold(components.Jump, 1); s.saw(events.Jumped) != want {
				t.Errorf("%d ticks past the edge, jumped = %v", late, !want)
			}
		}
		for early, want := range map[int]bool{6: true, 7: false} {
			s := on("", ground)
			s.hold(components.Jump, 30)
			s.hold(0, 10-early)
			if s.hold(components.Jump, early+3); s.grounded() == want {
				t.Errorf("pressed %d ticks before landing, jumped = %v", early, !want)
			}
		}
	})
}

func TestFlipCrossesToTheOtherSideAndOnlyFromASurface(t *testing.T) {
	bothWaysUp(t, func(t *testing.T, on course) {
		s := on("jump.flip_push=0 grace.buffer=0", ground, ceiling(0, 5000, 140))
		from := s.runner().Side
		s.hold(components.Flip, 1)
		s.hold(0, 5)
		s.until(components.Flip, s.grounded) // a second press, in the air
		s.near("the flight", float64(s.Tick), math.Ceil(60*math.Sqrt(2*380/3240.0)), 0)
		if s.hold(components.Flip, 10); s.runner().Side != from.Other() || s.feet() != 140 {
			t.Errorf("on the %v at %v", s.runner().Side, s.feet())
		}
	})
}

func TestSlideLowersTheBodyAndOutlastsATap(t *testing.T) {
	bothWaysUp(t, func(_ *testing.T, on course) {
		s := on("", ground)
		s.hold(components.Duck, 1)
		s.hold(0, 20)
		s.near("the sliding height", s.runner().Size.Y, 30, 0)
		s.near("the elevation", s.feet(), 140, 0)
		s.hold(0, 1)
		s.near("the height afterwards", s.runner().Size.Y, 60, 0)
	})
}

func TestDiveLandsEarly(t *testing.T) {
	bothWaysUp(t, func(_ *testing.T, on course) {
		s := on("", ground)
		s.hold(components.Jump, 20)
		s.until(components.Duck, s.grounded)
		s.near("the landing tick", float64(s.Tick), 27, 0) // 180 px from 1500 px/s takes 6.5 ticks
	})
}

func TestCollide(t *testing.T) {
	bothWaysUp(t, func(_ *testing.T, on course) {
		for step, want := range map[float64]components.Cause{8: components.Alive, 9: components.HitWall} {
			s := on("", ground, platform(600, 5000, 140+step))
			s.hold(0, 200)
			s.wantFate(want)
		}

		s := on("", platform(0, 600, 140))
		s.until(0, s.Over)
		s.wantFate(components.Fell)

		s = on("", ground, ceiling(0, 5000, 420))
		s.near("the apex under a low roof", s.jumpFor(100), 100, 0)
		s.wantFate(components.Alive)
	})
}

func TestFinishWins(t *testing.T) {
	s := start(t, games.InfinityRun, "pace.minimum=360", ground)
	spec := games.Spec{Game: games.InfinityRun, Tuning: s.Tuning, Level: s.Level}
	spec.Level.Finish = 597
	s.World = spec.NewWorld()
	if s.until(0, s.Over); s.Tick != 100 || s.Run.Outcome != components.Won {
		t.Errorf("%v at tick %d", s.Run.Outcome, s.Tick)
	}
}
