package route_test

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/replay"
	"tunecade/internal/runner/route"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

// At 6 px a tick the runner leaves the edge at tick 101, and a 40-tick jump
// reaches the far side from tick 93 on: a window of eight ticks.
func TestNearMiss(t *testing.T) {
	values, err := tuning.Default().With("pace.minimum=360", "grace.coyote=0", "grace.nudge=0", "grace.buffer=0")
	if err != nil {
		t.Fatal(err)
	}
	spec := games.Spec{Game: games.InfinityRun, Tuning: values, Level: &level.Level{Finish: 2000, Things: []level.Thing{
		{Kind: "platform", Width: 603, Height: 140}, {Kind: "platform", X: 841, Width: 2000, Height: 140},
	}}}
	for _, c := range []struct {
		button   components.Buttons
		from, to int
		want     string
	}{
		{components.Jump, 90, 200, "jumped 50 ms early; the window was 133 ms"},
		{components.Jump, 103, 200, "jumped 50 ms late; the window was 133 ms"},
		{components.Jump, 97, 99, "jumped in time, but cut it short; the window was 133 ms"},
		{components.Flip, 97, 200, "it took a jump; the window was 133 ms"},
		{components.Jump, 97, 200, ""}, // it gets across
	} {
		w := spec.NewWorld()
		var buttons []components.Buttons
		for !w.Over() {
			var held components.Buttons
			if w.Tick >= c.from && w.Tick < c.to {
				held = c.button
			}
			buttons = append(buttons, held)
			w.Step(sim.Inputs{held})
		}
		if got := route.NearMiss(spec.NewWorld(), buttons); got != c.want {
			t.Errorf("pressed at tick %d: %q, want %q", c.from, got, c.want)
		}
	}
}

// A hold is buttons that are down for some ticks.
type hold struct {
	buttons  components.Buttons
	from, to int
}

func played(spec games.Spec, holds ...hold) (end *sim.World, buttons []components.Buttons) {
	w := spec.NewWorld()
	for !w.Over() {
		var held components.Buttons
		for _, h := range holds {
			if h.from <= w.Tick && w.Tick < h.to {
				held |= h.buttons
			}
		}
		buttons = append(buttons, held)
		w.Step(sim.Inputs{held})
	}
	return w, buttons
}

// Where it gives a figure, the last press is moved by that much, which must win, and by a tick less, which must not.
func TestEveryDeathSaysWhatWentWrong(t *testing.T) {
	const jump, flip, duck = components.Jump, components.Flip, components.Duck
	values, _ := tuning.Default().With("pace.minimum=360")
	at := func(kind string, x, width, height float64) level.Thing {
		return level.Thing{Kind: kind, X: x, Elevation: 140, Width: width, Height: height}
	}
	spikes, beam := at("spikes", 600, 105, 0), at("beam", 600, 0, 0)
	roof := level.Thing{Kind: "spikes", X: 400, Width: 500, Height: 385, Side: level.Ceiling}
	ceiling := level.Thing{Kind: "platform", X: 700, Width: 2000, Height: 140, Side: level.Ceiling}
	for _, c := range []struct {
		things []level.Thing
		holds  []hold
		want   string
	}{
		{[]level.Thing{spikes}, nil, `it took a jump, at least \d+ ms before the hit`},
		{[]level.Thing{spikes}, []hold{{jump, 72, 112}}, `jumped (\d+) ms (early);`},
		{[]level.Thing{spikes}, []hold{{jump, 94, 134}}, `jumped (\d+) ms (late);`},
		{[]level.Thing{spikes}, []hold{{duck, 80, 134}}, "it took a jump"},
		{[]level.Thing{spikes}, []hold{{jump, 86, 126}, {duck, 96, 99}}, "jumped in time, but dived"},
		{[]level.Thing{spikes}, []hold{{jump, 40, 60}, {jump, 68, 70}}, "pressed 200 ms before landing"},
		{[]level.Thing{spikes}, []hold{{jump, 54, 94}}, `jumped \d+ ms early`},
		{[]level.Thing{spikes}, []hold{{jump, 30, 70}}, `jumped (\d+) ms (early);`}, // it lands, and runs on into them
		{[]level.Thing{at("spikes", 1000, 105, 0)}, []hold{{jump, 10, 50}}, "it took a jump"},
		{[]level.Thing{at("spikes", 300, 35, 0), at("spikes", 660, 105, 0)}, []hold{{jump, 32, 72}}, "it took a jump"},
		{[]level.Thing{at("spikes", 1200, 600, 0), ceiling}, []hold{{flip, 40, 42}}, `flipped (\d+) ms (early);`},
		{[]level.Thing{at("spikes", 600, 35, 0), roof}, []hold{{jump, 85, 125}}, "it took a short jump"},
		{[]level.Thing{at("spikes", 600, 235, 0)}, []hold{{jump, 90, 130}}, "it took a sprinting jump"},
		{[]level.Thing{at("spikes", 600, 600, 0)}, nil, "no jump, flip or slide gets past"},
		{[]level.Thing{at("spikes", 400, 35, 0), at("spikes", 660, 35, 130)}, []hold{{jump, 59, 99}}, "late, and landed with no way on"},
		{[]level.Thing{beam}, nil, "it took a slide"},
		{[]level.Thing{beam}, []hold{{jump, 85, 125}}, "it took a slide"},
		{[]level.Thing{beam}, []hold{{duck, 40, 300}}, `the slide ran out (\d+) ms too (soon)`},
		{[]level.Thing{beam}, []hold{{duck, 66, 69}}, `the slide ended (\d+) ms too (soon)`},
		{[]level.Thing{at("flyer", 700, 0, 0)}, []hold{{duck, 30, 300}}, `the slide ran out (\d+) ms too (soon)`},
		{[]level.Thing{at("walker", 600, 0, 0)}, nil, "it took a jump"},
		{[]level.Thing{at("saw", 600, 0, 0)}, []hold{{jump, 62, 102}}, `jumped (\d+) ms (early)`},
		{[]level.Thing{roof}, []hold{{jump, 80, 120}}, "no need to jump"},
		{nil, []hold{{flip, 50, 52}}, "no need to flip"},
		{[]level.Thing{at("spring", 500, 0, 0), roof}, nil, "it took a short jump"},
	} {
		things := append([]level.Thing{{Kind: "platform", Width: 2000, Height: 140}}, c.things...)
		spec := games.Spec{Game: games.InfinityRun, Tuning: values, Level: &level.Level{Finish: 1400, Things: things}}
		_, buttons := played(spec, c.holds...)
		said := route.NearMiss(spec.NewWorld(), buttons)
		match := regexp.MustCompile(c.want).FindStringSubmatch(said)
		if match == nil {
			t.Errorf("%v with %v: %q, want %q", c.things, c.holds, said, c.want)
		}
		if len(match) < 3 {
			continue
		}
		ms, _ := strconv.Atoi(match[1])
		for ticks, wins := range map[int]bool{sim.Ticks(float64(ms) / 1000): true, sim.Ticks(float64(ms)/1000) - 1: false} {
			if match[2] == "late" {
				ticks = -ticks
			}
			h := c.holds[0]
			if end, _ := played(spec, hold{h.buttons, h.from + ticks, h.to + ticks}); (end.Run.Outcome == components.Won) != wins {
				t.Errorf("it says %q, but moved by %d ticks the run ends as %v", said, ticks, end.Run.Outcome)
			}
		}
	}
}

// Generated terrain is fair, so some move would always have served.
func TestDeathsInEndlessPlayAreExplained(t *testing.T) {
	const runs = 60
	novice, _ := games.InfinityRun.Bot("novice")
	vague := 0
	for seed := range uint64(runs) {
		run, bot := replay.Record(games.Spec{Game: games.InfinityRun, Seed: seed, Tuning: tuning.Default(), Start: 70}), novice.New(seed)
		for w := run.World(); !w.Over(); {
			run.Step(w.Poll(bot))
		}
		said := run.NearMiss()
		if said == "" || strings.HasPrefix(said, "no jump") {
			t.Logf("seed %d: %q", seed, said)
			vague++
		}
	}
	if vague > runs/30 {
		t.Errorf("%d of %d deaths are not explained", vague, runs)
	}
}
