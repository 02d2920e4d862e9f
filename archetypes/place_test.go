package archetypes_test

import (
	"slices"
	"testing"

	"tunecade/archetypes"
	"tunecade/internal/level"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

func TestEveryKindIsPlacedAsWrittenAndDescribedBack(t *testing.T) {
	for _, kind := range level.Kinds {
		thing := level.Thing{Kind: kind.Name}
		for i, p := range kind.Properties {
			p.SetNumber(&thing, min(p.Max, float64(100+10*i)))
		}
		w := sim.NewWorld(1, tuning.Default(), nil, nil)
		if id := archetypes.Place(w, thing); w.Kind(id) != kind.Name {
			t.Errorf("a %s spawns as a %s", kind.Name, w.Kind(id))
		}
		if got := archetypes.Things(w); !slices.Equal(got, []level.Thing{thing}) {
			t.Errorf("placed %+v\n     got %+v", thing, got)
		}
	}
}
