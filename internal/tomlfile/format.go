package tomlfile

import (
	"cmp"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"
)

// Encode writes a text, a truth or a list of them as TOML, on one line.
func Encode[V string | bool | []string](value V) string {
	text, _ := toml.Marshal(value) // it fails only for other types
	return string(text)
}

// FormatNumber writes the shortest TOML that reads back as exactly v. The encoder would
// write 900.0 and 1.2345675e+06, where people write 900 and 1234567.5.
func FormatNumber(v float64) string {
	if size := math.Abs(v); size == 0 || size >= 1e-9 && size < 1e15 {
		return strconv.FormatFloat(v+0, 'f', -1, 64) // adding 0 drops the sign of -0
	}
	return strings.ToLower(strconv.FormatFloat(v, 'g', -1, 64))
}

var (
	token     = regexp.MustCompile(`"(\\.|[^"])*"|'[^']*'|[\w.]+`) // a text in quotes, or a run that may be a number
	barePoint = regexp.MustCompile(`^(?:(\d+)\.|\.(\d+))([eE]\d*)?$`)
)

// padPoints turns .5 and 900., as people type them, into TOML's 0.5 and 900.0.
func padPoints(text string) string {
	return token.ReplaceAllStringFunc(text, func(word string) string {
		parts := barePoint.FindStringSubmatch(word)
		if parts == nil {
			return word
		}
		return cmp.Or(parts[1], "0") + "." + cmp.Or(parts[2], "0") + parts[3]
	})
}
