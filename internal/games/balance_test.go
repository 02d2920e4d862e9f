package games_test

import (
	"math"
	"slices"
	"testing"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

// A hand is what becomes of a player's dash button.
type hand func(w *sim.World, player sim.Controller) components.Buttons

func asWanted(w *sim.World, player sim.Controller) components.Buttons { return player.Buttons(w, 0) }

// unaware shows the player a game with no dash, so that it does not count on one.
func unaware(w *sim.World, player sim.Controller) components.Buttons {
	speed := w.Tuning.Dash.Speed
	w.Tuning.Dash.Speed = 0
	defer func() { w.Tuning.Dash.Speed = speed }()
	return player.Buttons(w, 0)
}

func mashed(w *sim.World, player sim.Controller) components.Buttons {
	return unaware(w, player) | components.Dash*components.Buttons(w.Tick%2)
}

// sample returns how many runs a figure of balance is taken over.
func sample(usual int) int {
	if *full {
		return 5 * usual
	}
	return usual
}

// merit plays the first level, round or minute of some runs. It returns the share of levels that were cleared, of
// rounds that the first seat took, or of the minute that was survived. A duel's second seat is the average bot's, and a draw counts half.
func merit(t *testing.T, spec games.Spec, bot string, dash hand, runs int) float64 {
	sum := 0.0
	for range runs {
		spec.Seed++
		w, player, rival := spec.NewWorld(), seats(t, spec, bot)[0], seats(t, spec, "average")[spec.Game.Players-1]
		dish, survival := archetypes.Dishes.In(w)[0], spec.Game == games.Survival
		if dish.Shortfall > 0 {
			t.Errorf("seed %d: %d cells do not fit", spec.Seed, dish.Shortfall)
		}
		for !w.Over() && dish.Pause == 0 && (!survival || w.Tick < sim.Ticks(60)) {
			in := sim.Inputs{dash(w, player)}
			if spec.Game == games.Duel {
				in[1] = rival.Buttons(w, 1)
			}
			w.Step(in)
		}
		switch {
		case survival:
			sum += w.Run.Clock / 60
		case w.Run.Fates[0] == components.Alive:
			sum++
		case dish.Draws > 0:
			sum += 0.5
		}
	}
	return sum / float64(runs)
}

func TestTheAverageBotClearsFewerOfEachLevel(t *testing.T) {
	const slack = 0.12
	levels, runs := []float64{1, 4, 7, 10}, 80
	if *full {
		levels, runs = []float64{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, 400
	}
	for _, number := range levels {
		cleared := merit(t, games.Spec{Game: games.Cellular, Tuning: tuning.Default(), Start: number}, "average", asWanted, runs)
		t.Logf("level %v: %.0f%%", number, 100*cleared)
		if want := 0.9 - 0.05*number; math.Abs(cleared-want) > slack {
			t.Errorf("%.0f%% of level %v is cleared, and not about %.0f%%", 100*cleared, number, 100*want)
		}
	}
}

func TestBetterSwimmersDoBetterAndIdleWorst(t *testing.T) {
	for game, runs := range map[*games.Game]int{games.Cellular: 25, games.Survival: 15, games.Duel: 60} {
		var merits []float64
		for _, bot := range game.Bots {
			merits = append(merits, merit(t, games.Spec{Game: game, Tuning: tuning.Default()}, bot.Name, asWanted, sample(runs)))
		}
		t.Logf("%s: %.2f", game.ID, merits)
		if !slices.IsSorted(merits) || merits[0] == merits[1] {
			t.Errorf("%s: the bots, from idle to expert, score %.2f", game.ID, merits)
		}
	}
}

func TestTheDashPaysOnlyIfItIsUsedWell(t *testing.T) {
	for game, runs := range map[*games.Game]int{games.Cellular: 50, games.Survival: 25, games.Duel: 30} {
		own := *tuning.Default()
		spec := games.Spec{Game: game, Tuning: &own}
		if game == games.Cellular {
			spec.Start = 6
		}
		well, without, always := merit(t, spec, "average", asWanted, sample(runs)), merit(t, spec, "average", unaware, sample(runs)), merit(t, spec, "average", mashed, sample(runs))
		t.Logf("%s: %.2f with the dash, %.2f without, %.2f dashing all the time", game.ID, well, without, always)
		// In a duel, which size decides, a good dash does little more than repay its cost.
		if well <= without && game != games.Duel || min(well, without) <= always {
			t.Errorf("%s: %.2f with the dash, %.2f without, %.2f dashing all the time", game.ID, well, without, always)
		}
	}
}

func TestNoArenaFavoursASeat(t *testing.T) {
	var taken [level.Themes][components.Seats]float64 // each arena has a theme of its own
	spec := games.Spec{Game: games.Duel, Tuning: tuning.Default()}
	for range sample(240) {
		spec.Seed++
		w, players := spec.NewWorld(), seats(t, spec, "average")
		dish := archetypes.Dishes.In(w)[0]
		for dish.Pause == 0 {
			w.Step(w.Poll(players...))
		}
		for seat, wins := range dish.Wins {
			taken[dish.Theme][seat] += float64(wins)
		}
	}
	for theme, wins := range taken {
		t.Logf("%v: %v", level.Theme(theme), wins)
		if math.Abs(wins[0]-wins[1]) > 3*math.Sqrt(wins[0]+wins[1]) { // three standard deviations
			t.Errorf("in the arena with the theme %v, the seats take %v rounds", level.Theme(theme), wins)
		}
	}
}

func TestEasyAndHardLieEitherSideOfTheDefault(t *testing.T) {
	for _, spec := range []games.Spec{{Game: games.Cellular, Start: 1}, {Game: games.Cellular, Start: 7}, {Game: games.Survival}} {
		var merits []float64
		for _, name := range []string{"hard", "default", "easy"} {
			spec.Tuning = preset(t, name)
			merits = append(merits, merit(t, spec, "novice", asWanted, sample(30)))
		}
		t.Logf("%s from %v: %.2f", spec.Game.ID, spec.Start, merits)
		if merits[0] >= merits[1] || merits[1] >= merits[2] {
			t.Errorf("%s from %v: hard, default and easy give %.2f", spec.Game.ID, spec.Start, merits)
		}
	}
}
