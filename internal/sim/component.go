package sim

import (
	"fmt"
	"reflect"
	"sync"
	"unsafe"

	"github.com/yohamta/donburi/component"
)

// componentType tells donburi about a Go type. Deriving it by reflection means
// that declaring the struct is all there is to adding a component. It serves to
// look components up; each world wraps it in a [slab] to make them.
type componentType struct {
	id    component.ComponentTypeId
	typ   reflect.Type
	spans []span // its bytes, less the padding, which may hold anything
}

type span struct{ offset, size uintptr }

func (c *componentType) Id() component.ComponentTypeId { return c.id } //nolint:revive,staticcheck // donburi's spelling
func (c *componentType) New() unsafe.Pointer           { return reflect.New(c.typ).UnsafePointer() }
func (c *componentType) Typ() reflect.Type             { return c.typ }
func (c *componentType) Name() string                  { return c.typ.Name() }

// declared holds what package-level declarations have described. It is the
// same for every world, and holds nothing of any run.
var declared = struct {
	sync.Mutex
	components map[reflect.Type]*componentType
	archetypes map[uint32]*archetype
	handles    int
}{components: map[reflect.Type]*componentType{}, archetypes: map[uint32]*archetype{}}

func componentTypeOf(t reflect.Type) *componentType {
	declared.Lock()
	defer declared.Unlock()
	c := declared.components[t]
	if c == nil {
		c = &componentType{id: component.ComponentTypeId(len(declared.components)), typ: t, spans: appendSpans(nil, t, 0)}
		declared.components[t] = c
	}
	return c
}

// appendSpans adds the bytes of a plain value, joining neighbours.
func appendSpans(spans []span, t reflect.Type, at uintptr) []span {
	switch kind := t.Kind(); {
	case kind == reflect.Struct:
		for field := range t.Fields() {
			spans = appendSpans(spans, field.Type, at+field.Offset)
		}
	case kind == reflect.Array:
		for i := range uintptr(t.Len()) {
			spans = appendSpans(spans, t.Elem(), at+i*t.Elem().Size())
		}
	case kind > reflect.Float64:
		panic(fmt.Sprintf("sim: a component holds a %v; use numbers, bools, arrays and structs, which a snapshot can copy", t))
	case len(spans) > 0 && spans[len(spans)-1].offset+spans[len(spans)-1].size == at:
		spans[len(spans)-1].size += t.Size()
	default:
		spans = append(spans, span{at, t.Size()})
	}
	return spans
}

// bytes returns the span's part of the component at base.
func (s span) bytes(base unsafe.Pointer) []byte {
	return unsafe.Slice((*byte)(unsafe.Add(base, s.offset)), s.size)
}
