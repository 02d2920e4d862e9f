package sound

import (
	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/sim"
)

// themeTrack returns the track of a dish's theme. The pond has the game's own, and so do the generated
// dishes of survival and the duel, whose tunes drive harder.
func themeTrack(own string, w *sim.World, dish *components.Dish) string {
	if dish.Theme == level.Pond || own != "dish" && w.Level == nil {
		return own
	}
	return dish.Theme.String()
}

// The themes' own instruments.
var (
	steelPan = &patch{wave: bell, gain: 0.2, attack: 0.008, decay: 0.2, release: 0.12, bend: 0.7, glide: 0.02, vibrato: 0.1}
	whistle  = &patch{wave: sine, gain: 0.15, attack: 0.025, release: 0.07, bend: -1, glide: 0.025, vibrato: 0.22}
	plucked  = &patch{wave: triangle, gain: 0.3, attack: 0.002, decay: 0.09, release: 0.06, cutoff: 3200, pluck: 0.6}
	bassoon  = &patch{wave: square, gain: 0.12, attack: 0.025, decay: 0.9, release: 0.05, vibrato: 0.1, cutoff: 1100}
	slide    = &patch{wave: triangle, gain: 0.21, attack: 0.015, decay: 1.1, release: 0.25, bend: -2, glide: 0.09, vibrato: 0.3}
	twang    = &patch{wave: saw, gain: 0.25, attack: 0.002, decay: 0.55, release: 0.15, bend: -1, glide: 0.04, vibrato: 0.25, cutoff: 2600, pluck: 0.7}
	sonar    = &patch{wave: sine, gain: 0.14, attack: 0.004, decay: 0.7, release: 0.6, pan: 0.25}
	whale    = &patch{wave: triangle, gain: 0.11, attack: 0.5, release: 0.5, bend: -5, glide: 0.35, vibrato: 0.25, cutoff: 1200, pan: -0.2}
	drone    = &patch{wave: triangle, gain: 0.13, attack: 0.3, release: 0.4, cutoff: 500}
)

// The dishes' tunes keep near F major, so that any can follow any other and the chime of a cleared level suits all.

// reefTheme is a calypso in F for steel pan, at 116 beats a minute.
var reefTheme = score{
	barTime: 4 * 60.0 / 116, joins: true,
	chords: `F Bb C7 F  F Gm C7 F  Bb F Gm C7`,
	parts: []part{
		{patch: steelPan, bars: `
			A5 . A5 C6 . A5 F5 . | D5 F5 . Bb5 - . A5 G5 | G5 . G5 Bb5 . G5 E5 . | C5 F5 . A5 - - . . |
			A5 . A5 C6 . D6 C6 A5 | Bb5 . G5 D5 - . G5 A5 | Bb5 G5 . E5 . C5 D5 E5 | F5 . F5 F5 - - . . |
			D6 - . D6 - . C6 Bb5 | C6 - . A5 - . F5 A5 | Bb5 - . G5 - . D5 F5 | E5 G5 . C6 . Bb5 . G5`},
		{patch: roundBass, base: 36, bars: "1 - . 3 - . 5 ."},
		{patch: keys, base: 57, bars: ". * . * . * . *"},
		{patch: shaker, bars: "x . o o x . o o x . o o x . o o"},
		{patch: rim, base: 82, bars: "x . . x . . x . | . . x . x . . ."},
		{patch: kick, from: 0.2, base: 33, bars: "x . o ."},
		{patch: tom, from: 0.5, base: 57, bars: ". . . o . . x x"},
		{patch: flute, from: 0.7, base: 60, bars: "5 3"},
	},
}

// riverTheme is a jig on C with a flattened seventh, for whistle over a running harp.
var riverTheme = score{
	barTime: 1.9, joins: true,
	chords: `C Bb C Gm  C Bb F C  Am Bb F Gm`,
	parts: []part{
		{patch: whistle, bars: `
			G5 - E5 C5 E5 G5 C6 - - G5 - A5 | Bb5 - F5 D5 F5 Bb5 A5 - G5 F5 - D5 | E5 - G5 C6 - D6 E6 - D6 C6 - G5 | Bb5 A5 G5 D5 - F5 G5 - - - - . |
			G5 - E5 C5 E5 G5 C6 - - D6 - E6 | F6 - D6 Bb5 - C6 D6 - C6 Bb5 - G5 | A5 - C6 A5 G5 F5 G5 - F5 E5 - D5 | C5 - - E5 - D5 C5 - - . . . |
			E6 - - C6 - - A5 - C6 E6 - - | D6 - - Bb5 - - F5 - Bb5 D6 - - | C6 - - A5 - - F5 G5 A5 C6 - A5 | Bb5 - A5 G5 - F5 D5 - - F5 - -`},
		{patch: harp, base: 53, bars: "1 5 8 10 8 5 1 5 8 12 10 8"},
		{patch: roundBass, base: 36, bars: "1 5"},
		{patch: tom, base: 43, bars: "x . o o . o x . o o o o"},
		{patch: pad, from: 0.3, base: 52, bars: "*"},
		{patch: shaker, from: 0.5, bars: "x o o x o o x o o x o o"},
		{patch: kick, from: 0.7, base: 33, bars: "x o x o"},
	},
}

// brambleTheme goes on tiptoe in D minor, with a swing: plucked strings, and a bassoon that answers.
var brambleTheme = score{
	barTime: 4 * 60.0 / 104, joins: true,
	chords: `Dm Dm Gm A7  Dm Dm Bb A7  Gm Dm Bb A7`,
	parts: []part{
		{patch: plucked, bars: `
			D5 . . F5 . . A5 . G#5 A5 . . | . | G5 . . Bb5 . . D6 . C#6 D6 . . | C#6 . A5 . . E5 . . . . . . |
			D5 . E5 F5 . G5 A5 . G#5 A5 . D6 | . | Bb5 . . A5 . . G#5 . . F5 . . | E5 . . A5 . . . . . . . . |
			Bb5 . Bb5 . . A5 G5 . . D5 . . | A5 . A5 . . G5 F5 . . D5 . . | F5 . G5 G#5 . F5 D5 . . Bb4 . . | A4 . . C#5 . . E5 . . . . .`},
		{patch: bassoon, bars: `
			. | F4 - E4 D4 - . A3 - - . . . | . | . . . . . . G4 - F4 E4 - C#4 |
			. | A4 - G#4 G4 - F4 D4 - - . . . | . | . . . . . A3 Bb3 - B3 C#4 - . |
			G3 Bb3 | A3 F3 | Bb3 G#3 | A3 -`},
		{patch: roundBass, base: 36, bars: "1 . 5 . 8 . 5 ."},
		{patch: tek, base: 79, bars: ". . . x . . . . o x . ."},
		{patch: hat, from: 0.3, bars: "x . . x . o x . . x . o"},
		{patch: stab, from: 0.5, base: 55, bars: ". . * . . . * ."},
		{patch: kick, from: 0.7, base: 33, bars: "x . x ."},
	},
}

// whirlpoolTheme is a giddy waltz in G minor, under arpeggios that go round in fours against its threes.
var whirlpoolTheme = score{
	barTime: 1.1, joins: true,
	chords: `Gm Gm Eb Eb  Cm Cm D7 D7  Gm Bb Eb Cm  Gm D7 Gm D7`,
	parts: []part{
		{patch: theremin, bars: `
			D5 - G5 | Bb5 A5 G5 | Bb5 - Eb5 | G5 - - | C5 - Eb5 | A5 G5 Eb5 | F#5 - A5 | D5 - - |
			D5 G5 Bb5 | D6 - C6 | Bb5 - G5 | Eb6 D6 C6 | Bb5 - G5 | A5 - F#5 | G5 - - | . F#5 Eb5`},
		{patch: pulsar, base: 55, bars: "1 5 8 10 1 5 8 10 1 5 8 12"},
		{patch: driveBass, base: 34, bars: "1 . . | 5 . ."},
		{patch: keys, base: 55, bars: ". * *"},
		{patch: kick, from: 0.3, base: 33, bars: "x . ."},
		{patch: hat, from: 0.5, bars: ". . x o x o"},
		{patch: choir, from: 0.7, base: 60, bars: "*"},
	},
}

// lagoonTheme is a slow bossa nova in B flat, for slide guitar.
var lagoonTheme = score{
	barTime: 4 * 60.0 / 88, joins: true,
	chords: `Bb Am Gm F  Bb Am Eb C7`,
	parts: []part{
		{patch: slide, bars: `
			A5 - - F5 - - D5 F5 | G5 - - E5 - - - . | F5 - - D5 - Bb4 D5 F5 | E5 - - C5 - - - . |
			D5 F5 A5 C6 - - Bb5 A5 | C6 - - G5 - - E5 . | G5 - - D6 - - Bb5 G5 | A5 - - G5 - - - .`},
		{patch: keys, base: 53, bars: "* - . * - . * - | . . * - . * - ."},
		{patch: roundBass, base: 34, bars: "1 - - 5 5 - - 1"},
		{patch: shaker, bars: "o o x o o o x o o o x o o o x o"},
		{patch: rim, from: 0.2, base: 77, bars: "x . . x . . x . | . . x . . x . ."},
		{patch: glass, from: 0.5, base: 65, bars: ". 7 . 5 . 10 . 8"},
		{patch: kick, from: 0.7, base: 33, bars: "x . . o x . . o"},
	},
}

// canyonTheme is a western in D minor, at a gallop: a low guitar, and then a whistle.
var canyonTheme = score{
	barTime: 4 * 60.0 / 112, joins: true,
	chords: `Dm Dm C Dm  Dm F G Am  Bb F C A7`,
	parts: []part{
		{patch: twang, bars: `
			D4 - - A3 D4 - F4 - | A4 - - - - - G4 F4 | E4 - - C4 G3 - C4 E4 | D4 - - - - - . . |
			D4 - - A3 D4 - F4 A4 | C5 - - - - - A4 F4 | G4 - - B4 D5 - B4 G4 | A4 - - - - - . . |
			Bb3 | A3 | G3 | A3 - C#4 E4`},
		{patch: whistle, bars: `
			. | . | . | . . . . A5 D6 A5 - | . | . | . | . . . . E5 A5 C6 - |
			D6 - - - F6 - E6 D6 | C6 - - - A5 - - - | G5 - - C6 E6 - D6 C6 | C#6 - - - A5 - - .`},
		{patch: roundBass, base: 36, bars: "1 5 1 5"},
		{patch: tek, base: 72, bars: "x . o o x . o o x . o o x . o o"},
		{patch: kick, from: 0.2, base: 33, bars: "x . x ."},
		{patch: choir, from: 0.4, base: 55, bars: "*"},
		{patch: snare, from: 0.7, bars: ". . x . . . x o"},
	},
}

// abyssTheme hangs in A minor with a flattened second, at 66 beats a minute: sonar and whale song over a slow pulse.
var abyssTheme = score{
	barTime: 4 * 60.0 / 66, joins: true,
	chords: `Am Bb Am F  Dm Bb Gm Am`,
	parts: []part{
		{patch: sonar, bars: `
			E6 - . . . . A5 C6 | D6 - . . . F5 - . | E6 - . . . . G6 E6 | C6 - . A5 - . . . |
			F6 - . . . . E6 D6 | A5 - . . . D6 - . | Bb5 - . D6 - . G5 . | A5 - . . . . . .`},
		{patch: whale, bars: ". E4 - . | . F4 D4 - | . | . A4 - G4 | F4 - . . | . D5 - . | . Bb4 - G4 | E4 - - ."},
		{patch: drone, base: 38, bars: "1"},
		{patch: choir, base: 52, bars: "*"},
		{patch: doum, base: 33, bars: "o o . . . . . . o o . . . . . ."},
		{patch: glass, from: 0.3, base: 64, bars: "1 . 5 . 8 . 7 . 10 . 8 . 5 . 7 ."},
		{patch: driveBass, from: 0.6, base: 33, bars: ". . 1 . . 1 . 1 . . 1 . . 1 . 8"},
		{patch: shaker, from: 0.8, bars: ". x . x . x . x"},
	},
}
