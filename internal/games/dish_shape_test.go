package games_test

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/internal/things"
	"tunecade/tuning"
)

var dishGames = []*games.Game{games.Cellular, games.Survival, games.Duel}

// terrainOf describes a world's rocks, currents and thorns.
func terrainOf(w *sim.World) []level.Thing {
	return slices.DeleteFunc(things.In(w), func(t level.Thing) bool { return !slices.Contains([]string{"rock", "current", "thorn"}, t.Kind) })
}

// worstPocket floods the dish from its widest water downwards, pixel by pixel, and so for every radius at once. Where two pools
// meet, a cell wider than that neck could be shut in the lesser. It returns by how many px at most, for radii up to the largest.
func worstPocket(w *sim.World, largest float64) (depth float64, where num.Vec) {
	torus := archetypes.Dishes.In(w)[0].Torus
	pixel := math.Sqrt(torus.X * torus.Y / 40_000)
	columns, rows := int(torus.X/pixel)+1, int(torus.Y/pixel)+1
	at := func(i int) num.Vec {
		return num.V(float64(i%columns)*torus.X/float64(columns), float64(i/columns)*torus.Y/float64(rows))
	}
	room, order, pool := make([]float64, columns*rows), make([]int, columns*rows), make([]int, columns*rows)
	for i := range room {
		room[i], order[i], pool[i] = largest, i, -1
		for _, rock := range archetypes.Rocks.In(w) {
			room[i] = min(room[i], torus.Between(at(i), rock.Vec).Len()-rock.R)
		}
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(room[b], room[a]) })
	widest := func(i int) int {
		for pool[i] != i {
			i, pool[i] = pool[i], pool[pool[i]]
		}
		return i
	}
	for _, i := range order {
		pool[i] = i
		for n := range 9 {
			next := (i/columns+n/3-1+rows)%rows*columns + (i%columns+n%3-1+columns)%columns
			if pool[next] < 0 {
				continue
			}
			greater, lesser := widest(next), widest(i)
			if room[lesser] > room[greater] {
				greater, lesser = lesser, greater
			}
			// A pixel can miss the middle of a neck by half its width, which this allows for.
			if deep := room[lesser] - max(0, room[i]) - pixel/2; greater != lesser && deep > depth {
				depth, where = deep, at(lesser)
			}
			pool[lesser] = greater
		}
	}
	return depth, where
}

func TestTheFloodFindsAPocket(t *testing.T) {
	l := &level.Level{Things: []level.Thing{{Kind: "player", X: 640, Y: 360}}}
	for i := range 4 { // room for a radius of 80 between them, with doors for one of 50.7
		at := num.Heading(float64(i) / 4).Scale(100)
		l.Things = append(l.Things, level.Thing{Kind: "rock", X: at.X, Y: at.Y, Radius: 20})
	}
	w := games.Spec{Game: games.Cellular, Tuning: tuning.Default(), Level: l}.NewWorld()
	deep, _ := worstPocket(w, 160)
	none, _ := worstPocket(w, 50)
	if deep < 24 || deep > 30 || none > 0 {
		t.Errorf("the pocket is %v px deep, and %v for the small", deep, none)
	}
}

// shapedSpecs is every plan under the defaults, and others under presets, other sizes of dish and random tunings.
func shapedSpecs(t *testing.T) (specs []games.Spec) {
	for number := 2.0; number <= 21; number++ {
		specs = append(specs, games.Spec{Game: games.Cellular, Start: number, Tuning: tuning.Default()})
	}
	for round := range 6 {
		specs = append(specs, games.Spec{Game: games.Duel, Start: float64(1 + round), Tuning: tuning.Default()})
	}
	for seed := range trial(120) {
		random, g := num.NewRandom(seed, 7), dishGames[seed%3]
		values := preset(t, []string{"default", "easy", "hard"}[seed/3%3])
		if seed%2 == 0 {
			values = randomTuning(t, g, seed)
		}
		values, _ = values.With(fmt.Sprint("dish.width=", random.IntBetween(900, 4200)), fmt.Sprint("dish.height=", random.IntBetween(600, 2300)),
			fmt.Sprint("dish.count=", random.IntBetween(2, 280)))
		specs = append(specs, games.Spec{Game: g, Seed: seed, Start: float64(random.IntBetween(1, 40)), Tuning: values})
	}
	return specs
}

func TestGeneratedTerrainShutsNoCellInAtAnySize(t *testing.T) {
	t.Parallel()
	const bay = 2 // px between two rocks of a wall, which no cell starts in or grows into
	for _, spec := range shapedSpecs(t) {
		w, largest := spec.NewWorld(), spec.Tuning.Absorb.MaxRadius
		for _, c := range archetypes.Cells.In(w) {
			largest = max(largest, c.R)
			for _, thing := range terrainOf(w) {
				harms := thing.Kind == "rock" || thing.Kind == "thorn" && thing.Radius < c.R
				if harms && archetypes.Dishes.In(w)[0].Torus.Between(c.Position.Vec, num.V(thing.X, thing.Y)).Within(c.R+thing.Radius) {
					t.Fatalf("%s %v, seed %d: a cell starts in a %s", spec.Game.ID, spec.Start, spec.Seed, thing.Kind)
				}
			}
		}
		if depth, where := worstPocket(w, largest); depth > bay*max(1, spec.Tuning.Dish.Width/level.ViewWidth) {
			t.Errorf("%s %v, seed %d: a pocket %.1f px deep at %.0f", spec.Game.ID, spec.Start, spec.Seed, depth, where)
		}
	}
}

// The player is a speck that is never eaten, so the rivals must finish the level by themselves.
func TestNoGeneratedLevelStalls(t *testing.T) {
	t.Parallel()
	for _, spec := range shapedSpecs(t) {
		spec.Game = games.Cellular
		w := spec.NewWorld()
		dish, tuned := archetypes.Dishes.In(w)[0], spec.Tuning.Standoff
		dish.SafeUntil, archetypes.PlayerCells.In(w)[0].R = math.MaxInt, 0
		dish.Age = max(0, sim.Ticks(tuned.Patience-20))
		speed := min(tuned.Speed, spec.Tuning.Cell.MaxSpeed)
		limit := tuned.Patience + 60 + 4*(dish.Torus.X+dish.Torus.Y)/speed + 8*speed/tuned.Pull
		w.Systems = slices.DeleteFunc(slices.Clone(w.Systems), func(s sim.System) bool { return s.Name == "SafeStart" })
		for dish.Pause == 0 && w.Tick < sim.Ticks(limit) {
			dish.Age = min(dish.Age, 2*sim.Ticks(tuned.Patience)) // the rocks must not need clearing away
			w.Step(sim.Inputs{})
		}
		if dish.Pause == 0 {
			t.Errorf("level %v, seed %d: %d rivals after %.0f s under %v", spec.Start, spec.Seed, len(archetypes.Rivals.In(w)), limit, spec.Tuning.Changes(tuning.Default()))
		}
	}
}

func TestALevelThatDragsOnLosesItsThornsAndThenItsRocks(t *testing.T) {
	w := games.Spec{Game: games.Cellular, Start: 9, Tuning: tuning.Default()}.NewWorld()
	for i, want := range [][2]bool{{true, true}, {false, true}, {false, false}} {
		archetypes.Dishes.In(w)[0].Age = sim.Ticks(60 * float64(i+1))
		w.Step(sim.Inputs{})
		if got := [2]bool{len(archetypes.Thorns.In(w)) > 0, len(archetypes.Rocks.In(w)) > 0}; got != want {
			t.Errorf("after %d minutes, thorns and rocks are %v", i+1, got)
		}
	}
}

func TestStandardPlayBringsInOneThingAtATimeWithASign(t *testing.T) {
	for _, name := range []string{"default", "easy", "hard"} {
		met, seen, theme := map[string]bool{}, map[string]int{}, level.Theme(255)
		var said string
		for number := 1; number <= 40; number++ {
			w := games.Spec{Game: games.Cellular, Seed: 5, Start: float64(number), Tuning: preset(t, name)}.NewWorld()
			var signs string
			for _, sign := range archetypes.Signs.In(w) {
				signs += strings.ToLower(sign.Text.String())
			}
			said += signs
			before := len(met)
			for _, thing := range terrainOf(w) {
				if !met[thing.Kind] && !strings.Contains(signs, thing.Kind) {
					t.Errorf("%s: level %d brings in the %s with no sign", name, number, thing.Kind)
				}
				met[thing.Kind] = true
			}
			shape, now := fmt.Sprint(terrainOf(w)), archetypes.Dishes.In(w)[0].Theme
			if len(met) > before+1 || seen[shape] > 0 || now == theme {
				t.Errorf("%s: level %d brings in %d kinds, is shaped like level %d, and is a %v after a %v", name, number, len(met)-before, seen[shape], now, theme)
			}
			seen[shape], theme = number, now
			if number == 10 && (len(met) < 3 || strings.Count(said, "{dash}") != 1 || strings.Count(said, "hunt") != 1) {
				t.Errorf("%s: ten levels have %v, and say %q", name, met, said)
			}
		}
	}
}

func TestClassicDishesAreOpenWater(t *testing.T) {
	for _, g := range dishGames {
		for _, start := range []float64{1, 8, 40} {
			w := games.Spec{Game: g, Start: start, Tuning: preset(t, "classic")}.NewWorld()
			if dish := archetypes.Dishes.In(w)[0]; len(things.In(w)) != len(archetypes.Cells.In(w)) || dish.Theme != level.Pond || dish.Safe() {
				t.Errorf("%s from %v has %+v", g.ID, start, terrainOf(w))
			}
		}
	}
}

// Seen from the second seat, with the dish turned half about, an arena plays as it does from the first.
func TestEveryArenaIsTheSameFromBothSeats(t *testing.T) {
	shapes := map[int]bool{}
	for round := range 6 {
		w := games.Spec{Game: games.Duel, Seed: 9, Start: float64(1 + round), Tuning: preset(t, "default", "dish.small_share=1", "hunt.share=0", "dish.count=12")}.NewWorld()
		shapes[len(terrainOf(w))] = true
		torus, random := archetypes.Dishes.In(w)[0].Torus, num.NewRandom(uint64(round), 0)
		var in sim.Inputs
		for w.Tick < sim.Ticks(4) && len(archetypes.PlayerCells.In(w)) == 2 {
			p := archetypes.PlayerCells.In(w)
			if off := torus.Between(p[0].Position.Vec, torus.Wrap(p[1].Position.Scale(-1))); !off.Within(0.01) || math.Abs(p[0].R-p[1].R) > 1e-6 {
				t.Fatalf("round %d, tick %d: the seats are %v apart, at sizes of %v and %v", 1+round, w.Tick, off, p[0].R, p[1].R)
			}
			if w.Tick%30 == 0 {
				held := components.Buttons(random.IntBetween(0, 31))
				in = sim.Inputs{held, held&components.Dash | held&(components.Left|components.Up)<<1 | held&(components.Right|components.Down)>>1}
			}
			w.Step(in)
		}
	}
	if len(shapes) < 5 || shapes[0] {
		t.Errorf("the arenas have %v things", shapes)
	}
}

func TestASteadyTickAmongTerrainAllocatesNothing(t *testing.T) {
	for _, closing := range []bool{false, true} {
		w := games.Spec{Game: games.Cellular, Seed: 3, Start: 10, Tuning: preset(t, "default", "hunt.sight=600")}.NewWorld()
		dish := archetypes.Dishes.In(w)[0]
		dish.SafeUntil, dish.Closing = math.MaxInt, closing
		start, steady := w.Snapshot(), 0
		for range sim.Ticks(5) { // grows the world's buffers
			w.Step(sim.Inputs{components.Up})
		}
		for w.Restore(start); w.Tick < sim.Ticks(5); {
			newest := slices.Max(w.IDs())
			allocations := testing.AllocsPerRun(1, func() { w.Step(sim.Inputs{components.Up}) })
			if slices.Max(w.IDs()) > newest {
				continue
			}
			steady++
			if allocations > 0 {
				t.Errorf("tick %d made %v allocations", w.Tick, allocations)
			}
		}
		if steady < 100 {
			t.Errorf("only %d steady ticks", steady)
		}
	}
}

func TestNoStartKillsBeforeAPlayerCouldReact(t *testing.T) {
	t.Parallel()
	for _, g := range dishGames {
		for seed := range trial(600) {
			values := preset(t, []string{"default", "hard", "easy"}[seed%3])
			w := games.Spec{Game: g, Seed: seed, Start: []float64{1, 10, 30, 60, 200}[seed%5], Tuning: values}.NewWorld()
			for range sim.Ticks(values.Dish.SafeTime) {
				w.Step(sim.Inputs{})
			}
			if w.Run.Fates != [components.Seats]components.Cause{} || values.Dish.SafeTime < 1.2 {
				t.Errorf("%s, seed %d: %v within %v s", g.ID, seed, w.Run.Fates, values.Dish.SafeTime)
			}
		}
	}
}
