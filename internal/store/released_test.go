package store_test

import (
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"

	"tunecade/internal/games"
	"tunecade/internal/store"
)

// released returns a copy of a folder that release 0.1.0 wrote. The folder never changes:
// when a test here fails, the reader needs a migration.
func released(t *testing.T) *store.Store {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/0.1.0")); err != nil {
		t.Fatal(err)
	}
	return store.At(dir)
}

// wantEveryLine fails unless each line of a stored file, less its comment, is written again, in order.
func wantEveryLine(t *testing.T, path string, written []byte) {
	t.Helper()
	rest := string(written)
	for line := range strings.Lines(get(t, path)) {
		if line, _, _ = strings.Cut(strings.TrimSpace(line), " #"); line == "" || strings.HasPrefix(line, "format") {
			continue
		}
		var found bool
		if _, rest, found = strings.Cut(rest, "\n"+line); !found || !strings.ContainsAny(rest[:1], " \n") {
			t.Fatalf("%s: %q is lost", path, line)
		}
	}
}

func TestReleasedPresetsAndLevelsOpenWhole(t *testing.T) {
	s := released(t)
	preset, err := s.Preset("every-value")
	if err != nil {
		t.Fatal(err)
	}
	wantEveryLine(t, s.Dir()+"/presets/every-value.toml", preset.Tuning.TOML())
	for _, name := range []string{"course", "dish"} {
		l, err := s.Level(name)
		if err != nil {
			t.Fatal(err)
		}
		wantEveryLine(t, s.Dir()+"/levels/"+name+".toml", l.TOML())
	}
}

func TestReleasedRecordsOpenWithTheirReplays(t *testing.T) {
	s := released(t)
	scores, err := s.Scores()
	replays := s.Replays()
	if len(scores) != 4 || len(replays) != 4 || err != nil {
		t.Fatalf("%d scores and %d replays, %v", len(scores), len(replays), err)
	}
	for i, score := range scores {
		stored := replays[len(replays)-1-i]
		rec, err := store.ReadReplay(stored.Path)
		if err != nil {
			t.Fatal(err)
		}
		if !stored.Of(score.Board) || rec.Result.Score != score.Value || rec.Spec.Seed != score.Seed || (rec.Spec.Level != nil) != (score.Level != "") {
			t.Errorf("%s is not the run of %+v", stored.Path, score)
		}
		if len(rec.Edits) != 1 || rec.Ignored != nil {
			t.Errorf("%s has the edits %v, and leaves out %v", stored.Path, rec.Edits, rec.Ignored)
		}
		if err := rec.Verify(t.Context()); err != nil && rec.Rules == games.RulesVersion {
			t.Errorf("%s %v; if the rules have changed, raise games.RulesVersion", stored.Path, err)
		}
	}
}

func TestReleasedSettingsAndDraftsOpenWhole(t *testing.T) {
	s := released(t)
	want := store.DefaultSettings()
	want.Volume, want.Music, want.Effects, want.Speed = 0.5, 0.25, 0.75, 0.6
	want.Mute, want.ReducedMotion, want.Fullscreen = true, true, true
	want.Keys["jump"], want.Recent = []string{"Z", "Space"}, []string{"/levels/steps.toml"}
	settings, settingsErr := s.Settings()
	drafts, draftsErr := s.Orphans()
	if err := errors.Join(settingsErr, draftsErr); !reflect.DeepEqual(settings, want) || len(drafts) != 1 || err != nil {
		t.Fatalf("got %+v and %d drafts, %v", settings, len(drafts), err)
	}
	draft := drafts[0]
	defer draft.Slot.Release()
	if draft.Shelf != store.Levels || draft.Saved.Path != "/levels/steps.toml" ||
		string(draft.Saved.Data) != get(t, s.Dir()+"/levels/dish.toml") || string(draft.Edited) != get(t, s.Dir()+"/levels/course.toml") {
		t.Errorf("the draft is %+v", draft.Draft)
	}
}
