package sim

import (
	"fmt"
	"reflect"
	"slices"
	"unsafe"

	"github.com/yohamta/donburi"
)

// rowShape describes a row: a struct of pointers to components, with an [ID]
// field if it wants one.
type rowShape struct {
	types    []donburi.IComponentType
	offsets  []uintptr // of each component's pointer
	idOffset uintptr
	hasID    bool
}

func shapeOf[Row any]() rowShape {
	var shape rowShape
	declared := donburi.AllComponentTypes()
	for field := range reflect.TypeFor[Row]().Fields() {
		i := slices.IndexFunc(declared, func(c donburi.IComponentType) bool { return reflect.PointerTo(c.Typ()) == field.Type })
		switch {
		case field.Type == reflect.TypeFor[ID]():
			shape.idOffset, shape.hasID = field.Offset, true
		case i >= 0:
			shape.types, shape.offsets = append(shape.types, declared[i]), append(shape.offsets, field.Offset)
		default:
			panic(fmt.Sprintf("sim: a row holds a %v; use a sim.ID, or a pointer to a type given to donburi.NewComponentType", field.Type))
		}
	}
	return shape
}

// fill points a row at an entity's components. donburi keeps a pointer to
// each component and never moves it, so the pointers stay good.
func (s *rowShape) fill(row unsafe.Pointer, e *entity) {
	if s.hasID {
		*(*ID)(unsafe.Add(row, s.idOffset)) = e.id
	}
	for i, c := range s.types {
		*(*unsafe.Pointer)(unsafe.Add(row, s.offsets[i])) = e.entry.Component(c)
	}
}
