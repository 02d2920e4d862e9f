package session

import "testing"

func TestEveryDisplayGetsTheSameTicks(t *testing.T) {
	for _, hz := range []int{30, 60, 75, 144, 240} {
		for speed, want := range map[float64]int{1: 600, 0.5: 300, 0.1: 60} {
			var c clock
			ticks := 0
			for range 10 * hz {
				ticks += c.ticks(1/float64(hz), speed)
				if c.owed < 0 || c.owed >= 1 {
					t.Fatalf("at %d Hz the picture is %v of the way into a tick", hz, c.owed)
				}
			}
			if ticks != want {
				t.Errorf("10 s at %d Hz and speed %v ran %d ticks, want %d", hz, speed, ticks, want)
			}
		}
	}
}

func TestAStallIsNotMadeUp(t *testing.T) {
	var c clock
	if ticks := c.ticks(5, 1) + c.ticks(1.0/60, 1); ticks > 5 {
		t.Errorf("a stall and one frame ran %d ticks", ticks)
	}
}
