package games_test

import (
	"slices"
	"testing"

	"tunecade/internal/files/store"
	"tunecade/internal/games"
	"tunecade/tuning"
)

func TestWhatACourseDoesNotReadChangesNoRun(t *testing.T) {
	for _, name := range []string{"first-steps", "rush-hour"} {
		l, err := store.At(t.TempDir()).Level(name)
		if err != nil {
			t.Fatal(err)
		}
		spec := games.Spec{Game: games.InfinityRun, Tuning: tuning.Default(), Level: l}
		ending := func() uint64 {
			seats, _ := spec.Bots("expert")
			w := spec.NewWorld()
			for !w.Over() {
				w.Step(w.Poll(seats...))
			}
			return w.Hash()
		}
		want, read := ending(), spec.Sections()
		for _, f := range tuning.Fields() {
			if !slices.Contains(read, f.Section) {
				spec.Tuning, err = f.WithCurve(spec.Tuning, tuning.Number(f.Max))
				if err != nil {
					t.Fatal(err)
				}
			}
		}
		if ending() != want || slices.Contains(read, "terrain") || !slices.Contains(read, "jump") {
			t.Errorf("%s is said to read only %v", name, read)
		}
	}
}
