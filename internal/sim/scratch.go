package sim

import (
	"sync/atomic"
	"unsafe"
)

// Scratch is a handle on working space that each world keeps between ticks to
// save allocating it, such as a grid. It is not state: snapshots leave it out,
// so nothing in it may change the course of a run.
type Scratch[T any] struct{ handle int }

// local points to one world's value for one handle.
type local = unsafe.Pointer

// handles counts the declarations of working space.
var handles atomic.Int32

// NewScratch declares working space; call it once, at package level.
func NewScratch[T any]() Scratch[T] { return Scratch[T]{int(handles.Add(1)) - 1} }

// In returns a world's own value, which starts as the zero value.
func (s Scratch[T]) In(w *World) *T {
	if s.handle >= len(w.locals) {
		w.locals = append(w.locals, make([]local, s.handle+1-len(w.locals))...)
	}
	if w.locals[s.handle] == nil {
		w.locals[s.handle] = local(new(T))
	}
	return (*T)(w.locals[s.handle])
}

// existing returns a world's own value, or nil if it has never been asked for.
func (s Scratch[T]) existing(w *World) *T {
	if uint(s.handle) < uint(len(w.locals)) {
		return (*T)(w.locals[s.handle])
	}
	return nil
}
