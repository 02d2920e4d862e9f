package playtest

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"tunecade/internal/games"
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

func TestMultiplesAreRefusedOrShownAsTheyArePlayed(t *testing.T) {
	b := batchOf(games.InfinityRun, 1)
	b.Spec.Tuning = valid(b.Spec.Tuning.With("jump.gravity=3000", "jump.cut=0", "terrain.max_height=2", "terrain.difficulty=[[0, 0.1], [9, 0.8]]"))
	for text, want := range map[string]string{
		"jump.gravity=1x:10x:4":          "jump.gravity at 7× must be a number from 500 to 12000",
		"jump.gravity=0.1x:1x:2":         "jump.gravity at 0.1× must be a number from 500 to 12000",
		"terrain.difficulty=1x:20x:2":    "terrain.difficulty at 20× must be",
		"jump.cut=1x:2x:2":               "is 0",
		"jump.gravity=1x:4x:2":           "[1 4], up to jump.gravity 4×.",
		"terrain.max_height=0.8x:1.4x:4": "[1 1.5], up to terrain.max_height 1.5×.",
		"terrain.difficulty=1x:1.5x:3":   "up to terrain.difficulty 1.5× within its range.At 1.5×, part of the curve",
	} {
		s, err := NewSweep(b, valid(ParseAxis(text)))
		got := fmt.Sprint(err)
		if err == nil {
			a := s.axes[0]
			got = fmt.Sprintf("%v, up to %s.%s", a.Points, Where(s.axes, []int{len(a.Points) - 1}), a.Held())
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s: %s", text, got)
		}
	}
}
