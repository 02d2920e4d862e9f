package tuning

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// DefaultName is the built-in preset that gives every value its default.
const DefaultName = "default"

//go:embed presets/*.toml
var presets embed.FS

// Default returns the default values, in a copy that shares nothing.
func Default() *Tuning { return Format().Defaults() }

// BuiltinNames lists the built-in presets, the default first.
func BuiltinNames() []string {
	names := []string{DefaultName}
	for _, file := range must(fs.Glob(presets, "presets/*.toml")) {
		if name := strings.TrimSuffix(path.Base(file), ".toml"); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// BuiltinText returns the file of a built-in preset.
func BuiltinText(name string) ([]byte, error) {
	text, err := presets.ReadFile("presets/" + strings.ToLower(name) + ".toml")
	if err != nil {
		return nil, fmt.Errorf("no built-in preset is called %q; there are %s", name, strings.Join(BuiltinNames(), ", "))
	}
	return text, nil
}

// Builtin returns the values of a built-in preset.
func Builtin(name string) (*Tuning, error) {
	text, err := BuiltinText(name)
	if err != nil {
		return nil, err
	}
	preset, err := ReadPreset(name, text)
	if err != nil {
		return nil, err
	}
	return preset.Tuning, nil
}
