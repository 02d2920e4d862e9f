package playtest

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
)

func TestAxes(t *testing.T) {
	for text, want := range map[string][]float64{
		"jump.gravity=2000:4000:3":     {2000, 3000, 4000},
		"Jump.Cut = 0.3 : 0.1 : 3":     {0.3, 0.2, 0.1},
		"terrain.max_height=1:3:9":     {1, 2, 3},
		"pace.minimum=0.5x:1.5×:3":     {0.5, 1, 1.5},
		"terrain.difficulty=0.2:0.2:1": {0.2},
	} {
		if got := valid(ParseAxis(text)).Points; !slices.Equal(got, want) {
			t.Errorf("%s: %v", text, got)
		}
	}
	for text, want := range map[string]string{
		"jump.gravty=1:2:3":                         "jump.gravity",
		"jump.gravity":                              "LOW:HIGH:COUNT",
		"jump.gravity=100:4000:3":                   "from 500 to 12000",
		"jump.gravity=nan:4000:3":                   "from 500 to 12000",
		"jump.cut=0,1:0,5:3":                        "needs a number",
		"jump.gravity=0.5x:4000:3":                  "both ends",
		"jump.gravity=2000:4000:1":                  "at least 2",
		"jump.gravity=2000:4000:100000000000000000": "2500",
	} {
		if _, err := ParseAxis(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestEachCellIsAPlainBatchEvenWhenInterrupted(t *testing.T) {
	b := briefBatch(11)
	b.Jobs = 3
	s := valid(NewSweep(b, valid(ParseAxis("jump.gravity=2000:4000:2")), valid(ParseAxis("terrain.gap_high=0.5x:1.5x:2"))))
	part, err := s.Run(cancelledAfter(t, &s.Batch, 25), func(Grid) {})
	if !errors.Is(err, context.Canceled) || part.Complete {
		t.Fatalf("it was not interrupted: %v", err)
	}
	whole := valid(s.Run(t.Context(), func(Grid) {}))
	if !whole.Complete || whole.Cells[3].Runs != 11 || len(part.Cells) == 0 {
		t.Fatalf("%d cells, and then %+v", len(part.Cells), whole.Cells)
	}
	sets := [][]string{
		{"jump.gravity=2000", "terrain.gap_high=0.25"}, {"jump.gravity=2000", "terrain.gap_high=0.75"},
		{"jump.gravity=4000", "terrain.gap_high=0.25"}, {"jump.gravity=4000", "terrain.gap_high=0.75"},
	}
	for _, g := range []Grid{part, whole} {
		for i, cell := range g.Cells {
			plain := briefBatch(cell.Runs)
			plain.Spec.Tuning = valid(plain.Spec.Tuning.With(sets[i]...))
			if want := Summarise(plain, rowsOf(t, plain)).MedianSeconds; cell.MedianSeconds != want {
				t.Errorf("%v on %d seeds: %v, want %v", sets[i], cell.Runs, cell.MedianSeconds, want)
			}
		}
	}
}
