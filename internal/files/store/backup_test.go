package store_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"tunecade/internal/disk"
	"tunecade/internal/files/store"
)

const backupIndex = "tunecade-backup.json"

func zipOf(t *testing.T, s *store.Store) []byte {
	t.Helper()
	zipped, err := s.Backup()
	succeed(t, err)
	return zipped
}

func backupOf(t *testing.T, s *store.Store) *store.Backup {
	t.Helper()
	b, err := store.UnzipBackup(zipOf(t, s))
	succeed(t, err)
	return b
}

func wantImport(t *testing.T, s *store.Store, b *store.Backup, added string, renamed ...string) {
	t.Helper()
	if got := s.Import(b); got.Added.String() != added || got.Why != nil || !slices.Equal(got.Renamed, renamed) {
		t.Fatalf("got %+v, want %s and %q", got, added, renamed)
	}
}

// contentsOf reads every file but the locks.
func contentsOf(t *testing.T, files fs.FS) map[string]string {
	t.Helper()
	contents := map[string]string{}
	succeed(t, fs.WalkDir(files, ".", func(path string, e fs.DirEntry, err error) error {
		if err != nil || e.IsDir() || strings.HasSuffix(path, ".lock") {
			return err
		}
		data, err := fs.ReadFile(files, path)
		contents[path] = string(data)
		return err
	}))
	return contents
}

func TestABackupBringsEverythingToANewStoreOnce(t *testing.T) {
	from, to := released(t, "0.1.1"), store.At(t.TempDir())
	moon, err := from.AddPack("moon", moonPack(t, 500))
	succeed(t, err, from.VisitPack(moon.Entry), from.LogRun(1, plainRun(), diedAt(60)))
	renamed, err := from.Rename(store.Presets, store.EntryAt(from.Dir()+"/presets/my-default.toml"), "mine")
	succeed(t, err, from.ChoosePreset(renamed), from.Delete(store.EntryAt(from.Dir()+"/levels/snack.toml")))
	put(t, from.Dir()+"/replays/For good.replay", "a replay")
	scores, err := from.Scores()
	succeed(t, err)

	wantImport(t, to, backupOf(t, from), "1 preset, 2 levels, 1 pack, 9 records, 25 replays, 1 draft, the log of runs and the settings")
	arrived := contentsOf(t, os.DirFS(to.Dir()))
	for path, want := range contentsOf(t, os.DirFS(from.Dir())) {
		rewritten := slices.Contains([]string{"links.txt", "shelves.json", "settings.toml"}, path) || strings.HasPrefix(path, "drafts/")
		if arrived[path] != want && !rewritten {
			t.Errorf("%s did not arrive as it was", path)
		}
	}
	want, _ := from.Settings()
	want.Recent = nil
	if got, err := to.Settings(); !reflect.DeepEqual(got, want) {
		t.Errorf("the settings are %+v (%v), want %+v", got, err, want)
	}
	chosen, _ := to.ChosenPreset()
	snack, err := to.Restore(store.Levels, to.Deleted(store.Levels)[0])
	names := []string{to.FirstName(store.EntryAt(chosen)), to.FirstName(snack)}
	if !slices.Equal(names, []string{"my-default", "snack"}) || !to.VisitedLast(store.EntryAt(to.Dir()+"/packs/moon-base.zip")) || len(scores) != 9 {
		t.Errorf("records go by %q, %v", names, err)
	}
	succeed(t, to.Delete(snack))

	before := contentsOf(t, os.DirFS(to.Dir()))
	wantImport(t, to, backupOf(t, from), "nothing")
	wantImport(t, from, backupOf(t, to), "nothing")
	if !maps.Equal(before, contentsOf(t, os.DirFS(to.Dir()))) {
		t.Error("a second import changed the store")
	}
}

func TestAnImportKeepsBothSidesOfEveryClash(t *testing.T) {
	mine, theirs := store.At(t.TempDir()), store.At(t.TempDir())
	for s, text := range map[*store.Store]string{mine: "jump.gravity = 2000", theirs: "jump.gravity = 2100"} {
		put(t, s.Dir()+"/presets/first.toml", text)
		put(t, s.Dir()+"/replays/kept.replay", text)
	}
	myMoon, err := mine.Rename(store.Presets, store.EntryAt(mine.Dir()+"/presets/first.toml"), "moon")
	succeed(t, err, disk.Rename(theirs.Dir()+"/presets/first.toml", theirs.Dir()+"/presets/Moon.toml"))
	put(t, theirs.Dir()+"/presets/con.toml", "jump.gravity = 2200")
	outside := filepath.Join(t.TempDir(), "elsewhere.toml")
	for _, path := range []string{theirs.Dir() + "/presets/Moon.toml", outside} {
		draft := store.Draft{Shelf: store.Presets, Saved: store.File{Entry: store.EntryAt(path)}, Edited: []byte("# " + path), Time: time.Now()}
		succeed(t, theirs.NewSlot().Rescue(draft))
	}
	slow, quick := finished(9, 700), finished(9, 600)
	slow.Feats, quick.Feats = 1, 2
	far, near := reached(50), reached(40)
	far.Level, near.Level = "thin-ice", "thin-ice"
	succeed(t, mine.Submit(slow), mine.Submit(far), theirs.Submit(quick), theirs.Submit(near))
	_, err = mine.UpdateSettings(func(s *store.Settings) { s.Volume = 0.1 })
	succeed(t, err, mine.ChoosePreset(myMoon), theirs.ChoosePreset(store.Entry{Name: "hard"}))
	_, err = theirs.UpdateSettings(func(s *store.Settings) { s.Volume, s.Music = 0.2, 0.3 })
	succeed(t, err)

	wantImport(t, mine, backupOf(t, theirs), "2 presets, 1 record, 1 replay, 2 drafts and the settings", "Moon is now Moon-2", "con is now con-2")
	wantImport(t, mine, backupOf(t, theirs), "nothing")
	for name, want := range map[string]string{"moon": "first: jump.gravity = 2000", "Moon-2": "Moon: jump.gravity = 2100", "con-2": "con: jump.gravity = 2200"} {
		file, err := mine.Find(store.Presets, name)
		if got := mine.FirstName(file.Entry) + ": " + string(file.Data); got != want {
			t.Errorf("%s is %q (%v), want %q", name, got, err, want)
		}
	}
	if got := get(t, mine.Dir()+"/replays/kept.replay") + get(t, mine.Dir()+"/replays/kept-2.replay"); got != "jump.gravity = 2000jump.gravity = 2100" {
		t.Errorf("the replays hold %q", got)
	}
	quick.Feats = 3
	if scores, err := mine.Scores(); !slices.Equal(scores, store.Scores{quick, far}) {
		t.Errorf("the records are %+v, %v", scores, err)
	}
	chosen, _ := mine.ChosenPreset()
	if settings, err := mine.Settings(); settings.Volume != 0.1 || settings.Music != 0.3 || chosen != myMoon.Path {
		t.Errorf("the settings are %+v with %s, %v", settings, chosen, err)
	}
	drafts, err := mine.Orphans()
	if len(drafts) != 2 || drafts[0].Saved.Path != "" || drafts[1].Saved.Path != filepath.Join(mine.Dir(), "presets", "Moon-2.toml") {
		t.Errorf("the drafts are %+v, %v", drafts, err)
	}
}

// rezipped is a backup's files zipped again, after a change.
func rezipped(t *testing.T, zipped []byte, change func(files map[string]string)) []byte {
	t.Helper()
	archive, err := zip.NewReader(bytes.NewReader(zipped), int64(len(zipped)))
	succeed(t, err)
	files := contentsOf(t, archive)
	change(files)
	var out bytes.Buffer
	again := zip.NewWriter(&out)
	for name, text := range files {
		w, err := again.Create(name)
		succeed(t, err)
		_, _ = w.Write([]byte(text))
	}
	succeed(t, again.Close())
	return out.Bytes()
}

func TestABadBackupIsRefusedWithItsReason(t *testing.T) {
	s := store.At(t.TempDir())
	put(t, s.Dir()+"/replays/kept.replay", "stored as it is")
	put(t, s.Dir()+"/settings.toml", "volume = 0.5\n")
	good := zipOf(t, s)
	with := func(name, text string) []byte {
		return rezipped(t, good, func(files map[string]string) { files[name] = text })
	}
	listing := func(key string) []byte {
		return with(backupIndex, `{"format":1,"data":{"files":[{"file":"`+key+`"}]}}`)
	}
	for i, c := range []struct {
		data []byte
		want string
	}{
		{good[:len(good)-30], "cut short"},
		{bytes.Replace(good, []byte("as it is"), []byte("as it IS"), 1), `damaged: "replays/kept.replay" cannot be read`},
		{rezipped(t, good, func(files map[string]string) { delete(files, "settings.toml") }), `"settings.toml" is missing`},
		{with(backupIndex, `{"format": 2, "data": []}`), "newer version"},
		{with("settings.toml", "format = 99"), "newer than this version"},
		{with(backupIndex, `{"format": 1, "data": {"files": [`), "damaged"},
		{with(backupIndex, `{}`), "no format number"},
		{with(backupIndex, `{"format":1,"data":{"drafts":[{"shelf":"../x"}]}}`), "a draft"},
		{with(backupIndex, `{"format":1,"data":{"files":[`+strings.Repeat("{},", 10_000)+`{}]}}`), "at most"},
		{listing("./levels/../../out.toml"), "no file that Tunecade keeps"},
		{listing("/etc/levels/out.toml"), "no file that Tunecade keeps"},
		{listing("./levels/out.exe"), "no file that Tunecade keeps"},
		{listing(`./levels/a\\..\\..\\..\\out.toml`), "damaged"},
		{rezipped(t, good, func(files map[string]string) { delete(files, backupIndex) }), store.ErrNoBackup.Error()},
		{[]byte("PK"), store.ErrNoBackup.Error()},
	} {
		if b, err := store.UnzipBackup(c.data); b != nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("case %d gives %v, want %q", i, err, c.want)
		}
	}
	huge := make([]byte, store.MaxBackupBytes+1) // never touched, so it costs nothing
	copy(huge, good)
	if _, err := store.UnzipBackup(huge); err == nil || !strings.Contains(err.Error(), "at most 128 MB") {
		t.Errorf("a huge one gives %v", err)
	}
}

func TestABackupSurvivesBeingUnzippedAndZippedOnAMac(t *testing.T) {
	s := store.At(t.TempDir())
	put(t, s.Dir()+"/levels/caf\u00e9.toml", "# a level")
	folder := fstest.MapFS{}
	zipped := rezipped(t, zipOf(t, s), func(files map[string]string) {
		for name, text := range maps.Clone(files) {
			delete(files, name)
			name = strings.ReplaceAll(name, "\u00e9", "e\u0301")
			files["backup/"+name], files["__MACOSX/backup/._"+name] = text, "resource fork"
			folder[name] = &fstest.MapFile{Data: []byte(text)}
		}
	})
	fromZip, zipErr := store.UnzipBackup(zipped)
	fromFolder, folderErr := store.ReadBackup(folder)
	succeed(t, errors.Join(zipErr, folderErr))
	to := store.At(t.TempDir())
	wantImport(t, to, fromZip, "1 level")
	wantImport(t, to, fromFolder, "nothing")
}

func TestAnImportedFileGetsTheSchemaThatItNames(t *testing.T) {
	from, to := store.At(t.TempDir()), store.At(t.TempDir())
	put(t, from.Dir()+"/presets/moon.toml", "#:schema ./tunecade-preset.schema.json\njump.gravity = 2000\n")
	put(t, from.Dir()+"/presets/odd.toml", "#:schema ./tunecade-unknown.schema.json\njump.gravity = 2100\n")
	wantImport(t, to, backupOf(t, from), "2 presets")
	got := slices.Sorted(maps.Keys(contentsOf(t, os.DirFS(to.Dir()+"/presets"))))
	if want := []string{"moon.toml", "odd.toml", "tunecade-preset.schema.json"}; !slices.Equal(got, want) {
		t.Errorf("the folder has %q, want %q", got, want)
	}
}

func TestAnImportNamesThePresetOnlyWhenItChoosesIt(t *testing.T) {
	from, to := store.At(t.TempDir()), store.At(t.TempDir())
	succeed(t, from.ChoosePreset(store.Entry{Name: "hard"}))
	for _, want := range []string{"hard", ""} {
		if got := to.Import(backupOf(t, from)).Chosen; got != want {
			t.Errorf("it chose %q, want %q", got, want)
		}
	}
}
