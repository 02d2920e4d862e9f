package runner_test

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/components/events"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/profile"
	"tunecade/internal/runner/bots"
	"tunecade/internal/runner/phrase"
	"tunecade/internal/runner/reach"
	"tunecade/internal/runner/route"
	"tunecade/internal/sim"
	"tunecade/internal/things"
	"tunecade/systems/runner"
	"tunecade/tuning"
)

func tuned(t *testing.T, base *tuning.Tuning, assignments ...string) *tuning.Tuning {
	t.Helper()
	values, err := base.With(assignments...)
	if err != nil {
		t.Fatal(err)
	}
	return values
}

// alone returns a world with one phrase after a clear start, and the x at which that phrase ends.
func alone(t *testing.T, i int, assignments ...string) (w *sim.World, end float64) {
	t.Helper()
	plain := tuned(t, tuning.Default(), "phrase.every=0", "terrain.sign_time=0", "terrain.difficulty=0.42", "spark.shield=0",
		"hazards.per_platform=0", "terrain.flip_share=0", "terrain.min_height=2", "terrain.max_height=2")
	w = games.Spec{Game: games.InfinityRun, Seed: 1, Tuning: tuned(t, plain, assignments...)}.NewWorld()
	end, ok := runner.LayPhrase(w, i)
	if !ok {
		t.Fatalf("%s is left out under %v", phrase.All[i].Name, assignments)
	}
	return w, end
}

func runnerOf(w *sim.World) archetypes.Runner { return archetypes.Runners.In(w)[0] }

// faultless plays with no timing error, and so takes every rich way.
func faultless() sim.Controller { return bots.Model("faultless", profile.Profile{}).New(1) }

func playTo(w *sim.World, player sim.Controller, x float64) {
	for !w.Over() && runnerOf(w).Position.X < x {
		w.Step(w.Poll(player))
	}
}

func isFork(s phrase.Step) bool { return s.Action == phrase.Fork }

func TestEveryPhraseIsLaidAtAnyUsualPaceAndItsSparksShowTheWay(t *testing.T) {
	for i, p := range phrase.All {
		if last := p.Steps[len(p.Steps)-1]; last.Height == 0 || last.Slab || p.Steps[0].Height == 0 {
			t.Errorf("%s must begin with a step to a platform, and end with one to solid ground", p.Name)
		}
		for _, pace := range []int{360, 600, 840} {
			w, end := alone(t, i, fmt.Sprint("pace.minimum=", pace))
			laid := len(archetypes.Sparks.In(w))
			playTo(w, faultless(), end)
			if got := runnerOf(w).Collected; w.Over() || got < laid || laid < 5 {
				t.Errorf("%s at %d px/s: over = %v, with %d of %d sparks", p.Name, pace, w.Over(), got, laid)
			}
		}
	}
}

func TestAForksSafeWayIsPoorerAndEasier(t *testing.T) {
	forks := 0
	for i, p := range phrase.All {
		if !slices.ContainsFunc(p.Steps, isFork) {
			continue
		}
		forks++
		w, end := alone(t, i, "pace.minimum=500")
		start, laid := w.Snapshot(), len(archetypes.Sparks.In(w))
		var rich, fell [2]int
		for n, traits := range []profile.Profile{profile.Novice, profile.Expert} {
			for seed := range uint64(60) {
				w.Restore(start)
				playTo(w, bots.Model("", traits).New(seed), end)
				if w.Over() {
					fell[n]++
				} else if runnerOf(w).Collected > laid/2 {
					rich[n]++
				}
			}
		}
		if poor := 60 - fell[1] - rich[1]; rich[1] < 2*rich[0] || rich[1] < 30 || poor < 5 {
			t.Errorf("%s: of 60 novices and 60 experts, %v came out rich and %v died", p.Name, rich, fell)
		}
	}
	if forks < 4 {
		t.Errorf("only %d forks", forks)
	}
}

// The search tries ticks in the real simulation, and accepts only a way on which every press has the promised window.
func TestEveryPhraseLeavesThePromisedWindows(t *testing.T) {
	const promised = 0.1 // s
	for i, p := range phrase.All {
		w, end := alone(t, i, "pace.minimum=600", "terrain.difficulty=1", "phrase.beat=0.05", fmt.Sprint("terrain.min_window=", promised))
		search := route.Search{Goal: end, Plain: true, Budget: 50_000_000, Window: func(float64) int { return reach.TicksCovering(promised) }}
		if found := search.From(context.Background(), w); !found.Found {
			t.Errorf("%s: no way with such windows: %+v", p.Name, found.Failure)
		}
	}
}

func TestAnEditInsideAPhraseKeepsThePromise(t *testing.T) {
	edits := []string{"jump.velocity=600", "pace.minimum=250", "runner.height=120", "spring.velocity=800", "crumble.delay=0.1", "walker.bounce=0.2"}
	for i, p := range phrase.All {
		for n, edit := range edits {
			w, end := alone(t, i, "pace.minimum=500")
			player := faultless()
			playTo(w, player, end-float64(600+400*((i+n)%len(edits))))
			for !runnerOf(w).Grounded {
				w.Step(w.Poll(player))
			}
			w.Retune(tuned(t, w.Tuning, edit))
			playTo(w, new(route.Perfect), end+500)
			if w.Over() {
				t.Errorf("%s, after %s: %s", p.Name, edit, w.Run.Fates[0].Sentence())
			}
		}
	}
}

func TestAHarmlessEditLeavesAPhraseAsItIs(t *testing.T) {
	for i, p := range phrase.All {
		w, end := alone(t, i, "pace.minimum=500")
		for player := faultless(); runnerOf(w).Position.X < end && !w.Over(); w.Step(w.Poll(player)) {
			if slices.ContainsFunc(w.Events, func(e sim.Event) bool { return e.Kind == events.Landed }) {
				w.Retune(w.Tuning)
			}
		}
		twin, _ := alone(t, i, "pace.minimum=500")
		playTo(twin, faultless(), end)
		if !slices.Equal(archetypes.Describe(w), archetypes.Describe(twin)) {
			t.Errorf("%s was laid again", p.Name)
		}
	}
}

// laid returns a seed's course for some seconds.
func laid(seed uint64, values *tuning.Tuning, seconds float64) *sim.World {
	w := games.Spec{Game: games.InfinityRun, Seed: seed, Tuning: values}.NewWorld()
	runner.LayAhead(w, seconds)
	return w
}

func TestTwoMinutesMeetTenPhrasesAndNoneTwiceRunning(t *testing.T) {
	fewest, everywhere, atHome, all := len(phrase.All), map[string]bool{}, 0, 0
	for seed := range uint64(100) {
		w, latest, inside := laid(seed, tuning.Default(), 120), "", false
		m, met := reach.Of(w, runnerOf(w)), map[string]bool{}
		for clock := 0.0; clock < 120; clock += 0.25 {
			runnerOf(w).Position.X = m.Where(clock)
			name := runner.PhraseMet(w)
			if name != "" && !inside {
				if name == latest {
					t.Errorf("seed %d: %s comes twice running", seed, name)
				}
				latest, met[name], everywhere[name] = name, true, true
				all++
				if slices.ContainsFunc(phrase.All, func(p phrase.Phrase) bool { return p.Name == name && p.Home == runner.RegionAt(nil, w.Tuning, clock) }) {
					atHome++
				}
			}
			inside = name != ""
		}
		fewest = min(fewest, len(met))
	}
	t.Logf("at least %d different phrases, and %.1f on average; %d%% in their own region", fewest, float64(all)/100, 100*atHome/all)
	if fewest < 10 || len(everywhere) < len(phrase.All) || atHome < all/2 {
		t.Errorf("a seed meets %d phrases, and all seeds %d; %d of %d are in their own region", fewest, len(everywhere), atHome, all)
	}
}

func TestNothingNewComesWithoutASign(t *testing.T) {
	for seed := range uint64(50) {
		w := laid(seed, tuning.Default(), 200)
		m, signs, firsts := reach.Of(w, runnerOf(w)), map[string]float64{}, map[string]float64{}
		note := func(lesson string, x float64) {
			if _, seen := firsts[lesson]; !seen {
				firsts[lesson] = m.When(x)
			}
		}
		var before level.Thing
		for i, thing := range things.In(w) {
			switch _, twice := signs[thing.Text]; {
			case thing.Text != "" && twice:
				t.Errorf("seed %d: two signs say %q", seed, thing.Text)
			case thing.Text != "":
				signs[thing.Text] = m.When(thing.X)
			case thing.Crumbles || !thing.IsPlatform() && thing.Kind != things.Spark.Name:
				note(things.Named(thing.Kind).Lesson, thing.X)
			case thing.IsPlatform() && i > 0 && thing.Side != before.Side:
				note("At the edge, {flip} flips gravity", before.Right())
			case thing.IsPlatform() && i > 0:
				note("Hold {jump} to jump", before.Right())
			}
			before = thing
		}
		for lesson, first := range firsts {
			if sign, ok := signs[lesson]; !ok || first-sign < 0.7 || first-sign > 4 {
				t.Errorf("seed %d: %q is needed at %.1f s, and its sign is at %.1f s", seed, lesson, first, sign)
			}
		}
		if len(firsts) < 9 || firsts["Hold {jump} to jump"] > 6 || firsts["At the edge, {flip} flips gravity"] < 10 {
			t.Errorf("seed %d: things come first at %v", seed, firsts)
		}
	}
}

func TestTheRichWaysChargeAShieldEveryHalfMinuteOrSo(t *testing.T) {
	const seeds, seconds = 10, 120
	sparks := 0
	for seed := range uint64(seeds) {
		w := laid(seed, tuning.Default(), 0)
		playTo(w, faultless(), w.Tuning.Pace.Minimum.Area(0, seconds))
		if w.Run.Outcome != components.Playing {
			t.Errorf("seed %d: %s in %q", seed, w.Run.Fates[0].Sentence(), runner.PhraseMet(w))
		}
		sparks += runnerOf(w).Collected
	}
	every := float64(seeds*seconds*tuning.Default().Spark.Shield) / float64(sparks)
	if t.Logf("a shield takes %.0f s", every); every < 20 || every > 40 {
		t.Error("want 20 to 40 s")
	}
}
