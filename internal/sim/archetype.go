package sim

import (
	"hash/crc32"
	"slices"
	"strings"
	"unsafe"
)

// Archetype is a fixed set of components, given as a struct of pointers to them:
//
//	type Rock struct {
//		ID sim.ID
//		*components.Position
//		*components.Radius
//	}
//	var rock = sim.NewArchetype[Rock]("rock")
//
// An entity keeps its archetype for life.
type Archetype[Row any] struct{ *archetype }

type archetype struct {
	kind  string
	key   uint32 // names it in a snapshot
	shape rowShape
}

// NewArchetype declares an archetype; call it once, at package level. Kind is
// what traces and the inspector call its entities, and may be shared.
func NewArchetype[Row any](kind string) Archetype[Row] {
	a := &archetype{kind: kind, shape: shapeOf[Row]()}
	signature := []string{kind}
	for _, c := range a.shape.components {
		signature = append(signature, c.Name())
	}
	a.key = crc32.ChecksumIEEE([]byte(strings.Join(signature, " ")))

	declared.Lock()
	defer declared.Unlock()
	if declared.archetypes[a.key] != nil {
		panic("sim: archetype declared twice: " + kind)
	}
	declared.archetypes[a.key] = a
	return Archetype[Row]{a}
}

// Spawn adds an entity with zeroed components and returns them for filling in.
// Queries see it at once; a loop already under way does not.
func (a Archetype[Row]) Spawn(w *World) Row {
	id, e := w.nextID, w.storage.create(a.archetype)
	w.nextID++
	w.ids, w.entities = append(w.ids, id), append(w.entities, e)
	for _, v := range w.views {
		v.add(id, e)
	}
	var row Row
	a.shape.fill(unsafe.Pointer(&row), id, e)
	return row
}

// Reserve makes room for n more entities, which spares a large batch of spawns
// from growing every list again and again.
func (a Archetype[Row]) Reserve(w *World, n int) {
	w.ids, w.entities = slices.Grow(w.ids, n), slices.Grow(w.entities, n)
	w.storage.reserve(a.archetype, n)
	for _, v := range w.views {
		v.reserve(a.archetype, n)
	}
}

func archetypeWithKey(key uint32) *archetype {
	declared.Lock()
	defer declared.Unlock()
	return declared.archetypes[key]
}
