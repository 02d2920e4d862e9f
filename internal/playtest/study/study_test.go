package study

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tunecade/assets"
	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/num"
	"tunecade/internal/playtest"
	"tunecade/internal/profile"
	"tunecade/internal/replay"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var endless = games.Spec{Game: games.InfinityRun, Seed: 1, Tuning: tuning.Default()}

func on(name string) games.Spec {
	l := must(games.Levels.Read(name, must(assets.LevelText(name))))
	return games.Spec{Game: must(games.Find(l.Game)), Seed: 1, Tuning: endless.Tuning, Level: l}
}

func erring(spec games.Spec, timingError float64) sim.Bot {
	traits := profile.Average
	traits.TimingError = timingError
	return spec.Game.Model(games.Custom, traits)
}

func sourceOf(name string, rec *replay.Recording) Source {
	data := must(rec.Encode())
	return Source{Name: name, Read: func() ([]byte, error) { return data, nil }}
}

// record has a bot play, and keeps only the bytes of its replays.
func record(spec games.Spec, bot sim.Bot, runs int, seconds float64) []Source {
	sources := make([]Source, runs)
	b := playtest.Batch{Spec: spec, Guest: &bot, Runs: runs, MaxSeconds: seconds}
	b.Record = func(rec *replay.Recording) error {
		sources[rec.Spec.Seed-spec.Seed] = sourceOf(fmt.Sprint("run-", rec.Spec.Seed), rec)
		return nil
	}
	must(b.Run(context.Background()))
	return sources
}

func studied(sources []Source) Findings {
	return must(Study{Sources: sources}.Run(context.Background()))
}

func wantNear(t *testing.T, what string, found Trait, truth float64) {
	t.Helper()
	if math.Abs(found.Value/truth-1) > 0.15 {
		t.Errorf("%s: %.0f ms came out as %v", what, 1000*truth, found)
	}
}

func TestATimingErrorIsRecoveredFromFortyRuns(t *testing.T) {
	for name, spec := range map[string]games.Spec{"endless": endless, "thin-ice": on("thin-ice")} {
		for _, truth := range []float64{0.02, 0.055, 0.1} {
			f := studied(record(spec, erring(spec, truth), 40, 25))
			if f.Timing == nil {
				t.Fatalf("%s at %v: %s", name, truth, f.Unknown)
			}
			wantNear(t, name, f.Timing.Trait, truth)
		}
	}
}

// A fidget plays as a bot does, but always some ticks late, and hops for no reason.
type fidget struct {
	bot    sim.Controller
	random num.Random
	late   []components.Buttons
}

func (f *fidget) Buttons(w *sim.World, seat int) components.Buttons {
	meant := f.bot.Buttons(w, seat)
	if meant == components.Jump && f.late[len(f.late)-1] == 0 {
		f.late = append(f.late, slices.Repeat([]components.Buttons{meant}, 20)...) // a full jump
	}
	if len(f.late) < 4 {
		f.late = append(f.late, meant&^components.Jump)
	}
	held := f.late[0]
	f.late = f.late[1:]
	if f.random.IntBetween(1, 150) == 1 {
		held |= components.Jump
	}
	return held
}

func TestNeitherABiasNorNeedlessHopsPassForATimingError(t *testing.T) {
	const truth = 0.04
	bot := sim.Bot{Name: games.Custom, New: func(seed uint64) sim.Controller {
		return &fidget{erring(endless, truth).New(seed), num.NewRandom(seed, 9), make([]components.Buttons, 3)}
	}}
	f := studied(record(endless, bot, 60, 25))
	wantNear(t, "a fidget", f.Timing.Trait, truth)
	if f.Timing.Bias < 0.035 || f.Timing.Bias > 0.075 {
		t.Errorf("a bias of 50 ms came out as %.0f", 1000*f.Timing.Bias)
	}
}

func TestASwimmersLagIsRecoveredFromFortyRuns(t *testing.T) {
	spec := games.Spec{Game: games.Cellular, Seed: 1, Tuning: endless.Tuning}
	for _, truth := range []float64{0.1, 0.25, 0.5} {
		f := studied(record(spec, spec.Game.Model(games.Custom, profile.Profile{Lag: truth, SizeError: 0.1}), 40, 12))
		if f.Lag == nil || f.Lag.Low > truth || f.Lag.High < truth {
			t.Fatalf("a lag of %v came out as %v: %s", truth, f.Lag, f.Unknown)
		}
		wantNear(t, "lag", *f.Lag, truth)
	}
}

// Where a dish starts the same every time, so do the runs, and drawing them again would hide a bias that all share.
func TestTheLagsIntervalHoldsOnALevel(t *testing.T) {
	spec, traits := on("crossing"), profile.Average
	spec.Seed, traits.Lag = 77, 0.45
	f := studied(record(spec, spec.Game.Model(games.Custom, traits), 40, 40))
	if f.Lag == nil || f.Lag.Low > traits.Lag || f.Lag.High < traits.Lag {
		t.Fatalf("it came out as %v: %s", f.Lag, f.Unknown)
	}
	wantNear(t, "lag", *f.Lag, traits.Lag)
}

type masher struct{ random num.Random }

func (m *masher) Buttons(*sim.World, int) components.Buttons {
	return components.Buttons(m.random.IntBetween(0, 15))
}

func TestTooFewRunsAreCalledTooFew(t *testing.T) {
	dish := games.Spec{Game: games.Cellular, Seed: 1, Tuning: endless.Tuning}
	mashing := sim.Bot{Name: games.Custom, New: func(seed uint64) sim.Controller { return &masher{num.NewRandom(seed, 9)} }}
	for name, sources := range map[string][]Source{
		"five runs":             record(endless, erring(endless, 0.02), 5, 30),
		"runs with no press":    record(endless, sim.Idle, 40, 30),
		"runs that barely last": record(endless, erring(endless, 0.02), 10, 5),
		"swimming at random":    record(dish, mashing, 20, 10),
	} {
		f := studied(sources)
		text := string(must(json.Marshal(f)))
		if !strings.HasPrefix(f.Trait().Text, "too few runs") || !strings.Contains(text, `"timing_error":null`) || !strings.Contains(text, `"lag":null`) {
			t.Errorf("%s: %v", name, f.Trait())
		}
		if f.WriteProfile(t.TempDir()+"/p.toml") == nil {
			t.Errorf("%s made a profile", name)
		}
	}
}

func TestHowLongAndWhyAgreeWithTheBatchThatPlayed(t *testing.T) {
	b := playtest.Batch{Spec: endless, Guest: new(erring(endless, 0.12)), Runs: 20, MaxSeconds: 600}
	summary := playtest.Summarise(b, must(b.Run(t.Context())))
	f := studied(record(endless, *b.Guest, b.Runs, b.MaxSeconds))
	if f.Median != summary.Survival.Median() || !reflect.DeepEqual(f.Causes, summary.Causes) {
		t.Errorf("the study has %v and %v; the batch %v and %v", f.Median, f.Causes, summary.Survival.Median(), summary.Causes)
	}
	deaths := 0
	for _, p := range f.Places {
		deaths += p.Count
	}
	if deaths != b.Runs || len(f.Misses) < 2 || f.Misses[0].Name == otherMiss {
		t.Errorf("the places are %v, and the misses %v", f.Places, f.Misses)
	}

	// Runs that are quit at once tell nothing, and are no deaths.
	later := endless
	later.Seed = 100
	quitting := studied(append(record(later, *b.Guest, 20, 1), record(endless, *b.Guest, b.Runs, b.MaxSeconds)...))
	if math.Abs(float64(quitting.Median.Seconds-f.Median.Seconds)) > 1e-9 || quitting.Left != 20 || quitting.Trend != f.Trend {
		t.Errorf("with %d quit, the median is %v and the trend %v", quitting.Left, quitting.Median, quitting.Trend)
	}
}

func TestUnfitReplaysAreNamedAndSkipped(t *testing.T) {
	play := func(spec games.Spec, meddle func(*replay.Run)) *replay.Recording {
		run := replay.Record(spec)
		for tick := range 60 {
			if tick == 30 && meddle != nil {
				meddle(run)
			}
			run.Step(sim.Inputs{})
		}
		return run.Recording()
	}
	floaty, late, thrusting, forged := endless, endless, endless, play(endless, nil)
	floaty.Tuning, late.Start = must(endless.Tuning.With("jump.gravity=2000")), 30
	thrusting.Tuning, thrusting.Seed = must(endless.Tuning.With("cell.thrust=900")), 77
	forged.Inputs[10][0] = components.Jump

	good := append(record(endless, sim.Idle, 3, 10), sourceOf("values that the game does not read", play(thrusting, nil)))
	whole := must(good[0].Read())
	unfit := []Source{
		{Name: "truncated", Read: func() ([]byte, error) { return whole[:len(whole)/2], nil }},
		{Name: "no such file", Read: func() ([]byte, error) { return nil, errors.New("no such file") }},
		{Name: "same run as run-1", Read: good[0].Read},
		sourceOf("diverges", forged),
		sourceOf(`another level, "Thin ice"`, play(on("thin-ice"), nil)),
		sourceOf("another game", play(on("bait"), nil)),
		sourceOf("jump.gravity=2000", play(floaty, nil)),
		sourceOf("another start", play(late, nil)),
		sourceOf("changed during", play(endless, func(r *replay.Run) { r.Retune(floaty.Tuning) })),
		sourceOf("full speed", play(endless, (*replay.Run).MarkSlowed)),
		sourceOf("from a checkpoint", play(endless, (*replay.Run).MarkFromCheckpoint)),
		sourceOf("rewound", play(endless, func(r *replay.Run) { r.Seek(10) })),
	}
	f := studied(slices.Concat(good, unfit))
	if f.Runs != len(good) || len(f.Skipped) != len(unfit) {
		t.Fatalf("%d runs; skipped %v", f.Runs, f.Skipped)
	}
	for _, skip := range f.Skipped {
		if !strings.Contains(skip.Reason, skip.File) {
			t.Errorf("%s is skipped because %s", skip.File, skip.Reason)
		}
	}
	ice := on("thin-ice")
	chosen := must(Study{Sources: slices.Concat(good, unfit), Game: ice.Game, Level: ice.Level}.Run(t.Context()))
	if chosen.Runs != 1 || chosen.Level != "Thin ice" {
		t.Errorf("asked for a level, it studied %d runs of %q", chosen.Runs, chosen.Level)
	}
	none, err := Study{Sources: good, Game: games.Duel}.Run(t.Context())
	if !errors.Is(err, ErrNoRuns) || len(none.Skipped) != len(good) {
		t.Errorf("asked for a game with no replays: %v, %v", err, none.Skipped)
	}
}

func TestJobsChangeNothingAndCancellingKeepsWhatIsDone(t *testing.T) {
	sources := record(endless, erring(endless, 0.08), 12, 15)
	text := func(s Study) string { return string(must(json.Marshal(must(s.Run(t.Context()))))) }
	if text(Study{Sources: sources, Work: playtest.Workers{Jobs: 1}}) != text(Study{Sources: sources, Work: playtest.Workers{Jobs: 5}}) {
		t.Error("one job and five disagree")
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	steps := 0
	part, err := Study{Sources: sources, Work: playtest.Workers{Jobs: 1, Progress: func() {
		steps++
		if steps == 7 {
			cancel()
		}
	}}}.Run(ctx)
	if !errors.Is(err, context.Canceled) || string(must(json.Marshal(part))) != text(Study{Sources: sources[:7]}) {
		t.Errorf("cancelled after 7 runs, it has %d: %v", part.Runs, err)
	}
}

func TestRunsGoByTheNumbersInTheirNames(t *testing.T) {
	want := []string{"a/run_20270101-090000.replay", "a/best_20270102-080000.replay", "b/x-2.replay", "b/x-010.replay"}
	var sources []Source
	for _, name := range slices.Backward(want) {
		sources = append(sources, File(name))
	}
	Sort(sources)
	if !slices.EqualFunc(sources, want, func(s Source, name string) bool { return s.Name == name }) {
		t.Errorf("the order is %v", sources)
	}
}

func TestANewTitleOrParMakesNoOtherLevel(t *testing.T) {
	ice := on("thin-ice")
	retitled := *ice.Level
	retitled.Name, retitled.Description, retitled.Par = "Thinner ice", "Mind the cracks", 99
	f := must(Study{Sources: record(ice, sim.Idle, 1, 10), Game: ice.Game, Level: &retitled}.Run(t.Context()))
	if f.Runs != 1 {
		t.Errorf("%d runs; skipped %v", f.Runs, f.Skipped)
	}
}
