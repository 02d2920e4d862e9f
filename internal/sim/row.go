package sim

import (
	"fmt"
	"reflect"
	"slices"
	"unsafe"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/component"
)

// rowShape describes a row: a struct of pointers to components, with an [ID]
// field if it wants one.
type rowShape struct {
	types    []donburi.IComponentType
	pointers []rowPointer // one for each of the types
	idOffset uintptr
	hasID    bool
}

type rowPointer struct {
	component component.ComponentTypeId
	offset    uintptr
}

func shapeOf[Row any]() rowShape {
	var shape rowShape
	declared := donburi.AllComponentTypes()
	for field := range reflect.TypeFor[Row]().Fields() {
		i := slices.IndexFunc(declared, func(c donburi.IComponentType) bool { return reflect.PointerTo(c.Typ()) == field.Type })
		switch {
		case field.Type == reflect.TypeFor[ID]():
			shape.idOffset, shape.hasID = field.Offset, true
		case i >= 0 && !isTag(declared[i]):
			shape.types = append(shape.types, declared[i])
			shape.pointers = append(shape.pointers, rowPointer{declared[i].Id(), field.Offset})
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
	for _, p := range s.pointers {
		*(*unsafe.Pointer)(unsafe.Add(row, p.offset)) = e.parts[e.archetype.partOf[p.component]]
	}
}
