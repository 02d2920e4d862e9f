package bots_test

import (
	"math"
	"slices"
	"testing"

	"tunecade/internal/files/store"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/playtest"
	"tunecade/internal/profile"
	"tunecade/internal/runner/pathfinder"
	"tunecade/internal/sim"
	"tunecade/systems/runner"
	"tunecade/tuning"
)

func platform(x, width, height float64) level.Thing {
	return level.Thing{Kind: "platform", X: x, Width: width, Height: height}
}

func course(finish float64, things ...level.Thing) games.Spec {
	l := &level.Level{Game: games.InfinityRun.ID, Finish: finish, Things: things}
	return games.Spec{Game: games.InfinityRun, Seed: 1, Tuning: tuning.Default(), Level: l}
}

// courses ask for each move, and for a second press that depends on how the first was timed.
var courses = map[string]games.Spec{
	"a beam at an edge": course(2400, platform(0, 1400, 140), level.Thing{Kind: "beam", X: 1310, Elevation: 140}, platform(1640, 900, 140)),
	"a sprint":          course(1300, platform(0, 700, 140), platform(1030, 500, 140)),
	"a stomp or a hop":  course(890, platform(0, 440, 140), level.Thing{Kind: "walker", X: 270, Elevation: 140}, platform(740, 400, 70)),
	"a flip after a walker": course(950, platform(0, 640, 140), level.Thing{Kind: "flyer", X: 610, Elevation: 140},
		level.Thing{Kind: "walker", X: 450, Elevation: 140}, level.Thing{Kind: "platform", X: 800, Width: 400, Height: 70, Side: level.Ceiling}),
}

func play(t *testing.T, b playtest.Batch) []playtest.Row {
	t.Helper()
	b.MaxSeconds = 60
	rows, err := b.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

func finishRate(t *testing.T, spec games.Spec, bot string, runs int) float64 {
	t.Helper()
	rows := play(t, playtest.Batch{Spec: spec, Bot: bot, Runs: runs})
	return float64(len(slices.DeleteFunc(rows, func(r playtest.Row) bool { return !r.Won() }))) / float64(runs)
}

// predicted is the chance that normal errors put every press inside the window that the check measured for it.
func predicted(t *testing.T, spec games.Spec, traits profile.Profile) float64 {
	t.Helper()
	way, err := pathfinder.Find(t.Context(), spec.NewWorld(), pathfinder.Options{})
	if err != nil || !way.Through {
		t.Fatalf("no way through: %v", err)
	}
	chance := 1.0
	for _, p := range way.Presses {
		chance *= math.Erf(sim.Seconds(p.Ticks) / 2 / traits.TimingError / math.Sqrt2)
	}
	return chance
}

func TestFinishRatesAgreeWithTheWindows(t *testing.T) {
	for name, spec := range courses {
		for bot, traits := range map[string]profile.Profile{"novice": profile.Novice, "average": profile.Average, "expert": profile.Expert} {
			const runs, tolerance = 400, 0.07 // nearly three standard errors at the worst
			if got, want := finishRate(t, spec, bot, runs), predicted(t, spec, traits); math.Abs(got-want) > tolerance {
				t.Errorf("%s: %s finishes %.2f, and the windows predict %.2f", name, bot, got, want)
			}
		}
	}
}

func TestTheExpertFinishesEveryBuiltInCourse(t *testing.T) {
	for _, name := range []string{"first-steps", "heads-down", "upside-down", "thin-ice", "rush-hour", "long-shot"} {
		l, err := store.At(t.TempDir()).Level(name)
		if err != nil {
			t.Fatal(err)
		}
		if rate := finishRate(t, course(l.Finish, l.Things...), "expert", 40); rate < 0.9 {
			t.Errorf("%s: %.2f", name, rate)
		}
	}
}

func TestBotsFinishCoursesThatNeedEachKindOfThing(t *testing.T) {
	tuned, _ := tuning.Default().With("pace.minimum=900")
	fast := tuning.Pick(tuned, func(f tuning.Field) bool { return f.Key == "pace.minimum" })
	on := func(kind string, x float64) level.Thing { return level.Thing{Kind: kind, X: x, Elevation: 140} }
	near, far := platform(0, 1000, 140), platform(1500, 900, 140)
	shield := slices.Repeat([]level.Thing{on("spark", 50)}, tuning.Default().Spark.Shield)
	for name, things := range map[string][]level.Thing{
		"a slab":            {near, far, {Kind: "platform", X: 900, Width: 450, Height: 280, Thickness: 35}},
		"a spring":          {near, far, {Kind: "spring", X: 1180, Elevation: 140, Width: 140}},
		"a portal":          {near, far, {Kind: "portal", X: 1000, Height: 720, Side: level.Ceiling}, {Kind: "platform", X: 1000, Width: 550, Height: 70, Side: level.Ceiling}},
		"a fast zone":       {near, far, {Kind: "zone", X: 500, Width: 1100, Tuning: fast}},
		"slide after slide": {platform(0, 2400, 140), on("beam", 300), on("beam", 700), on("beam", 1100), on("flyer", 1700)},
		"a shield":          append(shield, platform(0, 2400, 140), on("beam", 600), level.Thing{Kind: "spikes", X: 120, Elevation: 140, Width: 70, Height: 560}),
	} {
		spec := course(1900, things...)
		if expert, perfect := finishRate(t, spec, "expert", 20), finishRate(t, spec, "perfect", 1); expert < 0.9 || perfect < 1 {
			t.Errorf("%s: the expert finishes %.2f, and the perfect bot %.2f", name, expert, perfect)
		}
	}
}

// What one run works out is remembered for the others, and must not make a difference to them.
func TestARunIsTheSameWhateverWasPlayedBefore(t *testing.T) {
	spec := courses["a flip after a walker"]
	together := play(t, playtest.Batch{Spec: spec, Bot: "novice", Runs: 60, Workers: playtest.Workers{Jobs: 4}})
	fresh := course(spec.Level.Finish, spec.Level.Things...)
	for _, want := range slices.Backward(together) {
		fresh.Seed = want.Seed
		if got := play(t, playtest.Batch{Spec: fresh, Bot: "novice", Runs: 1})[0]; got != want {
			t.Errorf("got %+v alone, and %+v among others", got, want)
		}
	}
}

func TestABotPlaysOnIntoGeneratedTerrain(t *testing.T) {
	spec := course(0, platform(0, 700, 140), platform(1030, 900, 140))
	for _, row := range play(t, playtest.Batch{Spec: spec, Bot: "expert", Runs: 20}) {
		if sim.Seconds(row.Ticks) < 20 {
			t.Errorf("seed %d ended after %d ticks", row.Seed, row.Ticks)
		}
	}
}

func TestABotGetsAsFarAsAnImpossibleGap(t *testing.T) {
	spec := course(5000, platform(0, 700, 140), platform(1030, 1500, 140), platform(4000, 1200, 140))
	for _, row := range play(t, playtest.Batch{Spec: spec, Bot: "expert", Runs: 20}) {
		if x := row.Score * runner.PixelsPerMetre; row.Won() || x < 2400 {
			t.Errorf("seed %d ended at x = %.0f", row.Seed, x)
		}
	}
}

func TestALateStartBeyondAnImpossibleGapIsPlayedWithEveryMove(t *testing.T) {
	spec := course(4300, platform(0, 700, 140), platform(2000, 1500, 140), platform(3830, 700, 140))
	spec.Start = 6
	if rate := finishRate(t, spec, "expert", 20); rate < 0.9 {
		t.Errorf("it finishes %.2f", rate)
	}
}

// A plain jump has little to spare at a gap that a sprint crosses with ease, and the bots must not keep to it.
func TestAWiderGapIsNotMuchEasier(t *testing.T) {
	hardest := 1.0
	for gap := 200.0; gap <= 340; gap += 20 {
		rate := finishRate(t, course(1000+gap, platform(0, 800, 140), platform(800+gap, 500, 140)), "novice", 200)
		if rate > hardest+0.1 {
			t.Errorf("the novice crosses %.0f px %.2f of the time, and a narrower gap only %.2f", gap, rate, hardest)
		}
		hardest = min(hardest, rate)
	}
	if hardest > 0.8 {
		t.Errorf("no gap was hard: %.2f", hardest)
	}
}
