package sim_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"

	"tunecade/components"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

type pebble struct {
	ID sim.ID
	*components.Position
	*components.Radius
}

// padded has seven bytes between its fields that belong to neither.
type padded struct {
	Flag  bool
	Value float64
}

type oddity struct {
	ID sim.ID
	*components.Radius
	*padded
}

var (
	paddedType       = donburi.NewComponentType[padded]()
	oddTag           = donburi.NewTag("Odd")
	pebbleArchetype  = sim.NewArchetype[pebble]("pebble", components.PositionType, components.RadiusType)
	boulderArchetype = sim.NewArchetype[pebble]("boulder", components.PositionType, components.RadiusType)
	oddityArchetype  = sim.NewArchetype[oddity]("oddity", oddTag, components.RadiusType, paddedType)
	tagged           = sim.NewQuery[struct{ ID sim.ID }](oddTag)
	round            = sim.NewQuery[struct {
		ID sim.ID
		*components.Radius
	}]()
)

func Example() {
	erode := sim.System{Name: "Erode", Run: func(w *sim.World) {
		for _, p := range round.In(w) {
			if p.R--; p.R == 0 {
				w.Remove(p.ID)
			}
		}
	}}
	w := sim.NewWorld(1, nil, nil, []sim.System{erode})
	pebbleArchetype.Spawn(w).R = 1
	pebbleArchetype.Spawn(w).R = 5

	before := w.Snapshot()
	w.Step(sim.Inputs{})
	fmt.Println(len(round.In(w)), "left")
	w.Restore(before)
	fmt.Println(len(round.In(w)), "after restoring")
	// Output:
	// 1 left
	// 2 after restoring
}

func radiiInDonburi(w *sim.World) map[sim.ID]float64 {
	radii := map[sim.ID]float64{}
	for entry := range donburi.NewQuery(filter.Contains(components.RadiusType)).Iter(w.ECS) {
		radii[sim.IDOf(entry)] = components.RadiusType.Get(entry).R
	}
	return radii
}

// Queries keep pointers into donburi, which holds only while it never moves a component.
func TestComponentPointersSurviveSpawnsAndRemovals(t *testing.T) {
	w := sim.NewWorld(1, nil, nil, nil)
	first, kept := pebbleArchetype.Spawn(w), pebbleArchetype.Spawn(w)
	w.Remove(first.ID)
	w.Sweep()
	for range 5000 {
		pebbleArchetype.Spawn(w)
	}
	kept.R = 7
	if got := radiiInDonburi(w)[kept.ID]; got != 7 {
		t.Errorf("donburi holds %v", got)
	}
}

func TestALargeWorldRestoresOverTheRoomThatRemovalsLeft(t *testing.T) {
	w := sim.NewWorld(1, nil, nil, nil)
	for i := range 10_000 {
		pebbleArchetype.Spawn(w).R = float64(i)
	}
	full, hash := w.Snapshot(), w.Hash()
	for _, p := range round.In(w) {
		if int(p.R)%7 != 0 {
			w.Remove(p.ID)
		}
	}
	w.Sweep()
	for i, p := range round.In(w) {
		if found, _ := round.Find(w, p.ID); p.R != float64(7*i) || found != p {
			t.Fatalf("survivor %d has the radius %v", i, p.R)
		}
	}
	for range 3000 {
		oddityArchetype.Spawn(w).R = -1
	}
	if w.Restore(full); w.Hash() != hash {
		t.Error("the restored world differs")
	}
}

func TestAnySnapshotRestoresOverAnyState(t *testing.T) {
	w, random := sim.NewWorld(1, nil, nil, nil), num.NewRandom(1, 0)
	radii := func() (all []float64) {
		for _, r := range round.In(w) {
			all = append(all, float64(r.ID), r.R)
		}
		return all
	}
	type saved struct {
		*sim.Snapshot
		hash  uint64
		radii []float64
	}
	history := []saved{{w.Snapshot(), w.Hash(), nil}}
	for range 2000 {
		switch rows := round.In(w); random.IntBetween(0, 5) {
		case 0, 1:
			pebbleArchetype.Spawn(w).R = w.Random.Float()
		case 2:
			oddityArchetype.Spawn(w).R = w.Random.Float()
		case 3:
			for range min(len(rows), 2) {
				w.Remove(rows[random.IntBetween(0, len(rows)-1)].ID)
			}
			w.Step(sim.Inputs{})
		case 4:
			history = append(history, saved{w.Snapshot(), w.Hash(), radii()})
		case 5:
			past := history[random.IntBetween(0, len(history)-1)]
			if w.Restore(past.Snapshot); w.Hash() != past.hash || !slices.Equal(radii(), past.radii) {
				t.Fatalf("restored %v, want %v", radii(), past.radii)
			}
		}
		if !slices.IsSorted(w.IDs()) || len(round.In(w)) != len(w.IDs())-1 {
			t.Fatalf("the query has %d of the entities %v", len(round.In(w)), w.IDs())
		}
		held := radiiInDonburi(w)
		for _, r := range round.In(w) {
			if _, odd := tagged.Find(w, r.ID); held[r.ID] != r.R || odd != (w.Kind(r.ID) == "oddity") {
				t.Fatalf("%s %d has the radius %v, and in donburi %v; tagged = %v", w.Kind(r.ID), r.ID, r.R, held[r.ID], odd)
			}
		}
		if w.ECS.Len() != len(w.IDs()) {
			t.Fatalf("donburi has %d of the entities %v", w.ECS.Len(), w.IDs())
		}
	}
}

func TestHashCoversFieldsAndRandomnessButNotPadding(t *testing.T) {
	w := sim.NewWorld(1, nil, nil, nil)
	o := oddityArchetype.Spawn(w)
	for _, c := range []struct {
		name    string
		change  func()
		differs bool
	}{
		{"padding", func() { *(*byte)(unsafe.Add(unsafe.Pointer(o.padded), 3)) = 0xff }, false},
		{"a field", func() { o.Flag = true }, true},
		{"a random draw", func() { w.Random.Float() }, true},
	} {
		before := w.Hash()
		if c.change(); (w.Hash() != before) != c.differs {
			t.Errorf("after %s, the hash differs = %v", c.name, !c.differs)
		}
	}
}

func TestAComponentMustBePlain(t *testing.T) {
	type leaky struct{ Names []string }
	defer func() {
		if message := fmt.Sprint(recover()); !strings.Contains(message, "[]string") {
			t.Errorf("panic: %s", message)
		}
	}()
	sim.NewArchetype[struct{ *leaky }]("leak", donburi.NewComponentType[leaky]())
}

func TestAQueryFirstAskedAfterRemovalsIsInOrder(t *testing.T) {
	w := sim.NewWorld(1, nil, nil, nil)
	for range 5 {
		oddityArchetype.Spawn(w)
		pebbleArchetype.Spawn(w)
	}
	w.Remove(1)
	w.Sweep()
	var got []sim.ID
	for _, r := range round.In(w) {
		got = append(got, r.ID)
	}
	if want := w.IDs()[1:]; !slices.Equal(got, want) {
		t.Errorf("the order is %v, want %v", got, want)
	}
}

var pebbles = sim.NewQueryOfKinds[struct{ ID sim.ID }](func(kind string) bool { return kind == "pebble" })

func TestAQueryOfKindsTellsLikeLayoutsApart(t *testing.T) {
	w := sim.NewWorld(1, nil, nil, nil)
	var want []struct{ ID sim.ID }
	for range 3 { // before the query is first asked, and after
		boulderArchetype.Spawn(w)
		want = append(want, struct{ ID sim.ID }{pebbleArchetype.Spawn(w).ID})
		if got := pebbles.In(w); !slices.Equal(got, want) {
			t.Fatalf("the query has %v, want %v", got, want)
		}
	}
}

func TestAMistakenDeclarationSaysWhatIsWrong(t *testing.T) {
	type undeclared struct{ N int }
	for want, declare := range map[string]func(){
		"donburi.NewComponentType": func() { sim.NewQuery[struct{ *undeclared }]() },
		"lacks the Radius":         func() { sim.NewArchetype[pebble]("flat", components.PositionType) },
		"declared twice":           func() { sim.NewArchetype[pebble]("pebble", components.PositionType, components.RadiusType) },
	} {
		t.Run(want, func(t *testing.T) {
			defer func() {
				if message := fmt.Sprint(recover()); !strings.Contains(message, want) {
					t.Errorf("panic: %s", message)
				}
			}()
			declare()
		})
	}
}
