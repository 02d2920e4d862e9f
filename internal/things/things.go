// Package things declares each kind of thing that a level can hold, once and in a file of its own. The level
// format, the editor, the generator, the bots and the level check all loop over these descriptors.
// Package view draws each kind under the same name.
package things

import (
	"slices"

	"tunecade/archetypes"
	"tunecade/internal/level"
	"tunecade/internal/sim"
)

// Course is the sort of level that a runner runs through.
var Course = newSort("course", []string{"finish", "region"}, onCourse, level.Level{Finish: 1400, Things: []level.Thing{
	{Kind: Platform.Name, Width: 700, Height: 140}, {Kind: Platform.Name, X: 840, Width: 840, Height: 140},
}})

// Dish is the sort of level that cells swim in.
var Dish = newSort("dish", append([]string{"width", "height", "theme"}, level.GoalKeys...), inDish, level.Level{Things: []level.Thing{
	{Kind: Player.Name, X: 640, Y: 360}, {Kind: Cell.Name, X: 400, Y: 240, Radius: 10}, {Kind: Cell.Name, X: 560, Y: 600, Radius: 30},
}})

// The kinds, in the order of the editor's palette.
var (
	onCourse = []*Descriptor{Platform, Spikes, Beam, Saw, Walker, Flyer, Spark, Spring, Portal, Zone, Sign, Checkpoint}
	inDish   = []*Descriptor{Player, Cell, Rock, Current, Thorn, Exit, DishSign}
	all      = slices.Concat(onCourse, inDish)
)

// Generated lists what endless play puts on its platforms; a platform here is a crumbling end.
// The order decides what a seed gives, so a new kind goes last.
var Generated = []*Descriptor{Spikes, Beam, Walker, Platform, Saw, Flyer}

func newSort(noun string, keys []string, kinds []*Descriptor, blank level.Level) *level.Sort {
	sort := &level.Sort{Noun: noun, Keys: keys, Blank: blank}
	for _, d := range kinds {
		sort.Kinds = append(sort.Kinds, &d.Kind)
	}
	return sort
}

// Scenery finds every piece whose descriptor marks it as such.
var Scenery = sim.NewQueryOfKinds[archetypes.Piece](func(kind string) bool {
	d := Named(kind)
	return d != nil && d.Scenery
})

// A PatrolKind is a kind that has a [Descriptor.PatrolSpeed], with the query for its own entities.
type PatrolKind struct {
	*Descriptor
	Entities sim.Query[archetypes.Patroller]
}

// Patrolling lists those kinds, so that a rule need not look up the descriptor of each entity in every tick.
var Patrolling = func() (kinds []PatrolKind) {
	for _, d := range onCourse {
		if d.PatrolSpeed != nil {
			entities := sim.NewQueryOfKinds[archetypes.Patroller](func(kind string) bool { return kind == d.Name })
			kinds = append(kinds, PatrolKind{d, entities})
		}
	}
	return kinds
}()

// Named returns the descriptor with a name, or nil. Of a name that both sorts of level use, it gives the course's.
func Named(name string) *Descriptor { return namedAmong(all, name) }

// namedIn is [Named] for a world's own sort of level.
func namedIn(w *sim.World, name string) *Descriptor {
	if len(archetypes.Dishes.In(w)) > 0 {
		if d := namedAmong(inDish, name); d != nil {
			return d
		}
	}
	return Named(name)
}

func namedAmong(kinds []*Descriptor, name string) *Descriptor {
	for _, d := range kinds {
		if d.Name == name {
			return d
		}
	}
	return nil
}

// Of returns the descriptor of an entity that was placed as a thing.
func Of(w *sim.World, id sim.ID) *Descriptor { return Named(w.Kind(id)) }

// Place spawns a thing exactly as described. Levels, generators and the editor all make entities this way.
func Place(w *sim.World, t level.Thing) sim.ID { return namedIn(w, t.Kind).Spawn(w, t) }

// In is the inverse of [Place]: it describes a world's entities as a level would, the platforms first.
func In(w *sim.World) []level.Thing {
	var platforms, others []level.Thing
	for _, id := range w.IDs() {
		d := namedIn(w, w.Kind(id))
		if _, runs := archetypes.Runners.Find(w, id); d == nil || d.Describe == nil || runs {
			continue
		}
		t := d.Describe(w, id)
		t.Kind = d.Name
		if t.IsPlatform() {
			platforms = append(platforms, t)
		} else {
			others = append(others, t)
		}
	}
	return append(platforms, others...)
}
