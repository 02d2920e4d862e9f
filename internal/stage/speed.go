package stage

import (
	"fmt"
	"slices"

	"tunecade/internal/ui"
)

// ChooseSpeed shows the speed and lets the user pick another. A push of 1 or -1, from a key, picks the next faster or slower.
func (s *Stage) ChooseSpeed(u *ui.UI, r ui.Rect, push int) {
	speeds := []float64{0.1, 0.25, 0.5, 1, 2, 4}
	labels := make([]string, len(speeds))
	for i, speed := range speeds {
		labels[i] = fmt.Sprint(speed, "×")
	}
	at, _ := slices.BinarySearch(speeds[:len(speeds)-1], s.Speed)
	if to := max(0, min(len(speeds)-1, u.Choice(r, "Speed", labels, at)+push)); to != at {
		s.Speed = speeds[to]
	}
}
