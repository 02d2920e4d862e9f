package sim

import (
	"reflect"
	"slices"
	"unsafe"

	"github.com/yohamta/donburi"
)

// ID is an entity's serial number. It is never used again, and everything is
// visited in its order, because donburi's own order changes with removals.
type ID uint32

// entity is the component that this package adds to every entity.
type entity struct {
	id        ID
	archetype *archetype
	entry     *donburi.Entry
	parts     []unsafe.Pointer // to the archetype's state, which a snapshot would be slow to look up
}

var entityType = donburi.NewComponentType[entity]()

// IDOf returns the ID of an entry that a donburi query has found.
func IDOf(entry *donburi.Entry) ID { return entityType.Get(entry).id }

func (w *World) create(a *archetype, id ID) *entity {
	entry := w.ECS.Entry(w.ECS.Create(a.layout...))
	e := entityType.Get(entry)
	*e = entity{id, a, entry, make([]unsafe.Pointer, len(a.state))}
	slabs, kin := w.familyOf(a).slabs, entry.Archetype().Count()
	for i, c := range a.state {
		if kin >= leastBatch {
			entry.SetComponent(c, slabs[i].take(c.Typ().Size(), kin))
		}
		e.parts[i] = entry.Component(c)
	}
	return e
}

// list puts an entity at the end of the world's order, and of its queries.
func (w *World) list(e *entity) {
	w.entities.push(e.id, e)
	for _, v := range w.familyOf(e.archetype).watchers {
		v.add(e)
	}
}

// Remove marks an entity, which stays until the next [World.Sweep]. It is safe
// inside a loop, and safe to repeat.
func (w *World) Remove(id ID) { w.doomed = append(w.doomed, id) }

// Sweep drops the marked entities. Every tick ends with it; a system calls it
// when later systems must not see them, and never inside a loop over a query.
func (w *World) Sweep() {
	if len(w.doomed) > 0 {
		w.dropDoomed()
	}
}

func (w *World) dropDoomed() {
	slices.Sort(w.doomed)
	doomed := slices.Compact(w.doomed)
	for _, id := range doomed {
		if e := w.entity(id); e != nil {
			for _, v := range w.familyOf(e.archetype).watchers {
				v.losing = true
			}
			e.entry.Remove()
		}
	}
	w.entities.drop(doomed)
	for _, v := range w.watchers {
		if v.losing {
			v.drop(doomed)
			v.losing = false
		}
	}
	w.doomed = w.doomed[:0]
}

func (w *World) entity(id ID) *entity {
	if i, found := seek(w.entities.ids, id); found {
		return w.entities.rows[i]
	}
	return nil
}

// IDs lists the entities in order. The slice belongs to the world.
func (w *World) IDs() []ID { return w.entities.ids }

// Kind returns the kind of an entity's archetype, or "" if it is gone.
func (w *World) Kind(id ID) string {
	if e := w.entity(id); e != nil {
		return e.archetype.kind
	}
	return ""
}

// Inspect returns an entity's components for display, or nil if it is gone.
func (w *World) Inspect(id ID) (values []reflect.Value) {
	if e := w.entity(id); e != nil {
		for i, c := range e.archetype.state {
			values = append(values, reflect.NewAt(c.Typ(), e.parts[i]).Elem())
		}
	}
	return values
}
