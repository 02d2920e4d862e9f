package sound

import (
	"tunecade/archetypes"
	"tunecade/internal/level"
	"tunecade/internal/sim"
	"tunecade/systems/runner"
)

// Track returns the track for a world as it stands: its game's own, or that of the dish's theme or the course's region.
func Track(own string, w *sim.World) string {
	const lead = 0.8 // s: half a bar, since a change waits for the bar line
	if dish, ok := archetypes.Dishes.First(w); ok {
		return themeTrack(own, w, dish.Dish)
	}
	if _, onCourse := archetypes.Courses.First(w); !onCourse {
		return own
	}
	names := [...]string{level.Peaks: own, level.City: "city", level.Dunes: "dunes", level.Glacier: "glacier", level.Orbit: "orbit"}
	return names[runner.RegionAt(w.Level, w.Tuning, w.Run.Clock+lead)]
}

// The regions' own instruments.
var (
	swell    = &patch{wave: hiss, gain: 0.09, attack: 0.5, release: 0.4}
	neon     = &patch{wave: saw, gain: 0.17, attack: 0.01, decay: 1.4, release: 0.12, bend: -2, glide: 0.035, vibrato: 0.22, cutoff: 3400, pluck: 0.45}
	keys     = &patch{wave: bell, gain: 0.06, attack: 0.004, decay: 0.3, release: 0.08, pan: -0.4}
	clap     = &patch{wave: noise, gain: 0.36, attack: 0.006, decay: 0.11, release: 0.09, cutoff: 4200, pluck: 0.3}
	reed     = &patch{wave: square, gain: 0.115, attack: 0.02, release: 0.05, bend: 1, glide: 0.04, vibrato: 0.35, cutoff: 2300}
	oud      = &patch{wave: saw, gain: 0.2, attack: 0.002, decay: 0.13, release: 0.06, bend: -0.5, glide: 0.02, cutoff: 2600, pluck: 0.8, pan: -0.35}
	doum     = &patch{wave: sine, gain: 0.36, decay: 0.13, release: 0.08, bend: 9, glide: 0.03}
	tek      = &patch{wave: bell, gain: 0.15, decay: 0.022, release: 0.02, bend: 5, glide: 0.006, pan: 0.3}
	celesta  = &patch{wave: bell, gain: 0.135, attack: 0.002, decay: 0.5, release: 0.35}
	choir    = &patch{wave: triangle, gain: 0.045, attack: 0.35, release: 0.3, vibrato: 0.12, cutoff: 1800, pan: -0.25}
	theremin = &patch{wave: triangle, gain: 0.2, attack: 0.04, release: 0.15, bend: -3, glide: 0.06, vibrato: 0.4}
	pulsar   = &patch{wave: square, gain: 0.075, attack: 0.002, decay: 0.07, release: 0.04, cutoff: 5200, pluck: 0.8, pan: 0.35}
)

// The regions' themes share the notes of E minor, so that any can follow any other and sparks ring in tune with all.
// Each is about as long as a region lasts.

// cityTheme is night driving in A dorian, at 120 beats a minute: octaves in the bass, and a lead that comes in late.
var cityTheme = score{
	barTime: 4 * 60.0 / 120, joins: true,
	chords: `Am Am D7 D7  C G Am Em
		C D Bm Em  C D Em Em`,
	parts: []part{
		{patch: neon, bars: `
			. . A4 C5 E5 - D5 E5 | . . G5 - E5 - D5 C5 | D5 - - F#5 - - A5 - | F#5 - E5 D5 - - . . |
			. . G4 C5 E5 - D5 E5 | D5 - B4 - G5 - F#5 G5 | A5 - - E5 - - C5 D5 | B4 - - - - - . . |
			G5 - - G5 - E5 G5 - | A5 - - A5 - F#5 A5 - | B5 - - D6 - B5 A5 F#5 | G5 - F#5 E5 - - . . |
			G5 - - G5 - E5 G5 - | A5 - - B5 - A5 F#5 D5 | E5 - - - - - G5 F#5 | E5 - D5 - B4 - G4 -`},
		{patch: driveBass, base: 33, bars: "1 1 8 1 1 1 8 1 1 1 8 1 1 8 5 8"},
		{patch: kick, base: 31, bars: "x x x x"},
		{patch: clap, bars: ". x . x"},
		{patch: keys, base: 57, bars: ". . * . . * . . * . . * . . * ."},
		{patch: hat, from: 0.2, bars: "o . x . o . x o o . x . o . x o"},
		{patch: pad, from: 0.3, base: 50, bars: "*"},
		{patch: harp, from: 0.4, base: 64, bars: "8 5 3 5 7 5 3 5 8 5 3 5 10 8 7 5"},
		{patch: tom, from: 0.4, base: 50, bars: ". | . | . | . . . . . . . . . . x o x x o x"},
		{patch: cymbal, from: 0.7, bars: "x | . | . | ."},
	},
}

// dunesTheme is a dance on B with a flattened second, at 138 beats a minute, for reed, oud and hand drums.
var dunesTheme = score{
	barTime: 4 * 60.0 / 138, joins: true,
	chords: `B7 B7 C B7  Am C B7 B7
		Em Em Am B7  Am C B7 B7`,
	parts: []part{
		{patch: reed, bars: `
			B4 - - C5 D#5 - E5 - F#5 - - - G5 F#5 E5 - | F#5 - - - - - E5 F#5 E5 - D#5 - C5 - D#5 - | E5 - - G5 E5 - C5 - E5 D#5 C5 - B4 - C5 - | B4 - - - - - . . |
			A4 - - B4 C5 - E5 - A5 - - - G5 F#5 E5 - | G5 - - - F#5 G5 F#5 - E5 - D#5 - E5 - C5 - | D#5 - E5 - F#5 - E5 D#5 C5 - D#5 - C5 - B4 C5 | B4 - - - . . F#5 A5 |
			B5 - - B5 C6 B5 A5 G5 | B5 - - - - - A5 B5 A5 - G5 - F#5 - G5 - | A5 - - A5 B5 A5 G5 E5 | F#5 - - - - - G5 A5 G5 - F#5 - E5 - D#5 - |
			E5 - A5 - C6 - B5 A5 | G5 - - A5 G5 - E5 - G5 F#5 E5 - C5 - E5 - | D#5 - F#5 - E5 D#5 C5 D#5 | B4 - - - - - . .`},
		{patch: oud, base: 45, bars: "1 . 1 5 8 . 5 . 1 . 1 5 8 5 1 5"},
		{patch: roundBass, base: 33, bars: "1 - - 1 1 - 5 ."},
		{patch: doum, base: 40, bars: "x . . . x . . . | x x . . x . . ."},
		{patch: tek, base: 86, bars: ". . x . o o x . . . o o x . o o"},
		{patch: shaker, from: 0.2, bars: "x o o o x o o o x o o o x o x o"},
		{patch: pad, from: 0.4, base: 52, bars: "*"},
		{patch: clap, from: 0.55, bars: ". . . o . . o ."},
		{patch: glass, from: 0.65, base: 71, bars: "8 . . 5 . . 8 ."},
		{patch: tom, from: 0.8, base: 52, bars: ". | . . . . . . . . x . o x . o x o"},
	},
}

// glacierTheme skates in G major and 12/8, at 126 beats a minute, on a celesta over sleigh bells.
var glacierTheme = score{
	barTime: 4 * 60.0 / 126, joins: true,
	chords: `C G D Em  C G Am D
		Em Bm C G  Am Em C D`,
	parts: []part{
		{patch: celesta, bars: `
			E5 - G5 B5 - - E6 - - D6 - B5 | D6 - - B5 - - G5 - - - - A5 | F#5 - A5 D6 - - F#6 - - E6 - D6 | B5 - - - - - . . . G5 A5 B5 |
			C6 - B5 G5 - - E6 - - D6 - C6 | B5 - - D6 - - G6 - - F#6 - D6 | E6 - - C6 - - A5 - B5 C6 - E6 | D6 - - - - - . . . D6 E6 F#6 |
			G6 - - E6 - - B5 - - E6 - G6 | F#6 - - D6 - - B5 - - - - D6 | E6 - - C6 - - G5 - - C6 - E6 | D6 - - B5 - - G5 - - - - B5 |
			C6 - B5 A5 - - E6 - - C6 - A5 | B5 - A5 G5 - - E6 - - B5 - G5 | E5 - G5 C6 - - E6 - - G6 - E6 | F#6 - - D6 - - A5 - - F#5 - -`},
		{patch: roundBass, base: 36, bars: "1 - . 1 - 5 8 - . 5 - 1"},
		{patch: choir, base: 55, bars: "*"},
		{patch: shaker, bars: "x o o x o o x o o x o o"},
		{patch: kick, base: 33, bars: "o . . . . . o . . . . ."},
		{patch: harp, from: 0.2, base: 55, bars: "1 5 8 10 8 5 1 5 8 12 10 8"},
		{patch: snare, from: 0.4, bars: ". o . o | . . . o . . . . . o . o"},
		{patch: flute, from: 0.6, base: 60, bars: "3 5 | 8 5"},
		{patch: hat, from: 0.75, bars: "x . o x . o x . o x . o"},
		{patch: cymbal, from: 0.85, bars: "x | . | . | ."},
	},
}

// orbitTheme is drum and bass in B minor with a flattened second, at 168 beats a minute, under long gliding notes.
var orbitTheme = score{
	barTime: 4 * 60.0 / 168, joins: true,
	chords: `Bm Bm G G  Em Em C D
		Bm Bm G G  Am C D D`,
	parts: []part{
		{patch: theremin, bars: `
			B4 - - F#5 | F#5 - D5 E5 F#5 - B5 - | B5 - - A5 | G5 - D5 - | E5 - - B5 | B5 - G5 A5 B5 - E6 - | E6 - D6 C6 | D6 - A5 - |
			F#6 - - D6 | B5 - - - D6 - F#6 - | G6 - - F#6 | D6 - B5 - | C6 - - E6 | G6 - E6 C6 | D6 - - A5 | F#5 - E5 D5`},
		{patch: pulsar, base: 55, bars: "1 5 8 1 5 8 10 8 1 5 8 1 5 12 10 8"},
		{patch: driveBass, base: 31, bars: "1 - - 1 - - 8 1 | 1 - - 1 - 5 - 8"},
		{patch: kick, base: 31, bars: "x . . . . x . . | x . . . . . . . . . x x . . . ."},
		{patch: snare, bars: ". x . x | . . . . x . . o . o . . x . . o"},
		{patch: hat, from: 0.15, bars: "x o x o x o x o"},
		{patch: pad, from: 0.3, base: 52, bars: "*"},
		{patch: shaker, from: 0.5, bars: ". x . x . x . x . x . x . x x x"},
		{patch: stab, from: 0.7, base: 60, bars: ". . * . . * . ."},
		{patch: cymbal, from: 0.85, bars: "x | . | . | ."},
	},
}
