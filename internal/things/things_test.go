package things_test

import (
	"slices"
	"testing"

	"tunecade/archetypes"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/schema"
	"tunecade/internal/sim"
	"tunecade/internal/things"
	"tunecade/tuning"
)

func TestEveryKindIsPlacedAsWrittenAndDescribedBack(t *testing.T) {
	for _, kind := range slices.Concat(things.Course.Kinds, things.Dish.Kinds) {
		thing := level.Thing{Kind: kind.Name}
		for i, p := range kind.Properties {
			if p.Kind == schema.TextKind {
				p.SetText(&thing, "月 {jump}")
			} else {
				p.SetNumber(&thing, min(p.Max, float64(200-10*i)))
			}
		}
		w := sim.NewWorld(1, tuning.Default(), nil, nil)
		if slices.Contains(things.Dish.Kinds, kind) {
			archetypes.SpawnDish(w).Torus = num.Torus{X: 1280, Y: 720}
		}
		if id := things.Place(w, thing); w.Kind(id) != kind.Name {
			t.Errorf("a %s spawns as a %s", kind.Name, w.Kind(id))
		}
		if got := things.In(w); things.Named(kind.Name).Describe != nil && !slices.Equal(got, []level.Thing{thing}) {
			t.Errorf("placed %+v\n     got %+v", thing, got)
		}
	}
}
