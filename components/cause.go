package components

import "hash/crc32"

// Cause is what killed a player.
type Cause uint32

// Alive is the cause of one who has not died.
const Alive Cause = 0

// The causes that are not hazards. Each kind of hazard declares its own.
var (
	Fell      = NewCause("fell", "Fell into the void")
	HitWall   = NewCause("wall", "Ran into a wall")
	Eaten     = NewCause("eaten", "Eaten by a larger cell")
	Starved   = NewCause("starved", "Wasted away in the famine")
	OutOfTime = NewCause("time", "Ran out of time")
)

type causeWords struct{ name, sentence string }

var causes = map[Cause]causeWords{}

// NewCause declares a cause; call it once, at package level. Its number follows from its name, so
// declaring another changes no state's hash.
func NewCause(name, sentence string) Cause {
	c := Cause(crc32.ChecksumIEEE([]byte(name)))
	causes[c] = causeWords{name, sentence}
	return c
}

// String returns the one word that reports use.
func (c Cause) String() string { return causes[c].name }

// Sentence returns what a player is told.
func (c Cause) Sentence() string { return causes[c].sentence }
