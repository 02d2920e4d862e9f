package sim

import (
	"slices"
	"unsafe"
)

// Query finds the entities that have every component of a row (see
// [Archetype]). It is only a handle: each world keeps its own result, up to
// date as entities come and go, so asking costs next to nothing.
type Query[Row any] struct {
	shape  *rowShape
	result Scratch[view[Row]]
}

// NewQuery declares a query; call it once, at package level.
func NewQuery[Row any]() Query[Row] {
	shape := shapeOf[Row]()
	return Query[Row]{&shape, NewScratch[view[Row]]()}
}

// In returns the matching entities in order of [ID]. The slice belongs to the
// world, and is good until the next sweep or restore.
func (q Query[Row]) In(w *World) []Row { return q.view(w).rows }

// First returns the oldest matching entity.
func (q Query[Row]) First(w *World) (row Row, ok bool) {
	if rows := q.In(w); len(rows) > 0 {
		return rows[0], true
	}
	return row, false
}

// Find returns an entity if it exists and matches.
func (q Query[Row]) Find(w *World, id ID) (row Row, ok bool) {
	v := q.view(w)
	if i, found := seek(v.ids, id); found {
		return v.rows[i], true
	}
	return row, false
}

func (q Query[Row]) view(w *World) *view[Row] {
	v := q.result.In(w)
	if v.shape == nil {
		v.shape = q.shape
		v.rebuild(w)
		w.views = append(w.views, v)
	}
	return v
}

// maintained is a query's result, whatever its row.
type maintained interface {
	add(id ID, e entity)
	reserve(a *archetype, n int)
	drop(doomed []ID)
	rebuild(w *World)
}

type view[Row any] struct {
	shape *rowShape
	ids   []ID
	rows  []Row
}

func (v *view[Row]) add(id ID, e entity) {
	if !v.shape.within(&e.archetype.shape) {
		return
	}
	var row Row
	v.ids, v.rows = append(v.ids, id), append(v.rows, row)
	v.shape.fill(unsafe.Pointer(&v.rows[len(v.rows)-1]), id, e)
}

func (v *view[Row]) reserve(a *archetype, n int) {
	if v.shape.within(&a.shape) {
		v.ids, v.rows = slices.Grow(v.ids, n), slices.Grow(v.rows, n)
	}
}

func (v *view[Row]) drop(doomed []ID) { v.ids, v.rows = without(v.ids, v.rows, doomed) }

func (v *view[Row]) rebuild(w *World) {
	clear(v.rows)
	v.ids, v.rows = v.ids[:0], v.rows[:0]
	for i, e := range w.entities {
		v.add(w.ids[i], e)
	}
}
