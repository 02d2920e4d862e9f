package schemafile_test

//go:generate go test -run TestBuiltInFilesPointAtCurrentSchemas -update .

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/google/jsonschema-go/jsonschema"

	"tunecade/internal/files/schemafile"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/schema"
	"tunecade/internal/tomlfile"
	"tunecade/tuning"
)

var update = flag.Bool("update", false, "rewrite the schemas beside the built-in files")

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func builtIns() []string {
	return append(must(filepath.Glob("../../../tuning/presets/*.toml")), must(filepath.Glob("../../../assets/*/*.toml"))...)
}

func readLines(path string) string {
	text, _ := os.ReadFile(path)
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func TestBuiltInFilesPointAtCurrentSchemas(t *testing.T) {
	for _, path := range builtIns() {
		name, text := "preset", readLines(path)
		if l, err := games.Levels.Parse(path, []byte(text)); err == nil {
			name = l.Sort().Noun
		} else if filepath.Base(filepath.Dir(path)) == "packs" {
			name = "pack"
		}
		if line := "#:schema ./" + schemafile.FileName(name) + "\n"; !strings.HasPrefix(text, line) {
			t.Errorf("%s must start with %s", path, line)
		}
		if *update {
			schemafile.Link(path, name, nil)
		}
		if readLines(filepath.Join(filepath.Dir(path), schemafile.FileName(name))) != string(schemafile.All()[name]) {
			t.Fatalf("the schema of %s is out of date; run go generate ./internal/files/schemafile", path)
		}
	}
}

func load(name string) *jsonschema.Resolved {
	var s jsonschema.Schema
	must(0, json.Unmarshal(schemafile.All()[name], &s))
	return must(s.Resolve(&jsonschema.ResolveOptions{ValidateDefaults: true}))
}

var noHelp = regexp.MustCompile(`^($|\.|From [-\d]|One of |The default )`)

func TestEveryKeyHasHelp(t *testing.T) {
	var walk func(path string, table *jsonschema.Schema)
	walk = func(path string, table *jsonschema.Schema) {
		for key, value := range table.Properties {
			if noHelp.MatchString(value.Description) {
				t.Errorf("%s.%s has no help: %q", path, key, value.Description)
			}
			walk(path+"."+key, value)
		}
		if table.Items != nil {
			walk(path, table.Items)
		}
	}
	for name := range schemafile.All() {
		walk(name, load(name).Schema())
	}
}

func TestThePresetsDefaultsAreTheGames(t *testing.T) {
	var want map[string]map[string]any
	must(0, json.Unmarshal(tuning.Default().JSON(), &want))
	sections := load("preset").Schema().Properties
	for section, values := range want {
		for key, value := range values {
			got := sections[section].Properties[key].Default
			if !bytes.Equal(must(json.Marshal(got)), must(json.Marshal(value))) {
				t.Errorf("%s.%s has the default %s, want %v", section, key, got, value)
			}
		}
	}
}

// rarely is true about one time in eight.
func rarely(r *rand.Rand) bool { return r.IntN(8) == 0 }

func pick[T any](r *rand.Rand, from []T) T { return from[r.IntN(len(from))] }

// drawValue is mostly a value that the field allows, and otherwise one just out of range or of any type.
func drawValue[T any](r *rand.Rand, f schema.Field[T]) string {
	numbers := []float64{f.Min, f.Max, f.Snap((f.Min+f.Max)/2, 0.01)}
	if rarely(r) {
		numbers = []float64{f.Min - 0.001, f.Max + 0.001, f.Min + 0.5, f.Max + 1, 0}
	}
	number := func() string { return tomlfile.FormatNumber(pick(r, numbers)) }
	good := []string{number()}
	switch f.Kind {
	case schema.BooleanKind:
		good = []string{"true", "false"}
	case schema.TextKind:
		good = []string{`""`, `"Moon"`}
	case schema.ChoiceKind:
		good = strings.Fields(`"` + strings.Join(f.Choices, `" "`) + `"`)
	case schema.CurveKind:
		good = append(good, fmt.Sprintf("[[0, %s], [1000000, %s]]", number(), number()))
	}
	if rarely(r) {
		good = []string{"2.0", "true", `"1"`, `"roof"`, "[]", "[[]]", "{}", "[1, 2]", "[[1]]", "[[0, 1, 2]]", "[[-1, " + number() + "]]", "[[1000001, " + number() + "]]"}
	}
	return pick(r, good)
}

// drawKeys writes the keys of a table, and now and then drops or misspells one.
func drawKeys[T any](r *rand.Rand, fields schema.Fields[T]) (text string) {
	for _, f := range fields {
		switch {
		case f.Optional && r.IntN(2) == 0:
		case !rarely(r):
			text += f.Name + " = " + drawValue(r, f) + "\n"
		case rarely(r):
			text += f.Name + "s = 1\n"
		}
	}
	return text
}

func drawFormat(r *rand.Rand) string {
	if rarely(r) {
		return pick(r, []string{"format = 0\n", "format = 2\n", "format = 3\n", "format = '1'\n"})
	}
	return "format = 1\n"
}

// agree holds a schema against a reader on generated files, of which many must pass and many fail.
func agree(t *testing.T, name string, draw func(*rand.Rand) string, read func([]byte) error) {
	const files = 2000
	resolved, r, accepted := load(name), rand.New(rand.NewPCG(1, 2)), 0
	for range files {
		text := draw(r)
		var values map[string]any
		must(toml.Decode(text, &values))
		ours, theirs := read([]byte(text)), resolved.Validate(values)
		if (ours == nil) != (theirs == nil) {
			t.Fatalf("the reader says %v, and the schema says %v, of\n%s", ours, theirs, text)
		}
		if ours == nil {
			accepted++
		}
	}
	if accepted < files/20 || accepted > files-files/20 {
		t.Errorf("%d of %d files pass, which tests only one side", accepted, files)
	}
}

func TestTheSchemaAndTheReaderAgreeOnPresets(t *testing.T) {
	agree(t, "preset", func(r *rand.Rand) string {
		section := pick(r, tuning.Sections())
		one := pick(r, section.Fields)
		return drawFormat(r) + drawKeys(r, schema.MustOf[tuning.Preset]()) + "[" + section.Name + "]\n" + drawKeys(r, schema.Fields[tuning.Tuning]{one})
	}, func(text []byte) error {
		_, err := tuning.ReadPreset("", text)
		return err
	})
}

func TestTheSchemaAndTheReaderAgreeOnLevels(t *testing.T) {
	draw := func(r *rand.Rand) string {
		game := pick(r, games.Catalogue)
		sort := func() *level.Sort {
			if rarely(r) {
				return pick(r, games.Sorts())
			}
			return game.Levels
		}
		id := schema.Field[level.Level]{Declaration: schema.Declaration{Name: "game", Kind: schema.ChoiceKind, Choices: []string{game.ID}}}
		kind := pick(r, sort().Kinds)
		if section := pick(r, tuning.Sections()); rarely(r) {
			return "game = '" + game.ID + "'\n[tuning." + section.Name + "]\n" + drawKeys(r, schema.Fields[tuning.Tuning]{pick(r, section.Fields)})
		}
		return drawFormat(r) + drawKeys(r, append(sort().Fields(), id)) + "[[" + kind.Name + "]]\n" + drawKeys(r, kind.Properties)
	}
	for _, name := range []string{"level", "course", "dish"} {
		agree(t, name, draw, func(text []byte) error {
			l, err := games.Levels.Parse("", text)
			if err == nil && !slices.Contains([]string{"level", l.Sort().Noun}, name) {
				return fmt.Errorf("it is a %s", l.Sort().Noun)
			}
			return err
		})
	}
}
