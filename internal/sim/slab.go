package sim

import "unsafe"

// slab is memory for one component of one archetype's entities. donburi allocates
// each component alone; lying side by side, they take a fifth or more off a crowded tick.
// Components are plain, so any zeroed and aligned memory will do.
type slab []uint64

const (
	// leastBatch is how many entities of an archetype there must be for a slab to repay its making.
	leastBatch = 32
	// largestBatch bounds the memory that one long-lived component keeps alive.
	largestBatch = 1024
)

// take returns room for a component of a size in bytes. The more entities
// have one, the more components it allocates at a time.
func (s *slab) take(size uintptr, entities int) unsafe.Pointer {
	words := max(1, int(size+7)/8)
	if len(*s) == 0 {
		*s = make(slab, words*min(entities, largestBatch))
	}
	room := unsafe.Pointer(&(*s)[0])
	*s = (*s)[words:]
	return room
}
