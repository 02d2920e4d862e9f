package games

import (
	"cmp"
	"math"
	"slices"

	"tunecade/archetypes"
	"tunecade/internal/cellular/terrain"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/internal/things"
)

// A wayOut is the route from a dish's start to its exit, for the HUD. Behind a wall or up a torrent, the
// straight line says nothing of where to go, or of how far it is.
type wayOut struct {
	level   *level.Level // that it was planned for
	points  []num.Vec    // from the start on; none if the straight line is good enough
	reached int          // the point that the player last had nearest in sight
}

var waysOut = sim.NewScratch[wayOut]()

// followWayOut returns what is left of the way out, and the share of it that is done. It returns no
// points where the straight line will do. Planning is slow, so it is done once.
func followWayOut(w *sim.World, at num.Vec) (left []num.Vec, done float64) {
	const sight, stride = 900.0, 3 // px; points
	way, ground, torus := waysOut.In(w), terrain.Of(w), archetypes.Dishes.In(w)[0].Torus
	if way.level != w.Level {
		*way = wayOut{level: w.Level, points: planWayOut(w, ground, torus)}
	}
	if len(way.points) == 0 {
		return nil, 0
	}
	nearest := sight
	for i := 0; i < len(way.points); i += stride {
		move := torus.Between(at, way.points[i])
		if move.Within(nearest) && ground.Open(terrain.Body{At: at}, move) {
			way.reached, nearest = i, move.Len()
		}
	}
	return way.points[way.reached:], float64(way.reached) / float64(len(way.points))
}

func planWayOut(w *sim.World, ground *terrain.Map, torus num.Torus) (shortest []num.Vec) {
	const (
		mostExits = 4    // with more, one is always near
		spacing   = 16   // px between the points of a route, at least
		winding   = 1.25 // times the straight line, from which a route is worth following
		hopeless  = 1000 // times its length that a move against a torrent is worth
	)
	exits := archetypes.Exits.In(w)
	first := slices.IndexFunc(w.Level.Things, func(t level.Thing) bool { return t.Kind == things.Player.Name })
	if ground == nil || len(exits) > mostExits || first < 0 {
		return nil
	}
	lore := terrain.Lore{Learnt: true}
	if ground.HasCurrents() {
		lore.Toil = func(at, move num.Vec) float64 {
			headway := 1 + ground.Push(at).Dot(move.WithLen(1))/max(1, w.Tuning.Cell.Thrust)
			return 1 / num.Clamp(headway, 1.0/hopeless, 1)
		}
	}
	player, straight := w.Level.Things[first], math.Inf(1)
	start := torus.Wrap(num.V(player.X, player.Y))
	radius := cmp.Or(player.Radius, w.Tuning.Cell.Radius)
	for _, exit := range exits {
		straight = min(straight, torus.Between(start, exit.Vec).Len())
		route := ground.Route(nil, terrain.Body{At: start, Radius: radius}, exit.Vec, exit.R, math.Inf(1), lore)
		if len(route) == 0 { // a player can shrink for a gap
			route = ground.Route(nil, terrain.Body{At: start, Radius: 1}, exit.Vec, exit.R, math.Inf(1), lore)
		}
		whole := len(route) > 0 && torus.Between(route[0], exit.Vec).Within(exit.R+3*spacing) // in a vast dish it stops short
		if whole && (shortest == nil || len(route) < len(shortest)) {
			shortest = route
		}
	}
	if float64(spacing*len(shortest)) < winding*straight {
		return nil
	}
	slices.Reverse(shortest)
	return shortest
}
