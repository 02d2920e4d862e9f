package check

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"tunecade/assets"
	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/pack"
	"tunecade/internal/playtest"
	"tunecade/internal/replay"
	"tunecade/internal/sim"
	"tunecade/internal/things"
)

// campaigns are the built-in packs that have a curve of difficulty, and a replay of each medal in testdata/PACK.
var campaigns = []string{"courses", "dishes"}

// builtins keeps one spec of each level for all the tests, so that its route is searched for only once.
var builtins = map[string]games.Spec{}

func builtin(t *testing.T, name string) games.Spec {
	t.Helper()
	if spec, known := builtins[name]; known {
		return spec
	}
	text, _ := assets.LevelText(name)
	l, err := games.Levels.Read(name, text)
	if err != nil {
		t.Fatal(err)
	}
	spec := specOf(t, l)
	spec.Tuning = l.Tune(spec.Tuning)
	builtins[name] = spec
	return spec
}

// eachCampaign runs a test on every campaign's levels that a lone player can win.
func eachCampaign(t *testing.T, test func(t *testing.T, name string, levels []*pack.Member)) {
	for _, name := range campaigns {
		t.Run(name, func(t *testing.T) {
			p, err := pack.Builtin(name)
			if err != nil {
				t.Fatal(err)
			}
			if len(p.Chapters) != 3 || len(p.Levels()) < 18 {
				t.Errorf("it has %d levels in %d chapters", len(p.Levels()), len(p.Chapters))
			}
			test(t, name, slices.DeleteFunc(p.Levels(), func(m *pack.Member) bool { return !playtest.Winnable(builtin(t, m.ID())) }))
		})
	}
}

// Only a replay's buttons are used. They are pressed on today's level, with today's values.
func TestEveryMedalOfACampaignIsWonByItsStoredReplay(t *testing.T) {
	eachCampaign(t, func(t *testing.T, name string, levels []*pack.Member) {
		renew := fmt.Sprintf("go run ./cmd/playtest check %[1]s --record internal/playtest/check/testdata/%[1]s", name)
		stored, _ := filepath.Glob(filepath.Join("testdata", name, "*"))
		medals := 0
		for _, m := range levels {
			spec := builtin(t, m.ID())
			offered := spec.Game.Awards(m.Level, false, 0, 0)
			if len(offered) != 3-count(m.Level.Goal == level.Survive) { // every finish of that goal takes as long, so it has no par
				t.Errorf("%s offers only %v", m.ID(), offered)
			}
			medals += len(offered)
			for i, medal := range offered {
				path := filepath.Join("testdata", name, fmt.Sprintf("%s-medal-%d%s", m.ID(), i+1, replay.Suffix))
				w := pressAgain(t, spec, path)
				if !spec.Game.Awards(m.Level, w.Run.Outcome == components.Won, w.Tick, spec.Game.FeatsOf(w))[i].Won {
					t.Errorf("%s does not win %q; to renew it: %s", path, medal.Goal, renew)
				}
			}
		}
		if len(stored) != medals {
			t.Errorf("%d replays are stored for %d medals", len(stored), medals)
		}
	})
}

func pressAgain(t *testing.T, spec games.Spec, path string) *sim.World {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	rec, err := replay.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	w := spec.NewWorld()
	for i := 0; i < len(rec.Inputs) && !w.Over(); i++ {
		w.Step(rec.Inputs[i])
	}
	return w
}

// With its obstacles taken away, a course is still as long, and its zones still set the pace.
func TestACoursesParNeedsASprint(t *testing.T) {
	eachCampaign(t, func(t *testing.T, _ string, levels []*pack.Member) {
		for _, m := range levels {
			if m.Level.Finish == 0 {
				continue
			}
			zones := slices.DeleteFunc(slices.Clone(m.Level.Things), func(thing level.Thing) bool { return thing.Kind != things.Zone.Name })
			flat := *m.Level
			flat.Things = append(zones, floorAt(0, 2*flat.Finish, 140))
			w := specOf(t, &flat).NewWorld()
			for !w.Over() {
				w.Step(sim.Inputs{})
			}
			if stroll := sim.Seconds(w.Tick); stroll <= flat.Par || stroll < 19.5 || stroll > 90 {
				t.Errorf("%s takes %.1f s with no sprint, and its par is %v s", m.ID(), stroll, flat.Par)
			}
		}
	})
}

// The runs are seeded, and too few to judge one level finely. So the curve is held in steps of three courses,
// or of six dishes, whose runs cost more.
func TestACampaignGrowsHarder(t *testing.T) {
	const opening, expertRuns = 3, 4
	eachCampaign(t, func(t *testing.T, name string, levels []*pack.Member) {
		step, runs, hardest, steepest := 3, 30, 0.35, 0.35
		if name == "dishes" {
			step, runs, hardest, steepest = 6, 5, 0.6, 0.45
		}
		rate := func(bot string, runs int, some ...*pack.Member) (mean float64) {
			for _, m := range some {
				b := BatchFor(builtin(t, m.ID()))
				b.Bot, b.Runs = bot, min(runs, b.Runs)
				rows, err := b.Run(t.Context())
				if err != nil {
					t.Fatal(err)
				}
				mean += playtest.Summarise(b, rows).Wins[0].Rate / float64(len(some))
			}
			return mean
		}
		if novice := rate("novice", runs, levels[:opening]...); novice < 0.85 {
			t.Errorf("the novice finishes the first levels in a share of only %.2f", novice)
		}
		var curve []float64
		for some := range slices.Chunk(levels, step) {
			curve = append(curve, rate("average", runs, some...))
			for _, m := range some {
				if rate("expert", 1, m) == 0 && rate("expert", expertRuns, m) == 0 {
					t.Errorf("the expert does not finish %s", m.ID())
				}
			}
		}
		t.Logf("the average bot's curve is %.2f", curve)
		if first, last := curve[0], curve[len(curve)-1]; first < 0.85 || last < 0.1 || last > hardest {
			t.Errorf("it should fall from over 0.85 to between 0.1 and %v", hardest)
		}
		for i := 1; i < len(curve); i++ {
			if fall := curve[i-1] - curve[i]; fall < -0.05 || fall > steepest {
				t.Errorf("it falls by %.2f at %s", fall, levels[i*step].ID())
			}
		}
	})
}
