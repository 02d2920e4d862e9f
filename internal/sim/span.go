package sim

import (
	"fmt"
	"reflect"
	"unsafe"

	"github.com/yohamta/donburi"
)

// span is a stretch of one of an entity's components. Snapshots and hashes go
// by spans to leave out the padding between fields, which may hold anything.
type span struct {
	part         int // index in the archetype's state
	offset, size uintptr
}

func (s span) bytes(e *entity) []byte {
	return unsafe.Slice((*byte)(unsafe.Add(e.parts[s.part], s.offset)), s.size)
}

func isTag(c donburi.IComponentType) bool { return c.Typ() == reflect.TypeFor[donburi.Tag]() }

// appendSpans adds the bytes of a plain value, joining neighbours.
func appendSpans(spans []span, part int, at uintptr, t reflect.Type) []span {
	switch kind, last := t.Kind(), len(spans)-1; {
	case kind == reflect.Struct:
		for field := range t.Fields() {
			spans = appendSpans(spans, part, at+field.Offset, field.Type)
		}
	case kind == reflect.Array:
		for i := range uintptr(t.Len()) {
			spans = appendSpans(spans, part, at+i*t.Elem().Size(), t.Elem())
		}
	case kind > reflect.Float64:
		panic(fmt.Sprintf("sim: a component holds a %v; use numbers, bools, arrays and structs, which a snapshot can copy", t))
	case last >= 0 && spans[last].part == part && spans[last].offset+spans[last].size == at:
		spans[last].size += t.Size()
	default:
		spans = append(spans, span{part, at, t.Size()})
	}
	return spans
}
