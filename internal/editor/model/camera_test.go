package model

import (
	"testing"

	"tunecade/internal/num"
)

func TestRowsHoldAWholeCourseAndStayLargeEnoughToRead(t *testing.T) {
	const gap = 26
	for _, room := range []num.Vec{num.V(860, 580), num.V(430, 400), num.V(2100, 1300)} {
		for length := 4000.0; length < 2e6; length *= 1.3 {
			rows := Wrap(num.V(length, 720), room, gap)
			each, height := room.X/rows.Zoom, 720*rows.Zoom
			whole := float64(rows.Count)*each >= length-1 && float64(rows.Count-1)*each < length
			scrolls := float64(rows.Count)*(height+gap) > room.Y+1e-6
			if !whole || height < 83.9 || scrolls && height > 84.1 {
				t.Errorf("%v px in %v: %d rows, %v high", length, room, rows.Count, height)
			}
		}
	}
}
