package app

import (
	"os"
	"slices"
	"testing"

	"tunecade/components"
	"tunecade/internal/files/store"
	"tunecade/internal/games"
	"tunecade/internal/replay"
	"tunecade/internal/session"
	"tunecade/internal/sim"
	"tunecade/internal/viewport"
	"tunecade/livetune"
	"tunecade/tuning"
)

func succeed(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheGhostIsTheQuickestFinishUnderTheValuesThatItsGameReads(t *testing.T) {
	course, err := games.Levels.Read("course", []byte("game = 'infinity-run'\nfinish = 900\n[[platform]]\nx = 0\nwidth = 2000\nheight = 140\n"))
	succeed(t, err)
	files, category := store.At(t.TempDir()), store.Category{Game: "infinity-run", Level: "course"}
	spec := games.Spec{Game: games.InfinityRun, Seed: 1, Tuning: tuning.Default(), Level: course}
	keep := func(value string, held components.Buttons, boast float64) store.Score {
		t.Helper()
		changed := spec
		changed.Tuning, err = spec.Tuning.With(value)
		succeed(t, err)
		run := replay.Record(changed)
		for !run.World().Over() {
			run.Step(sim.Inputs{held})
		}
		rec := run.Recording()
		rec.Rules = games.RulesVersion - 1
		rec.Result.Score += boast
		data, err := rec.Encode()
		succeed(t, err)
		succeed(t, files.SaveLatest(category, data))
		return store.ScoreOf(category, spec.Seed, rec.Result)
	}
	keep("cell.thrust=900", 0, 1)
	want := keep("cell.thrust=900", components.Sprint, 0)
	keep("cell.thrust=900", 0, 1)
	keep("pace.minimum=900", 0, 0)
	if _, got := ghostFor(files, category, spec); got != want {
		t.Errorf("the ghost is %+v, not the sprint %+v", got, want)
	}
}

// A user's own files are known in a category by checksums, which no release may change.
func TestTheRecordsAndGhostsOfAnEarlierReleaseAreFound(t *testing.T) {
	files := store.At(t.TempDir())
	succeed(t, os.CopyFS(files.Dir(), os.DirFS("../files/store/testdata/0.1.1")))
	for _, c := range []struct{ preset, level, want string }{
		{"default", "first-steps", "Best time 19.93 s"},
		{"default", "thin-ice", "Best 58 m"},
		{"my-default", "my-course", "Best time 3.83 s"},
		{"my-default", "snack", "Best time 1.62 s"},
	} {
		preset, err := session.OpenValues(files, &livetune.History{}, c.preset)
		succeed(t, err)
		chosen, err := newChoice(files, Options{Level: c.level})
		succeed(t, err)
		services := &viewport.Services{Store: files, Settings: store.DefaultSettings()}
		a := &App{services: services, values: preset, records: &records{services: services}, library: &library{files: files}}
		onMap, err := a.progressOf(&campaign{levels: []shelved{chosen.level}})
		succeed(t, err)
		best := onMap.attempts[0].best
		_, ghost := ghostFor(files, best.Category, chosen.spec(preset))
		if got := bestLine(chosen.game, best); got != c.want || ghost != best {
			t.Errorf("%s has %q and the ghost %+v, want %q", c.level, got, ghost, c.want)
		}
		succeed(t, preset.Discard())
	}
}

func TestAnEarlierReleasesGeneratedRunIsAGhostOnlyOnItsOwnGround(t *testing.T) {
	files := store.At(t.TempDir())
	succeed(t, os.CopyFS(files.Dir(), os.DirFS("../files/store/testdata/0.1.1")))
	hard, err := tuning.Builtin("hard")
	succeed(t, err)
	spec := games.Spec{Game: games.Survival, Seed: 4, Tuning: hard}
	category := store.Category{Game: spec.Game.ID, Preset: "hard"}
	if rec, _ := ghostFor(files, category, spec); rec != nil {
		t.Error("a run in open water is the ghost of one among rocks")
	}
	stored := files.Replays()
	old, err := store.ReadReplay(stored[slices.IndexFunc(stored, func(r store.Replay) bool { return r.Of(category) })].Path)
	succeed(t, err)
	spec.Tuning = old.Spec.Tuning
	if rec, _ := ghostFor(files, category, spec); rec == nil || replay.NewGhost(rec).At(700) == nil {
		t.Error("under its own values, the ghost is missing or does not last")
	}
}
