package games_test

import (
	"iter"
	"math"
	"slices"
	"testing"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

// fingerprints sums up each of a few runs by bots, some with stray presses mixed in.
func fingerprints(t *testing.T, g *games.Game, values *tuning.Tuning) iter.Seq[uint64] {
	return func(yield func(uint64) bool) {
		for seed := range uint64(16) {
			if !yield(fingerprint(t, games.Spec{Game: g, Seed: seed, Tuning: values, Start: float64(seed % 2 * 12)})) {
				return
			}
		}
	}
}

func fingerprint(t *testing.T, spec games.Spec) (sum uint64) {
	seed := spec.Seed
	w, players, random := spec.NewWorld(), seats(t, spec, []string{"expert", "expert", "novice", "novice"}[seed%4]), num.NewRandom(seed, 5)
	for !w.Over() && w.Tick < sim.Ticks(float64(90/(1+seed/4))) {
		in := w.Poll(players...)
		if seed >= 10 && random.Chance(0.05) {
			in[0] = components.Buttons(random.IntBetween(0, 255))
		}
		if w.Step(in); w.Tick%20 == 0 {
			sum += w.Hash()
		}
	}
	return sum
}

// differs plays only until a run is not as usual.
func differs(t *testing.T, g *games.Game, values *tuning.Tuning, usual []uint64) bool {
	for sum := range fingerprints(t, g, values) {
		if sum != usual[0] {
			return true
		}
		usual = usual[1:]
	}
	return false
}

// situations are tunings in which, between them, every rule comes into play.
func situations(t *testing.T) []*tuning.Tuning {
	return []*tuning.Tuning{
		preset(t, "default", "hunt.share=0.3", "walker.first=5", "terrain.region_time=4", "phrase.every=4", "hazards.per_platform=2", "standoff.patience=12", "duel.famine_after=8", "survival.famine_after=2"),
		preset(t, "default", "cell.radius=3", "terrain.difficulty=1", "terrain.sign_time=0", "terrain.first_flip=0", "phrase.every=0", "jump.gravity=500", "jump.velocity=200", "duel.famine_after=5"), // no food; clipped corners
	}
}

// TestEveryValueIsRead puts each value at the ends of its range, and expects
// that to change some game that lists its section.
func TestEveryValueIsRead(t *testing.T) {
	t.Parallel()
	unread := slices.Clone(tuning.Fields())
	for _, base := range situations(t) {
		for _, g := range games.Catalogue {
			usual := slices.Collect(fingerprints(t, g, base))
			unread = slices.DeleteFunc(unread, func(f tuning.Field) bool {
				return slices.Contains(g.Sections, f.Section) &&
					(differs(t, g, set(t, base, f, f.Max), usual) || differs(t, g, set(t, base, f, f.Min), usual))
			})
		}
	}
	for _, f := range unread {
		t.Errorf("%s changes no game that lists its section", f.Key)
	}
}

// The panel shows the sections that a game lists, so it must read no other.
func TestAGameListsEverySectionThatItReads(t *testing.T) {
	forEachGame(t, func(t *testing.T, g *games.Game) {
		values := situations(t)[0]
		usual := slices.Collect(fingerprints(t, g, values))
		for _, section := range tuning.Sections() {
			if slices.Contains(g.Sections, section.Name) {
				continue
			}
			changed := values
			for _, f := range section.Fields {
				changed = set(t, changed, f, f.Max)
			}
			if differs(t, g, changed, usual) {
				t.Errorf("it reads [%s]; add that to its Sections", section.Name)
			}
		}
	})
}

func TestAnyTuningPlaysSoundly(t *testing.T) {
	forEachGame(t, func(t *testing.T, g *games.Game) {
		var tunings []*tuning.Tuning
		for _, f := range fieldsOf(g) {
			tunings = append(tunings, set(t, tuning.Default(), f, f.Min), set(t, tuning.Default(), f, f.Max))
		}
		for seed := range trial(200) {
			tunings = append(tunings, randomTuning(t, g, seed))
		}
		for seed, values := range tunings {
			spec := games.Spec{Game: g, Seed: uint64(seed), Tuning: values}
			w, players := spec.NewWorld(), seats(t, spec, "average")
			most := len(w.IDs()) + int(values.Dish.Count.At(1)) + 200
			for work := 0; !w.Over() && w.Tick < sim.Ticks(20) && work < 300_000; work += len(w.IDs()) {
				w.Step(w.Poll(players...))
			}
			if !finite(w) || w.Run.Level <= 1 && len(w.IDs()) > most {
				t.Errorf("finite = %v with %d entities under %v", finite(w), len(w.IDs()), values.Changes(tuning.Default()))
			}
			for _, c := range archetypes.Cells.In(w) {
				if c.Velocity.Len() > values.Cell.MaxSpeed+1e-6 {
					t.Fatalf("a cell moves at %v px/s under %v", c.Velocity.Len(), values.Changes(tuning.Default()))
				}
			}
			g.HUD(w)
			g.Insights(w.Tuning, w.Run.Clock)
		}
	})
}

var placed = sim.NewQuery[struct{ *components.Position }]()

func finite(w *sim.World) bool {
	sum := w.Run.Score + w.Camera.Centre.Len() + w.Camera.Size.Len()
	for _, p := range placed.In(w) {
		sum += p.Len()
	}
	return !math.IsNaN(sum) && !math.IsInf(sum, 0)
}
