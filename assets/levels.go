package assets

import (
	"embed"
	"strings"
)

//go:embed levels/*.toml
var levels embed.FS

// LevelNames lists the built-in levels, sorted by name.
func LevelNames() []string {
	files, _ := levels.ReadDir("levels") // it is compiled in
	names := make([]string, len(files))
	for i, file := range files {
		names[i] = strings.TrimSuffix(file.Name(), ".toml")
	}
	return names
}

// LevelText returns the file of a built-in level.
func LevelText(name string) ([]byte, error) { return levels.ReadFile("levels/" + name + ".toml") }
