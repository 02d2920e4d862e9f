package axis

import (
	"fmt"
	"testing"
)

func TestTicksAreRoundAndHoldTheRange(t *testing.T) {
	for want, a := range map[string]Axis{
		"[0 50 100 150 200]": Over(0, 184, 5),
		"[200 400 600 800]":  Over(264, 790, 5),
		"[0 0.1 0.2 0.3]":    Over(0, 0.29, 3),
		"[-10 0 10]":         Over(-3, 9, 2),
	} {
		if got := fmt.Sprintf("%.6g", a.Ticks()); got != want {
			t.Errorf("%+v has the ticks %s, want %s", a, got, want)
		}
	}
}
