package store_test

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tunecade/internal/files/link"
	"tunecade/internal/files/store"
	"tunecade/internal/pack"
	"tunecade/internal/profile"
	"tunecade/internal/replay"
)

// shared holds the files that 0.2.0 gave its users to pass on. Like the rest of that folder, they never change.
const shared = "testdata/0.2.0/shared/"

func TestAReleasedBackupHoldsWhatItsFolderDoes(t *testing.T) {
	backup, err := store.UnzipBackup([]byte(get(t, shared+"backup.zip")))
	succeed(t, err)
	folder, imported := released(t, "0.2.0"), store.At(t.TempDir())
	wantImport(t, imported, backup, "1 preset, 1 pack, 3 records, 7 replays, the log of runs and the settings")

	want := store.DefaultSettings()
	want.Volume, want.Keys = 0.5, map[string][]string{"jump": {"Z"}, "duck": nil, "pad-flip": {"LB"}}
	records, _ := folder.Scores()
	for _, s := range []*store.Store{folder, imported} {
		settings, settingsErr := s.Settings()
		scores, scoresErr := s.Scores()
		chosen, chosenErr := s.ChosenPreset()
		succeed(t, settingsErr, scoresErr, chosenErr)
		if !reflect.DeepEqual(settings, want) || !slices.Equal(scores, records) || store.EntryAt(chosen).Name != "my-default" {
			t.Errorf("got %+v, %+v and the preset %s", settings, scores, chosen)
		}
	}
}

func TestAReleasedPackOpensWholeFromItsZipAndItsLink(t *testing.T) {
	zipped, zipErr := pack.Open("testdata/0.2.0/packs/moon-base.zip")
	linked, linkErr := link.ReadPack(strings.TrimSpace(get(t, shared+"pack-link.txt")))
	succeed(t, zipErr, linkErr)
	for _, p := range []*pack.Pack{zipped, linked} {
		succeed(t, p.Err())
		var titles []string
		for _, m := range p.Levels() {
			titles = append(titles, m.Level.Name)
		}
		if !slices.Equal(titles, []string{"Touchdown", "Crater", "Pool"}) || len(p.Chapters) != 2 || p.PresetFile.Tuning.Jump.Velocity != 777 {
			t.Errorf("%s has %q in %d chapters", p.Origin, titles, len(p.Chapters))
		}
	}
}

func TestReleasedProfilesAndSetsOfReplaysOpenWhole(t *testing.T) {
	want := profile.Average
	want.TimingError = 0.055
	if got, err := profile.Load(shared + "profile.toml"); err != nil || *got != want {
		t.Errorf("the profile is %+v, %v", got, err)
	}

	data, err := os.ReadFile(shared + "courses.replays")
	succeed(t, err)
	tries, err := replay.DecodeSet(data)
	if len(tries) != 1 {
		t.Fatalf("there are %d tries, %v", len(tries), err)
	}
	rec, err := replay.Decode(tries[0].Data)
	succeed(t, err)
	succeed(t, rec.Verify(t.Context()))
}
