package bound_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/runner/reach"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

// randomCourse is short, with gaps near the longest that can be crossed and hazards near the edges.
func randomCourse(seed uint64) games.Spec {
	random := rand.New(rand.NewPCG(seed, 1))
	between := func(low, high int) float64 { return float64(low + 10*random.IntN((high-low)/10+1)) }
	l := &level.Level{Game: games.InfinityRun.ID}
	ground := level.Thing{Kind: "platform", Width: between(400, 700), Height: 140}
	for range 1 + random.IntN(2) {
		l.Things = append(l.Things, ground)
		for range random.IntN(3) {
			hazard := level.Thing{X: ground.Right() - between(0, 200), Elevation: ground.Height, Side: ground.Side}
			switch hazard.Kind = []string{"spikes", "beam", "saw", "walker", "walker", "flyer"}[random.IntN(6)]; hazard.Kind {
			case "spikes":
				hazard.Width = between(30, 140)
			case "saw":
				hazard.Radius, hazard.Travel = between(20, 70), between(40, 220)
			}
			l.Things = append(l.Things, hazard)
		}
		ground.X, ground.Width = ground.Right()+between(120, 330), between(140, 420)
		ground.Height, ground.Crumbles = 70*float64(1+random.IntN(3)), random.IntN(8) == 0
		if random.IntN(6) == 0 {
			ground.Side = ground.Side.Other()
		}
	}
	ground.Width = 400
	l.Things, l.Finish = append(l.Things, ground), ground.X+150
	return games.Spec{Game: games.InfinityRun, Tuning: tuning.Default(), Level: l}
}

// wildCourse has things of any size anywhere, overlapping as they may, and a random tuning.
func wildCourse(seed uint64) games.Spec {
	random := rand.New(rand.NewPCG(seed, 2))
	between := func(low, high int) float64 { return float64(low + random.IntN(high-low+1)) }
	l := &level.Level{Game: games.InfinityRun.ID, Finish: 1500, Things: []level.Thing{{Kind: "platform", Width: 500, Height: 300}}}
	for range 8 {
		ground := level.Thing{
			Kind: "platform", X: between(10, 130) * 10, Width: between(1, 40) * 10, Height: between(50, 68) * 5,
			Side: level.Side(random.IntN(2)), Crumbles: random.IntN(4) == 0,
		}
		hazard := level.Thing{
			Kind: []string{"spikes", "beam", "saw", "walker", "walker", "flyer"}[random.IntN(6)],
			X:    ground.X + between(0, 100), Elevation: ground.Height, Side: ground.Side,
			Width: between(5, 90), Height: between(5, 90), Radius: between(10, 60), Travel: between(1, 200),
		}
		l.Things = append(l.Things, ground)
		if random.IntN(3) > 0 {
			l.Things = append(l.Things, hazard)
		}
	}
	var set []string
	for key, span := range wildValues {
		// Each value has a stream of its own, since a map's order is not fixed.
		set = append(set, wildValue(key, rand.New(rand.NewPCG(seed, uint64(span[0]+span[1]+len(key))))))
	}
	return games.Spec{Game: games.InfinityRun, Tuning: tuned(set...), Level: l}
}

// wildValues gives the range of each value, in hundredths if its key ends in %.
var wildValues = map[string][2]int{
	"jump.velocity": {500, 1400}, "jump.gravity": {2600, 9000}, "jump.flip_push": {0, 2000}, "jump.dive": {200, 3000},
	"pace.minimum": {300, 1200}, "runner.width": {16, 100}, "runner.height": {24, 120}, "grace.nudge": {0, 24},
	"walker.speed": {0, 300}, "walker.height": {20, 100}, "saw.speed": {0, 600},
	"jump.cut%": {0, 100}, "pace.sprint%": {100, 200}, "runner.slide_height%": {30, 70}, "grace.coyote%": {0, 25},
	"grace.hurt_margin%": {0, 30}, "walker.bounce%": {0, 100}, "crumble.delay%": {10, 60},
	"spring.velocity": {300, 2000}, "spark.shield": {0, 3}, "runner.slide_limit%": {0, 100},
}

func wildValue(key string, random *rand.Rand) string {
	span := wildValues[key]
	value := float64(span[0] + random.IntN(span[1]-span[0]+1))
	if key[len(key)-1] == '%' {
		key, value = key[:len(key)-1], value/100
	}
	return fmt.Sprint(key, "=", value)
}

func tuned(set ...string) *tuning.Tuning {
	values, err := tuning.Default().With(set...)
	if err != nil {
		panic(err)
	}
	return values
}

func overrides(set ...string) tuning.Overrides {
	return tuning.Pick(tuned(set...), func(f tuning.Field) bool {
		return slices.ContainsFunc(set, func(s string) bool { return strings.HasPrefix(s, f.Key+"=") })
	})
}

// furnished adds to a [randomCourse] one or two of the things that help, and moves what follows on so that the gap is still in doubt.
func furnished(seed uint64) games.Spec {
	spec, random := randomCourse(seed), rand.New(rand.NewPCG(seed, 3))
	between := func(low, high int) float64 { return float64(low + 10*random.IntN((high-low)/10+1)) }
	l, edge := spec.Level, spec.Level.Things[0].Right()
	for range 1 + random.IntN(2) {
		var added []level.Thing
		wider := 0.0
		switch random.IntN(6) {
		case 0:
			l.Tuning = overrides("spark.shield=2")
			added = []level.Thing{
				{Kind: "spark", X: 60, Elevation: 150}, {Kind: "spark", X: between(100, 400), Elevation: between(150, 400)},
				{Kind: "spikes", X: edge - between(60, 200), Elevation: 140, Width: 60, Height: between(40, 300)},
			}
		case 1:
			added, wider = []level.Thing{{Kind: "platform", X: edge - between(0, 300), Width: between(100, 400), Height: between(210, 500), Thickness: 35}}, between(0, 300)
		case 2:
			added, wider = []level.Thing{{Kind: "spring", X: edge + between(-200, 100), Elevation: 140, Velocity: between(700, 1600)}}, between(0, 300)
		case 3:
			added = []level.Thing{
				{Kind: "portal", X: edge + between(-50, 150), Elevation: between(100, 400), Height: between(100, 400), Side: level.Ceiling},
				{Kind: "platform", X: edge + between(200, 600), Width: 200, Height: 70, Side: level.Ceiling},
			}
			wider = between(0, 500)
		case 4:
			value := []string{"jump.gravity=2200", "jump.gravity=5000", "pace.minimum=600", "pace.minimum=300", "runner.height=30"}[random.IntN(5)]
			added, wider = []level.Thing{{Kind: "zone", X: edge - between(0, 300), Width: between(100, 600), Tuning: overrides(value)}}, between(0, 200)
		default:
			added = []level.Thing{
				{Kind: "sign", X: 100, Elevation: 140, Text: "On"}, {Kind: "checkpoint", X: 150, Elevation: 140},
				{Kind: []string{"saw", "walker"}[random.IntN(2)], X: edge - between(50, 200), Elevation: 140, Speed: between(20, 280)},
			}
		}
		for i := range l.Things {
			if l.Things[i].X > edge {
				l.Things[i].X += wider
			}
		}
		l.Things, l.Finish = append(l.Things, added...), l.Finish+wider
	}
	return spec
}

// cluttered adds to a [wildCourse] some of every other kind of thing, anywhere, and may start it late.
func cluttered(seed uint64) games.Spec {
	spec, random := wildCourse(seed), rand.New(rand.NewPCG(seed, 4))
	between := func(low, high int) float64 { return float64(low + random.IntN(high-low+1)) }
	l, keys := spec.Level, slices.Sorted(maps.Keys(wildValues))
	for i := 1; i < len(l.Things); i++ {
		if t := &l.Things[i]; t.IsPlatform() && random.IntN(2) == 0 {
			t.Thickness = between(1, 150)
		} else if !t.IsPlatform() {
			t.Speed = between(0, 2) * between(1, 150)
		}
	}
	for range 4 {
		t := level.Thing{
			Kind: []string{"spark", "spark", "spring", "portal", "zone", "checkpoint"}[random.IntN(6)],
			X:    between(100, 1200), Elevation: between(50, 68) * 5, Side: level.Side(random.IntN(2)),
			Width: between(30, 500), Height: between(70, 300), Velocity: between(0, 1) * between(300, 1500),
		}
		switch t.Kind {
		case "zone":
			set := []string{"pace.minimum=[[0, 1300], [2, 400], [3, 900]]"}[:random.IntN(3)/2]
			for _, i := range random.Perm(len(keys))[:4] {
				if keys[i] != "walker.height" && keys[i] != "pace.minimum" {
					set = append(set, wildValue(keys[i], random))
				}
			}
			t.Tuning = overrides(set...)
		case "checkpoint":
			spec.Start = reach.Model{Tuning: spec.Tuning}.When(t.X)
		}
		l.Things = append(l.Things, t)
	}
	return spec
}

// A cell holds runs that are much alike.
type cell struct {
	x, y, fall, entities, beat int
	side                       level.Side
	does                       [7]bool
}

// bruteForce presses all sixteen sets of buttons at every tick, and keeps one real run in each cell.
// It shares nothing with the level check, and reports whether a run wins.
func bruteForce(spec games.Spec) bool {
	w := spec.NewWorld()
	r, seen, open := archetypes.Runners.In(w)[0], map[cell]bool{}, []*sim.Snapshot{w.Snapshot()}
	for len(open) > 0 {
		from := open[len(open)-1]
		open = open[:len(open)-1]
		for held := range components.Buttons(16) {
			w.Restore(from)
			w.Step(sim.Inputs{held * components.Jump})
			if w.Run.Outcome == components.Won {
				return true
			}
			if w.Over() {
				continue
			}
			here := cell{
				x: int(r.Position.X / 4), y: int(r.Position.Y / 8), fall: int(r.Velocity.Y / 120), entities: len(w.IDs()), side: r.Side,
				does: [...]bool{r.Grounded, r.Footing > 0, r.Jumping, r.Diving, r.Sliding, r.Sprinting, r.Shielded},
			}
			if r.Grounded {
				here.beat = w.Tick / 4
			}
			if !seen[here] {
				seen[here] = true
				open = append(open, w.Snapshot())
			}
		}
	}
	return false
}
