package sim

import "unsafe"

// slab allocates one world's components of one type, many at a time. Lying side
// by side, they are quicker to loop over than if each were allocated alone.
type slab struct {
	*componentType
	free  []uint64 // components are plain, so any zeroed and aligned memory will do
	batch int      // components in the latest allocation
}

// largestBatch bounds the memory that one long-lived component keeps alive,
// outside the room that was reserved.
const largestBatch = 128

// New implements donburi's IComponentType.
func (s *slab) New() unsafe.Pointer {
	if len(s.free) == 0 {
		s.batch = min(2*s.batch+1, largestBatch)
		s.reserve(s.batch)
	}
	component := unsafe.Pointer(&s.free[0])
	s.free = s.free[s.words():]
	return component
}

// reserve lays the next n components side by side.
func (s *slab) reserve(n int) {
	if size := n * s.words(); size > len(s.free) {
		s.free = make([]uint64, size)
	}
}

func (s *slab) words() int { return max(1, int(s.typ.Size()+7)/8) }
