package cellular

import (
	"math"

	"tunecade/archetypes"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// goalOf returns what wins the dish. In generated play it is the default.
func goalOf(w *sim.World) level.Goal {
	if w.Level == nil {
		return level.BeLast
	}
	return w.Level.Goal
}

// beginGoal notes where the player stands at the start, so that progress can be told.
func beginGoal(w *sim.World) {
	dish := dishOf(w)
	if goalOf(w) == level.EatMarked {
		for _, r := range archetypes.Rivals.In(w) {
			if r.Marked {
				dish.Marks++
			}
		}
	}
	if p, ok := archetypes.PlayerCells.First(w); ok {
		dish.From = toGo(w, p)
	}
}

// toGo returns how far a player is from the goal, in cells, px or ticks. At 0 or less it is reached.
func toGo(w *sim.World, p archetypes.PlayerCell) float64 {
	dish := dishOf(w)
	switch goalOf(w) {
	case level.Grow:
		return w.Level.GoalRadius - p.R
	case level.EatMarked:
		return float64(dish.Marks)
	case level.Survive:
		return float64(sim.Ticks(w.Level.GoalSeconds) - dish.Age)
	case level.ReachExit:
		nearest := math.Inf(1)
		for _, exit := range archetypes.Exits.In(w) {
			way := num.Closest(dish.Torus.Between(p.Position.Vec, exit.Vec), p.Velocity.Scale(-sim.Dt))
			nearest = min(nearest, way.Len()-exit.R-p.R)
		}
		return nearest
	default:
		return float64(RivalsLeft(w) - 1)
	}
}

// Progress returns how much of the goal the player has achieved, from 0 to 1. Size and distance count for nothing once the player is gone.
func Progress(w *sim.World) float64 {
	dish, goal := dishOf(w), goalOf(w)
	p, alive := archetypes.PlayerCells.First(w)
	switch {
	case !alive && (goal == level.Grow || goal == level.ReachExit):
		return 0
	case toGo(w, p) <= 0:
		return 1
	case goal == level.EatMarked:
		return float64(dish.MarksEaten) / float64(dish.MarksEaten+dish.Marks)
	}
	return 1 - toGo(w, p)/max(dish.From, toGo(w, p))
}

// HurryTime is the last seconds of a time limit, which are counted down.
const HurryTime = 10

// TimeLeft returns the seconds until the dish is lost, which are infinite if it has no limit.
func TimeLeft(w *sim.World) float64 {
	if w.Level == nil || w.Level.TimeLimit == 0 {
		return math.Inf(1)
	}
	return sim.Seconds(sim.Ticks(w.Level.TimeLimit) - dishOf(w).Age)
}
