package sound

import (
	"testing"

	"tunecade/archetypes"
	"tunecade/internal/level"
)

func TestEachThemeHasItsOwnTrack(t *testing.T) {
	w := worldWith()
	dish, tempos := archetypes.SpawnDish(w), map[float64]bool{}
	for theme := range level.Theme(level.Themes) {
		dish.Theme, w.Level = theme, nil
		name := Track("dish", w)
		if !tracks[name].joins || tempos[tracks[name].barTime] {
			t.Errorf("%v has the track %q, which is missing, cuts in or has another's tempo", theme, name)
		}
		tempos[tracks[name].barTime] = true
		if got := Track("duel", w); got != "duel" {
			t.Errorf("a generated duel in the %v has the track %q", theme, got)
		}
		w.Level = &level.Level{Theme: theme}
		if got := Track("duel", w); (got == name) != (theme != level.Pond) {
			t.Errorf("a duel's dish that names the %v has the track %q", theme, got)
		}
	}
}
