package sim

import (
	"cmp"
	"slices"
	"unsafe"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"
)

// Query is an ordered cache over a donburi query. It gives each entity as a
// row, a struct of pointers to the components that it must have:
//
//	type Rock struct {
//		ID sim.ID // optional
//		*components.Position
//		*components.Radius
//	}
//	var rocks = sim.NewQuery[Rock]()
//
// Rules use it in place of donburi's Iter for two reasons. Iter's order changes
// with removals, so a restored world would play differently. And Iter with two
// Gets costs 34 ns an entity where the cache costs 1.7 (see BenchmarkQuery).
//
// A Query is only a handle, which worlds in parallel can share: each keeps its
// own result, up to date as entities come and go.
type Query[Row any] struct{ result Scratch[cache[Row]] }

// NewQuery declares a query for the entities that have a row's components, and
// the given tags too. Call it once, at package level.
func NewQuery[Row any](tags ...donburi.IComponentType) Query[Row] {
	return NewQueryOfKinds[Row](func(string) bool { return true }, tags...)
}

// NewQueryOfKinds is [NewQuery] for only those archetypes whose kind passes a test.
func NewQueryOfKinds[Row any](kinds func(kind string) bool, tags ...donburi.IComponentType) Query[Row] {
	row := shapeOf[Row]()
	layouts := filter.Contains(slices.Concat(tags, row.types)...)
	return Query[Row]{newScratch(func(w *World) *cache[Row] {
		c := &cache[Row]{row: row}
		w.watch(&watcher{anyCache: c, layouts: layouts, kinds: kinds})
		return c
	})}
}

// In returns the matching entities in order of [ID]. The slice belongs to the
// world, and is good until the next sweep or restore.
func (q Query[Row]) In(w *World) []Row { return q.result.In(w).rows }

// First returns the oldest matching entity.
func (q Query[Row]) First(w *World) (row Row, ok bool) {
	if rows := q.In(w); len(rows) > 0 {
		return rows[0], true
	}
	return row, false
}

// Find returns an entity if it exists and matches.
func (q Query[Row]) Find(w *World, id ID) (row Row, ok bool) {
	c := q.result.In(w)
	if i, found := seek(c.ids, id); found {
		return c.rows[i], true
	}
	return row, false
}

// anyCache is a query's result, whatever its row.
type anyCache interface {
	add(e *entity)
	drop(doomed []ID)
	dropFrom(first ID)
}

type cache[Row any] struct {
	ordered[Row]
	row rowShape
}

func (c *cache[Row]) add(e *entity) {
	var row Row
	c.push(e.id, row)
	c.row.fill(unsafe.Pointer(&c.rows[len(c.rows)-1]), e)
}

// A watcher is a query's result, with what says which entities belong in it.
type watcher struct {
	anyCache
	layouts filter.LayoutFilter
	kinds   func(string) bool
	losing  bool // one of its entities goes in the present sweep
}

// watch fills a cache by asking donburi, once. From then on the world reports every change.
func (w *World) watch(v *watcher) {
	var found []*entity
	for entry := range donburi.NewQuery(v.layouts).Iter(w.ECS) {
		if e := entityType.Get(entry); v.kinds(e.archetype.kind) {
			found = append(found, e)
		}
	}
	slices.SortFunc(found, func(a, b *entity) int { return cmp.Compare(a.id, b.id) })
	for _, e := range found {
		v.add(e)
	}
	w.watchers = append(w.watchers, v)
	for _, f := range w.families {
		if f != nil {
			f.offer(v)
		}
	}
}
