package systems_test

import (
	"testing"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/components/events"
	"tunecade/internal/level"
	"tunecade/internal/sim"
	"tunecade/internal/things"
	"tunecade/tuning"
)

func TestEachHazardKillsAndEachHasAWayPast(t *testing.T) {
	bothWaysUp(t, func(_ *testing.T, on course) {
		for _, c := range []struct {
			kind  string
			cause components.Cause
			move  components.Buttons
			from  float64
		}{
			{"spikes", causeOf("spikes"), components.Jump, 890},
			{"saw", causeOf("saw"), components.Jump, 890},
			{"walker", causeOf("walker"), components.Jump, 950},
			{"beam", causeOf("beam"), components.Duck, 700},
			{"flyer", causeOf("flyer"), components.Duck, 700},
		} {
			s := on("", ground, onGround(c.kind, 1000))
			s.until(0, s.past(1500))
			s.wantFate(c.cause)

			s = on("", ground, onGround(c.kind, 1000))
			s.until(0, s.past(c.from))
			s.until(c.move, s.past(1500))
			s.wantFate(components.Alive)
		}
	})
}

func TestTheHurtboxForgivesAGrazeButNoSpeedSkipsAHazard(t *testing.T) {
	bothWaysUp(t, func(_ *testing.T, on course) {
		for height, want := range map[float64]components.Cause{8: components.Alive, 10: causeOf("spikes")} {
			spikes := onGround("spikes", 1040)
			spikes.Width, spikes.Height = 1, height
			s := on("pace.minimum=3000", ground, spikes)
			s.until(0, s.past(1500))
			s.wantFate(want)
		}
	})
}

func TestATappedSlideLastsTheLengthOfABeam(t *testing.T) {
	bothWaysUp(t, func(_ *testing.T, on course) {
		beam := onGround("beam", 600)
		beam.Width = 900
		s := on("", ground, beam)
		s.until(0, s.past(520))
		s.hold(components.Duck, 1)
		s.until(0, s.past(1600))
		s.wantFate(components.Alive)
	})
}

func TestStompRemovesAWalkerAndBounces(t *testing.T) {
	bothWaysUp(t, func(t *testing.T, on course) {
		s := on("walker.speed=0", ground, onGround("walker", 230))
		s.until(components.Jump, func() bool { return s.Over() || s.saw(events.Stomped) })
		s.near("the rebound", s.runner().Velocity.Y*s.runner().Side.Down(), -0.6*1080, 1e-9)
		if s.wantFate(components.Alive); len(archetypes.Hazards.In(s.World)) != 0 {
			t.Error("the walker is still there")
		}
	})
}

func TestPatrolsTurnAtTheirEndsAndAtEdges(t *testing.T) {
	bothWaysUp(t, func(t *testing.T, on course) {
		walker := onGround("walker", 2000)
		walker.Travel = 500
		s := on("", platform(0, 2100, 140), walker, onGround("saw", 1900))
		right, top, returned := 0.0, 0.0, false
		for range 200 {
			s.hold(0, 1)
			hazards := archetypes.Hazards.In(s.World)
			saw, walker := hazards[0], hazards[1]
			right, top = max(right, walker.Box().Max.X), max(top, saw.Side.Top(saw.Box()))
			returned = returned || right > 2099 && walker.Position.X < 2001
		}
		s.near("the walker's reach", right, 2100, 1e-6)
		if s.near("the saw's top", top, 140+45+28, 1e-6); !returned {
			t.Error("the walker never came back")
		}
	})
}

func TestAFlyerSignalsAndThenSwoopsAtWhereTheRunnerIs(t *testing.T) {
	bothWaysUp(t, func(_ *testing.T, on course) {
		flyer := onGround("flyer", 1000)
		s := on("", platform(0, 5000, 210), flyer) // the runner is above the flyer's own ground
		f := archetypes.Flyers.In(s.World)[0]
		s.until(0, func() bool { return s.saw(events.Signalled) })
		signalled := s.Tick
		s.until(0, func() bool { return f.Phase == components.Swooping })
		s.near("the warning", float64(s.Tick-signalled), 30, 1)
		s.until(0, s.past(1500))
		s.wantFate(causeOf("flyer"))
		s.near("its elevation", f.Side.Base(components.Box(f.Position, f.Size)), 210+archetypes.Clearance(s.Tuning), 1)
	})
}

func TestACrumblingPlatformGivesWayAfterItsDelay(t *testing.T) {
	bothWaysUp(t, func(_ *testing.T, on course) {
		slab := platform(600, 5000, 140)
		slab.Crumbles = true
		s := on("", platform(0, 600, 140), slab)
		s.until(0, func() bool { return s.saw(events.Cracked) })
		touched := s.Tick
		s.until(0, func() bool { return !s.grounded() })
		s.near("the delay", sim.Seconds(s.Tick-touched), 0.4, 1e-9)
	})
}

// causeOf returns the cause of death that a kind of hazard carries.
func causeOf(kind string) components.Cause {
	w := sim.NewWorld(0, tuning.Default(), nil, nil)
	h, _ := archetypes.Hazards.Find(w, things.Place(w, level.Thing{Kind: kind}))
	return h.Cause
}
