package systems_test

import (
	"testing"

	"tunecade/components"
	"tunecade/components/events"
	"tunecade/internal/num"
)

func TestADashIsPaidForWithAScrap(t *testing.T) {
	s := lasting(t, "", playerAt(640, 360))
	s.hold(components.Dash|components.Up, 1)
	s.near("the radius", s.player().R, 15*0.94, 1e-9)
	s.near("the speed upwards", -s.player().Velocity.Y, 640+30, 1e-9)
	s.hold(components.Dash, 120)
	if len(s.rivals()) != 1 || s.rivals()[0].R >= s.player().R || s.rivals()[0].Position.Y < 360 || !s.saw(events.Dashed) {
		t.Fatalf("a held button left %d scraps", len(s.rivals()))
	}
	s.until(components.Down, func() bool { return len(s.rivals()) == 0 })
	s.near("the radius after eating it", s.player().R, 15-0.1*0.9, 1e-9)
	s.near("the score", s.Run.Score, 0, 0)
}

func TestADashWithNoDirectionKeepsTheHeading(t *testing.T) {
	s := lasting(t, "", playerAt(640, 360))
	s.hold(components.Left|components.Down, 5)
	s.hold(0, 60)
	s.hold(components.Dash, 1)
	s.near("the speed", s.player().Velocity.Dot(num.V(-1, 1).WithLen(1)), 640, 2)
}

func TestMashingDashStopsAtTheCooldownAndTheLeastSize(t *testing.T) {
	for values, want := range map[string][2]int{"": {2, 9}, "dash.speed=0": {0, 0}} {
		s := lasting(t, values+" dish.width=60000", playerAt(640, 360))
		for i := range 300 {
			s.hold(components.Dash, 1)
			s.hold(0, 1)
			if i == 30 && len(s.rivals()) != want[0] {
				t.Errorf("under %q a second left %d scraps", values, len(s.rivals()))
			}
		}
		if len(s.rivals()) != want[1] { // 15 px times 0.94 to the ninth is the first under 9 px
			t.Errorf("under %q there are %d scraps", values, len(s.rivals()))
		}
		if s.saw(events.Refused) != (values == "") {
			t.Errorf("under %q a refusal was reported: %v", values, s.saw(events.Refused))
		}
	}
}

func TestADasherWithItsBackToARockKeepsNoScrapAtOnce(t *testing.T) {
	s := lasting(t, "cell.friction=30", playerAt(640, 360), circle("rock", 525, 360, 100), circle("rock", 756, 360, 100))
	s.hold(components.Dash, 30)
	if len(s.rivals()) != 1 || s.deepest() > 1e-3 {
		t.Errorf("%d scraps, and %v px into a rock", len(s.rivals()), s.deepest())
	}
}
