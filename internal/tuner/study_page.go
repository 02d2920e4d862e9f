package tuner

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"tunecade/internal/axis"
	"tunecade/internal/disk"
	"tunecade/internal/files/store"
	"tunecade/internal/handout"
	"tunecade/internal/playtest/study"
	"tunecade/internal/ui"
)

func (p *Panel) showStudy(u *ui.UI, r ui.Rect) {
	done := p.study.poll(p.services.Store, p.session.Spec())
	f := p.study.findings
	u.Expose("study done", done)
	u.Expose("studied runs", float64(f.Runs))
	if f.Runs == 0 {
		text := "Play this a few times, without edits or rewinds, to see how you fare"
		if done < 1 {
			text = fmt.Sprintf("Studying your runs: %.0f%%", 100*done)
		}
		u.Fill(r, ui.Corner, ui.Sunken)
		placeholder(u, r, text)
		return
	}

	const wordsWidth, wordsHeight, chartWidth, chartHeight = 470, 120, 150, 70 // the least of each
	switch {
	case u.Compact():
		studyCharts(u, r.CutBottom(0.4*r.H), f)
	case r.W >= wordsWidth+chartWidth:
		studyCharts(u, r.CutRight(r.W-wordsWidth), f)
		r.CutRight(ui.Margin)
	case r.H >= wordsHeight+chartHeight:
		studyCharts(u, r.CutBottom(r.H-wordsHeight), f)
	}
	p.studyHeading(u, u.CutRow(&r, ui.Row), f, done)
	showAnswers(u, r, f.Answers())
}

// studyHeading says which runs were studied, and offers to save their profile.
func (p *Panel) studyHeading(u *ui.UI, r ui.Rect, f study.Findings, done float64) {
	save := ui.Button{Label: "Save profile…", Disabled: f.Unknown != "", Tip: "A model player who errs as you do, for playtest --bot"}
	if u.Button(r.CutRight(u.ButtonWidth(save)).Pad(0, 1), save) {
		p.saveProfile(u, f)
	}
	text, style := fmt.Sprintf("Your latest runs here: %d", f.Runs), ui.FaintNote
	if !f.PlayedUnder(p.Tuning()) {
		text += ", under other values"
	}
	if len(f.Skipped) > 0 {
		text += fmt.Sprintf(" (%d left out)", len(f.Skipped))
	}
	if done < 1 {
		text, style.Colour = fmt.Sprintf("Studying your runs: %.0f%%", 100*done), ui.Info
	}
	u.Text(r, text, style)
	if u.Patch(r, "Runs left out").Hovered && len(f.Skipped) > 0 {
		u.Tooltip(r, reasons(f.Skipped))
	}
}

func reasons(skipped []study.Skip) string {
	counts := map[string]int{}
	for _, s := range skipped {
		counts[s.Reason]++
	}
	var lines []string
	for _, reason := range slices.Sorted(maps.Keys(counts)) {
		lines = append(lines, fmt.Sprintf("%d × %s", counts[reason], reason))
	}
	return strings.Join(lines, "\n")
}

func showAnswers(u *ui.UI, r ui.Rect, answers []study.Answer) {
	const questionWidth, bar = 80, 10
	style, height := ui.Style{Size: ui.Small}, 0.0
	rowHeight := func(a study.Answer) float64 {
		return max(u.ParagraphHeight(questionWidth, a.Question, style), u.ParagraphHeight(r.W-questionWidth-bar, ui.Capital(a.Text), style)) + 1
	}
	for _, a := range answers {
		height += rowHeight(a)
	}
	u.Scroll(r, "Answers", height, func(content ui.Rect) {
		content.W = r.W - bar
		for _, a := range answers {
			row := content.CutTop(rowHeight(a))
			u.Paragraph(row.CutLeft(questionWidth), a.Question, ui.Note)
			u.Paragraph(row, ui.Capital(a.Text), style)
		}
	})
}

// studyCharts shows how long the runs last and, if there is room, the errors of their presses.
func studyCharts(u *ui.UI, r ui.Rect, f study.Findings) {
	const roomForTwo = 380
	if f.Timing != nil && r.W >= roomForTwo {
		errorChart(u, r.Column(1, 2, ui.Margin), *f.Timing)
		r = r.Column(0, 2, ui.Margin)
	}
	ownSurvivalChart(u, r, f)
}

// smallChart draws a chart's frame, grid and title.
func smallChart(u *ui.UI, r ui.Rect, title, unit string, across, up axis.Axis) ui.Plot {
	u.Fill(r, ui.Corner, ui.Sunken)
	u.Text(r.CutTop(11).Moved(0, 5), title, ui.Style{Size: ui.Small, Colour: ui.Muted, Align: ui.Centre})
	chart := ui.PlotIn(r, across, up)
	chart.Grid(u, unit, "%")
	return chart
}

func ownSurvivalChart(u *ui.UI, r ui.Rect, f study.Findings) {
	steps := f.Survival.Steps
	chart := smallChart(u, r, "Runs still going", " s", axis.Over(0, max(1, steps[len(steps)-1].Seconds), max(2, r.W/70)), axis.Axis{High: 100, Step: 50})
	for i, step := range steps[1:] {
		corner := chart.Place(step.Seconds, 100*steps[i].Going)
		u.Line(2, ui.Accent, chart.Place(steps[i].Seconds, 100*steps[i].Going), corner)
		u.Line(2, ui.Accent, corner, chart.Place(step.Seconds, 100*step.Going))
	}
}

func errorChart(u *ui.UI, r ui.Rect, timing study.Timing) {
	bars, tallest := timing.Histogram(), 20.0
	for _, b := range bars {
		tallest = max(tallest, b.Percent)
	}
	reach := axis.Over(0, bars[len(bars)-1].To, 2).High
	chart := smallChart(u, r, "Presses, ms early or late", "", axis.Axis{Low: -reach, High: reach, Step: reach / 2}, axis.Over(0, tallest, 3))
	var expected []ui.Point
	for _, b := range bars {
		top, foot := chart.Place(b.From, b.Percent), chart.Place(b.To, 0)
		u.Fill(ui.Rect{X: top.X, Y: top.Y, W: max(1, foot.X-top.X-1), H: foot.Y - top.Y}, 0, ui.Info.Alpha(0.7))
		expected = append(expected, chart.Place((b.From+b.To)/2, b.Expected))
	}
	u.Line(1.5, ui.Accent, expected...)
}

func (p *Panel) saveProfile(u *ui.UI, f study.Findings) {
	const name = "my-profile.toml"
	if !store.HasFolders {
		handout.File(u, name, f.Profile())
		return
	}
	question := "Type a path that ends in .toml. In a profile that is already there, only this trait changes."
	u.Prompt("Save profile", question, filepath.Join(p.services.Store.Dir(), name), func(path string) error {
		path = strings.TrimSpace(path)
		if !store.IsTOML(path) {
			return errors.New("the path must end in .toml")
		}
		err := f.WriteProfile(path)
		if err == nil {
			ui.AnnounceSave(u, disk.Absolute(path), nil)
		}
		return err
	})
}
