package games

import (
	"errors"
	"strconv"
	"strings"
)

// ParseSeed reads a seed that someone has typed.
func ParseSeed(text string) (uint64, error) {
	digits := strings.TrimSuffix(strings.TrimSpace(text), ".")
	seed, err := strconv.ParseUint(digits, 10, 64)
	if err != nil {
		return 0, errors.New("a seed is a whole number, such as 42")
	}
	return seed, nil
}
