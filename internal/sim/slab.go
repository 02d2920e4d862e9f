package sim

import (
	"unsafe"

	"github.com/yohamta/donburi"
)

// slab allocates one world's components of one type, many at a time. Lying side
// by side, they are quicker to loop over than if each were allocated alone.
type slab struct {
	*componentType
	free  []uint64 // components are plain, so any zeroed and aligned memory will do
	batch int      // components in the latest allocation
}

// largestBatch bounds the memory that one long-lived component keeps alive.
const largestBatch = 128

// New implements [donburi.IComponentType].
func (s *slab) New() unsafe.Pointer {
	words := max(1, int(s.typ.Size()+7)/8)
	if len(s.free) == 0 {
		s.batch = min(2*s.batch+1, largestBatch)
		s.free = make([]uint64, s.batch*words)
	}
	component := unsafe.Pointer(&s.free[0])
	s.free = s.free[words:]
	return component
}

// layout returns an archetype's components as this world's donburi knows them.
func (w *World) layout(a *archetype) []donburi.IComponentType {
	layout := w.layouts[a]
	if layout == nil {
		for _, c := range a.shape.components {
			layout = append(layout, &slab{componentType: c})
		}
		w.layouts[a] = layout
	}
	return layout
}
