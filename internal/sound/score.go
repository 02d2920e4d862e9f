package sound

import (
	"fmt"
	"strings"
)

// stepsPerBar lets a bar be written in 1, 2, 3, 4, 6, 8, 12 or 16 equal slots.
const stepsPerBar = 48

// A score is a piece of music as it is written down.
type score struct {
	barTime float64 // s
	chords  string  // one for each bar, such as "Em C G D7"
	parts   []part
	joins   bool // it gives way to another such piece on a bar line
}

// A part is what one instrument plays. Its bars are separated by "|" and repeat until the chords end.
// Each bar is divided evenly between its slots:
//
//	C#5    that note
//	1 3 5  the root, third or fifth of the bar's chord; 7 its seventh, 8 the octave, 10 and 12 the third and fifth above that
//	*      the whole chord
//	x o    a loud or a soft drum hit
//	-      hold the note before
//	.      rest
type part struct {
	patch *patch
	from  float64 // the intensity at which the part comes in
	base  float64 // MIDI pitch: the lowest that a chord's root may be, or the drum's own
	bars  string
}

// A cue is a note in its place in the loop.
type cue struct {
	note
	from float64
}

// arrange lists the cues that start on each step of the loop. Scores are constants, so a mistake in one panics.
func (s score) arrange() [][]cue {
	chords := strings.Fields(s.chords)
	steps := make([][]cue, len(chords)*stepsPerBar)
	for _, p := range s.parts {
		bars := strings.Split(p.bars, "|")
		if len(chords)%len(bars) != 0 {
			panic(fmt.Sprintf("sound: %d bars do not fit %d chords: %s", len(bars), len(chords), p.bars))
		}
		for i, chord := range chords {
			p.arrangeBar(steps[i*stepsPerBar:], strings.Fields(bars[i%len(bars)]), chord, s.barTime)
		}
	}
	return steps
}

func (p part) arrangeBar(steps [][]cue, slots []string, chord string, barTime float64) {
	if stepsPerBar%len(slots) != 0 {
		panic(fmt.Sprintf("sound: a bar cannot be divided into %d slots: %s", len(slots), slots))
	}
	const gap = 0.1 // of a slot, so that repeated notes are heard apart
	for i, slot := range slots {
		held := 1
		for i+held < len(slots) && slots[i+held] == "-" {
			held++
		}
		n := note{patch: p.patch, length: (float64(held) - gap) * barTime / float64(len(slots)), loudness: 1}
		if slot == "o" {
			n.loudness = 0.45
		}
		step := i * stepsPerBar / len(slots)
		for _, pitch := range p.pitches(slot, chord) {
			n.pitch = pitch
			steps[step] = append(steps[step], cue{n, p.from})
		}
	}
}

func (p part) pitches(slot, chord string) []float64 {
	root, quality := pitchClass(chord)
	for root < p.base {
		root += 12
	}
	third, seventh := root+4, root+10
	switch quality {
	case "m":
		third--
	case "":
		seventh++
	}
	switch slot {
	case ".", "-":
		return nil
	case "x", "o":
		return []float64{p.base}
	case "*":
		return []float64{root, third, root + 7}
	}
	degrees := map[string]float64{"1": root, "3": third, "5": root + 7, "7": seventh, "8": root + 12, "10": third + 12, "12": root + 19}
	if pitch, ok := degrees[slot]; ok {
		return []float64{pitch}
	}
	class, octave := pitchClass(slot)
	return []float64{class + 12*float64(octave[0]-'0'+1)}
}

// pitchClass reads the "C#" of "C#5" or "C#m" as semitones above C, and returns what follows it.
func pitchClass(name string) (semitones float64, rest string) {
	natural := strings.IndexByte("C_D_EF_G_A_B", name[0])
	if natural < 0 {
		panic("sound: no such note: " + name)
	}
	if rest, ok := strings.CutPrefix(name[1:], "#"); ok {
		return float64(natural + 1), rest
	}
	if rest, ok := strings.CutPrefix(name[1:], "b"); ok {
		return float64(natural - 1), rest
	}
	return float64(natural), name[1:]
}
