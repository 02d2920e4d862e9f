package sound

// tracks holds the soundtrack under the names that games give in their Music field.
var tracks = map[string]score{
	"run": runTheme, "city": cityTheme, "dunes": dunesTheme, "glacier": glacierTheme, "orbit": orbitTheme,
	"dish": dishTheme, "survival": survivalTheme, "duel": duelTheme,
	"reef": reefTheme, "river": riverTheme, "bramble": brambleTheme, "whirlpool": whirlpoolTheme,
	"lagoon": lagoonTheme, "canyon": canyonTheme, "abyss": abyssTheme,
}

// runTheme is in E minor at 144 beats a minute: a 3+3+2 theme, its answer, and a bridge in long notes.
var runTheme = score{
	barTime: 4 * 60.0 / 144, joins: true,
	chords: `Em C G D  Em C Am B7
		Em C G D  Am C B7 Em
		C D Bm Em  Am D G B7`,
	parts: []part{
		{patch: lead, bars: `
			E5 - B4 E5 - F#5 G5 - | G5 - E5 C5 - E5 G5 A5 | B5 - - G5 - D5 G5 B5 | A5 - - F#5 - - D5 . |
			E5 - B4 E5 - F#5 G5 - | G5 - A5 G5 - E5 C5 E5 | A5 - G5 E5 - C5 E5 G5 | F#5 - - D#5 - - B4 . |
			E5 - B4 E5 - F#5 G5 - | G5 - E5 C5 - E5 G5 A5 | B5 - - D6 - B5 G5 B5 | A5 - - F#5 - - A5 B5 |
			C6 - B5 A5 - E5 A5 B5 | C6 - B5 G5 - E5 G5 A5 | B5 - A5 F#5 - D#5 F#5 G5 | E5 - - - - - . . |
			E5 - - - G5 - C6 - | A5 - - - - - F#5 G5 | F#5 - - - D5 - B5 - | G5 - - - - - E5 D5 |
			C5 - - - E5 - A5 - | F#5 - - - A5 - D6 - | B5 - - A5 - - G5 - | F#5 - - A5 - - D#5 -`},
		{patch: driveBass, base: 36, bars: "1 1 8 1 1 8 1 8 | 1 1 8 1 1 8 5 8"},
		{patch: kick, base: 33, bars: "x . . x . . o . | x . . x . . o o"},
		{patch: hat, bars: ". x . x . x . x"},
		{patch: snare, from: 0.15, bars: ". x . x | . x . x | . x . x | . . . . x . . . . . o . x . o o"},
		{patch: pad, from: 0.3, base: 52, bars: "*"},
		{patch: harp, from: 0.5, base: 59, bars: "1 5 8 5 10 8 5 8 1 5 8 5 12 10 8 5"},
		{patch: hat, from: 0.65, bars: "o o . o o o . o o o . o o o . o"},
		{patch: cymbal, from: 0.65, bars: "x | . | . | ."},
		{patch: stab, from: 0.85, base: 60, bars: "* . . * . . * ."},
	},
}

// dishTheme is a floating tune in F major and 6/8, for marimba, that turns to D minor halfway.
var dishTheme = score{
	barTime: 1.5, joins: true,
	chords: `F G Am F  Bb F Gm C7  F G Am Dm  Bb C7 F F
		Dm Am Bb F  Gm Dm Eb C7  Dm Am Bb F  Gm Am Bb C7`,
	parts: []part{
		{patch: marimba, bars: `
			C5 - F5 A5 - G5 | B4 - D5 G5 - - | C5 - E5 A5 G5 E5 | F5 - - C5 - - |
			D5 - F5 Bb5 - A5 | A5 G5 F5 C5 - - | Bb4 - D5 G5 - F5 | E5 - - G5 - - |
			C5 - F5 A5 - G5 | B4 - D5 G5 - B5 | C6 - A5 E5 - G5 | F5 - - A5 - - |
			Bb5 A5 F5 D5 - F5 | G5 - E5 C5 D5 E5 | F5 - - - - - | . . . A4 C5 E5 |
			F5 - - E5 - D5 | E5 - - A4 - - | D5 - - F5 - Bb5 | A5 - - - - - |
			Bb5 - - A5 - G5 | A5 - F5 D5 - - | Eb5 - G5 Bb5 - G5 | G5 - - - - E5 |
			F5 - - E5 - D5 | E5 - - C6 - - | D6 - - Bb5 - F5 | A5 - - - - - |
			G5 - Bb5 D5 - G5 | E5 - A5 C5 - E5 | D5 F5 Bb5 A5 - F5 | G5 - - E5 - D5`},
		{patch: roundBass, base: 38, bars: "1 - - 5 - . | 1 - - 8 - 5"},
		{patch: pad, base: 53, bars: "*"},
		{patch: shaker, bars: "x . o x o o"},
		{patch: kick, base: 33, bars: "o . . . . . | o . . . . o"},
		{patch: rim, from: 0.2, base: 79, bars: ". . . x . . | . . . x . o"},
		{patch: glass, from: 0.4, base: 65, bars: "1 . 5 . 8 . 10 . 8 . 5 . | . 5 8 . 12 . 10 . 8 5 . ."},
		{patch: flute, from: 0.6, base: 57, bars: "3 5 | 8 5"},
		{patch: tom, from: 0.8, base: 48, bars: "x . o . o . | x . o . x o"},
	},
}

// survivalTheme is in D minor with a flattened second, at 126 beats a minute, over a heartbeat.
var survivalTheme = score{
	barTime: 4 * 60.0 / 126,
	chords: `Dm Dm Eb Dm  Dm Bb Gm A7
		Gm Dm Eb Bb  Gm Eb A7 A7`,
	parts: []part{
		{patch: brass, bars: `
			D4 - - - A4 - G4 F4 | A4 - - - - - . . | Eb4 - - - Bb4 - A4 G4 | A4 - - F4 D4 - . . |
			D5 - - - A4 - C5 D5 | F5 - - D5 Bb4 - - . | G4 - Bb4 - D5 - C5 Bb4 | A4 - - - C#5 - E5 - |
			D5 - D5 Eb5 D5 - Bb4 - | A4 - A4 Bb4 A4 - F4 - | G4 - Bb4 - Eb5 - G5 - | F5 - - - D5 - - . |
			G5 - G5 A5 Bb5 - G5 - | G5 - F5 Eb5 - Bb4 Eb5 - | E5 - - C#5 - - Bb4 - | A4 - - - G4 - E4 -`},
		{patch: driveBass, base: 33, bars: "1 . 1 1 . 1 1 . 1 . 1 1 . 1 8 1"},
		{patch: kick, base: 31, bars: "x . o . . . . . x . o . . . . ."},
		{patch: rim, base: 84, bars: ". o . x"},
		{patch: pad, from: 0.15, base: 50, bars: "*"},
		{patch: hat, from: 0.3, bars: "x o o x o o x o x o o x o o x o"},
		{patch: snare, from: 0.45, bars: ". x . x | . . x . . . x o"},
		{patch: harp, from: 0.6, base: 62, bars: "8 5 3 8 5 3 8 5 10 8 5 10 8 5 3 5"},
		{patch: tom, from: 0.75, base: 45, bars: ". . . x . . x . | . . . . . . x . . . x . x o x o"},
		{patch: cymbal, from: 0.9, bars: "x | ."},
	},
}

// duelTheme is in A dorian at 132 beats a minute. Two voices trade bars, then play in thirds.
var duelTheme = score{
	barTime: 4 * 60.0 / 132,
	chords: `Am Am D7 D7  Am Am G E7
		F G Am Am  F G E7 E7`,
	parts: []part{
		{patch: lead, bars: `
			A4 . C5 D5 E5 - G5 E5 | . | F#5 . D5 A4 C5 - D5 . | . |
			A5 . G5 E5 G5 - A5 C6 | . | B5 - G5 D5 . . . . | G#5 - B5 G#5 . . . . |
			A5 - - F5 - - C6 - | B5 - - G5 - - D6 - | C6 - B5 A5 - E5 G5 - | A5 - - - . . E5 G5 |
			A5 - - F5 - - C6 - | D6 - - B5 - - G5 - | G#5 - B5 - D6 - B5 - | G#5 - - - . . . .`},
		{patch: brass, bars: `
			. | A4 . G4 E4 G4 - A4 . | . | F#4 . A4 C5 D5 - C5 B4 |
			. | E5 . D5 C5 D5 - C5 A4 | . . . . G4 B4 D5 - | . . . . E5 D5 B4 - |
			F4 - - C4 - - A4 - | G4 - - D4 - - B4 - | A4 - G4 E4 - C4 E4 - | E4 - - - . . C4 E4 |
			F4 - - C4 - - A4 - | B4 - - G4 - - D4 - | E4 - G#4 - B4 - G#4 - | E4 - - - D4 - B3 -`},
		{patch: driveBass, base: 33, bars: "1 - . 1 . . 8 . 1 . 5 - . 5 8 . | 1 - . 1 . . 8 . . 1 . 3 5 - 8 5"},
		{patch: kick, base: 33, bars: "x x x x"},
		{patch: snare, bars: ". x . x | . . . . x . . o . o . . x . . o"},
		{patch: hat, from: 0.2, bars: "o . x . o . x o o . x . o . x o"},
		{patch: stab, from: 0.4, base: 57, bars: ". * . * . * . *"},
		{patch: glass, from: 0.6, base: 69, bars: "1 . 5 8 . 5 8 . 10 . 8 5 . 8 5 ."},
		{patch: cymbal, from: 0.8, bars: "x | . | . | ."},
		{patch: tom, from: 0.8, base: 50, bars: ". | . . . . . . . . x . x o . x x o"},
	},
}
