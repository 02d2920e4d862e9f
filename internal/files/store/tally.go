package store

import (
	"fmt"
	"strings"
)

// A Tally counts things by their nouns.
type Tally map[string]int

// The nouns besides those of the shelves.
const (
	recordNoun   = "record"
	replayNoun   = "replay"
	DraftNoun    = "draft"
	SettingsNoun = "the settings"
	playedNoun   = "the log of runs"
)

// String is a list such as "2 presets, 1 record and the settings", or "nothing".
func (t Tally) String() string {
	var parts []string
	for _, noun := range []string{string(Presets), string(Levels), string(Packs), recordNoun, replayNoun, DraftNoun, playedNoun, SettingsNoun} {
		switch n := t[noun]; {
		case n == 0:
		case noun == SettingsNoun || noun == playedNoun:
			parts = append(parts, noun)
		case n == 1:
			parts = append(parts, "1 "+noun)
		default:
			parts = append(parts, fmt.Sprintf("%d %ss", n, noun))
		}
	}
	switch last := len(parts) - 1; last {
	case -1:
		return "nothing"
	case 0:
		return parts[0]
	default:
		return strings.Join(parts[:last], ", ") + " and " + parts[last]
	}
}
