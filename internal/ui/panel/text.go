package panel

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"tunecade/internal/schema"
	"tunecade/internal/tomlfile"
	"tunecade/internal/ui"
)

// The styles of secondary text.
var (
	note      = ui.Style{Size: ui.Small, Colour: ui.Muted}
	faintNote = ui.Style{Size: ui.Small, Colour: ui.Faint}
)

// lead shows text at the left of row, and cuts its room off.
func lead(u *ui.UI, row *ui.Rect, text string, style ui.Style) {
	u.Text(row.CutLeft(u.TextWidth(text, style)+ui.Gap), text, style)
}

// firstThatFits shows the first of the texts that r has room for, if any.
func firstThatFits(u *ui.UI, r ui.Rect, style ui.Style, texts ...string) {
	for _, text := range texts {
		if u.TextWidth(text, style) <= r.W {
			u.Text(r, text, style)
			return
		}
	}
}

// title turns a name such as "min_window" into "Min window".
func title(name string) string { return ui.Capital(strings.ReplaceAll(name, "_", " ")) }

// rounded writes a number for reading at a glance: whole from 100 up, and otherwise to three figures.
func rounded(v float64) string {
	if math.Abs(v) >= 100 {
		return strconv.FormatFloat(v, 'f', 0, 64)
	}
	return strconv.FormatFloat(math.Round(v*1e4)/1e4+0, 'g', 3, 64) // adding 0 drops the sign of -0
}

// parseNumber reads a typed number that is not a whole tuning value. Whoever takes it checks its range.
func parseNumber(what, text string) (float64, error) {
	node, err := tomlfile.ParseValue(text)
	if err != nil {
		return 0, fmt.Errorf("the %s: %w", what, err)
	}
	number, err := schema.ReadNumber(schema.OverRange, node)
	if err != nil {
		return 0, fmt.Errorf("the %s %w", what, err)
	}
	return number, nil
}
