package systems_test

import (
	"math"
	"slices"
	"testing"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/components/events"
	"tunecade/internal/games"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

func TestANewDishHasNoOverlapsAndKeepsThreatsAway(t *testing.T) {
	for _, g := range []*games.Game{games.Cellular, games.Duel} {
		for count, fits := range map[string]bool{"70": true, "3000": false} {
			s := start(t, g, "dish.count="+count)
			if placed := len(s.rivals()); (s.dish().Shortfall == 0) != fits || float64(placed+s.dish().Shortfall) != s.Tuning.Dish.Count.At(1) {
				t.Errorf("%s of %s: placed %d, short of %d", g.ID, count, placed, s.dish().Shortfall)
			}
			cells := archetypes.Cells.In(s.World)
			for i, a := range cells {
				for _, b := range cells[i+1:] {
					gap := s.dish().Torus.Between(a.Position.Vec, b.Position.Vec).Len() - a.R - b.R
					if gap < -1e-9 || i < g.Players && b.R > a.R && gap < 120-1e-9 {
						t.Fatalf("%s: cells %d and %d are %v px apart", g.ID, a.ID, b.ID, gap)
					}
				}
			}
		}
	}
}

func TestADuelsDishIsSymmetric(t *testing.T) {
	cells := archetypes.Cells.In(start(t, games.Duel, "").World)
	for pair := range slices.Chunk(cells, 2) {
		a, b := pair[0], pair[1]
		if a.R != b.R || !a.Position.Add(b.Position.Vec).Sub(num.V(1280, 720)).Within(1e-9) || a.Velocity.Add(b.Velocity.Vec).Len() != 0 {
			t.Errorf("cells %d and %d are no twins", a.ID, b.ID)
		}
	}
}

func TestAClearedLevelLeadsToABusierOne(t *testing.T) {
	s := start(t, games.Cellular, "dish.count=[[1,36],[2,38]]")
	s.player().R = 2000
	s.until(0, func() bool { return s.saw(events.Began) })
	if !s.saw(events.Cleared) || s.Run.Level != 2 || len(s.rivals()) != 38 || s.player().R != 15 || s.Run.Score == 0 {
		t.Errorf("level %d with %d cells, radius %v, score %v", s.Run.Level, len(s.rivals()), s.player().R, s.Run.Score)
	}
}

func TestAStandoffEndsTheLevel(t *testing.T) {
	for name, c := range map[string]struct {
		other    float64 // the radius of the second cell; the first's is 30
		from, by float64 // s
	}{"nothing to eat": {20, 3, 15}, "food left uneaten": {5, 60, 75}, "equal rivals": {30, 60, 75}} {
		s := start(t, games.Cellular, "", playerAt(640, 400), cell(100, 50, 30), cell(500, 50, c.other))
		if s.until(0, s.Over); s.Run.Outcome != components.Won || s.Tick < sim.Ticks(c.from) || s.Tick > sim.Ticks(c.by) {
			t.Errorf("%s: %v after %v s", name, s.Run.Outcome, sim.Seconds(s.Tick))
		}
	}
}

func TestArrivalsAreAnnouncedAndNeverHatchOnThePlayer(t *testing.T) {
	s := start(t, games.Survival, "dish.count=36 survival.arrivals=20 rage.radius=0 dish.speed=0 dish.small_share=1", playerAt(640, 360))
	announced, seen, hatched := map[num.Vec]int{}, map[sim.ID]bool{}, 0
	for range sim.Ticks(20) {
		s.hold(components.Right|components.Down, 1)
		for _, e := range s.Events {
			if e.Kind == events.Announced {
				announced[e.At] = s.Tick
			}
		}
		for _, r := range s.rivals() {
			if seen[r.ID] {
				continue
			}
			seen[r.ID], hatched = true, hatched+1
			s.near("the warning", float64(s.Tick-announced[r.Position.Vec]), 72, 1)
			if gap := s.dish().Torus.Between(r.Position.Vec, s.player().Position.Vec).Len() - r.R - s.player().R; gap < 60 {
				t.Errorf("a cell hatched %v px from the player", gap)
			}
		}
		if total := len(s.rivals()) + len(archetypes.Arrivals.In(s.World)); total > 36 {
			t.Fatalf("%d cells", total)
		}
	}
	if hatched < 36 {
		t.Errorf("only %d hatched", hatched)
	}
}

func TestRounds(t *testing.T) {
	first, second := playerAt(300, 360), playerAt(900, 360)
	s := start(t, games.Duel, "", first, second, cell(300, 360, 40))
	if s.until(0, s.Over); s.dish().Wins != [2]int{0, 3} || s.Run.Outcome != components.Died {
		t.Errorf("%v with %v", s.Run.Outcome, s.dish().Wins)
	}

	for values, tossed := range map[string]int{"duel.toss_from=0": 0, "duel.toss_from=1": 2, "duel.toss_from=2": 1} {
		s = start(t, games.Duel, values, first, second, cell(300, 360, 40), cell(900, 360, 40))
		s.until(0, func() bool { return s.Run.Level == 3 })
		if wins := s.dish().Wins; wins[0]+wins[1] != tossed {
			t.Errorf("under %s two draws scored %v", values, wins)
		}
	}
}

func TestNeitherSeatAlwaysWinsATieForFood(t *testing.T) {
	s := start(t, games.Duel, "duel.wins=9 duel.famine_after=5", playerAt(620, 360), playerAt(660, 360), cell(640, 360, 10))
	if s.until(0, func() bool { return s.Run.Level == 9 }); min(s.dish().Wins[0], s.dish().Wins[1]) == 0 {
		t.Errorf("eight rounds went %v", s.dish().Wins)
	}
}

func TestFamineTakesTheSmallerPlayer(t *testing.T) {
	small := playerAt(900, 360)
	small.Radius = 12
	s := start(t, games.Duel, "duel.wins=1 duel.famine_after=30 duel.famine=1.5", playerAt(300, 360), small)
	s.until(0, s.Over)
	if s.near("the round's length", sim.Seconds(s.Tick), 30+12/1.5, 0.05); s.Run.Outcome != components.Won || s.Run.Fates[1] != components.Starved {
		t.Errorf("%v: %v", s.Run.Outcome, s.Run.Fates)
	}
}

func TestTheCameraFollowsOnlyWhereTheDishIsLargerThanTheView(t *testing.T) {
	s := inDish(t, games.Cellular, "dish.width=5000")
	s.hold(components.Left|components.Up, 200)
	s.hold(0, 200)
	s.near("the distance to the player", math.Abs(s.Camera.Centre.X-s.player().Position.X), 0, 0.1)
	s.near("y", s.Camera.Centre.Y, 360, 0)
}
