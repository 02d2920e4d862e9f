package systems_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

// small is a small world under a game's rules, and all that has happened in it.
type small struct {
	*sim.World
	t      *testing.T
	events []sim.EventKind
}

// start plays things as a level, or generated play if there are none. Values
// are assignments with spaces between them.
func start(t *testing.T, g *games.Game, values string, things ...level.Thing) *small {
	t.Helper()
	spec := games.Spec{Game: g, Seed: 1, Tuning: with(t, tuning.Default(), values)}
	if things != nil {
		spec.Level = &level.Level{Finish: level.Farthest, Things: things}
	}
	return &small{World: spec.NewWorld(), t: t}
}

func with(t *testing.T, base *tuning.Tuning, values string) *tuning.Tuning {
	t.Helper()
	changed, err := base.With(strings.Fields(values)...)
	if err != nil {
		t.Fatal(err)
	}
	return changed
}

// hold steps with the first player's buttons held.
func (s *small) hold(b components.Buttons, ticks int) {
	for range ticks {
		s.Step(sim.Inputs{b})
		for _, e := range s.Events {
			s.events = append(s.events, e.Kind)
		}
	}
}

// until holds buttons until a condition is met, which it must be within three minutes.
func (s *small) until(b components.Buttons, done func() bool) {
	s.t.Helper()
	for range sim.Ticks(180) {
		if s.hold(b, 1); done() {
			return
		}
	}
	s.t.Fatalf("still waiting at tick %d: %v %v", s.Tick, s.Run.Outcome, s.Run.Fates)
}

func (s *small) saw(kind sim.EventKind) bool { return slices.Contains(s.events, kind) }

func (s *small) near(what string, got, want, tolerance float64) {
	s.t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		s.t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func (s *small) wantFate(want components.Cause) {
	s.t.Helper()
	if got := s.Run.Fates[0]; got != want {
		s.t.Errorf("the player's fate at tick %d is %q, want %q", s.Tick, got, want)
	}
}

func (s *small) runner() archetypes.Runner     { return archetypes.Runners.In(s.World)[0] }
func (s *small) player() archetypes.PlayerCell { return archetypes.PlayerCells.In(s.World)[0] }
func (s *small) rivals() []archetypes.Rival    { return archetypes.Rivals.In(s.World) }
func (s *small) dish() *components.Dish        { return archetypes.Dishes.In(s.World)[0].Dish }
func (s *small) feet() float64                 { return s.runner().Side.Base(s.runner().Box()) }
func (s *small) grounded() bool                { return s.runner().Grounded }

// past is the condition that the runner is beyond x, or the run over.
func (s *small) past(x float64) func() bool {
	return func() bool { return s.Over() || s.runner().Position.X >= x }
}

// course lays things out for a runner at a steady 360 px/s, 6 px a tick.
type course func(values string, things ...level.Thing) *small

// bothWaysUp runs a test on the floor, and again with the course turned over.
func bothWaysUp(t *testing.T, test func(*testing.T, course)) {
	for _, up := range []level.Side{level.Floor, level.Ceiling} {
		t.Run(up.String(), func(t *testing.T) {
			test(t, func(values string, things ...level.Thing) *small {
				things = slices.Clone(things)
				for i := range things {
					things[i].Side ^= up
				}
				return start(t, games.InfinityRun, "pace.minimum=360 "+values, things...)
			})
		})
	}
}

func platform(x, width, height float64) level.Thing {
	return level.Thing{Kind: "platform", X: x, Width: width, Height: height}
}

func ceiling(x, width, height float64) level.Thing {
	p := platform(x, width, height)
	p.Side = level.Ceiling
	return p
}

var ground = platform(0, 100_000, 140)

func onGround(kind string, x float64) level.Thing {
	return level.Thing{Kind: kind, X: x, Elevation: 140, Width: 70}
}

func playerAt(x, y float64) level.Thing { return level.Thing{Kind: "player", X: x, Y: y} }

func cell(x, y, radius float64) level.Thing {
	return level.Thing{Kind: "cell", X: x, Y: y, Radius: radius}
}

func moving(c level.Thing, vx float64) level.Thing {
	c.VX = vx
	return c
}

// inDish plays cells, which come first among the rivals, with a player in the
// middle and two specks that keep the level from ending.
func inDish(t *testing.T, g *games.Game, values string, cells ...level.Thing) *small {
	t.Helper()
	return start(t, g, "survival.arrivals=0 "+values, append(cells, playerAt(640, 360), cell(300, 600, 1), cell(980, 600, 1))...)
}
