package games

import (
	"errors"
	"strconv"
	"strings"
)

// ParseSeed reads a seed that someone has typed.
func ParseSeed(text string) (uint64, error) {
	seed, err := strconv.ParseUint(strings.TrimSpace(text), 10, 64)
	if err != nil {
		return 0, errors.New("a seed is a whole number, such as 42")
	}
	return seed, nil
}
