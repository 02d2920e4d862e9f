package tomlfile

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// FormatNumber writes the shortest TOML that reads back as exactly v.
func FormatNumber(v float64) string {
	if size := math.Abs(v); size == 0 || size >= 1e-9 && size < 1e15 {
		return strconv.FormatFloat(v+0, 'f', -1, 64) // adding 0 drops the sign of -0
	}
	return strings.ToLower(strconv.FormatFloat(v, 'g', -1, 64))
}

// parseNumber converts a number that the parser has accepted. One too large
// for a float becomes infinite, which no Range allows.
func parseNumber(spelling []byte) float64 {
	if bytes.HasSuffix(spelling, []byte("nan")) {
		return math.NaN()
	}
	digits := strings.ReplaceAll(string(spelling), "_", "")
	if whole, err := strconv.ParseInt(digits, 0, 64); err == nil {
		return float64(whole)
	}
	v, err := strconv.ParseFloat(digits, 64)
	if err != nil {
		return math.Inf(1)
	}
	return v + 0 // turns -0.0 into 0, so that equal values give equal hashes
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

// Quote writes text as a TOML string on one line.
func Quote(text string) string {
	var quoted strings.Builder
	quoted.WriteByte('"')
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			quoted.WriteString(`\` + string(r))
		case r == '\n':
			quoted.WriteString(`\n`)
		case unicode.IsControl(r):
			fmt.Fprintf(&quoted, `\u%04X`, r)
		default:
			quoted.WriteRune(r)
		}
	}
	return quoted.String() + `"`
}

// FormatList writes values that are already TOML as a list on one line.
func FormatList(items ...string) string { return "[" + strings.Join(items, ", ") + "]" }
