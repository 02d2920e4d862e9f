package check

import (
	"slices"
	"testing"

	"tunecade/internal/playtest"
	"tunecade/internal/sim"
)

func TestRepeatedRunsAreThoseThatWouldHaveBeenPlayed(t *testing.T) {
	for name, alike := range map[string]bool{"bullring": true, "thicket": true, "face-off": false} {
		b := playtest.Batch{Spec: builtin(t, name), Runs: 3, MaxSeconds: 4}
		if ignoresSeed(b.Spec) != alike {
			t.Fatalf("%s: ignores its seed = %v", name, !alike)
		}
		for _, h := range habitsOf(b.Spec.Game) {
			b.Guest = h.bot(0, sim.Idle)
			want, _ := b.Run(t.Context())
			got, err := runnerFor(b.Spec, h.steady)(t.Context(), b)
			same := slices.EqualFunc(got, want, func(a, b playtest.Row) bool {
				a.Hash = b.Hash
				return a == b
			})
			if err != nil || !same {
				t.Errorf("%s, %s: the runs are %v, not %v (%v)", name, h.name, got, want, err)
			}
		}
	}
}
