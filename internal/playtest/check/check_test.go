package check

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"tunecade/assets"
	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/playtest"
	"tunecade/internal/runner/route"
	"tunecade/tuning"
)

func floorAt(x, width, height float64) level.Thing {
	return level.Thing{Kind: "platform", X: x, Width: width, Height: height}
}

func ceilingAt(x, width float64) level.Thing {
	return level.Thing{Kind: "platform", X: x, Width: width, Height: 140, Side: level.Ceiling}
}

func cellAt(x, y, radius float64) level.Thing {
	return level.Thing{Kind: "cell", X: x, Y: y, Radius: radius}
}

func courseTo(finish float64, things ...level.Thing) *level.Level {
	return &level.Level{Game: "infinity-run", Finish: finish, Things: things}
}

func dishOf(game string, cells ...level.Thing) *level.Level {
	return &level.Level{Game: game, Things: append([]level.Thing{{Kind: "player", X: 640, Y: 360}}, cells...)}
}

func specOf(t *testing.T, l *level.Level, set ...string) games.Spec {
	t.Helper()
	values, err := tuning.Default().With(set...)
	if err != nil {
		t.Fatal(err)
	}
	game, _ := games.Find(l.Game)
	return games.Spec{Game: game, Seed: 1, Tuning: values, Level: l}
}

func checked(t *testing.T, l *level.Level, set ...string) Result {
	t.Helper()
	found, err := Level(t.Context(), l, specOf(t, l, set...).Tuning, nil)
	if err != nil {
		t.Fatal(err)
	}
	return found
}

// tried is the whole check of a level, with the bots' part.
func tried(t *testing.T, l *level.Level, set ...string) (Result, Trial) {
	t.Helper()
	trial, err := Try(t.Context(), BatchFor(specOf(t, l, set...)))
	if err != nil {
		t.Fatal(err)
	}
	return checked(t, l, set...).With(trial), trial
}

func TestVerdictsNameTheThingAtFault(t *testing.T) {
	start, crumbling := floorAt(0, 1400, 140), floorAt(0, 900, 140)
	crumbling.Crumbles = true
	spikes := func(x, width float64) level.Thing {
		return level.Thing{Kind: "spikes", X: x, Width: width, Elevation: 140}
	}
	rushing := cellAt(540, 360, 70)
	rushing.VX = 1200 // faster than a dash
	for name, c := range map[string]struct {
		level   *level.Level
		verdict Verdict
		thing   int
		text    string // of the first finding; empty for none
	}{
		"an easy gap":               {courseTo(2000, start, floorAt(1520, 900, 140)), Beatable, 0, ""},
		"a gap for a sprint":        {courseTo(2000, start, floorAt(1720, 900, 140)), Beatable, 0, ""},
		"a tight gap":               {courseTo(2000, start, floorAt(1760, 900, 140)), Beatable, 1, "sprinting jump at x = 14"},
		"a wide gap":                {courseTo(3000, start, floorAt(1850, 1400, 140)), Unbeatable, 1, "gap of 450 px"},
		"the first of two":          {courseTo(9000, start, floorAt(4000, 900, 140), floorAt(2000, 900, 140)), Unbeatable, 2, "gap of 600 px"},
		"a wall":                    {courseTo(2000, start, floorAt(1400, 900, 400)), Unbeatable, 1, "wall at x = 1400"},
		"long spikes":               {courseTo(1390, start, spikes(300, 70), spikes(700, 500)), Unbeatable, 2, "spikes at x = 700"},
		"long crumbling ground":     {courseTo(3000, crumbling, floorAt(900, 2400, 140)), Unbeatable, 0, "crumbles"},
		"a finish in the void":      {courseTo(3000, start), Unbeatable, 0, "the ground ends"},
		"a far start and no finish": {courseTo(0, floorAt(90_000, 1400, 140), floorAt(92_000, 900, 140)), Unbeatable, 1, "gap of 600 px"},
		"no finish":                 {courseTo(0, start), Beatable, 0, ""},
		"nothing to do":             {courseTo(1300, start), Beatable, -1, "won by doing nothing"},
		"out of sight":              {courseTo(2000, floorAt(0, 2400, 600), floorAt(1000, 70, 700)), Beatable, 0, "leaves the view"},
		"spikes before a gap":       {courseTo(2000, start, spikes(1150, 250), floorAt(1600, 900, 140)), Unbeatable, 1, "spikes at x = 1150"},
		"spikes beside the point":   {courseTo(3000, start, spikes(1100, 35), floorAt(1850, 1400, 140)), Unbeatable, 2, "gap of 450 px"},
		"a way by the ceiling":      {courseTo(9000, floorAt(0, 8000, 140), ceilingAt(500, 600), ceilingAt(7000, 2500)), Beatable, 0, ""},
		"a floating hazard":         {courseTo(1300, start, spikes(1600, 70), spikes(600, 70)), Beatable, 1, "no platform is under"},
		"no platform":               {courseTo(1300), Unbeatable, -1, "needs at least one"},

		"two meals":               {dishOf("cellular", cellAt(300, 300, 8), cellAt(900, 300, 8)), Beatable, -1, "won by doing nothing, in 66 s"},
		"a dish that wins itself": {dishOf("cellular", cellAt(200, 100, 40), cellAt(500, 100, 30)), Beatable, -1, "won by doing nothing"},
		"a lopsided duel":         {dishOf("cellular-duel", level.Thing{Kind: "player", X: 100, Y: 100, Radius: 3}), SafeStart, -1, "player 1 wins by doing nothing"},
		"a start inside":          {dishOf("cellular", cellAt(300, 300, 8), cellAt(650, 360, 40)), Unbeatable, 2, "start is fatal"},
		"a start in the way":      {dishOf("cellular", cellAt(300, 100, 8), rushing), Unbeatable, 2, "start is fatal"},
		"a cell inside":           {dishOf("cellular", cellAt(300, 300, 8), cellAt(305, 300, 5), cellAt(900, 300, 8)), Beatable, 2, "eaten at once"},
		"survival is not lost":    {dishOf("cellular-survival", cellAt(100, 100, 40)), SafeStart, 0, ""},
	} {
		t.Run(name, func(t *testing.T) {
			found := checked(t, c.level)
			if strings.Contains(c.text, "doing nothing") {
				found, _ = tried(t, c.level)
			}
			first := append(found.Findings, Finding{})[0]
			if found.Verdict != c.verdict || first.Thing != c.thing || !strings.Contains(first.Text, c.text) || (c.text == "") != (first.Text == "") {
				t.Errorf("got %v with %+v", found.Verdict, found.Findings)
			}
		})
	}
}

func TestADeadEndIsLeftAtTheForkLongBeforeIt(t *testing.T) {
	// Under the beam there is no flipping, and the floor ends there.
	l := courseTo(7000, floorAt(0, 1400, 140), floorAt(1500, 3000, 140), ceilingAt(1000, 7000))
	l.Things = append(l.Things, level.Thing{Kind: "beam", X: 1900, Width: 3200, Height: 200, Elevation: 140})
	if found := checked(t, l); found.Verdict != Beatable {
		t.Errorf("got %v with %+v", found.Verdict, found.Findings)
	}
}

func TestTheVerdictFollowsTheTuning(t *testing.T) {
	l := courseTo(3000, floorAt(0, 1400, 140), floorAt(1850, 1400, 140))
	if found := checked(t, l, "jump.gravity=1500"); found.Verdict != Beatable || found.Route[len(found.Route)-1].X < l.Finish {
		t.Errorf("under low gravity got %v with %+v", found.Verdict, found.Findings)
	}
}

func TestAWindowNarrowsByTheTimeThatAGapWidens(t *testing.T) {
	window := func(gap float64) int {
		return checked(t, courseTo(2000, floorAt(0, 1400, 140), floorAt(1400+gap, 900, 140)), "pace.minimum=360").Presses[0].Ticks
	}
	if lost := window(120) - window(210); lost != 15 {
		t.Errorf("90 px at 6 px a tick took %v ticks off the window", lost)
	}
}

// The gap is plain at first, then needs a sprint, and at last cannot be crossed.
func TestTheWindowAtSpikesIsTheSameWhateverGapFollows(t *testing.T) {
	t.Parallel()
	for _, x := range []float64{1120, 1260, 1400} {
		for _, gap := range []float64{175, 280, 340, 370, 490} {
			l := courseTo(2690, floorAt(0, 1680, 140), floorAt(1680+gap, 1200, 140), level.Thing{Kind: "spikes", X: x, Elevation: 140, Width: 70})
			w := specOf(t, l).NewWorld()
			want, _ := route.NextWindow(w, []route.Move{route.Move(components.Jump)}, 600)
			if got := checked(t, l).Presses[0]; got.Ticks != want.Last-want.First+1 {
				t.Errorf("spikes at %v, gap of %v: the window is %s, and trying a jump at each tick gives %.0f ms", x, gap, got.Window(), 1000*want.Seconds())
			}
		}
	}
}

func TestASearchThatGivesUpIsUndecided(t *testing.T) {
	l := courseTo(3000, floorAt(0, 1400, 140), floorAt(2000, 1400, 140))
	for range 2 * MaxFindings {
		l.Things = append(l.Things, level.Thing{Kind: "spikes", X: 9000, Width: 10})
	}
	c := checker{ctx: t.Context(), Spec: games.Spec{Game: games.InfinityRun, Tuning: tuning.Default(), Level: l}, effort: 1e-5}
	c.checkCourse()
	if c.Verdict != Undecided || c.Findings[0].Fatal || len(c.Findings) != MaxFindings {
		t.Errorf("got %v with %d findings, the first %+v", c.Verdict, len(c.Findings), c.Findings[0])
	}
}

func TestADishThatNoBotWinsIsUndecided(t *testing.T) {
	found, trial := tried(t, dishOf("cellular", cellAt(100, 100, 40), cellAt(9000, 600, 40)), "standoff.speed=20", "dish.width=20000")
	if found.Verdict != Undecided || !slices.Contains(trial.Figures(), "expert bot: cleared 0 of 20") {
		t.Errorf("got %v with %v", found.Verdict, trial.Figures())
	}
}

func TestACheckCanBeCancelledOnceItSuspectsAPlace(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	suspected := 0.0
	_, err := Level(ctx, courseTo(3000, floorAt(0, 1400, 140), floorAt(2000, 1400, 140)), tuning.Default(), func(x float64) {
		suspected = x
		cancel()
	})
	if !errors.Is(err, context.Canceled) || suspected < 1390 || suspected > 2000 {
		t.Errorf("got %v, suspecting x = %v", err, suspected)
	}
}

func TestBuiltInLevelsPassWithNoWarningAndNotByDoingNothing(t *testing.T) {
	if files, _ := fs.Glob(os.DirFS("../../../assets/levels"), "*.toml"); len(files) != len(assets.LevelNames()) {
		t.Errorf("assets.LevelNames does not list each of %v", files)
	}
	for i, name := range assets.LevelNames() {
		spec := builtin(t, name)
		idle := playtest.Batch{Spec: spec, Bot: "idle", Runs: 1, MaxSeconds: 120}
		if rows, err := idle.Run(t.Context()); err != nil || rows[0].Won() {
			t.Errorf("%s is won by doing nothing (%v)", name, err)
		}
		if i%4 != 0 && !*full {
			continue // checking them all takes half a minute
		}
		l := *spec.Level
		if spec.Game == games.Cellular && !*full {
			l.Par, l.Meals = 0, 1 // these medals are slow to find, and have stored replays
		}
		found, err := Level(t.Context(), &l, spec.Tuning, nil)
		if err != nil || !found.Verdict.Passed() || len(found.Findings) > 0 {
			t.Errorf("%s: %v with %+v (%v)", name, found.Verdict, found.Findings, err)
		}
	}
}
