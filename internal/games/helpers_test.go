package games_test

import (
	"slices"
	"testing"

	"tunecade/internal/games"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

// preset returns a built-in preset with some values changed.
func preset(tb testing.TB, name string, assignments ...string) *tuning.Tuning {
	tb.Helper()
	t, err := tuning.Builtin(name)
	if err == nil {
		t, err = t.With(assignments...)
	}
	if err != nil {
		tb.Fatal(err)
	}
	return t
}

// seats returns a bot for each of a game's seats.
func seats(tb testing.TB, spec games.Spec, name string) []sim.Controller {
	tb.Helper()
	all, err := spec.Bots(name)
	if err != nil {
		tb.Fatal(err)
	}
	return all
}

// play lets a bot play until the run ends or a time is up.
func play(tb testing.TB, spec games.Spec, bot string, seconds float64) *sim.World {
	tb.Helper()
	w, players := spec.NewWorld(), seats(tb, spec, bot)
	for !w.Over() && w.Tick < sim.Ticks(seconds) {
		w.Step(w.Poll(players...))
	}
	return w
}

// forEachGame runs a subtest for every game in the catalogue.
func forEachGame(t *testing.T, test func(*testing.T, *games.Game)) {
	for _, g := range games.Catalogue {
		t.Run(g.ID, func(t *testing.T) {
			t.Parallel()
			test(t, g)
		})
	}
}

// randomise gives a field any accepted value: an end of its range half the
// time, and for a curve up to four points, some almost on top of each other.
func randomise(tb testing.TB, t *tuning.Tuning, f tuning.Field, random *num.Random) *tuning.Tuning {
	tb.Helper()
	draw := func() float64 {
		if random.Chance(0.5) {
			return []float64{f.Min, f.Max}[random.IntBetween(0, 1)]
		}
		share := random.Float()
		return f.Snap(num.Lerp(f.Min, f.Max, share*share), f.Step)
	}
	value := tuning.Number(draw())
	if f.IsCurve() {
		value[0].X = 1
		for range random.IntBetween(0, 3) {
			gap := []float64{1, 5, 40, 100}[random.IntBetween(0, 3)]
			if f.Over == string(games.BySeconds) && random.Chance(0.2) {
				gap = 0.01
			}
			value = append(value, tuning.Point{X: value[len(value)-1].X + gap, Y: draw()})
		}
	}
	changed, err := f.WithCurve(t, value)
	if err != nil {
		tb.Fatal(err)
	}
	return changed
}

// fieldsOf lists the values that a game reads.
func fieldsOf(g *games.Game) []tuning.Field {
	var fields []tuning.Field
	for _, f := range tuning.Fields() {
		if slices.Contains(g.Sections, f.Section) {
			fields = append(fields, f)
		}
	}
	return fields
}

// randomTuning changes a share of a game's values, drawn afresh for each seed
// so that some tunings are near the defaults and others nothing like them.
func randomTuning(tb testing.TB, g *games.Game, seed uint64) *tuning.Tuning {
	tb.Helper()
	random, t := num.NewRandom(seed, 99), tuning.Default()
	share := []float64{0.2, 0.6, 1}[random.IntBetween(0, 2)]
	for _, f := range fieldsOf(g) {
		if random.Chance(share) {
			t = randomise(tb, t, f, &random)
		}
	}
	return t
}

// set gives a field a plain number.
func set(tb testing.TB, t *tuning.Tuning, f tuning.Field, number float64) *tuning.Tuning {
	tb.Helper()
	changed, err := f.WithCurve(t, tuning.Number(number))
	if err != nil {
		tb.Fatal(err)
	}
	return changed
}
