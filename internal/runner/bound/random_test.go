package bound_test

import (
	"fmt"
	"math/rand/v2"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/level"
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
	for key, span := range map[string][2]int{
		"jump.velocity": {500, 1400}, "jump.gravity": {2600, 9000}, "jump.flip_push": {0, 2000}, "jump.dive": {200, 3000},
		"pace.minimum": {300, 1200}, "runner.width": {16, 100}, "runner.height": {24, 120}, "grace.nudge": {0, 24},
		"walker.speed": {0, 300}, "walker.height": {20, 100}, "saw.speed": {0, 600},
		"jump.cut%": {0, 100}, "pace.sprint%": {100, 200}, "runner.slide_height%": {30, 70}, "grace.coyote%": {0, 25},
		"grace.hurt_margin%": {0, 30}, "walker.bounce%": {0, 100}, "crumble.delay%": {10, 60},
	} {
		// Each value has a stream of its own, since a map's order is not fixed.
		value := float64(span[0] + rand.New(rand.NewPCG(seed, uint64(span[0]+span[1]+len(key)))).IntN(span[1]-span[0]+1))
		if key[len(key)-1] == '%' {
			key, value = key[:len(key)-1], value/100
		}
		set = append(set, fmt.Sprint(key, "=", value))
	}
	values, err := tuning.Default().With(set...)
	if err != nil {
		panic(err)
	}
	return games.Spec{Game: games.InfinityRun, Tuning: values, Level: l}
}

// A cell holds runs that are much alike.
type cell struct {
	x, y, fall, entities, beat int
	side                       level.Side
	does                       [6]bool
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
				does: [...]bool{r.Grounded, r.Footing > 0, r.Jumping, r.Diving, r.Sliding, r.Sprinting},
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
