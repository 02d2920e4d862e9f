package store_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tunecade/internal/files/store"
	"tunecade/internal/games"
	"tunecade/internal/things"
	"tunecade/tuning"
)

func TestTheManualsExamplesReadAndItsTableOfThingsIsCurrent(t *testing.T) {
	page, err := os.ReadFile("../../../docs/files.md")
	examples := regexp.MustCompile("(?s)```toml(.*?)```").FindAllSubmatch(page, -1)
	if len(examples) == 0 {
		t.Fatal("no examples:", err)
	}
	for _, example := range examples {
		if _, err = tuning.ReadPreset("example", example[1]); store.ShelfOf(example[1]) == store.Levels {
			_, err = games.Levels.Read("example", example[1])
		}
		if err != nil {
			t.Error(err)
		}
	}
	for _, kind := range slices.Concat(things.Course.Kinds, things.Dish.Kinds) {
		keys := map[bool][]string{}
		for _, p := range kind.Properties {
			keys[!p.Optional] = append(keys[!p.Optional], "`"+p.Key+"`")
		}
		if kind.Tunes != nil {
			keys[false] = append(keys[false], "`tuning`")
		}
		stage := map[bool]string{true: "course", false: "dish"}[things.Course.Kind(kind.Name) == kind]
		row := fmt.Sprintf("| `%s` | %s | %s | %s |", kind.Name, stage, strings.Join(keys[true], ", "), strings.Join(keys[false], ", "))
		if !strings.Contains(string(page), row) {
			t.Errorf("docs/files.md needs the row\n%s", row)
		}
	}
}
