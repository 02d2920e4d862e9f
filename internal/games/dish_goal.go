package games

import (
	"fmt"
	"math"

	"tunecade/archetypes"
	"tunecade/internal/level"
	"tunecade/internal/sim"
	"tunecade/internal/things"
	"tunecade/systems/cellular"
)

func dishGoal(w *sim.World) Goal {
	goal, dish, l := Goal{Progress: cellular.Progress(w)}, archetypes.Dishes.In(w)[0], w.Level
	if l != nil && l.TimeLimit > 0 {
		goal.TimeLeft, goal.Timed = cellular.TimeLeft(w), true
	}
	switch {
	case l == nil || l.Goal == level.BeLast:
		goal.Words = "Eat or outlast all but one"
		goal.Count = fmt.Sprintf("%d to go", max(0, cellular.RivalsLeft(w)-1))
	case l.Goal == level.Grow:
		goal.Words = fmt.Sprintf("Grow to size %v", l.GoalRadius)
		if p, alive := archetypes.PlayerCells.First(w); alive {
			goal.Count = fmt.Sprintf("%.0f of %v", math.Floor(p.R), l.GoalRadius)
		}
	case l.Goal == level.EatMarked:
		goal.Words = "Eat the marked cells"
		if dish.From == 1 {
			goal.Words = "Eat the marked cell"
		}
		goal.Count = fmt.Sprintf("%d of %d", dish.MarksEaten, dish.MarksEaten+dish.Marks)
	case l.Goal == level.Survive:
		goal.Words = fmt.Sprintf("Survive for %v s", l.GoalSeconds)
		goal.Count = fmt.Sprintf("%.0f s to go", math.Ceil(sim.Seconds(sim.Ticks(l.GoalSeconds)-dish.Age)))
	case l.Goal == level.ReachExit:
		goal.Words = "Reach the exit"
		if p, alive := archetypes.PlayerCells.First(w); alive {
			way, done := followWayOut(w, p.Position.Vec)
			if len(way) > 0 && !w.Over() {
				goal.Way, goal.Progress = way, done
			}
			goal.Count = fmt.Sprintf("%.0f%% of the way", math.Floor(100*goal.Progress))
		}
	}
	return goal
}

// dishNotice tells a player who must eat when there is no hope of it. No rival ever shrinks but on a
// thorn, and such a dish has no other end, unless it has a time limit.
func dishNotice(w *sim.World) string {
	mustEat := w.Level != nil && (w.Level.Goal == level.Grow || w.Level.Goal == level.EatMarked)
	if !mustEat || w.Over() || cellular.AnyEdible(w) {
		return crowdingNotice(w)
	}
	if cellular.RivalsLeft(w) > 0 && len(archetypes.Thorns.In(w)) > 0 {
		return ""
	}
	return "Nothing is left that you can eat. Pause to restart"
}

// wellFed is for doing the eating yourself, which takes the time and the risks that a par forbids.
var wellFed = Medal{
	Goal: func(l *level.Level) string {
		switch meals := MealsFor(l); meals {
		case 0:
			return ""
		case 1:
			return "Eat a cell"
		default:
			return fmt.Sprintf("Eat %d cells", meals)
		}
	},
	Feat: func(w *sim.World) bool {
		return w.Level != nil && archetypes.Dishes.In(w)[0].Meals >= MealsFor(w.Level)
	},
}

// mealsReadout counts towards the third medal, which a player could not otherwise aim for.
func mealsReadout(w *sim.World) []Readout {
	if w.Level == nil {
		return nil
	}
	wanted := MealsFor(w.Level)
	if wanted == 0 {
		return nil
	}
	return []Readout{{Label: "Eaten", Value: fmt.Sprintf("%d / %d", archetypes.Dishes.In(w)[0].Meals, wanted)}}
}

// MealsFor returns how many cells a dish's third medal asks the player to eat: its own figure, or else a third of its cells.
func MealsFor(l *level.Level) int {
	if l.Meals > 0 {
		return l.Meals
	}
	cells := 0
	for i := range l.Things {
		if l.Things[i].Kind == things.Cell.Name {
			cells++
		}
	}
	return (cells + 2) / 3
}
