package sound

import (
	"slices"
	"testing"

	"tunecade/components/events"
	"tunecade/internal/sim"
)

func TestATrailOfSparksSingsARisingScale(t *testing.T) {
	m, spark := NewMixer(), worldWith(sim.Event{Kind: events.Collected, Player: true})
	collect := func(after float64) float64 {
		listen(m, after)
		m.effects = nil
		m.Hear(spark)
		return m.effects[0].pitch
	}
	var sung []float64
	for range 60 {
		sung = append(sung, collect(0.1))
	}
	if want := []float64{71, 74, 76, 79, 81, 83, 86, 88}; !slices.Equal(sung[:len(want)], want) || slices.Max(sung) > 105 {
		t.Errorf("the trail sings %v, want it to begin %v and never to shriek", sung, want)
	}
	if again := collect(1); again != sung[0] {
		t.Errorf("the next trail starts on %v", again)
	}
}
