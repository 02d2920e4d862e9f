package link

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strconv"

	"tunecade/assets"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/tuning"
)

// pairs is the part of a link that has not been read yet.
type pairs url.Values

func (p pairs) take(key string) string {
	defer delete(p, key)
	return url.Values(p).Get(key)
}

// Read reads what follows the # of a URL.
func Read(fragment string) (Link, error) {
	p, err := split(fragment, Version)
	if err != nil {
		return Link{}, err
	}
	l := Link{Preset: cmp.Or(p.take(presetKey), tuning.DefaultName), Level: p.take(levelKey), Opponent: p.take(opponentKey)}
	spec := &l.Spec
	spec.Game, err = games.Find(p.take(gameKey))
	if err != nil {
		return Link{}, err
	}
	spec.Seed, err = strconv.ParseUint(p.take(seedKey), 10, 64)
	if err != nil {
		return Link{}, errors.New("its seed must be a whole number, such as 42")
	}
	spec.Start, err = strconv.ParseFloat(cmp.Or(p.take(startKey), "0"), 64)
	if err != nil {
		return Link{}, errors.New("its start must be a number")
	}
	if l.Opponent != "" {
		if _, err := spec.Game.Bot(l.Opponent); err != nil {
			return Link{}, err
		}
	}
	spec.Level, err = readLevel(l.Level, p.take(levelTextKey))
	if err != nil {
		return Link{}, err
	}
	spec.Tuning, err = readValues(l.Preset, spec.Level, p)
	if err != nil {
		return Link{}, err
	}
	return l, spec.Check()
}

// punctuated matches the end of a link that was copied with the marks of the sentence around it. A browser escapes some.
var punctuated = regexp.MustCompile(`(&` + versionKey + `=\d+)(?:%[[:xdigit:]]{2}|[^\pL\pN&=])+$`)

// split checks the link's size, form and version.
func split(fragment string, newest int) (pairs, error) {
	if len(fragment) > MaxBytes {
		return nil, errTooLong
	}
	values, err := url.ParseQuery(punctuated.ReplaceAllString(fragment, "$1"))
	if err != nil {
		return nil, fmt.Errorf("it is damaged (%w)", err)
	}
	switch version, err := strconv.Atoi(values.Get(versionKey)); {
	case err != nil || version < 1:
		return nil, fmt.Errorf("it seems to be cut short: it should end in &%s=%d", versionKey, newest)
	case version > newest:
		return nil, fmt.Errorf("it is from a newer Tunecade (link format %d; this one reads %d)", version, newest)
	}
	for key, given := range values {
		if len(given) > 1 {
			return nil, fmt.Errorf("it gives %.40q twice", key)
		}
	}
	values.Del(versionKey)
	return pairs(values), nil
}

func readLevel(name, text string) (*level.Level, error) {
	switch {
	case name != "" && text != "":
		return nil, errors.New("it has two levels")
	case text != "":
		return games.Levels.Read("its level", []byte(text))
	case name == "":
		return nil, nil
	case !slices.Contains(assets.LevelNames(), name):
		return nil, fmt.Errorf("no built-in level is called %.40q", name)
	}
	data, err := assets.LevelText(name)
	if err != nil {
		return nil, err
	}
	return games.Levels.Read(name, data)
}

// readValues stops at the first bad value: one message is all that a link's reader can use.
func readValues(preset string, l *level.Level, p pairs) (*tuning.Tuning, error) {
	if !slices.Contains(tuning.BuiltinNames(), preset) {
		return nil, fmt.Errorf("no built-in preset is called %.40q", preset)
	}
	t, err := tuning.Builtin(preset)
	if err != nil {
		return nil, err
	}
	t = l.Tune(t)
	for _, key := range slices.Sorted(maps.Keys(p)) {
		if err == nil {
			t, err = t.With(key + "=" + p.take(key))
		}
	}
	return t, err
}
