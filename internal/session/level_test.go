package session_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tunecade/internal/files/link"
	"tunecade/internal/files/store"
	"tunecade/internal/files/workfile"
	"tunecade/internal/games"
	"tunecade/internal/replay"
	"tunecade/internal/session"
	"tunecade/livetune"
	"tunecade/tuning"
)

const heavyCourse = gapCourse + "[tuning]\njump.gravity = 3000 # heavy\n"

var usualGravity = "jump.gravity=" + must(tuning.Lookup("jump.gravity")).Format(tuning.Default())

func onHeavyCourse(values *session.Values) *session.Session {
	spec := games.Spec{Game: games.InfinityRun, Seed: 1, Level: must(games.Levels.Read("heavy", []byte(heavyCourse)))}
	return session.New(values, spec, games.Seats{})
}

// gravityIn plays a tick, and returns the gravity that it was played with.
func gravityIn(s *session.Session) float64 {
	s.Seek(s.Run().Length())
	s.Step()
	s.Advance(session.Frame{People: jumper{}, Ticked: func() {}})
	return s.World().Tuning.Jump.Gravity
}

func TestALevelsValuesCountForRecordsAndStayOutOfThePreset(t *testing.T) {
	values := defaults(t)
	s := onHeavyCourse(values)
	if got := gravityIn(s); got != 3000 || s.Unranked() == "tuned" || values.Dirty() {
		t.Errorf("gravity is %v, and the run is %q", got, s.Unranked())
	}
	edit(s, "jump.velocity=900")
	must(0, values.Save())
	saved := must(tuning.ReadPreset("", must(os.ReadFile(values.Path()))))
	if got := saved.Tuning.Changes(tuning.Default()); len(got) != 1 || gravityIn(s) != 3000 {
		t.Errorf("the preset took %v", got)
	}
	s.Restart(games.Spec{Game: games.InfinityRun, Tuning: s.Spec().Tuning})
	if got := gravityIn(s); got != tuning.Default().Jump.Gravity {
		t.Errorf("endless play kept a gravity of %v", got)
	}
}

// The hard case is an override that gives the value which the preset already has.
func TestOverridesWinOverTheLevelWhereverTheRunGoes(t *testing.T) {
	want := tuning.Default().Jump.Gravity
	for name, start := range map[string]func(*session.Values) *session.Session{
		"--set": func(v *session.Values) *session.Session {
			must(0, v.OverrideWith("--set", usualGravity))
			return onHeavyCourse(v)
		},
		"a live edit": func(v *session.Values) *session.Session {
			s := onHeavyCourse(v)
			gravityIn(s)
			edit(s, usualGravity)
			return s
		},
	} {
		s := start(defaults(t))
		if got := gravityIn(s); got != want || s.Unranked() != "tuned" {
			t.Errorf("%s: gravity is %v, and the run is %q", name, got, s.Unranked())
		}

		shared := must(link.Read(must(link.Link{Spec: s.Spec()}.Fragment())))
		if got := shared.Spec.NewWorld().Tuning.Jump.Gravity; got != want || shared.Spec.Level.Tuning != s.Spec().Level.Tuning {
			t.Errorf("%s: a link has a gravity of %v", name, got)
		}

		rec := must(replay.Decode(must(s.Run().Recording().Encode())))
		own := must(session.ValuesOf(store.At(t.TempDir()), rec))
		watched := session.Open(own, rec)
		watched.Seek(rec.Result.Ticks)
		if watched.World().Hash() != s.World().Hash() || watched.World().Tuning.Jump.Gravity != want {
			t.Errorf("%s: the replay plays out differently", name)
		}
		watched.Restart(watched.Spec())
		if got := gravityIn(watched); got != want || watched.Unranked() != "tuned" {
			t.Errorf("%s: the replay restarts with a gravity of %v, as %q", name, got, watched.Unranked())
		}
		must(0, own.Discard())

		s.Values().Undo()
		if got := gravityIn(s); got != 3000 {
			t.Errorf("%s: undo left a gravity of %v", name, got)
		}
	}
}

func TestInTheEditorAnEditGoesToTheLevelOrThePreset(t *testing.T) {
	files, history, path := store.At(t.TempDir()), &livetune.History{}, filepath.Join(t.TempDir(), "heavy.toml")
	must(0, os.WriteFile(path, []byte(heavyCourse), 0o666))
	open := func() *workfile.Level {
		return must(workfile.NewLevel(files, history, must(files.Find(store.Levels, path))))
	}
	file, values := open(), must(session.OpenValues(files, history, ""))
	values.Edit(file)
	want := func(gravity, velocity float64, levelDirty, presetDirty bool) {
		t.Helper()
		jump := values.On(nil).Jump
		if jump.Gravity != gravity || jump.Velocity != velocity || file.Dirty() != levelDirty || values.Dirty() != presetDirty {
			t.Fatalf("got %+v, with the level dirty: %v, and the preset: %v", jump, file.Dirty(), values.Dirty())
		}
	}
	usual := tuning.Default().Jump
	must(0, values.Set("jump.velocity=900"))
	want(3000, 900, false, true)
	must(0, values.Set("jump.gravity=2800")) // the level sets it
	want(2800, 900, true, true)
	values.ResetAll()
	want(3000, usual.Velocity, false, false)

	values.ToLevel = true
	must(0, values.Set("jump.velocity=800"))
	want(3000, 800, true, false)
	values.Reset(must(tuning.Lookup("jump.velocity")))
	want(3000, usual.Velocity, false, false)
	history.Undo()
	values.Release(must(tuning.Lookup("jump.gravity")))
	want(usual.Gravity, 800, true, false)
	history.Undo()
	want(3000, 800, true, false)

	must(0, file.Close()) // as in a crash
	file = open()
	must(0, file.Restore(must(files.Orphans())[0]))
	values.Edit(file)
	want(3000, 800, true, false)
	must(0, file.Save())
	want(3000, 800, false, false)
	if got := string(must(os.ReadFile(path))); !strings.HasSuffix(got, "# heavy\njump.velocity = 800\n") || values.Saved().Jump.Velocity != 800 {
		t.Errorf("the level was saved as\n%s", got)
	}
	must(0, file.Discard())
	must(0, values.Discard())
}

func TestAnEditToWhatALevelSetsNeverReachesThePreset(t *testing.T) {
	for name, change := range map[string]func(*session.Values) error{
		"an edit": func(v *session.Values) error { return v.Set("jump.gravity=2800", "jump.velocity=900") },
		"--set": func(v *session.Values) error {
			return v.OverrideWith("--set", "jump.gravity=2800", "jump.velocity=900")
		},
	} {
		values := defaults(t)
		s := onHeavyCourse(values)
		must(0, change(values))
		must(0, values.Save())
		saved := must(tuning.ReadPreset("", must(os.ReadFile(values.Path())))).Tuning
		if got := tuning.Diff(saved, tuning.Default()); len(got) != 1 || saved.Jump.Velocity != 900 {
			t.Errorf("%s: the preset took %v", name, got)
		}
		if got, unkept := gravityIn(s), values.Unkept().Keys(); got != 2800 || len(unkept) != 1 {
			t.Errorf("%s: the save left a gravity of %v, and %v unkept", name, got, unkept)
		}
		s.Restart(games.Spec{Game: games.InfinityRun})
		if got := gravityIn(s); got != tuning.Default().Jump.Gravity || values.Dirty() {
			t.Errorf("%s: endless play has a gravity of %v", name, got)
		}
	}
}

func TestAnEditToBothTheLevelAndThePresetIsOneStep(t *testing.T) {
	files, history := store.At(t.TempDir()), &livetune.History{}
	file := must(workfile.NewLevel(files, history, store.File{Entry: store.Entry{Name: "heavy"}, Data: []byte(heavyCourse)}))
	values := must(session.OpenValues(files, history, ""))
	values.Edit(file)
	must(0, values.Set("jump.gravity=2800", "jump.velocity=900"))
	if history.Undo(); file.Dirty() || values.Dirty() {
		t.Error("one undo left half of it")
	}
	history.Redo()
	if jump := values.On(nil).Jump; jump.Gravity != 2800 || jump.Velocity != 900 {
		t.Errorf("one redo gave %+v", jump)
	}

	must(0, values.OverrideWith("--set", "jump.gravity=2600"))
	values.KeepInLevel()
	if got := file.Level().Tune(tuning.Default()).Jump.Gravity; got != 2600 || values.Unkept() != nil {
		t.Errorf("the level took %v of an override", got)
	}
	must(0, file.Discard())
	must(0, values.Discard())
}
