package store_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"tunecade/internal/files/store"
)

func TestARecordKeepsTheFeatsOfEveryFinish(t *testing.T) {
	files, category := store.At(t.TempDir()), store.Category{Game: "cellular", Level: "bait"}
	for _, run := range []store.Score{{Ticks: 900, Feats: 1}, {Ticks: 600}, {Ticks: 700, Feats: 4}} {
		run.Category, run.Finished = category, true
		if err := files.Submit(run); err != nil {
			t.Fatal(err)
		}
	}
	if best, err := files.Record(category); best.Ticks != 600 || best.Feats != 5 {
		t.Errorf("the record is %+v, %v", best, err)
	}
}

func TestManyRecordsAtOnceOutlastTheFileOfScores(t *testing.T) {
	files := store.At(t.TempDir())
	if err := os.CopyFS(files.Dir(), os.DirFS("testdata/0.1.1")); err != nil {
		t.Fatal(err)
	}
	var categories []store.Category
	var want store.Scores
	for _, level := range []string{"first-steps", "thin-ice"} {
		category := store.Category{Game: "infinity-run", Preset: "default", Level: level}
		best, _ := files.Record(category)
		categories, want = append(categories, category), append(want, best)
	}
	if err := os.Remove(filepath.Join(files.Dir(), "scores.json")); err != nil {
		t.Fatal(err)
	}
	all, err := files.Records(categories)
	if got := (store.Scores{all.Best(categories[0]), all.Best(categories[1])}); !slices.Equal(got, want) || !got[0].Finished {
		t.Errorf("the records are %+v, %v; want %+v", got, err, want)
	}
}
