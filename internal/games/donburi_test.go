package games_test

import (
	"fmt"
	"maps"
	"testing"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

// A run is one donburi world, on which any donburi query works.
func Example_donburiQuery() {
	w := games.Spec{Game: games.Duel, Seed: 1, Tuning: tuning.Default()}.NewWorld()
	players := donburi.NewQuery(filter.Contains(components.CellTag, components.PlayerType))
	start := w.Snapshot()

	for entry := range players.Iter(w.ECS) {
		if components.PlayerType.Get(entry).Seat == 1 {
			w.Remove(sim.IDOf(entry))
		}
	}
	w.Sweep()
	fmt.Println(players.Count(w.ECS), "player")

	w.Restore(start)
	for entry := range players.Iter(w.ECS) {
		fmt.Println("seat", components.PlayerType.Get(entry).Seat, "at x =", components.PositionType.Get(entry).X)
	}
	// Unordered output:
	// 1 player
	// seat 0 at x = 320
	// seat 1 at x = 960
}

func TestDonburiQueriesWorkOnWorldsInParallel(t *testing.T) {
	for _, g := range games.Catalogue {
		for seed := range uint64(2) {
			t.Run(fmt.Sprint(g.ID, seed), func(t *testing.T) {
				t.Parallel()
				spec := games.Spec{Game: g, Seed: seed, Tuning: tuning.Default()}
				query := donburi.NewQuery(filter.Contains(components.PositionType))
				positions := func(w *sim.World) map[sim.ID]num.Vec {
					found, described := map[sim.ID]num.Vec{}, map[sim.ID]num.Vec{}
					for entry := range query.Iter(w.ECS) {
						found[sim.IDOf(entry)] = components.PositionType.Get(entry).Vec
					}
					for _, d := range archetypes.Describe(w) {
						described[d.ID] = num.V(d.X, d.Y)
					}
					if len(found) == 0 || !maps.Equal(found, described) {
						t.Errorf("at tick %d donburi finds %v, and the cache %v", w.Tick, found, described)
					}
					return found
				}
				early, late := play(t, spec, "expert", 1), play(t, spec, "expert", 15)
				want := positions(early)
				positions(late)
				late.Restore(early.Snapshot())
				if !maps.Equal(positions(late), want) || !maps.Equal(positions(late.Clone()), want) {
					t.Error("donburi finds other entities after a restore")
				}
			})
		}
	}
}

func TestACrowdedDishIsOneDonburiWorld(t *testing.T) {
	w := games.Spec{Game: games.Cellular, Seed: 1, Tuning: preset(t, "swarm")}.NewWorld()
	got, want := donburi.NewQuery(filter.Contains(components.CellTag)).Count(w.ECS), len(archetypes.Cells.In(w))
	if got != want || got < 9000 {
		t.Errorf("donburi finds %d of %d cells", got, want)
	}
}
