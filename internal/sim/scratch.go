package sim

import (
	"math"
	"sync/atomic"
	"unsafe"
)

// Scratch is a handle on working space that each world keeps between ticks to
// save allocating it, such as a grid. It is not state: snapshots leave it out,
// so nothing in it may change the course of a run.
type Scratch[T any] struct {
	slot   slot
	create func(*World) unsafe.Pointer // of a T
}

// A slot is a place in every world. There is one for each value of the type, so an index needs no check.
type slot uint8

type slots [math.MaxUint8 + 1]unsafe.Pointer

var slotsTaken atomic.Int32

// NewScratch declares working space; call it once, at package level.
func NewScratch[T any]() Scratch[T] { return newScratch(func(*World) *T { return new(T) }) }

func newScratch[T any](create func(*World) *T) Scratch[T] {
	next := int(slotsTaken.Add(1)) - 1
	if next >= len(slots{}) {
		panic("sim: too many queries and scratches; declare each once, at package level")
	}
	return Scratch[T]{slot(next), func(w *World) unsafe.Pointer { return unsafe.Pointer(create(w)) }}
}

// In returns a world's own value, which starts as the zero value.
func (s Scratch[T]) In(w *World) *T { return (*T)(w.inSlot(s.slot, s.create)) }

// inSlot fills a slot when it is first asked for. Every rule comes here in every tick, so it must stay small enough to be inlined.
func (w *World) inSlot(s slot, create func(*World) unsafe.Pointer) unsafe.Pointer {
	if w.slots[s] == nil {
		w.slots[s] = create(w)
	}
	return w.slots[s]
}
