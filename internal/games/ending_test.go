package games_test

import (
	"slices"
	"testing"

	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

// stillDish is full of harmless cells that are too far from the player to be enraged.
func stillDish() *level.Level {
	l := &level.Level{Things: []level.Thing{{Kind: "player", X: 640, Y: 360}}}
	for i := range 40 {
		l.Things = append(l.Things, level.Thing{Kind: "cell", X: float64(20 + 31*i), Y: 20, Radius: 5})
	}
	return l
}

func emptyArena() *level.Level {
	return &level.Level{Things: []level.Thing{{Kind: "player", X: 300, Y: 360}, {Kind: "player", X: 980, Y: 360}}}
}

func TestDoingNothingInAStillDishIsWorseThanPlayingBadly(t *testing.T) {
	calm := preset(t, "default", "survival.arrivals=0") // or one might eat the idle player first
	spec := games.Spec{Game: games.Survival, Tuning: calm, Level: stillDish()}
	idle := play(t, spec, "idle", 600)
	if idle.Run.Fates[0] != components.Starved || idle.Tick < sim.Ticks(24.9) || idle.Tick > sim.Ticks(25.1) {
		t.Errorf("with no input the run ended at tick %d by %q; 20 s without food and 15 px at 3 px/s make 25 s", idle.Tick, idle.Run.Fates[0])
	}
	if notice := games.Survival.Notice(play(t, spec, "idle", 21)); notice != "Eat, or waste away" {
		t.Errorf("a starving player is told %q", notice)
	}
	var lasted []int
	for spec.Seed = range 21 {
		lasted = append(lasted, play(t, spec, "novice", 600).Tick)
	}
	slices.Sort(lasted)
	if median := lasted[10]; median <= idle.Tick {
		t.Errorf("the novice lasts only %d ticks", median)
	}
}

func TestSurvivalEndsWhateverKeepsThreatsAway(t *testing.T) {
	for _, set := range [][]string{
		{"dish.small_share=1", "rage.radius=2000", "survival.arrivals=20"},
		{"survival.arrivals=0", "dish.speed=0"},
		{"rage.radius=0", "dish.speed=0"},
		{"dish.width=60000", "dish.height=60000"},
		{"cell.radius=80", "dish.clearance=600"},
	} {
		for _, bot := range []string{"idle", "expert"} {
			spec := games.Spec{Game: games.Survival, Seed: 1, Tuning: preset(t, "default", set...)}
			if !play(t, spec, bot, 600).Over() {
				t.Errorf("under %v the %s bot is still alive", set, bot)
			}
		}
	}
}

func TestEqualDuellistsFinishTheirMatchAndNeitherSeatIsFavoured(t *testing.T) {
	spec := games.Spec{Game: games.Duel, Tuning: tuning.Default(), Level: emptyArena()}
	won := 0
	for spec.Seed = range 200 {
		w := play(t, spec, "idle", 600)
		if !w.Over() || w.Run.Level < 4 || w.Run.Level > 6 {
			t.Fatalf("seed %d is at round %d; one draw and three to five tosses make a match", spec.Seed, w.Run.Level)
		}
		if w.Run.Outcome == components.Won {
			won++
		}
	}
	if won < 79 || won > 121 { // three standard deviations
		t.Errorf("the first seat won %d of 200", won)
	}
}

func TestClassicTurnsOffEveryLaterMechanic(t *testing.T) {
	for _, f := range tuning.Diff(preset(t, "classic", tuning.Off()...), preset(t, "classic")) {
		if !slices.Contains(tuning.ObstacleSections(), f.Section) { // hazards.per_platform turns all of those off
			t.Errorf("classic leaves %s on", f.Key)
		}
	}
}
