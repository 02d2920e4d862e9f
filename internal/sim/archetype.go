package sim

import (
	"fmt"
	"hash/crc32"
	"slices"
	"unsafe"

	"github.com/yohamta/donburi"
)

// Archetype is a fixed list of donburi component types and tags. Row is the
// struct of pointers through which a new entity is filled in (see [Query]):
//
//	var rock = sim.NewArchetype[Rock]("rock", components.PositionType, components.RadiusType)
//
// An entity keeps its archetype for life.
type Archetype[Row any] struct {
	*archetype
	row rowShape
}

type archetype struct {
	kind   string
	index  int                      // in order of declaration
	key    uint32                   // names it in a snapshot
	layout []donburi.IComponentType // all that donburi creates
	state  []donburi.IComponentType // the layout less its tags, which hold nothing
	partOf []int                    // the index in state of each of those, by donburi's number for it
	spans  []span                   // the bytes of the state
}

// archetypes finds the archetype of a snapshot's key. It is filled as the program starts.
var archetypes = map[uint32]*archetype{}

// NewArchetype declares an archetype; call it once, at package level. Kind is
// what traces and the inspector call its entities, and may be shared.
func NewArchetype[Row any](kind string, types ...donburi.IComponentType) Archetype[Row] {
	a := &archetype{kind: kind, index: len(archetypes), layout: append(slices.Clip(types), entityType)}
	a.key = crc32.ChecksumIEEE(fmt.Append(nil, kind, types))
	a.partOf = make([]int, 1+len(donburi.AllComponentTypes()))
	for _, c := range types {
		if !isTag(c) {
			a.partOf[c.Id()] = len(a.state)
			a.spans = appendSpans(a.spans, len(a.state), 0, c.Typ())
			a.state = append(a.state, c)
		}
	}
	row := shapeOf[Row]()
	for _, c := range row.types {
		if !slices.Contains(types, c) {
			panic(fmt.Sprintf("sim: the archetype %s lacks the %s that its row points to", kind, c.Name()))
		}
	}
	if archetypes[a.key] != nil {
		panic("sim: archetype declared twice: " + kind)
	}
	archetypes[a.key] = a
	return Archetype[Row]{a, row}
}

// Spawn adds an entity with zeroed components and returns them for filling in.
// Queries see it at once; a loop already under way does not.
func (a Archetype[Row]) Spawn(w *World) Row {
	e := w.create(a.archetype, w.nextID)
	w.nextID++
	w.list(e)
	var row Row
	a.row.fill(unsafe.Pointer(&row), e)
	return row
}
