package games_test

import (
	"strings"
	"testing"

	"tunecade/internal/games"
)

func TestAGoalThatCannotBePlayedForIsRefusedOnItsLine(t *testing.T) {
	const player = "\n[[player]]\nx = 1\ny = 1\n"
	for head, want := range map[string]string{
		"cellular\"\ngoal = \"grow\"":                                      `:2: goal = "grow" needs the size`,
		"cellular\"\n\ngoal = \"survive\"":                                 `:3: goal = "survive" needs the time`,
		"cellular\"\ngoal = \"eat\"":                                       `:2: goal = "eat" needs at least one [[cell]] with marked = true`,
		"cellular\"\ngoal = \"exit\"":                                      `:2: goal = "exit" needs an [[exit]]`,
		"cellular\"\ngoal_radius = 40":                                     `:2: goal_radius goes with goal = "grow"`,
		"cellular\"\ngoal = \"survive\"\ngoal_seconds = 9\ntime_limit = 5": `:4: time_limit ends the dish after 5 s`,
		"cellular\"\ngoal = \"grow\"\ngoal_radius = -1":                    `:3: goal_radius must be`,
		"cellular-survival\"\ntime_limit = 5":                              `:2: time_limit has no place in a level for cellular-survival`,
		"cellular-duel\"\ngoal = \"exit\"":                                 `:2: goal has no place in a level for cellular-duel`,
		"infinity-run\"\ngoal = \"exit\"":                                  `:2: goal has no place in a level for infinity-run`,
	} {
		_, err := games.Levels.Read("dish.toml", []byte("game = \""+head+player))
		if err == nil || !strings.Contains(err.Error(), "dish.toml"+want) {
			t.Errorf("%q gave %v", head, err)
		}
	}
}
