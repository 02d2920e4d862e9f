// Package tuning declares every gameplay number, once.
//
// A value is a tagged field here and a commented line in presets/default.toml.
// Validation, the panel and the reference page derive from those two. The tags are
// those of package livetune, and effect, which says when an edit shows: now, ahead
// (in what is made from now on) or level (at the next level, round or restart).
// A mechanic that came after the first release has a value with an off tag; see [Off].
// A value whose default has changed since then has the old one in a was tag; see [Tuning.Checksum].
//
// Where a pair of values bounds a random draw, their order does not matter.
package tuning

// Tuning holds every value of every game, in a section per mechanic. Once
// shared it never changes: an edit makes a copy.
type Tuning struct {
	Jump    Jump    `toml:"jump"`
	Pace    Pace    `toml:"pace"`
	Terrain Terrain `toml:"terrain"`
	Phrase  Phrase  `toml:"phrase"`
	Runner  Runner  `toml:"runner"`
	Grace   Grace   `toml:"grace"`
	Camera  Camera  `toml:"camera"`
	Hazards Hazards `toml:"hazards"`
	Obstacles

	Cell     Cell     `toml:"cell"`
	Dash     Dash     `toml:"dash"`
	Absorb   Absorb   `toml:"absorb"`
	Dish     Dish     `toml:"dish"`
	Rock     Rock     `toml:"rock"`
	Current  Current  `toml:"current"`
	Thorn    Thorn    `toml:"thorn"`
	Scrap    Scrap    `toml:"scrap"`
	Hunt     Hunt     `toml:"hunt"`
	Standoff Standoff `toml:"standoff"`
	Round    Round    `toml:"round"`
	Rage     Rage     `toml:"rage"`
	Survival Survival `toml:"survival"`
	Duel     Duel     `toml:"duel"`

	levelled bool // a level's own values are already in; see [Overrides.Over]
}
