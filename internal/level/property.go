package level

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"tunecade/internal/tomlfile"
)

// A Measure is a number at the top of a level's file. At 0 it is left out.
type Measure struct {
	Key   string
	Stage Stage
	tomlfile.Range
	Of func(*Level) *float64
}

// Measures lists them.
var Measures = []Measure{
	{"finish", Course, tomlfile.Range{Min: 1, Max: Farthest, Unit: "px"}, func(l *Level) *float64 { return &l.Finish }},
	{"width", Dish, dishSize, func(l *Level) *float64 { return &l.Width }},
	{"height", Dish, dishSize, func(l *Level) *float64 { return &l.Height }},
}

var dishSize = tomlfile.Range{Min: 320, Max: 60000, Unit: "px"}

// New returns a thing of this kind with every property at its default.
func (k *Kind) New() Thing {
	t := Thing{Kind: k.Name}
	for _, p := range k.Properties {
		p.Set(&t, p.Default)
	}
	return t
}

// fit returns t as a file could hold it: only this kind's properties, each
// within its range.
func (k *Kind) fit(t *Thing) Thing {
	fitted := k.New()
	for _, p := range k.Properties {
		if v := p.Get(t); !math.IsNaN(v) && !p.leftOut(v) {
			p.Set(&fitted, min(max(v+0, p.Min), p.Max)) // adding 0 drops the sign of -0
		}
	}
	return fitted
}

// pairs is what a new table for t holds.
func (k *Kind) pairs(t *Thing) []tomlfile.Pair {
	var pairs []tomlfile.Pair
	for _, p := range k.Properties {
		if v := p.Get(t); !p.leftOut(v) {
			pairs = append(pairs, tomlfile.Pair{Key: p.Key, Value: p.Format(v)})
		}
	}
	return pairs
}

func (p Property) leftOut(v float64) bool { return !p.Required && v == p.Default }

// Format writes a value of the property as TOML.
func (p Property) Format(v float64) string {
	switch {
	case p.Words != nil:
		return tomlfile.Quote(p.Words[int(v)])
	case p.Flag:
		return strconv.FormatBool(v != 0)
	}
	return tomlfile.FormatNumber(v)
}

// Parse reads a typed value, written as in TOML, and checks it. Typing nothing
// gives an optional property its default.
func (p Property) Parse(text string) (float64, error) {
	if !p.Required && strings.TrimSpace(text) == "" {
		return p.Default, nil
	}
	n, err := tomlfile.ParseValue(text)
	if err != nil {
		return 0, fmt.Errorf("%s: %w", p.Key, err)
	}
	v, err := p.read(n)
	if err != nil {
		return 0, fmt.Errorf("%s %w", p.Key, err)
	}
	return v, nil
}

func (p Property) read(n *tomlfile.Node) (float64, error) {
	switch {
	case p.Words != nil:
		i, err := n.AsWord(p.Words)
		return float64(i), err
	case p.Flag:
		on, err := n.AsBool()
		if on {
			return 1, nil
		}
		return 0, err
	}
	return n.AsNumber(tomlfile.Range{Min: p.Min, Max: p.Max, Unit: p.Unit})
}
