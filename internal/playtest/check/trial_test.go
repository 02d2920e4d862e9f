package check

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"tunecade/archetypes"
	"tunecade/assets"
	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/playtest"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

func TestTheSimplestCheapWayIsNamed(t *testing.T) {
	ground := floorAt(0, 4000, 140)
	beam := level.Thing{Kind: "beam", X: 700, Elevation: 140}
	earlyBeam := level.Thing{Kind: "beam", X: 250, Elevation: 140} // before the first slide runs out
	spikes := level.Thing{Kind: "spikes", X: 900, Width: 35, Elevation: 140}
	falling := level.Thing{Kind: "cell", X: 640, Y: 60, Radius: 40, VY: 60} // on a player who keeps still
	slim := falling
	slim.Radius = 20
	for want, l := range map[string]*level.Level{
		"doing nothing":                courseTo(1300, ground),
		"holding Slide or dive":        courseTo(1300, ground, earlyBeam),
		"holding Flip gravity":         courseTo(2000, floorAt(0, 900, 140), ceilingAt(0, 3000)),
		"mashing Jump":                 courseTo(1300, floorAt(0, 600, 140), floorAt(600, 1000, 175)),
		"holding Right":                dishOf("cellular", falling, cellAt(800, 360, 8), cellAt(900, 360, 8)),
		"hiding in the emptiest place": dishOf("cellular", slim, cellAt(800, 360, 8), cellAt(1000, 360, 8), cellAt(200, 100, 8)),
		"":                             courseTo(3600, ground, beam, spikes, level.Thing{Kind: "spikes", X: 1700, Width: 105, Elevation: 140}, level.Thing{Kind: "beam", X: 2500, Width: 200, Height: 500, Elevation: 140}),
	} {
		b := BatchFor(specOf(t, l))
		b.Runs = 20
		trial, err := Try(t.Context(), b)
		if err != nil || !strings.HasPrefix(trial.Cheap.Habit, want) || (want == "") != (trial.Cheap.Text == "") || !strings.Contains(trial.Cheap.Text, want) {
			t.Errorf("wanted %q, but got %+v with %v (%v)", want, trial.Cheap, trial.Figures(), err)
		}
	}
}

func TestNoBuiltInCourseHasACheapWay(t *testing.T) {
	for _, name := range assets.LevelNames() {
		spec := builtin(t, name)
		if spec.Game != games.InfinityRun {
			continue
		}
		b := BatchFor(spec)
		b.Bot, b.Runs = sim.Idle.Name, 4
		rows, _ := b.Run(t.Context())
		cheap, err := findShortcut(t.Context(), playtest.Summarise(b, rows)) // against idle, any win counts
		if err != nil || cheap.Text != "" {
			t.Errorf("%s: %s (%v)", name, cheap.Text, err)
		}
	}
}

// Habits come nearest to winning where it is enough to survive, and each gets one run there. With -full, every dish is tried as the check tries it.
func TestNoBuiltInDishHasACheapWay(t *testing.T) {
	for _, name := range assets.LevelNames() {
		spec := builtin(t, name)
		if spec.Game != games.Cellular || !*full && spec.Level.Goal != level.Survive {
			continue
		}
		b := BatchFor(spec)
		b.Bot = playtest.ModelPlayers[0]
		if !*full {
			b.Bot, b.Runs = sim.Idle.Name, 1
		}
		rows, _ := b.Run(t.Context())
		cheap, err := findShortcut(t.Context(), playtest.Summarise(b, rows))
		if err != nil || cheap.Text != "" {
			t.Errorf("%s: %s (%v)", name, cheap.Text, err)
		}
	}
}

func TestThereIsNoCheapWayWhereNobodyWins(t *testing.T) {
	found, trial := tried(t, courseTo(1500, floorAt(0, 200, 140), floorAt(200, 2000, 600)))
	if trial.Cheap != (Shortcut{}) || len(found.Findings) != 1 || trial.Models()[0].Wins[0].Count != 0 {
		t.Errorf("got %+v with %+v", trial.Cheap, found.Findings)
	}
}

func TestMashingKeepsItsRateAndEveryControlIsTried(t *testing.T) {
	for _, game := range games.Catalogue {
		var tried, all components.Buttons
		for _, control := range game.Controls {
			all |= control.Buttons
		}
		for _, h := range habitsOf(game) {
			w := games.Spec{Game: game, Seed: 1, Tuning: tuning.Default()}.NewWorld()
			player, presses, before := h.player(0.7), 0, components.Buttons(0)
			for w.Tick = 0; w.Tick < sim.Ticks(5); w.Tick++ {
				held := player.Buttons(w, 0)
				if (held &^ before).Has(components.Jump) {
					presses++
				}
				tried, before = tried|held, held
			}
			if h.name == "mashing Jump 6 times a second" && presses != 30 {
				t.Errorf("%s presses %d times in 5 s", h.name, presses)
			}
		}
		if tried != all {
			t.Errorf("%s has the buttons %08b, and %08b are tried", game.ID, all, tried)
		}
	}
}

func TestGeneratedPlayHasACheapWayOnlyIfItsValuesLeaveOne(t *testing.T) {
	flat, err := tuning.Default().With("cell.thrust=0", "dash.speed=0")
	if err != nil {
		t.Fatal(err)
	}
	for values, want := range map[*tuning.Tuning]string{tuning.Default(): "", flat: "doing nothing"} {
		cheap, err := Generated(t.Context(), BatchFor(games.Spec{Game: games.Survival, Seed: 1, Tuning: values}))
		if err != nil || cheap.Habit != want {
			t.Errorf("wanted %q, but got %+v (%v)", want, cheap, err)
		}
	}
}

func TestEveryDeathIsWhereItsBotAndSeedDieAgain(t *testing.T) {
	spec := specOf(t, courseTo(2400, floorAt(0, 1400, 140), floorAt(1640, 900, 140), level.Thing{Kind: "spikes", X: 700, Width: 140, Elevation: 140}))
	b := BatchFor(spec)
	b.Runs = 30
	trial, err := Try(t.Context(), b)
	deaths := playtest.Deaths(playtest.PlayedIn(trial.Players...)...)
	if err != nil || len(deaths) <= b.Runs {
		t.Fatalf("%d deaths (%v)", len(deaths), err)
	}
	for _, d := range deaths {
		spec.Seed = d.Seed
		seats, _ := spec.Bots(d.By)
		w := spec.NewWorld()
		for !w.Over() {
			w.Step(w.Poll(seats...))
		}
		if x := runnerOf(w).Box().Centre().X; w.Tick != d.Ticks || w.Run.Fates[0].String() != d.Cause || x < d.X-1 || x > d.X+1 {
			t.Errorf("%+v is at x = %v, tick %d", d, x, w.Tick)
		}
	}
}

func TestACancelledTrialKeepsWhatIsDone(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	b := BatchFor(specOf(t, courseTo(2000, floorAt(0, 1400, 140), floorAt(1520, 900, 140))))
	var done atomic.Int64
	b.Jobs, b.Progress = 1, func() {
		if done.Add(1) == int64(b.Runs)+7 {
			cancel()
		}
	}
	trial, err := Try(ctx, b)
	if !errors.Is(err, context.Canceled) || len(trial.Players) != 2 || trial.Players[1].Runs != 7 || len(trial.Heat.Strips) != 1 {
		t.Errorf("got %v (%v)", trial.Figures(), err)
	}
}

func TestALargeLevelGetsFewerRuns(t *testing.T) {
	crowd := slices.Repeat([]level.Thing{cellAt(100, 100, 5)}, 9999)
	thicket := slices.Repeat([]level.Thing{floorAt(0, 9000, 140)}, 10_000)
	for _, l := range []*level.Level{dishOf("cellular", crowd...), courseTo(9000, thicket...), courseTo(level.Farthest, floorAt(0, level.Farthest, 140))} {
		b := BatchFor(specOf(t, l))
		if b.Runs < 1 || b.Runs > 20 || l.Finish == level.Farthest && b.MaxSeconds < 3*3600 {
			t.Errorf("%d things up to x = %v get %d runs of %v s", len(l.Things), l.Finish, b.Runs, b.MaxSeconds)
		}
	}
}

func TestNoBuiltInDishStartsAPlayerUnderTheHUD(t *testing.T) {
	const hud = 130 // px from the top of the view to the foot of the hint
	for _, name := range assets.LevelNames() {
		w := builtin(t, name).NewWorld()
		for _, p := range archetypes.PlayerCells.In(w) {
			if down := p.Position.Y - w.Camera.Centre.Y + w.Camera.Size.Y/2; down < hud {
				t.Errorf("%s starts %.0f px from the top", name, down)
			}
		}
	}
}
