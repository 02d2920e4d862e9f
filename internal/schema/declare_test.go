package schema

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
)

// The structs are made as the test runs, since go vet refuses these tags in source.
func TestASlipInTheSyntaxOfATagIsNamed(t *testing.T) {
	for _, tag := range []reflect.StructTag{`range:"0 9`, `range: "0 9"`, `unit:px`, `toml:"a",range:"0 9"`} {
		of := reflect.StructOf([]reflect.StructField{{Name: "Bad", Type: reflect.TypeFor[int](), Tag: tag}})
		if _, err := declareAll[struct{}](of, Declaration{}); !strings.HasPrefix(fmt.Sprint(err), "Bad: the tags are malformed") {
			t.Errorf("%s: got %v", tag, err)
		}
	}
}
