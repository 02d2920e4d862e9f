package check

import (
	"context"
	"slices"
	"strings"
	"testing"

	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/replay"
	"tunecade/internal/sim"
)

// written reads a course on ground that ends at x = 1,000. Its things are given as "kind key=value; key=value | kind ...".
func written(t *testing.T, head, things string) *level.Level {
	t.Helper()
	text := "game = 'infinity-run'\n" + head + "\n[[platform]]\nx = 0\nwidth = 1000\nheight = 140\n"
	for thing := range strings.SplitSeq(things, "|") {
		kind, keys, _ := strings.Cut(strings.TrimSpace(thing), " ")
		text += "[[" + kind + "]]\n" + strings.ReplaceAll(keys, "; ", "\n") + "\n"
	}
	l, err := games.Levels.Read("test.toml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func textsOf(r Result) (texts []string) {
	for _, f := range r.Findings {
		texts = append(texts, f.Text)
	}
	return texts
}

func TestWhatTheCheckSaysOfEachKindOfThing(t *testing.T) {
	t.Parallel()
	const (
		far    = " | platform x=1500; width=900; height=140"
		beyond = " | platform x=2100; width=900; height=140"
		sparks = "spark x=100; elevation=150 | spark x=200; elevation=150 | "
		spikes = "spikes x=600; elevation=140; width=70; height=560"
		slab   = "platform x=900; width=400; height=280; thickness=35"
		spring = "spring x=980; elevation=140; velocity=1750"
		portal = "portal x=1000; elevation=0; height=720; side='ceiling' | platform x=1000; width=400; height=70; side='ceiling'"
		zone   = "zone x=800; width=800; tuning={ pace.minimum = 900 }"
	)
	for _, c := range []struct {
		finish, things string
		verdict        Verdict
		says           string // in the only finding
	}{
		{"1700", slab + far, Beatable, ""},
		{"2300", slab + beyond, Unbeatable, "gap of 800 px"},
		{"1700", spring + far, Beatable, ""},
		{"2300", spring + beyond, Unbeatable, "gap of 1100 px"},
		{"1700", portal + far, Beatable, ""},
		{"2300", portal + beyond, Unbeatable, "gap of 700 px"},
		{"1700", zone + far, Beatable, ""},
		{"2300", zone + beyond, Unbeatable, "gap of 1100 px"},
		{"1700", sparks + "sign x=1200; elevation=300; text='No'" + far, Unbeatable, "gap of 500 px"},
		{"900", sparks + "spikes x=600; elevation=140; width=70", Beatable, ""},
		{"900", sparks + spikes, Beatable, "spends a shield"},
		{"900", "spark x=100; elevation=150 | " + spikes, Unbeatable, "past the spikes"},
		{"1700", sparks + spikes + far, Unbeatable, "gap of 500 px"},
		{"900", "beam x=300; elevation=140 | beam x=700; elevation=140", Beatable, ""},
		{"900", sparks + "spark x=500; elevation=600", Beatable, "the one at x = 500, and lives"},
		{"900", sparks + "spark x=990; elevation=150", Beatable, "the spark at x = 990"},
		{"900", "spring x=500; elevation=70", Beatable, "inside a platform"},
		{"900", "checkpoint x=500; elevation=140", Beatable, ""},
		{"900", "checkpoint x=500; elevation=200", Beatable, "no platform is under the checkpoint"},
		{"900", "checkpoint x=950; elevation=140", Beatable, "does nothing"},
		{"900", "checkpoint x=550; elevation=140 | spikes x=560; elevation=140; width=35", Beatable, "no way to the finish was found from the checkpoint"},
	} {
		found := checked(t, written(t, "finish = "+c.finish, c.things), "spark.shield=2")
		if said := textsOf(found); found.Verdict != c.verdict || len(said) != min(1, len(c.says)) || !strings.Contains(strings.Join(said, ""), c.says) {
			t.Errorf("%s\n%v with %q, want %v with %q", c.things, found.Verdict, said, c.verdict, c.says)
		}
	}
}

// One spark takes a short jump under a beam, and another is on a slab that the easiest route leaves alone.
func TestEachMedalIsProvedByAReplayThatWinsIt(t *testing.T) {
	t.Parallel()
	l := written(t, "finish = 2000\npar = 4.6", "spark x=300; elevation=230 | beam x=250; elevation=270; width=200 | "+
		"platform x=1150; width=1200; height=140 | platform x=1400; width=400; height=280; thickness=35 | spark x=1700; elevation=290")
	found := checked(t, l)
	if len(found.Medals) != 3 || slices.ContainsFunc(found.Medals, func(m Medal) bool { return m.Proof == nil }) {
		t.Fatalf("got %+v with %q", found.Medals, textsOf(found))
	}
	for i, medal := range found.Medals {
		data, err := medal.Proof.Encode()
		if err != nil {
			t.Fatal(err)
		}
		rec, err := replay.Decode(data)
		if err != nil {
			t.Fatal(err)
		}
		w := rec.Spec.NewWorld()
		for _, in := range rec.Inputs {
			w.Step(in)
		}
		if won := [...]bool{true, sim.Seconds(w.Tick) < 4.6, runnerOf(w).Collected == 2}; w.Run.Outcome != components.Won || !won[i] {
			t.Errorf("%s: the replay ends as %v after %d ticks, with %d sparks", medal.Goal, w.Run.Outcome, w.Tick, runnerOf(w).Collected)
		}
	}
}

// counting is a context that counts how often it is asked whether to stop.
type counting struct {
	context.Context
	asked int
}

func (c *counting) Err() error {
	c.asked++
	return nil
}

func TestPlayingAProofAgainGivesWayToThePage(t *testing.T) {
	buttons := make([]components.Buttons, 60)
	course := written(t, "finish = 900", "spark x = 500; elevation = 160")
	dish := dishFor(level.Level{}, some{markedAt(100, 100, 5)})
	for name, step := range map[string]struct {
		level *level.Level
		play  func(*checker)
		times int
	}{
		"a course's route": {course, func(c *checker) { c.traceRoute(false) }, 1},
		"a medal":          {course, func(c *checker) { c.witness(buttons) }, 1},
		"a dish's win":     {dish, func(c *checker) { c.noteWin(buttons) }, 2},
	} {
		ctx := &counting{Context: t.Context()}
		step.play(&checker{ctx: ctx, Spec: specOf(t, step.level), Result: Result{Buttons: buttons}})
		if ctx.asked < step.times*len(buttons) {
			t.Errorf("%s gave way %d times in %d ticks", name, ctx.asked, step.times*len(buttons))
		}
	}
}
