package systems_test

import (
	"maps"
	"slices"
	"testing"

	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

func TestAbsorb(t *testing.T) {
	for name, c := range map[string]struct {
		cells []level.Thing
		want  []float64
	}{
		"30 eats 10":                {[]level.Thing{cell(100, 100, 30), cell(135, 100, 10)}, []float64{32}},
		"across the seam":           {[]level.Thing{cell(1275, 100, 10), cell(5, 100, 30)}, []float64{32}},
		"across the corner":         {[]level.Thing{cell(5, 5, 30), cell(1270, 710, 10)}, []float64{32}},
		"touching is not enough":    {[]level.Thing{cell(100, 100, 30), cell(140, 100, 10)}, []float64{30, 10}},
		"equals pass":               {[]level.Thing{cell(100, 100, 20), cell(110, 100, 20)}, []float64{20, 20}},
		"the largest eats first":    {[]level.Thing{cell(170, 100, 10), cell(145, 100, 20), cell(100, 100, 30)}, []float64{10, 34}},
		"the older of equals eats":  {[]level.Thing{cell(150, 100, 20), cell(100, 100, 20), cell(125, 100, 10)}, []float64{22, 20}},
		"growth stops at the cap":   {[]level.Thing{cell(100, 100, 159), cell(100, 100, 50)}, []float64{160}},
		"fast cells do not tunnel":  {[]level.Thing{moving(cell(100, 100, 2), 1200), moving(cell(120, 100, 1), -1200)}, []float64{2.2}},
		"nor meet where they don't": {[]level.Thing{moving(cell(100, 100, 2), 1200), moving(cell(120, 104, 1), -1200)}, []float64{2, 1}},
	} {
		s := inDish(t, games.Cellular, "", c.cells...)
		s.hold(0, 1)
		var radii []float64
		for _, r := range s.rivals()[:len(s.rivals())-2] {
			radii = append(radii, r.R)
		}
		if !slices.Equal(radii, c.want) {
			t.Errorf("%s: the radii are %v, want %v", name, radii, c.want)
		}
	}
}

// The pile is large enough to be hidden from the grid before the last of it has eaten.
func TestAPileOfEqualsStillEatsAndLeavesSmallerCellsTheirMeals(t *testing.T) {
	cells := slices.Repeat([]level.Thing{cell(100, 100, 20)}, 1000)
	cells = append(cells, cell(120, 100, 20), cell(145, 100, 10), cell(900, 100, 19), cell(900, 100, 10))
	s := inDish(t, games.Cellular, "", cells...)
	s.hold(0, 1)
	counts := map[float64]int{}
	for _, r := range s.rivals()[:len(s.rivals())-2] {
		counts[r.R]++
	}
	if want := map[float64]int{20: 1000, 21: 1, 22: 1}; !maps.Equal(counts, want) || s.rivals()[1000].R != 22 {
		t.Errorf("cells by radius: %v, want %v", counts, want)
	}
}

func TestThePlayerScoresWhatItEatsAndDiesIfEaten(t *testing.T) {
	s := inDish(t, games.Cellular, "", cell(650, 360, 10), moving(cell(500, 360, 30), 100))
	s.until(0, s.Over)
	s.near("the score", s.Run.Score, 10, 0)
	s.wantFate(components.Eaten)
}

func TestThrustFrictionAndTheSpeedLimit(t *testing.T) {
	for _, b := range []components.Buttons{components.Right, components.Left | components.Up} {
		s := inDish(t, games.Cellular, "")
		s.hold(b, 1)
		s.near("the first tick's speed", s.player().Velocity.Len(), 30, 1e-9)
		s.hold(0, 1)
		s.near("the speed a tick later", s.player().Velocity.Len(), 30*0.92, 1e-9)
	}
	s := inDish(t, games.Cellular, "cell.friction=0")
	s.hold(components.Right, 100)
	s.near("the top speed", s.player().Velocity.X, 1200, 1e-9)
}

func TestWrap(t *testing.T) {
	s := inDish(t, games.Cellular, "", moving(cell(1, 100, 5), -120))
	s.hold(0, 1)
	s.near("x", s.rivals()[0].Position.X, 1279, 1e-9)
}

func TestHuntersAndFleersReactOnlyInSight(t *testing.T) {
	for _, c := range []struct {
		behaviour       level.Behaviour
		x, radius, want float64
	}{
		{level.Hunt, 800, 20, -1}, {level.Flee, 800, 10, 1},
		{level.Hunt, 1000, 20, 0}, {level.Hunt, 800, 10, 0}, {level.Flee, 800, 20, 0},
	} {
		minded := cell(c.x, 360, c.radius)
		minded.Behaviour = c.behaviour
		s := inDish(t, games.Cellular, "hunt.wake=1", minded)
		s.hold(0, 59)
		s.near("the speed before waking", s.rivals()[0].Velocity.Len(), 0, 0)
		s.hold(0, 5)
		s.near("the heading of "+c.behaviour.String(), s.rivals()[0].Velocity.WithLen(1).X, c.want, 1e-9)
	}
}

func TestRageGainsOnePerCentATickUpToItsCapThenCalms(t *testing.T) {
	s := inDish(t, games.Survival, "rage.cap=60 rage.radius=400", moving(cell(1000, 360, 20), 50), moving(cell(50, 50, 20), 50))
	angry, far := s.rivals()[0], s.rivals()[1]
	s.hold(0, 1)
	s.near("the speed", angry.Velocity.Len(), 50.5, 1e-9)
	s.hold(0, 1)
	s.near("the speed", angry.Velocity.Len(), 50*1.01*1.01, 1e-9)
	s.hold(0, 100)
	s.near("the velocity at the cap", angry.Velocity.X, -60, 1)
	if !angry.Enraged || far.Enraged || far.Velocity.Vec != num.V(50, 0) {
		t.Errorf("near: %v; far: %v at %v", angry.Enraged, far.Enraged, far.Velocity)
	}
	s.Retune(with(t, s.Tuning, "rage.radius=0"))
	s.hold(0, 10)
	s.near("the speed when calm", angry.Velocity.Len(), 50, 1e-6)
	s.near("the score", s.Run.Score, sim.Seconds(112), 0)
}

func TestMetabolismShrinksOnlyAGrownPlayer(t *testing.T) {
	s := inDish(t, games.Survival, "rage.radius=0 survival.shrink=2", cell(640, 360, 10))
	s.hold(0, 1)
	s.near("the radius after a meal", s.player().R, 15+2*(1-2.0/60), 1e-9)
	s.hold(0, 600)
	s.near("the radius at last", s.player().R, 15, 1e-6)
}
