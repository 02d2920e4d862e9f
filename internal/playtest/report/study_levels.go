package report

import (
	"cmp"
	"fmt"

	"tunecade/internal/playtest"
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
		Scope:   fmt.Sprintf("%d runs of %d levels%s", b.Overall.Runs, len(b.Levels), caveats(b.Overall)),
		Finding: fmt.Sprintf("%s: %s.", trait.Question, trait.Text),
		People:  true,
		plots:   func() ([]chart, error) { return nil, nil },
	}
	overview := Table{Title: "Level by level", Columns: []string{"runs", "left unfinished", "finished, of those that ended"}}
	var details []Table
	var hardest *playtest.Share
	var hardestName string
	for _, f := range b.Levels {
		name := fmt.Sprintf("%.60s", cmp.Or(f.Level, f.Spec.Game.Title))
		var finished Cell
		if f.Wins != nil {
			finished = share(*f.Wins)
			if hardest == nil || f.Wins.Rate < hardest.Rate {
				hardest, hardestName = f.Wins, name
			}
		}
		overview.Rows = append(overview.Rows, Row{name, []Cell{{Text: fmt.Sprint(f.Runs)}, {Text: fmt.Sprint(f.Left)}, finished}})
		brief := briefOf(name, f)
		if f.Partial {
			brief.Rows = append(brief.Rows, Row{"missing", []Cell{{Text: partialNote}}})
		}
		details = append(details, brief)
		if f.Spec.Level != nil {
			r.Maps = append(r.Maps, MapOf(name, f.Spec, f.Played()))
		}
	}
	if hardest != nil && hardest.Count < hardest.Of {
		r.Finding = fmt.Sprintf("%s was finished least often: %v. %s", hardestName, *hardest, r.Finding)
	}
	r.Tables = append([]Table{overview}, details...)
	if len(b.Overall.Skipped) > 0 {
		r.Tables = append(r.Tables, skippedTable(b.Overall.Skipped))
	}
	return r
}
