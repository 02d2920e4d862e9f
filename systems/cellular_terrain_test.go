package systems_test

import (
	"fmt"
	"math"
	"testing"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/components/events"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

func circle(kind string, x, y, radius float64) level.Thing {
	return level.Thing{Kind: kind, X: x, Y: y, Radius: radius}
}

// wall is rocks that overlap, from one point to another.
func wall(from, to num.Vec, radius float64) (rocks []level.Thing) {
	steps := math.Ceil(to.Sub(from).Len() / (1.2 * radius))
	for i := 0.0; i <= steps; i++ {
		at := from.Lerp(to, i/steps)
		rocks = append(rocks, circle("rock", at.X, at.Y, radius))
	}
	return rocks
}

// lasting plays things under a goal that is far off, so that nothing closes in and nothing ends.
func lasting(t *testing.T, values string, things ...level.Thing) *small {
	t.Helper()
	return withGoal(t, level.Level{Goal: level.Survive, GoalSeconds: 1000}, values, things...)
}

// deepest returns how far any cell is inside any rock, by trying every pair.
func (s *small) deepest() (depth float64) {
	for _, c := range archetypes.Cells.In(s.World) {
		for _, rock := range archetypes.Rocks.In(s.World) {
			depth = max(depth, c.R+rock.R-s.dish().Torus.Between(c.Position.Vec, rock.Vec).Len())
		}
	}
	return depth
}

func TestNoSpeedTakesACellThroughAWall(t *testing.T) {
	random := num.NewRandom(1, 0)
	for trial := range 60 {
		// Two walls all the way round, the first on the seam, and cells between them that cannot eat each other.
		size, radius := random.Between(2, 30), random.Between(0.5, 40)
		things := append(wall(num.V(0, 0), num.V(0, 720), size), wall(num.V(400, 0), num.V(400, 720), size)...)
		for range 8 {
			c, velocity := cell(200, random.Between(0, 720), radius), random.Heading().Scale(3000)
			c.VX, c.VY = velocity.X, velocity.Y
			things = append(things, c)
		}
		s := lasting(t, "cell.max_speed=3000 cell.thrust=10000 cell.friction=0 dash.speed=3000 dash.cost=0", append(things, circle("player", 200, 300, radius))...)
		for range 30 {
			s.hold(components.Buttons(random.IntBetween(0, 31)), 4)
			for _, c := range archetypes.Cells.In(s.World) {
				if c.Position.X > 400 || s.deepest() > 1e-3 {
					t.Fatalf("trial %d: a cell is at %v, and one is %v px into a rock", trial, c.Position.Vec, s.deepest())
				}
			}
		}
		for _, r := range s.rivals() {
			s.near("a drifter's speed", r.Velocity.Len(), 3000, 1e-6)
		}
	}
}

func TestAGapPassesOnlyWhatFitsIt(t *testing.T) {
	for _, speed := range []float64{300, 3000} {
		for radius, passes := range map[float64]bool{19.9: true, 20.1: false} {
			s := lasting(t, fmt.Sprintf("cell.max_speed=%v cell.thrust=10000 cell.friction=0", speed),
				circle("player", 1100, 365, radius), circle("rock", 0, 240, 100), circle("rock", 0, 480, 100))
			crossed := false
			for range 90 {
				s.hold(components.Right, 1)
				crossed = crossed || s.player().Position.X < 640
			}
			if crossed != passes {
				t.Errorf("at %v px/s a cell of %v is at %v", speed, radius, s.player().Position.Vec)
			}
		}
	}
}

func TestACellSlidesRoundARockThatItHitsDeadOn(t *testing.T) {
	s := lasting(t, "", playerAt(300, 360), circle("rock", 500, 360, 80), moving(cell(300, 100, 10), 100), circle("rock", 400, 100, 30))
	s.hold(components.Right, sim.Ticks(2.2))
	if s.player().Position.X < 600 || s.rivals()[0].Velocity.Len() < 99 {
		t.Errorf("the player is at %v, and the drifter moves at %v", s.player().Position.Vec, s.rivals()[0].Velocity.Vec)
	}
}

func TestACellThatGrowsInACorridorCanStillLeaveIt(t *testing.T) {
	things := append(wall(num.V(200, 315), num.V(1000, 315), 25), wall(num.V(200, 405), num.V(1000, 405), 25)...)
	for x := 300.0; x < 950; x += 23 {
		things = append(things, cell(x, 360, 8))
	}
	s := lasting(t, "", append(things, playerAt(220, 360))...)
	s.until(components.Right, func() bool {
		if s.deepest() > 1e-3 || s.Tick > sim.Ticks(6) {
			t.Fatalf("at %v the player's radius is %v, and it is %v px into a rock", s.player().Position.Vec, s.player().R, s.deepest())
		}
		return s.player().Position.X > 1100
	})
	s.near("the radius", s.player().R, 19.5, 0.5)
}

func TestACellThatIsPlacedInARockStartsBesideIt(t *testing.T) {
	s := lasting(t, "", append(wall(num.V(0, 300), num.V(0, 500), 60), playerAt(0, 400), cell(1270, 300, 5), cell(0, 500, 5))...)
	s.near("the overlap", s.deepest(), 0, 1e-3)
}

func TestACurrentPushesAcrossTheSeam(t *testing.T) {
	river := level.Thing{Kind: "current", X: 1200, Y: 700, Width: 1280, Height: 120, AX: 400}
	s := lasting(t, "", river, playerAt(100, 50), cell(900, 710, 20), cell(600, 101, 20))
	s.hold(0, sim.Ticks(4))
	s.near("the player's speed", s.player().Velocity.X, 400/4.8, 1)
	s.near("the speed of a rival", s.rivals()[0].Velocity.X, 400/2.5, 8)
	s.near("the speed of one on the bank", s.rivals()[1].Velocity.X, 0, 0)
}

func TestAThornBurstsOnlyWhatIsLarger(t *testing.T) {
	for _, speed := range []float64{200, 3000} {
		s := lasting(t, "cell.max_speed=3000", playerAt(640, 600), circle("thorn", 0, 100, 6), moving(cell(1200, 100, 12), speed),
			circle("thorn", 0, 400, 20), moving(cell(1200, 400, 20), speed))
		s.hold(0, 30)
		area := 0.0
		for _, r := range s.rivals()[2:] {
			area += r.R * r.R
		}
		if kept := s.rivals()[0].R; kept != 6 || s.rivals()[1].R != 20 || len(s.rivals()) != 8 || area+kept*kept > 144 || !s.saw(events.Burst) {
			t.Errorf("at %v px/s there are %d cells, the first of %v", speed, len(s.rivals()), kept)
		}
	}
}

func TestAHunterCanBeLuredOnToAThorn(t *testing.T) {
	giant := cell(450, 360, 70)
	giant.Behaviour = level.Hunt
	s := withGoal(t, level.Level{Goal: level.EatMarked}, "", playerAt(680, 360), circle("thorn", 640, 360, 16), marked(giant))
	s.until(0, func() bool { return s.saw(events.Burst) })
	s.wantFate(components.Alive)
	for i, r := range s.rivals() {
		if r.Marked != (i == 0) || (r.R < s.player().R) != (i > 0) {
			t.Errorf("piece %d has a radius of %v, and marked = %v", i, r.R, r.Marked)
		}
	}
}

func TestBurstsStopAtTheLimitsOfADish(t *testing.T) {
	s := lasting(t, "dish.width=60000 dish.height=60000 thorn.pieces=16", playerAt(50000, 50000), circle("thorn", 100, 100, 20), cell(100, 100, 60),
		circle("thorn", 900, 100, 0.5), cell(900, 100, 0.6))
	for i := range level.MaxThings - 8 {
		archetypes.SpawnRival(s.World, cell(2000+float64(i%400)*100, 2000+float64(i/400)*100, 5))
	}
	s.hold(components.Dash, 1)
	s.near("the cells", float64(len(archetypes.Cells.In(s.World))), level.MaxThings, 0)
	s.near("the least radius", s.rivals()[1].R, 0.5, 0)
}

// cup is a dead end that opens to the left, with its bottom at x.
func cup(x float64) []level.Thing {
	rocks := wall(num.V(x, 260), num.V(x, 460), 16)
	rocks = append(rocks, wall(num.V(x-110, 260), num.V(x, 260), 16)...)
	return append(rocks, wall(num.V(x-110, 460), num.V(x, 460), 16)...)
}

func TestChasersFindTheirWayOutOfADeadEnd(t *testing.T) {
	hunter := cell(1220, 360, 25)
	hunter.Behaviour = level.Hunt
	for name, s := range map[string]*small{
		"a hunter":        lasting(t, "", append(cup(1280), playerAt(60, 360), hunter)...),
		"an enraged cell": start(t, games.Survival, "survival.arrivals=0 survival.famine=0 rage.radius=400 rage.cap=120", append(cup(1280), playerAt(60, 360), cell(1220, 360, 25))...),
	} {
		s.hold(0, sim.Ticks(15))
		if s.Run.Fates[0] != components.Eaten {
			t.Errorf("%s is still at %v", name, s.rivals()[0].Position.Vec)
		}
	}
	s := start(t, games.Cellular, "", append(cup(640), playerAt(100, 50), cell(580, 360, 25), cell(720, 360, 40))...)
	s.hold(0, sim.Ticks(20))
	if s.Run.Outcome != components.Won {
		t.Errorf("a closing cell is still at %v", s.rivals()[0].Position.Vec)
	}
}

func TestAFleeingCellRunsAlongAWall(t *testing.T) {
	fleer := cell(600, 360, 6)
	fleer.Behaviour = level.Flee
	s := lasting(t, "hunt.wake=0", append(wall(num.V(640, 160), num.V(640, 560), 30), playerAt(540, 360), fleer)...)
	s.hold(0, sim.Ticks(3))
	if gap := s.rivals()[0].Position.Sub(s.player().Position.Vec).Len(); gap < 160 {
		t.Errorf("it is only %v px away", gap)
	}
}
