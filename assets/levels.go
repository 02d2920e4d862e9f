package assets

import (
	"embed"
	"slices"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
)

//go:embed levels/*.toml packs/*.toml
var levels embed.FS

// PackNames lists the built-in packs.
func PackNames() []string { return []string{"courses", "dishes"} }

// PackText returns the pack.toml of a built-in pack.
func PackText(name string) ([]byte, error) { return levels.ReadFile("packs/" + name + ".toml") }

// LevelNames lists the built-in levels in the order in which to play them, which is that of their packs.
func LevelNames() []string { return slices.Clone(levelNames()) }

var levelNames = sync.OnceValue(func() (names []string) {
	for _, name := range PackNames() {
		var pack struct{ Chapter []struct{ Levels []string } }
		if _, err := toml.DecodeFS(levels, "packs/"+name+".toml", &pack); err != nil {
			panic(err) // it is compiled in
		}
		for _, chapter := range pack.Chapter {
			for _, file := range chapter.Levels {
				names = append(names, strings.TrimSuffix(file, ".toml"))
			}
		}
	}
	return names
})

// LevelText returns the file of a built-in level.
func LevelText(name string) ([]byte, error) { return levels.ReadFile("levels/" + name + ".toml") }
