package panel_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"tunecade/livetune"
	"tunecade/livetune/panel"
)

// A program in another module cannot import an internal package, so it can name only what has an alias in livetune or here.
func TestEveryTypeThatIsHandedOutCanBeNamed(t *testing.T) {
	aliased := []reflect.Type{
		reflect.TypeFor[livetune.Field[Values]](), reflect.TypeFor[livetune.Fields[Values]](), reflect.TypeFor[livetune.Declaration](),
		reflect.TypeFor[livetune.Range](), reflect.TypeFor[livetune.Kind](), reflect.TypeFor[livetune.Curve](), reflect.TypeFor[livetune.Point](),
		reflect.TypeFor[livetune.History](), reflect.TypeFor[livetune.File](), reflect.TypeFor[livetune.Problem](), reflect.TypeFor[livetune.Problems](),
		reflect.TypeFor[panel.UI](), reflect.TypeFor[panel.Rect](), reflect.TypeFor[panel.Point](), reflect.TypeFor[panel.Button](),
		reflect.TypeFor[panel.Slider](), reflect.TypeFor[panel.Drag](), reflect.TypeFor[panel.TextField](), reflect.TypeFor[panel.Item](),
		reflect.TypeFor[panel.Timeline](), reflect.TypeFor[panel.Mark](), reflect.TypeFor[panel.Pointer](), reflect.TypeFor[panel.Finger](),
		reflect.TypeFor[panel.Dropped](), reflect.TypeFor[panel.Mods](), reflect.TypeFor[panel.Style](), reflect.TypeFor[panel.Colour](),
		reflect.TypeFor[panel.Weight](), reflect.TypeFor[panel.Align](), reflect.TypeFor[panel.Icon](), reflect.TypeFor[panel.Pad](),
	}
	seen := map[reflect.Type]bool{}
	var visit func(of reflect.Type, path string)
	visit = func(of reflect.Type, path string) {
		if seen[of] {
			return
		}
		seen[of] = true
		if strings.HasPrefix(of.PkgPath(), "tunecade/internal/") && !slices.Contains(aliased, of) {
			t.Errorf("%s leads to %v, which has no alias", path, of)
		}
		for method := range reflect.PointerTo(of).Methods() {
			visit(method.Type, path+"."+method.Name)
		}
		switch of.Kind() {
		case reflect.Pointer, reflect.Slice, reflect.Map:
			visit(of.Elem(), path)
		case reflect.Func:
			for _, part := range append(slices.Collect(of.Ins()), slices.Collect(of.Outs())...) {
				visit(part, path)
			}
		case reflect.Struct:
			for field := range of.Fields() {
				if field.IsExported() {
					visit(field.Type, path+"."+field.Name)
				}
			}
		}
	}
	visit(reflect.TypeOf(livetune.NewFormat[Values]), "NewFormat")
	visit(reflect.TypeOf(panel.Open[Values]), "Open")
	if !seen[reflect.TypeFor[livetune.Point]()] || !seen[reflect.TypeFor[panel.Mark]()] {
		t.Error("the walk did not reach a curve's points and a timeline's marks")
	}
}
