package games_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/runner/reach"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

// onGround returns a run at a steady 400 px/s, on ground 140 px high up to a finish at 4,000 px, with more things.
func onGround(t *testing.T, things string, set ...string) games.Spec {
	t.Helper()
	text := "game = 'infinity-run'\nfinish = 4000\n[[platform]]\nx = 0\nwidth = 5000\nheight = 140\n"
	var tables []string
	for thing := range strings.SplitSeq(things, "|") {
		kind, keys, _ := strings.Cut(strings.TrimSpace(thing), " ")
		tables = append(tables, "[["+kind+"]]", strings.ReplaceAll(keys, "; ", "\n"))
	}
	l, err := games.Levels.Read("test.toml", []byte(text+strings.Join(tables, "\n")))
	if err != nil {
		t.Fatal(err)
	}
	values, err := tuning.Default().With(append([]string{"pace.minimum=400"}, set...)...)
	if err != nil {
		t.Fatal(err)
	}
	return games.Spec{Game: games.InfinityRun, Tuning: values, Level: l}
}

// A hold is buttons that are down while the runner is between two values of x.
type hold struct {
	buttons  components.Buttons
	from, to float64
}

// runTo plays until the runner is at x or the run is over, and returns the runner and the greatest elevation of its feet.
func runTo(w *sim.World, x float64, holds ...hold) (r archetypes.Runner, highest float64) {
	r = archetypes.Runners.In(w)[0]
	for r.Position.X < x && !w.Over() {
		var held components.Buttons
		for _, h := range holds {
			if h.from <= r.Position.X && r.Position.X < h.to {
				held |= h.buttons
			}
		}
		w.Step(sim.Inputs{held})
		highest = max(highest, level.Floor.Base(r.Box()))
	}
	return r, highest
}

func TestWhatEachThingDoesToARun(t *testing.T) {
	const slab, sparks = "platform x=1000; width=2000; height=%d; thickness=35", "spark x=300; elevation=150 | spark x=400; elevation=150 | "
	jump, flip := hold{components.Jump, 850, 1100}, hold{components.Flip, 1200, 1300}
	for _, c := range []struct {
		name, things string
		set          []string
		holds        []hold
		cause        string  // of death by x = 2,500
		feet         float64 // y, if it lives
	}{
		{name: "runs below a slab", things: fmt.Sprintf(slab, 280), feet: 580},
		{name: "jumps on to a slab", things: fmt.Sprintf(slab, 280), holds: []hold{jump}, feet: 440},
		{name: "flips to its underside", things: fmt.Sprintf(slab, 350), holds: []hold{flip}, feet: 405},
		{name: "bumps its head", things: fmt.Sprintf(slab, 280), holds: []hold{{components.Jump, 1200, 1500}}, feet: 580},
		{name: "no speed tunnels", things: fmt.Sprintf(slab, 350), set: []string{"jump.flip_push=2000", "jump.gravity=12000"}, holds: []hold{flip}, feet: 405},
		{name: "hits its end", things: fmt.Sprintf(slab, 215), cause: "wall"},
		{name: "a low slab prolongs a slide", things: fmt.Sprintf(slab, 215), holds: []hold{{components.Duck, 900, 920}}, feet: 580},
		{name: "a portal turns gravity", things: "portal x=1000; elevation=140; side='ceiling' | platform x=900; width=3000; height=70; side='ceiling'", feet: 70},
		{name: "in the air too", things: "portal x=1000; elevation=140; side='ceiling'", holds: []hold{jump}, cause: "fell"},
		{name: "but not from afar", things: "portal x=1000; elevation=140; height=100; side='ceiling'", feet: 580},
		{name: "a shield takes a hit", things: sparks + "spikes x=1000; elevation=140; width=140", set: []string{"spark.shield=2"}, feet: 580},
		{name: "only when charged", things: sparks + "spikes x=1000; elevation=140; width=140", set: []string{"spark.shield=3"}, cause: "spikes"},
		{name: "only when on", things: sparks + "spikes x=1000; elevation=140; width=140", set: []string{"spark.shield=0"}, cause: "spikes"},
		{name: "only one", things: sparks + "spikes x=1000; elevation=140; width=35 | beam x=1200; elevation=140", set: []string{"spark.shield=2"}, cause: "beam"},
		{name: "never a wall", things: sparks + "platform x=1000; width=70; height=280", set: []string{"spark.shield=2"}, cause: "wall"},
		{name: "a held slide ends", things: "beam x=1000; elevation=140", holds: []hold{{components.Duck, 500, 3000}}, cause: "beam"},
		{name: "unless that is off", things: "beam x=1000; elevation=140", set: tuning.Off(), holds: []hold{{components.Duck, 500, 3000}}, feet: 580},
		{name: "or it is pressed afresh", things: "beam x=1000; elevation=140", holds: []hold{{components.Duck, 500, 850}, {components.Duck, 870, 3000}}, feet: 580},
		{name: "or something is overhead", things: "beam x=1000; elevation=140; width=1000", holds: []hold{{components.Duck, 900, 3000}}, feet: 580},
	} {
		w := onGround(t, c.things, c.set...).NewWorld()
		r, _ := runTo(w, 2500, c.holds...)
		if cause := w.Run.Fates[0].String(); cause != c.cause || cause == "" && (math.Abs(r.Feet().Y-c.feet) > 1e-6 || !r.Grounded) {
			t.Errorf("%s: death %q with the feet at %v; want %q and y = %v", c.name, cause, r.Feet(), c.cause, c.feet)
		}
	}
}

func TestLaunchesReachTheHeightThatPhysicsGives(t *testing.T) {
	jump := hold{components.Jump, 1100, 1900}
	for things, want := range map[string]float64{
		"spring x=1000; elevation=140":                           140 + 1500*1500/(2*3240.0),
		"spring x=1000; elevation=140; velocity=1200":            140 + 1200*1200/(2*3240.0),
		"spring x=1250; elevation=280; width=200":                280 + 1500*1500/(2*3240.0), // in the air, and jumped on to
		"zone x=900; width=1500; tuning={ jump.gravity = 1200 }": 140 + 1080*1080/(2*1200.0),
		"zone x=100; width=500; tuning={ jump.gravity = 1200 }":  140 + 1080*1080/(2*3240.0),
		"zone x=900; width=1500; tuning={ jump.gravity = 1200, jump.velocity = 300 } | zone x=950; width=1500; tuning.jump.velocity = 600": 140 + 600*600/(2*1200.0),
	} {
		spec := onGround(t, things)
		w := spec.NewWorld()
		if _, highest := runTo(w, 3000, jump); math.Abs(highest-want) > 0.5 || w.Tuning != spec.Tuning {
			t.Errorf("%s: the feet rose to %.1f px, want %.1f, and the run's own values afterwards", things, highest, want)
		}
	}
}

func TestAZonesPaceKeepsTheClockInStepWithTheCourse(t *testing.T) {
	w := onGround(t, "zone x=1000; width=2000; tuning={ pace.minimum = 800 }").NewWorld()
	runTo(w, 1500)
	restored := w.Clone()
	for _, w := range []*sim.World{w, restored} {
		r, _ := runTo(w, 4000)
		if seconds := sim.Seconds(w.Tick); math.Abs(seconds-7.5) > 0.04 {
			t.Errorf("2,000 px at 400 px/s and 2,000 at 800 took %.2f s", seconds)
		}
		if x := (reach.Model{Tuning: w.Tuning}).Where(w.Run.Clock); math.Abs(x-r.Position.X) > 1e-6 {
			t.Errorf("the clock says x = %v, and the runner is at %v", x, r.Position.X)
		}
	}
}

func TestAThingsOwnSpeedOverridesTheTunings(t *testing.T) {
	for _, kind := range []string{"saw", "walker", "flyer"} {
		own := onGround(t, kind+" x=1000; elevation=140; speed=25").NewWorld()
		tuned := onGround(t, kind+" x=1000; elevation=140", kind+".speed=25").NewWorld()
		plain := onGround(t, kind+" x=1000; elevation=140").NewWorld()
		for _, w := range []*sim.World{own, tuned, plain} {
			runTo(w, 800)
		}
		if got := archetypes.Describe(own); !slices.Equal(got, archetypes.Describe(tuned)) || slices.Equal(got, archetypes.Describe(plain)) {
			t.Errorf("a %s with a speed of its own does not move as one that is tuned to it", kind)
		}
	}
}

func TestARunGoesOnFromTheLatestCheckpoint(t *testing.T) {
	spec := onGround(t, "checkpoint x=500; elevation=140 | platform x=900; width=900; height=350; thickness=35 | checkpoint x=1234; elevation=350 | "+
		"spikes x=1500; elevation=140; width=70 | checkpoint x=3000; elevation=140", "pace.minimum=[[0, 300], [9, 700]]")
	w := spec.NewWorld()
	if runTo(w, 400); spec.Game.Resume(w) != 0 {
		t.Error("there is somewhere to go on from before the first checkpoint")
	}
	runTo(w, 4000)
	spec.Start = spec.Game.Resume(w)
	w = spec.NewWorld()
	if r := archetypes.Runners.In(w)[0]; r.Position.X != 1234 || r.Side.Base(r.Box()) != 350 {
		t.Errorf("the run goes on from %v", r.Feet())
	}
	if runTo(w, 5000); w.Run.Outcome != components.Won {
		t.Errorf("it ends with %q", w.Run.Fates[0])
	}
}

func TestTheSparkMedalTakesEverySpark(t *testing.T) {
	spec := onGround(t, "spark x=500; elevation=150 | spark x=1000; elevation=320")
	for want, holds := range [][]hold{nil, {{components.Jump, 870, 1100}}} {
		w := spec.NewWorld()
		runTo(w, 5000, holds...)
		awards := spec.Game.Awards(spec.Level, true, w.Tick, spec.Game.FeatsOf(w))
		if last := awards[len(awards)-1]; last != (games.Award{Goal: "All 2 sparks", Won: want == 1}) {
			t.Errorf("with %d sparks: %+v", want+1, last)
		}
	}
}

func TestAZonesValuesAreEditedHoweverTheyAreWritten(t *testing.T) {
	const head, tail = "game = 'infinity-run'\n\n[[zone]]\nx = 1\nwidth = 2\n", "\n[[platform]]\nx = 0\nwidth = 9\nheight = 9\n"
	gravity, _ := tuning.Lookup("jump.gravity")
	sprint, _ := tuning.Lookup("pace.sprint")
	for _, written := range []string{
		"", "tuning = { jump.gravity = 1200, jump.cut = 1 }\n", "tuning.jump.gravity = 1200\ntuning.jump.cut = 1\n",
		"[zone.tuning]\njump.gravity = 1200\njump.cut = 1\n", "[zone.tuning.jump]\ngravity = 1200\ncut = 1\n",
	} {
		d, err := games.Levels.Parse("zone.toml", []byte(head+written+tail))
		if err != nil {
			t.Fatal(err)
		}
		change := func(edit func(tuning.Overrides) tuning.Overrides) *level.Document {
			return d.Change([]int{0}, func(zone *level.Thing) { zone.Tuning = edit(zone.Tuning) })
		}
		for _, edited := range []*level.Document{
			d.Delete([]int{0}),
			change(func(o tuning.Overrides) tuning.Overrides { return o.With(gravity, tuning.Default()) }),
			change(func(o tuning.Overrides) tuning.Overrides { return o.With(sprint, tuning.Default()) }),
			change(func(o tuning.Overrides) tuning.Overrides { return o.Without(gravity) }),
			change(func(tuning.Overrides) tuning.Overrides { return tuning.Overrides{} }),
		} {
			want := games.Levels.TOML(edited.Level())
			for _, text := range [][]byte{edited.Text(), want} {
				if read, err := games.Levels.Read("zone.toml", text); err != nil || !slices.Equal(games.Levels.TOML(read), want) {
					t.Errorf("%v\n%s\ndoes not read as\n%s", err, text, want)
				}
			}
		}
	}
}

func TestMistakesInZonesAndSignsAreNamed(t *testing.T) {
	for thing, want := range map[string]string{
		"[[zone]]\nx = 1\nwidth = 2\ntuning = { terrain.block = 50 }":               "terrain.block would do nothing in a zone",
		"[[zone]]\nx = 1\nwidth = 2\ntuning = { jump.gravty = 900 }":                "jump.gravity",
		"[[zone]]\nx = 1\nwidth = 2\ntuning = 5":                                    "must be values in braces",
		"[[sign]]\nx = 1\nelevation = 2\ntext = '" + strings.Repeat("é", 101) + "'": "at most 100 characters, and this has 101",
	} {
		_, err := games.Levels.Parse("bad.toml", []byte("game = 'infinity-run'\n"+thing))
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "bad.toml:5") {
			t.Errorf("%s\ngives %v, want line 5 and %q", thing, err, want)
		}
	}
}

func TestSceneryNeverShiftsTheBeatOfAPatrol(t *testing.T) {
	const saw = "saw x=3500; elevation=400"
	sawAt := func(things string, holds ...hold) float64 {
		w := onGround(t, things).NewWorld()
		runTo(w, 3000, holds...)
		return archetypes.Patrollers.In(w)[0].Position.Y
	}
	dressed := strings.Repeat("spark x=500; elevation=150 | sign x=900; elevation=140; text='On' | ", 40) + saw
	if bare, taken, left := sawAt(saw), sawAt(dressed), sawAt(dressed, hold{components.Jump, 380, 700}); taken != bare || left != bare {
		t.Errorf("the saw is at y = %v, but at %v with the sparks taken and %v with them left", bare, taken, left)
	}
}
