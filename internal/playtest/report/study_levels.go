package report

import (
	"cmp"
	"fmt"

	"tunecade/internal/playtest/study"
)

// OfLevels reports on people's runs of several levels: side by side, and then one by one.
func OfLevels(b study.ByLevel) Report {
	if len(b.Levels) == 1 {
		only := b.Levels[0]
		only.Skipped = b.Overall.Skipped
		return OfStudy(only)
	}
	trait := b.Overall.Trait()
	r := Report{
		Title:   "A study of several levels",
		Scope:   fmt.Sprintf("%d runs of %d levels", b.Overall.Runs, len(b.Levels)),
		Finding: fmt.Sprintf("%s: %s.", trait.Question, trait.Text),
		People:  true,
		plots:   func() ([]chart, error) { return nil, nil },
	}
	if len(b.Overall.Skipped) > 0 {
		r.Scope += fmt.Sprintf("; %d more skipped", len(b.Overall.Skipped))
	}
	overview := Table{Title: "Level by level", Columns: []string{"runs", "finished"}}
	var details []Table
	for i, f := range b.Levels {
		name := fmt.Sprintf("%d. %.60s", i+1, cmp.Or(f.Level, f.Spec.Game.Title))
		var finished Cell
		if f.Wins != nil {
			finished = share(*f.Wins)
		}
		overview.Rows = append(overview.Rows, Row{name, []Cell{{Text: fmt.Sprint(f.Runs)}, finished}})
		details = append(details, briefOf(name, f))
		if f.Spec.Level != nil {
			r.Maps = append(r.Maps, MapOf(name, f.Spec, f.Played()))
		}
	}
	r.Tables = append([]Table{overview}, details...)
	if len(b.Overall.Skipped) > 0 {
		r.Tables = append(r.Tables, skippedTable(b.Overall.Skipped))
	}
	return r
}
