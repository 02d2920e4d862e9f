// Package link writes the start of a run, or a whole pack, as the fragment of a URL, and reads it back:
//
//	game=infinity-run&seed=42&preset=hard&jump.velocity=900&v=1
//	pack=eNqNVk1v4zYQ…&v=2
//
// A link names only what is built in and carries the rest, so it means the same in every browser.
// The version comes last, so that a link cut short is refused instead of giving another game.
package link

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"tunecade/assets"
	"tunecade/internal/games"
	"tunecade/tuning"
)

// Version is that of a link to a run.
const Version = 1

// MaxBytes is the length of the longest fragment.
const MaxBytes = 32 << 10

// The keys of a link. Every other key is a tuning value's.
const (
	gameKey      = "game"
	seedKey      = "seed"
	presetKey    = "preset"
	levelKey     = "level"
	levelTextKey = "level-text"
	startKey     = "start"
	opponentKey  = "against"
	versionKey   = "v"
)

var errTooLong = fmt.Errorf("a link holds at most %d KB", MaxBytes>>10)

// Link is a game to share.
type Link struct {
	Spec games.Spec
	// Preset is the built-in that the values are written as changes to. Any other name stands for the default.
	Preset string
	// Level is the name of Spec's level if that is a built-in. Otherwise the link carries its text.
	Level string
	// Opponent is the bot in the second seat, if any.
	Opponent string
}

// Fragment is what follows the # of a URL.
func (l Link) Fragment() (string, error) {
	var pairs []string
	add := func(key, value string) { pairs = append(pairs, key+"="+url.QueryEscape(value)) }
	add(gameKey, l.Spec.Game.ID)
	add(seedKey, strconv.FormatUint(l.Spec.Seed, 10))

	base := tuning.Default()
	if builtin, err := tuning.Builtin(l.Preset); err == nil && l.Preset != tuning.DefaultName {
		base = builtin
		add(presetKey, l.Preset)
	}
	switch {
	case l.Spec.Level == nil:
	case slices.Contains(assets.LevelNames(), l.Level):
		add(levelKey, l.Level)
	default:
		add(levelTextKey, string(games.Levels.TOML(l.Spec.Level)))
	}
	if l.Spec.Start != 0 {
		add(startKey, strconv.FormatFloat(l.Spec.Start, 'g', -1, 64))
	}
	if l.Opponent != "" {
		add(opponentKey, l.Opponent)
	}
	for _, change := range l.Spec.Level.Tune(l.Spec.Tuning).Changes(l.Spec.Level.Tune(base)) {
		key, value, _ := strings.Cut(change, "=")
		add(key, strings.ReplaceAll(value, " ", ""))
	}
	add(versionKey, strconv.Itoa(Version))

	fragment := strings.Join(pairs, "&")
	if len(fragment) > MaxBytes {
		return "", errTooLong
	}
	return fragment, nil
}
