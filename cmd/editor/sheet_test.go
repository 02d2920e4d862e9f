package main

import (
	"math"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestFitShowsALongCourseInRowsAndAClickGoesThere(t *testing.T) {
	w := edit(t, "long-shot")
	w.Press(ebiten.KeyDigit0)
	w.Screenshot("editor-sheet")
	if rows, height := w.Value("rows"), w.Value("row height"); rows < 2 || height < 84 {
		t.Fatalf("%v rows, %v high", rows, height)
	}
	w.Press(ebiten.KeyEscape)
	w.WantNo("Row")

	w.Press(ebiten.KeyDigit0)
	first := w.Find("Row 1")
	width := first.At(1, 0).X - first.At(0, 0).X
	wanted := 0.9 * width * 720 / w.Value("row height")
	w.ClickAt(first.At(0.9, 0.5))
	w.WantNo("Row")
	if middle := w.Find("Canvas").At(0.5, 0.5).X; math.Abs(w.at(wanted, 0).X-middle) > 40 {
		t.Errorf("x = %v is at %v, and the canvas's middle at %v", wanted, w.at(wanted, 0).X, middle)
	}
}
