package playtest

import (
	"math"
	"slices"
	"testing"

	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/replay"
	"tunecade/tuning"
)

func courseSpec(finish float64, things ...level.Thing) games.Spec {
	l := &level.Level{Game: games.InfinityRun.ID, Finish: finish, Things: things}
	return games.Spec{Game: games.InfinityRun, Seed: 1, Tuning: tuning.Default(), Level: l}
}

func deathsAt(x float64, n int) []Row {
	return slices.Repeat([]Row{{Result: replay.Result{Outcome: "died"}, Place: Place{x, 560}, Fate: components.Fell}}, n)
}

func TestALateHazardIsRatedForThoseWhoGetThere(t *testing.T) {
	spec := courseSpec(5000, level.Thing{Kind: "platform", Width: 6000, Height: 140})
	wins := slices.Repeat([]Row{row("won", 10, 0)}, 2)
	heat := HeatOf(spec, Played{"novice", slices.Concat(deathsAt(1000, 60), deathsAt(4000, 38), wins)}, Played{"expert", slices.Repeat(wins, 50)})
	if len(heat.Spots) != 2 || heat.Spots[0].X != 4000 || heat.Spots[0].Risk != ShareOf(38, 40) || heat.Spots[1].Risk != ShareOf(60, 100) {
		t.Errorf("the spots are %+v", heat.Spots)
	}
	risky := slices.DeleteFunc(heat.Strips[0].Stretches, func(s Stretch) bool { return s.Count == 0 })
	if want := []Stretch{{980, 1120, ShareOf(60, 100)}, {3920, 4060, ShareOf(38, 40)}}; !slices.Equal(risky, want) {
		t.Errorf("the risky stretches are %+v", risky)
	}
}

func TestTheRisksAlongACourseMultiplyOutToItsFinishRate(t *testing.T) {
	random := num.NewRandom(1, 1)
	spec := courseSpec(level.Farthest, level.Thing{Kind: "platform", X: -500.5, Width: 6000, Height: 140})
	rows := slices.Repeat([]Row{row("won", 10, 0)}, 1000)
	for range 9000 {
		rows = append(rows, deathsAt(math.Round(random.Between(-500, level.Farthest+20)), 1)...)
	}
	heat, through := HeatOf(spec, Played{"novice", rows}), 1.0
	for _, s := range heat.Strips[0].Stretches {
		through *= 1 - s.Rate
	}
	if math.Abs(through-0.1) > 1e-9 {
		t.Errorf("the strip lets %v through, not 0.1", through)
	}
	if len(heat.Strips[0].Stretches) > mostStretches || len(heat.Spots) != mostSpots || len(heat.Patches) != mostPatches {
		t.Errorf("%d stretches, %d spots and %d patches", len(heat.Strips[0].Stretches), len(heat.Spots), len(heat.Patches))
	}
}

func TestAFallIsMarkedInItsGap(t *testing.T) {
	for _, side := range []level.Side{level.Floor, level.Ceiling} {
		spec := courseSpec(3000, level.Thing{Kind: "platform", Width: 700, Height: 140, Side: side}, level.Thing{Kind: "platform", X: 1200, Width: 2000, Height: 140, Side: side})
		rows, err := Batch{Spec: spec, Bot: "idle", Runs: 1, MaxSeconds: 60}.Run(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		r := rows[0]
		if elevation := side.Y(r.Y); r.Fate != components.Fell || r.X < 700 || r.X > 1200 || elevation < 0 || elevation > 140 {
			t.Errorf("on the %v the run ended as %+v", side, r)
		}
	}
}

func TestOnlyARunThatEndsInADeathHasOne(t *testing.T) {
	for _, game := range games.Catalogue {
		b := Batch{Spec: games.Spec{Game: game, Seed: 1, Tuning: tuning.Default()}, Bot: "novice", Runs: 12, MaxSeconds: 40}
		rows, err := b.Run(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		cutOff := Summarise(b, rows).Censored
		if deaths := Deaths(Played{b.Bot, rows}); len(deaths) != b.Runs-cutOff || len(deaths) == 0 {
			t.Errorf("%s: %d deaths in %d runs, of which %d were cut off", game.ID, len(deaths), b.Runs, cutOff)
		}
	}
}

func TestASpotDoesNotPutEveryDeathDownToOneCause(t *testing.T) {
	wall, fall := Death{By: "novice", Fate: components.HitWall, Cause: "wall"}, Death{By: "novice", Fate: components.Fell, Cause: "fell"}
	got := spotOf([]Death{wall, fall, wall}, [][]float64{{0, 0, 0, math.Inf(1)}}).String()
	if want := "3 of 4 novice runs died here: ran into a wall (2), fell into the void (1)"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
