package games_test

import (
	"flag"
	"math"
	"slices"
	"strings"
	"testing"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/runner/reach"
	"tunecade/internal/runner/route"
	"tunecade/internal/runner/scout"
	"tunecade/internal/sim"
	"tunecade/systems/runner"
	"tunecade/tuning"
)

var full = flag.Bool("full", false, "run the whole fairness and balance trials, not a quick share")

// trial returns how many runs to make: all of them under -full, else a twentieth.
func trial(runs int) uint64 {
	if *full {
		return uint64(runs)
	}
	return uint64(runs+19) / 20
}

const trialSeconds = 300

func runnerSpec(seed uint64, t *tuning.Tuning) games.Spec {
	return games.Spec{Game: games.InfinityRun, Seed: seed, Tuning: t}
}

// unshielded is a run in which any hit is a death, as the promise requires.
func unshielded(t *testing.T, seed uint64, values *tuning.Tuning) games.Spec {
	t.Helper()
	return runnerSpec(seed, set(t, values, shield, 0))
}

var shield = tuning.Fields()[slices.IndexFunc(tuning.Fields(), func(f tuning.Field) bool { return f.Key == "spark.shield" })]

func wantAlive(t *testing.T, seed uint64, w *sim.World) {
	t.Helper()
	if w.Over() {
		t.Errorf("seed %d: %s at %.1f s under %s", seed, w.Run.Fates[0].Sentence(), sim.Seconds(w.Tick),
			strings.Join(w.Tuning.Changes(tuning.Default()), " "))
	}
}

func TestFairOnEveryPreset(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"default", "easy", "hard", "classic"} {
		values := preset(t, name)
		for seed := range trial(200) {
			wantAlive(t, seed, play(t, unshielded(t, seed, values), "perfect", trialSeconds))
		}
	}
}

func TestFairUnderAnyTuning(t *testing.T) {
	t.Parallel()
	for seed := range trial(500) {
		wantAlive(t, seed, play(t, unshielded(t, seed, randomTuning(t, games.InfinityRun, seed)), "perfect", trialSeconds))
	}
}

func TestFairAfterLiveEdits(t *testing.T) {
	t.Parallel()
	fields := fieldsOf(games.InfinityRun)
	for seed := range trial(200) {
		spec, random := unshielded(t, seed, tuning.Default()), num.NewRandom(seed, 7)
		w, perfect := spec.NewWorld(), seats(t, spec, "perfect")
		for due := 0; !w.Over() && w.Tick < sim.Ticks(trialSeconds); w.Step(w.Poll(perfect...)) {
			if w.Tick < due || !standsSquarely(w) {
				continue
			}
			edited := w.Tuning
			for range random.IntBetween(1, 6) {
				// Half the edits go to the first few values: the jump, the pace and the window.
				edited = randomise(t, edited, fields[random.IntBetween(0, []int{8, len(fields) - 1}[random.IntBetween(0, 1)])], &random)
			}
			w.Retune(set(t, edited, shield, 0))
			due = w.Tick + random.IntBetween(1, 600)
		}
		wantAlive(t, seed, w)
	}
}

// standsSquarely reports whether the runner's back is over its ground, so that
// an edit which narrows the body cannot drop it into the gap behind.
func standsSquarely(w *sim.World) bool {
	r := archetypes.Runners.In(w)[0]
	return r.Grounded && slices.ContainsFunc(archetypes.Platforms.In(w), func(p archetypes.Platform) bool {
		return p.Side == r.Side && !p.Fallen && p.Left() <= r.Position.X && r.Position.X < p.Right()
	})
}

// TestMeasuredWindowsKeepThePromise tries each tick before each gap and hazard.
// It then moves at the last tick that works, which leaves the least room for the next.
func TestMeasuredWindowsKeepThePromise(t *testing.T) {
	t.Parallel()
	tunings := []*tuning.Tuning{
		preset(t, "default"), preset(t, "hard"),
		preset(t, "default", "terrain.difficulty=1", "terrain.breather=0", "hazards.per_platform=3", "terrain.min_width=2", "terrain.max_width=2"),
		preset(t, "default", "terrain.difficulty=1", "terrain.min_window=0.2", "grace.nudge=0", "grace.coyote=0"),
	}
	for seed := range trial(100) {
		tunings = append(tunings, randomTuning(t, games.InfinityRun, 1000+seed))
	}
	measured := 0
	for seed, values := range tunings {
		w := unshielded(t, uint64(seed), values).NewWorld()
		for w.Tick < sim.Ticks(100) {
			window, ok := nextWindow(w)
			if !ok {
				break
			}
			if measured++; window.Seconds() < values.Terrain.MinWindow {
				t.Errorf("tuning %d: a window of %.3f s at x = %.0f; %.3f s was promised", seed, window.Seconds(), window.X, values.Terrain.MinWindow)
			}
			for w.Tick < window.Last {
				w.Step(sim.Inputs{})
			}
			route.Attempt(w, window.Move, window.Beyond)
		}
		for w.Tick < sim.Ticks(100) && !w.Over() { // no move was found, so none may be needed
			w.Step(sim.Inputs{})
		}
		wantAlive(t, uint64(seed), w)
	}
	if t.Logf("measured %d windows", measured); measured < 200 {
		t.Errorf("only %d windows were measured", measured)
	}
}

// nextWindow runs on through whatever needs no press, and measures the next move. It prefers the move that
// leads on to the next platform, since a shortcut that skips one is promised nothing.
func nextWindow(w *sim.World) (route.Window, bool) {
	const within = 100 * sim.TicksPerSecond
	for ; !w.Over(); w.Step(sim.Inputs{}) {
		r := archetypes.Runners.In(w)[0]
		s := scout.Scout{Model: reach.Of(w, r), World: w, View: math.Inf(1)}
		ground, stands := s.Underfoot(r)
		if !stands || !r.Grounded {
			continue
		}
		next, ok := s.Next(ground, s.Clock)
		if !ok || !s.Passes(ground, next, s.Clock) {
			break
		}
		if next.Move == 0 {
			continue
		}
		// A narrow gap may need no move after all, and then the window is for something later.
		window, ok := route.NextWindow(w, []route.Move{route.Move(next.Move)}, within)
		if ok && window.X < s.Where(next.Ready) {
			return window, true
		}
		break
	}
	return route.NextWindow(w, route.PlainMoves(), within)
}

func TestTheWitnessCanFail(t *testing.T) {
	for gap, want := range map[float64]bool{280: true, 480: false} {
		spec := runnerSpec(1, preset(t, "default", "pace.minimum=360"))
		spec.Level = &level.Level{Finish: 2000, Things: []level.Thing{
			{Kind: "platform", Width: 700, Height: 140},
			{Kind: "platform", X: 700 + gap, Width: 1400, Height: 140},
		}}
		if won := play(t, spec, "perfect", 20).Run.Outcome == components.Won; won != want {
			t.Errorf("a gap of %v px: perfect won = %v", gap, won)
		}
	}
}

// laid returns the course of a number of seconds.
func laid(seed uint64, t *tuning.Tuning, seconds float64) (w *sim.World, platforms []archetypes.Platform) {
	w = runnerSpec(seed, t).NewWorld()
	runner.LayAhead(w, seconds)
	return w, archetypes.Platforms.In(w)
}

// A gap 15% wider than one laid at full difficulty has less than the promised window.
func TestHardestGapsAreNearlyTheWidest(t *testing.T) {
	values := preset(t, "default", "phrase.every=0", "terrain.difficulty=1", "hazards.per_platform=0", "pace.minimum=600", "grace.coyote=0.05")
	_, platforms := laid(1, values, 100)
	for i, to := range platforms[1:] {
		from := platforms[i]
		spec := runnerSpec(1, values)
		spec.Level = &level.Level{Finish: 9000, Things: []level.Thing{
			{Kind: "platform", Width: 1000, Height: from.Surface(), Side: from.Side},
			{Kind: "platform", X: 1000 + (to.Left()-from.Right())/0.85, Width: 9000, Height: to.Surface(), Side: to.Side},
		}}
		if window, ok := route.NextWindow(spec.NewWorld(), route.PlainMoves(), 600); ok && window.Seconds() >= values.Terrain.MinWindow {
			t.Errorf("the gap at x = %.0f could be much wider: the window would still be %.3f s", from.Right(), window.Seconds())
		}
	}
}

func TestADefaultRunIsVaried(t *testing.T) {
	flips, crossings := 0, 0
	for seed := range trial(200) {
		w, platforms := laid(seed, tuning.Default(), 145)
		met := map[string]bool{}
		for _, id := range w.IDs() {
			met[w.Kind(id)] = true
		}
		for i, to := range platforms[1:] {
			met["crumbling"] = met["crumbling"] || to.Crumbles
			if to.Phrase != 0 || platforms[i].Phrase != 0 {
				continue
			}
			if !reach.Joins(platforms[i], to) {
				crossings++
			}
			if to.Side != platforms[i].Side {
				flips++
			}
		}
		for _, kind := range []string{"spikes", "beam", "walker", "crumbling", "saw", "flyer"} {
			if !met[kind] {
				t.Errorf("seed %d: no %s in 150 s", seed, kind)
			}
		}
	}
	share := float64(flips) / float64(crossings)
	if t.Logf("%.0f%% of single gaps are flips", 100*share); share < 1.0/3 || share > 0.5 {
		t.Errorf("%.2f of single gaps are flips; want a third to a half", share)
	}
}

func TestMindlessPlayDiesEarly(t *testing.T) {
	random := num.NewRandom(1, 1)
	styles := map[string]func(tick int) components.Buttons{
		"mashing at random": func(int) components.Buttons { return components.Buttons(random.IntBetween(0, 255)) },
	}
	for name, b := range map[string]components.Buttons{
		"nothing": 0, "jump": components.Jump, "flip": components.Flip, "duck": components.Duck, "sprint": components.Sprint, "all": 255,
	} {
		styles["holding "+name] = func(int) components.Buttons { return b }
		styles["mashing "+name] = func(tick int) components.Buttons { return b * components.Buttons(tick/5%2) }
	}
	for _, name := range tuning.BuiltinNames() {
		values := preset(t, name)
		novice := medianSeconds(21, func(seed uint64) int { return play(t, runnerSpec(seed, values), "novice", 25).Tick })
		for style, buttons := range styles {
			for seed := range uint64(20) {
				w := runnerSpec(seed, values).NewWorld()
				for !w.Over() && w.Tick < sim.Ticks(novice) {
					w.Step(sim.Inputs{buttons(w.Tick)})
				}
				if !w.Over() {
					t.Errorf("%s, seed %d: %s lives for %.0f s, as the novice does", name, seed, style, novice)
				}
			}
		}
	}
}

// medianSeconds returns how long half of some runs last.
func medianSeconds(runs uint64, ticks func(seed uint64) int) float64 {
	var seconds []float64
	for seed := range runs {
		seconds = append(seconds, sim.Seconds(ticks(seed)))
	}
	return median(seconds)
}

func TestTheRunnersPresetsAreAsHardAsMeant(t *testing.T) {
	t.Parallel()
	for bot, want := range map[string]float64{"novice": 30, "average": 75, "expert": 150} {
		lasts := func(name string, runs uint64) float64 {
			values := preset(t, name)
			return medianSeconds(runs, func(seed uint64) int { return play(t, runnerSpec(seed, values), bot, 2*want).Tick })
		}
		easy, usual, hard := lasts("easy", 15), lasts("default", 150), lasts("hard", 25)
		if math.Abs(usual-want) > 0.15*want || easy < 1.5*usual || hard > 0.8*usual {
			t.Errorf("%s lasts %.0f, %.0f and %.0f s; want about %.0f s in the middle", bot, easy, usual, hard, want)
		}
	}
}
