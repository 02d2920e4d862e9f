package assets

import "embed"

//go:embed levels/*.toml
var levels embed.FS

// LevelNames lists the built-in levels in the order in which to play them.
func LevelNames() []string {
	return []string{
		"first-steps", "upside-down", "heads-down", "rush-hour", "thin-ice", "long-shot",
		"pecking-order", "the-back-door", "first-come", "crossing", "bait", "face-off",
	}
}

// LevelText returns the file of a built-in level.
func LevelText(name string) ([]byte, error) { return levels.ReadFile("levels/" + name + ".toml") }
