package level

import (
	"cmp"
	"fmt"
	"slices"
)

// Goal is what wins a dish.
type Goal uint8

// The goals, in the order of their words in a file.
const (
	BeLast Goal = iota
	Grow
	EatMarked
	Survive
	ReachExit
)

func (g Goal) String() string { return levelFields.Find("goal").Choices[g] }

// ExitKind is the kind of thing that [ReachExit] needs.
const ExitKind = "exit"

// GoalKeys are the keys of a dish that only a game with goals can use.
var GoalKeys = []string{"goal", "goal_radius", "goal_seconds", "time_limit", "meals"}

// SetGoal changes the goal, gives it a value if it needs one, and drops the values of the other goals.
func (l *Level) SetGoal(goal Goal) {
	const freshRadius, freshSeconds = 40, 30
	radius, seconds := cmp.Or(l.GoalRadius, freshRadius), cmp.Or(l.GoalSeconds, freshSeconds)
	l.Goal, l.GoalRadius, l.GoalSeconds = goal, 0, 0
	if goal == Grow {
		l.GoalRadius = radius
	}
	if goal == Survive {
		l.GoalSeconds = seconds
	}
}

// GoalLacks says why a level's goal cannot be played for, and which key is at fault, or returns "".
func (c Catalogue) GoalLacks(l *Level) (key, lack string) {
	for _, key := range GoalKeys {
		if !c.Of(l.Game).Goals && !levelFields.Find(key).Omitted(l) {
			return key, fmt.Sprintf("%s has no place in a level for %s, which has a goal of its own", key, l.Game)
		}
	}
	switch {
	case l.Goal == Grow && l.GoalRadius == 0:
		return "goal", `goal = "grow" needs the size to reach, as in goal_radius = 40`
	case l.Goal == Survive && l.GoalSeconds == 0:
		return "goal", `goal = "survive" needs the time to last, as in goal_seconds = 30`
	case l.Goal == EatMarked && !slices.ContainsFunc(l.Things, func(t Thing) bool { return t.Marked }):
		return "goal", `goal = "eat" needs at least one [[cell]] with marked = true`
	case l.Goal == ReachExit && !slices.ContainsFunc(l.Things, func(t Thing) bool { return t.Kind == ExitKind }):
		return "goal", `goal = "exit" needs an [[exit]] to reach`
	case l.Goal != Grow && l.GoalRadius != 0:
		return "goal_radius", fmt.Sprintf(`goal_radius goes with goal = "grow", and this dish's goal is %q`, l.Goal)
	case l.Goal != Survive && l.GoalSeconds != 0:
		return "goal_seconds", fmt.Sprintf(`goal_seconds goes with goal = "survive", and this dish's goal is %q`, l.Goal)
	case l.TimeLimit != 0 && l.TimeLimit < l.GoalSeconds:
		return "time_limit", fmt.Sprintf("time_limit ends the dish after %v s, before its goal_seconds of %v", l.TimeLimit, l.GoalSeconds)
	}
	return "", ""
}
