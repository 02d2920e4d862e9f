package sim

import (
	"reflect"
	"slices"

	"github.com/yohamta/donburi"
)

// ID is an entity's serial number. It is never used again, and everything is
// visited in its order, because donburi's own order changes with removals.
type ID uint32

type entity struct {
	archetype *archetype
	entry     *donburi.Entry
}

// Remove marks an entity, which stays until the next [World.Sweep]. It is safe
// inside a loop, and safe to repeat.
func (w *World) Remove(id ID) { w.doomed = append(w.doomed, id) }

// Sweep drops the marked entities. Every tick ends with it; a system calls it
// when later systems must not see them, and never inside a loop over a query.
func (w *World) Sweep() {
	if len(w.doomed) == 0 {
		return
	}
	slices.Sort(w.doomed)
	doomed, next := slices.Compact(w.doomed), 0
	for _, id := range doomed {
		i, found := seek(w.ids[next:], id)
		if next += i; found {
			w.entities[next].entry.Remove()
		}
	}
	w.ids, w.entities = without(w.ids, w.entities, doomed)
	for _, v := range w.views {
		v.drop(doomed)
	}
	w.doomed = w.doomed[:0]
}

// without closes up two parallel slices over the doomed ids, in one pass.
func without[T any](ids []ID, rows []T, doomed []ID) ([]ID, []T) {
	kept, next := 0, 0
	keepUpTo := func(end int) {
		if kept != next {
			copy(ids[kept:], ids[next:end])
			copy(rows[kept:], rows[next:end])
		}
		kept += end - next
	}
	for _, id := range doomed {
		if i, found := seek(ids[next:], id); found {
			keepUpTo(next + i)
			next += i + 1
		}
	}
	keepUpTo(len(ids))
	clear(rows[kept:])
	return ids[:kept], rows[:kept]
}

// seek is a binary search that keeps to a few cache lines of a long list: IDs
// never repeat, so one lies no farther in than it is greater than the first.
func seek(ids []ID, id ID) (index int, found bool) {
	if len(ids) == 0 || id < ids[0] {
		return 0, false
	}
	return slices.BinarySearch(ids[:min(len(ids), int(id-ids[0])+1)], id)
}

func (w *World) entity(id ID) (entity, bool) {
	if i, found := seek(w.ids, id); found {
		return w.entities[i], true
	}
	return entity{}, false
}

// IDs lists the entities in order. The slice belongs to the world.
func (w *World) IDs() []ID { return w.ids }

// Kind returns the kind of an entity's archetype, or "" if it is gone.
func (w *World) Kind(id ID) string {
	if e, ok := w.entity(id); ok {
		return e.archetype.kind
	}
	return ""
}

// Inspect returns an entity's components for display, or nil if it is gone.
func (w *World) Inspect(id ID) []reflect.Value {
	e, ok := w.entity(id)
	if !ok {
		return nil
	}
	var values []reflect.Value
	for _, c := range e.archetype.shape.components {
		values = append(values, reflect.NewAt(c.typ, e.entry.Component(c)).Elem())
	}
	return values
}
