package report

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tunecade/internal/playtest"
	"tunecade/tuning"
)

// The columns of the CSV files. Each begins with those that say what was played, so files can be joined.
var (
	playedColumns   = []string{"game", "preset", "level", "bot"}
	runColumns      = []string{"seed", "seconds", "score", "outcome", "cause", "level_reached"}
	standingColumns = []string{"runs", "median_seconds", "median_low", "median_high", "wins", "wins_low", "wins_high", "mean_level"}
	effectColumns   = []string{
		"key", "value", "lower_value", "higher_value", "lower", "higher", "lower_wins", "higher_wins", "lower_mean_level", "higher_mean_level",
		"measure", "change", "change_low", "change_high", "p", "significant", "verdict", "runs",
	}
)

// IsCSV reports whether data is the start of a file that this package wrote, with no columns added since.
func IsCSV(data []byte) bool {
	heading, _, _ := strings.Cut(strings.TrimPrefix(string(data), "\ufeff"), "\n")
	rest, ours := strings.CutPrefix(strings.TrimSpace(heading), strings.Join(playedColumns, ",")+",")
	columns := slices.DeleteFunc(strings.Split(rest, ","), func(name string) bool { return tuning.Fields().Find(name) != nil })
	return ours && (slices.Equal(columns, runColumns) || slices.Equal(columns, standingColumns) || slices.Equal(columns, effectColumns))
}

// A csvCell is made by [asText], [asNumber] or [asValue], so that nothing reaches a spreadsheet unchecked.
type csvCell struct{ written string }

// interpreted matches what a spreadsheet would take for a formula, a number, a date or a truth value.
var interpreted = regexp.MustCompile(`(?i)^(\s|[-+=@＝＋－＠]|\.?\d|(true|false)$)`)

// asText keeps a name as text, with an apostrophe before it where that takes one.
func asText(name string) csvCell {
	if interpreted.MatchString(name) {
		name = "'" + name
	}
	return csvCell{name}
}

// asNumber leaves the cell of an unknown time empty.
func asNumber[N int | float64 | playtest.Time](n N) csvCell {
	if !playtest.Time(n).Known() {
		return csvCell{}
	}
	return csvCell{strconv.FormatFloat(float64(n), 'g', 10, 64)}
}

// asValue takes what a program wrote as in a preset: a number, a truth value or a curve.
func asValue(value string) csvCell { return csvCell{value} }

// csv writes a file of some rows about the subject.
func (s Subject) csv(columns []string, rows int, row func(i int) []csvCell) ([]byte, error) {
	var file bytes.Buffer
	w := csv.NewWriter(&file)
	played := []csvCell{asText(s.Game), asText(s.Preset), asText(s.Level), asText(s.Bot)}
	_ = w.Write(slices.Concat(playedColumns, columns)) // Error has the first that went wrong
	for i := range rows {
		var record []string
		for _, cell := range slices.Concat(played, row(i)) {
			record = append(record, cell.written)
		}
		_ = w.Write(record)
	}
	w.Flush()
	return file.Bytes(), w.Error()
}

// CSV returns a row for each run.
func (s Subject) CSV() ([]byte, error) {
	return s.csv(runColumns, len(s.Results), func(i int) []csvCell {
		r := s.Results[i]
		seed := asValue(strconv.FormatUint(r.Seed, 10))
		return []csvCell{seed, asNumber(r.Seconds()), asNumber(r.Score), asText(r.Outcome), asText(r.Cause), unlessZero(float64(r.Level))}
	})
}

// unlessZero is for a level, of which 0 means that there is none.
func unlessZero(level float64) csvCell {
	if level == 0 {
		return csvCell{}
	}
	return asNumber(level)
}

// winCells returns the share of wins and its interval, which are empty where nothing can be won.
func winCells(s playtest.Standing) (rate, low, high csvCell) {
	if s.Wins == nil {
		return rate, low, high
	}
	return asNumber(s.Wins[0].Rate), asNumber(s.Wins[0].Low), asNumber(s.Wins[0].High)
}
