package sim

import (
	"sync"

	"github.com/yohamta/donburi"
)

// shelfSize is the most entities kept in one donburi world. donburi cannot
// reserve room, and as its lists grow long they are copied five times over.
const shelfSize = 2560

// storage keeps a world's entities in donburi. Most games need one shelf.
type storage struct {
	shelves []donburi.World
	open    int // the shelf that is being filled
	slabs   map[*archetype][]donburi.IComponentType
}

func (s *storage) create(a *archetype) entity {
	shelf := s.shelfWithRoom()
	return entity{a, shelf.Entry(shelf.Create(s.layout(a)...))}
}

// donburi numbers its worlds with an unguarded counter.
var newShelfLock sync.Mutex

func (s *storage) shelfWithRoom() donburi.World {
	for range s.shelves {
		if shelf := s.shelves[s.open]; shelf.Len() < shelfSize {
			return shelf
		}
		s.open = (s.open + 1) % len(s.shelves)
	}
	newShelfLock.Lock()
	defer newShelfLock.Unlock()
	s.open, s.shelves = len(s.shelves), append(s.shelves, donburi.NewWorld())
	return s.shelves[s.open]
}

// layout returns an archetype's components as donburi knows them: a [slab] each.
func (s *storage) layout(a *archetype) []donburi.IComponentType {
	layout := s.slabs[a]
	if layout == nil {
		for _, c := range a.shape.components {
			layout = append(layout, &slab{componentType: c})
		}
		s.slabs[a] = layout
	}
	return layout
}

// reserve lays the components of an archetype's next n entities side by side.
func (s *storage) reserve(a *archetype, n int) {
	for _, c := range s.layout(a) {
		c.(*slab).reserve(n)
	}
}
