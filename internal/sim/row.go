package sim

import (
	"fmt"
	"reflect"
	"slices"
	"unsafe"
)

// rowShape describes a row: a struct of pointers to components, with an [ID]
// field if it wants one. Archetypes and queries are both declared as rows.
type rowShape struct {
	components []*componentType
	offsets    []uintptr // of each component's pointer
	idOffset   uintptr
	hasID      bool
}

func shapeOf[Row any]() rowShape {
	var shape rowShape
	for field := range reflect.TypeFor[Row]().Fields() {
		switch {
		case field.Type == reflect.TypeFor[ID]():
			shape.idOffset, shape.hasID = field.Offset, true
		case field.Type.Kind() == reflect.Pointer:
			shape.components = append(shape.components, componentTypeOf(field.Type.Elem()))
			shape.offsets = append(shape.offsets, field.Offset)
		default:
			panic(fmt.Sprintf("sim: row field %s is a %v; make it a sim.ID or a pointer to a component", field.Name, field.Type))
		}
	}
	return shape
}

// within reports whether the other shape has every component of this one.
func (s *rowShape) within(other *rowShape) bool {
	for _, c := range s.components {
		if !slices.Contains(other.components, c) {
			return false
		}
	}
	return true
}

// fill points a row at an entity's components. donburi keeps a pointer to
// each component and never moves it, so the pointers stay good.
func (s *rowShape) fill(row unsafe.Pointer, id ID, e entity) {
	if s.hasID {
		*(*ID)(unsafe.Add(row, s.idOffset)) = id
	}
	for i, c := range s.components {
		*(*unsafe.Pointer)(unsafe.Add(row, s.offsets[i])) = e.entry.Component(c)
	}
}
