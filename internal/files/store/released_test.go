package store_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tunecade/internal/files/link"
	"tunecade/internal/files/store"
	"tunecade/internal/games"
)

// released returns a copy of a folder that a release wrote. The folder never changes:
// when a test here fails, the reader needs a migration.
func released(t *testing.T, release string) *store.Store {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/"+release)); err != nil {
		t.Fatal(err)
	}
	return store.At(dir)
}

// wantEveryLine fails unless each line of a stored file, less its comment, is written again, in order.
func wantEveryLine(t *testing.T, path string, written []byte) {
	t.Helper()
	rest := string(written)
	for line := range strings.Lines(get(t, path)) {
		line, _, _ = strings.Cut(line, "#")
		line = strings.TrimSpace(line)
		if line == "" || strings.HasPrefix(line, "format") {
			continue
		}
		var found bool
		if _, rest, found = strings.Cut(rest, "\n"+line); !found || !strings.ContainsAny(rest[:1], " \n") {
			t.Fatalf("%s: %q is lost", path, line)
		}
	}
}

func TestReleasedPresetsAndLevelsOpenWhole(t *testing.T) {
	for release, names := range map[string][]string{ // a preset, and then levels
		"0.1.0": {"every-value", "course", "dish"},
		"0.1.1": {"my-default", "my-course", "snack"},
		"0.2.0": {"my-default", "course", "dish"},
	} {
		s := released(t, release)
		preset, err := s.Preset(names[0])
		if err != nil {
			t.Fatal(err)
		}
		wantEveryLine(t, s.Dir()+"/presets/"+names[0]+".toml", fmt.Appendf(nil,
			"\nname = %q\ndescription = %q\n%s", preset.Name, preset.Description, preset.Tuning.TOML()))
		for _, name := range names[1:] {
			l, err := s.Level(name)
			if err != nil {
				t.Fatal(err)
			}
			wantEveryLine(t, s.Dir()+"/levels/"+name+".toml", games.Levels.TOML(l))
		}
	}
}

func TestReleasedReplaysPlayOutAsTheyDid(t *testing.T) {
	for release, want := range map[string]struct{ replays, edits int }{"0.1.0": {4, 4}, "0.1.1": {24, 1}, "0.2.0": {7, 0}} {
		replays, edits := released(t, release).Replays(), 0
		for _, stored := range replays {
			rec, err := store.ReadReplay(stored.Path)
			if err != nil {
				t.Fatal(err)
			}
			edits += len(rec.Edits)
			if err := rec.Verify(t.Context()); err != nil || rec.Ignored != nil {
				t.Errorf("%s: %v; it leaves out %v", stored.Path, err, rec.Ignored)
			}
		}
		if len(replays) != want.replays || edits != want.edits {
			t.Errorf("%s has %d replays with %d edits, want %+v", release, len(replays), edits, want)
		}
	}
}

func TestReleasedRecordsOpenWithTheirReplays(t *testing.T) {
	for release, want := range map[string]int{"0.1.0": 4, "0.1.1": 9, "0.2.0": 3} {
		s := released(t, release)
		scores, err := s.Scores()
		if len(scores) != want || err != nil {
			t.Fatalf("%s has %d scores, %v", release, len(scores), err)
		}
		replays := s.Replays()
		for _, score := range scores {
			i := slices.IndexFunc(replays, func(r store.Replay) bool { return r.Best && r.Of(score.Category) })
			if i < 0 {
				t.Fatalf("%+v has no replay", score)
			}
			rec, err := store.ReadReplay(replays[i].Path)
			if err != nil {
				t.Fatal(err)
			}
			if rec.Result.Score != score.Value || rec.Spec.Seed != score.Seed || (rec.Spec.Level != nil) != (score.Level != "") {
				t.Errorf("%s is not the run of %+v", replays[i].Path, score)
			}
		}
	}
}

func TestOldFinishesAreKnownAndTimedByTheirReplays(t *testing.T) {
	type finish struct {
		level string
		ticks int
	}
	for withReplays, want := range map[bool][]finish{
		true:  {{"first-steps", 1196}, {"my-course #e9d420cf", 230}, {"snack #a4cd4ed3", 97}},
		false: {{"first-steps", 0}, {"my-course #e9d420cf", 0}}, // a dish's score does not tell
	} {
		s := released(t, "0.1.1")
		var old struct{ Data store.Scores }
		succeed(t, json.Unmarshal([]byte(get(t, s.Dir()+"/scores.json")), &old))
		if withReplays {
			_, err := s.Scores() // the times must then outlast the replays
			succeed(t, err)
		}
		succeed(t, os.RemoveAll(s.Dir()+"/replays"))
		scores, err := s.Scores()
		succeed(t, err)
		var got []finish
		for i, score := range scores {
			if score.Finished {
				got = append(got, finish{score.Level, score.Ticks})
			}
			score.Finished, score.Ticks = false, 0
			if score != old.Data[i] {
				t.Errorf("%+v became %+v", old.Data[i], score)
			}
		}
		if len(scores) != len(old.Data) || !slices.Equal(got, want) {
			t.Errorf("%d of %d records are left, with the finishes %v; want %v", len(scores), len(old.Data), got, want)
		}
	}
}

func TestReleasedLinksOpenWhole(t *testing.T) {
	fragments := strings.Fields(get(t, released(t, "0.1.1").Dir()+"/links.txt"))
	if len(fragments) != 5 {
		t.Fatalf("there are %d links", len(fragments))
	}
	for _, fragment := range fragments {
		l, err := link.Read(fragment)
		if err != nil {
			t.Fatal(err)
		}
		again, err := l.Fragment()
		if err != nil {
			t.Fatal(err)
		}
		for pair := range strings.SplitSeq(strings.TrimSuffix(fragment, "&v=1"), "&") {
			if !slices.Contains(strings.Split(again, "&"), pair) {
				t.Errorf("%s is lost from %s", pair, again)
			}
		}
	}
}

// settingsAndDraft checks a released folder's settings, and returns its one draft.
func settingsAndDraft(t *testing.T, s *store.Store, want store.Settings) store.Draft {
	t.Helper()
	settings, settingsErr := s.Settings()
	drafts, draftsErr := s.Orphans()
	if err := errors.Join(settingsErr, draftsErr); !reflect.DeepEqual(settings, want) || len(drafts) != 1 || err != nil {
		t.Fatalf("got %+v and %d drafts, %v", settings, len(drafts), err)
	}
	drafts[0].Slot.Release()
	return drafts[0].Draft
}

func TestReleasedSettingsAndDraftsOpenWhole(t *testing.T) {
	s := released(t, "0.1.0")
	want := store.DefaultSettings()
	want.Volume, want.Music, want.Effects, want.Speed = 0.5, 0.25, 0.75, 0.6
	want.Mute, want.ReducedMotion, want.Fullscreen = true, true, true
	want.Keys["jump"], want.Recent = []string{"Z", "Space"}, []string{"/levels/steps.toml"}
	draft := settingsAndDraft(t, s, want)
	if draft.Shelf != store.Levels || draft.Saved.Path != "/levels/steps.toml" ||
		string(draft.Saved.Data) != get(t, s.Dir()+"/levels/dish.toml") || string(draft.Edited) != get(t, s.Dir()+"/levels/course.toml") {
		t.Errorf("the draft is %+v", draft)
	}

	want = store.DefaultSettings()
	want.Volume, want.Speed, want.ReducedMotion, want.Recent = 0.75, 0.5, true, []string{"/levels/my-course.toml"}
	want.Keys = map[string][]string{"jump": {"Z", "W"}, "two-up": {"ArrowUp", "I"}}
	draft = settingsAndDraft(t, released(t, "0.1.1"), want)
	edited, err := games.Levels.Read("the draft", draft.Edited)
	if err != nil || draft.Saved.Ref() != "first-steps" || edited.Things[0].Width != 1234 {
		t.Errorf("the draft is %+v, %v", draft, err)
	}
}
