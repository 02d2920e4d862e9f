package tuner

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"tunecade/internal/playtest"
	"tunecade/internal/schema"
	"tunecade/internal/ui"
	"tunecade/tuning"
)

// Measures of the proposal's card, in logical units.
const (
	cardWidth    = 410
	cardRow      = 24
	cardNameRoom = 150
)

func (p *Panel) dropOutdated(u *ui.UI) {
	if p.proposal != nil && p.outdated() {
		p.dismiss()
		u.Notify("The proposal was dropped, since what it started from has changed")
	}
}

// showProposal lays the card in the bottom right corner of area, and returns its height.
func (p *Panel) showProposal(u *ui.UI, area ui.Rect) (height float64) {
	if p.proposal == nil {
		return 0
	}
	fit, state := p.proposal.Fit, p.proposal.state.Load()
	rows := float64(len(fit.Targets)+len(fit.Fields)) * u.Target(cardRow)
	column := area.CutRight(min(cardWidth, area.W))
	height = min(column.H, rows+ui.Row+u.Target(ui.Row)+2*ui.Margin+ui.Gap)
	card := column.CutBottom(height)
	u.Card(card)
	card = card.Inset(ui.Margin)
	verdict, colour := state.verdict()
	u.Text(card.CutTop(ui.Row).Moved(0, -3), verdict, ui.Style{Weight: ui.Bold, Colour: colour})
	footer := u.CutRow(new(card.CutBottom(u.Target(ui.Row))), ui.Row)
	card.CutBottom(ui.Gap)

	var change func() // made last, since it replaces the proposal that is being shown
	u.Scroll(card, "proposal", rows, func(r ui.Rect) {
		for i, target := range fit.Targets {
			row := u.CutRow(&r, cardRow)
			if removeButton(u, &row, "Drop the "+target.Bot+" target", true) {
				change = func() { p.refit(slices.Delete(slices.Clone(fit.Targets), i, i+1)) }
			}
			p.targetRow(u, &row, target)
			if state.latest.Tuning != nil {
				style := ui.Note
				if !u.Compact() {
					style.Align = ui.Right
				}
				u.Text(row, outcomeText(target, state.latest.Survivals[i], state.done), style)
			}
		}
		for i, field := range fit.Fields {
			row := u.CutRow(&r, cardRow)
			if removeButton(u, &row, "Leave "+field.Key+" alone", len(fit.Fields) > 1) {
				change = func() { p.toggleKey(field.Key) }
			}
			if state.latest.Tuning != nil {
				settingRow(u, row, state.latest.Values[i], state.done)
			}
			u.Text(cutName(u, &row), field.Key, ui.Style{Colour: ui.Muted})
		}
	})
	if change != nil {
		change()
	}
	if p.proposal != nil {
		p.proposalButtons(u, footer)
	}
	return height
}

// cutName cuts the room for a name off row: at its left or, in a sheet, over the rest.
func cutName(u *ui.UI, row *ui.Rect) ui.Rect {
	if u.Compact() {
		return row.CutTop(row.H / 2)
	}
	return row.CutLeft(cardNameRoom)
}

func (s *proposalState) verdict() (string, ui.Colour) {
	switch {
	case s.confirming:
		return "Playing the best on fresh seeds…", ui.Info
	case !s.done:
		return fmt.Sprintf("Looking for the least change: %d tried…", s.tried), ui.Info
	case errors.Is(s.err, context.Canceled):
		return "Stopped. The best so far is not confirmed", ui.Accent
	case s.err != nil:
		return ui.Capital(s.err.Error()), ui.Bad
	case !s.found.Reached:
		return "Out of reach of these values. This is the nearest", ui.Bad
	case !s.found.Confirmed:
		return "Fresh seeds did not confirm this", ui.Accent
	case s.found.Change() == 0:
		return "The present values already give this", ui.Good
	}
	return fmt.Sprintf("Confirmed on %d fresh seeds", s.found.Survivals[0].Runs), ui.Good
}

func removeButton(u *ui.UI, row *ui.Rect, name string, enabled bool) bool {
	r := row.CutRight(u.Target(cardRow)).Inset(2)
	row.CutRight(4)
	return u.Button(r, ui.Button{Icon: ui.IconClose, Name: name, Tip: name, Flat: true, Disabled: !enabled})
}

// targetRow cuts a target off row. It can be typed over, which is finer than a drag.
func (p *Panel) targetRow(u *ui.UI, row *ui.Rect, target playtest.Target) {
	colour := botColours[slices.Index(playtest.ModelPlayers[:], target.Bot)]
	var box ui.Rect
	if u.Compact() {
		box = row.CutRight(ui.Fingertip + 16)
	}
	name := cutName(u, row)
	legendName(u, &name, name.W, ui.Title(target.Bot)+" "+measureOf(target), colour)
	if box.Empty() {
		box = row.CutLeft(58)
	}
	allowed, scale := schema.Range{Min: 1, Max: longestMedian, Unit: "s"}, 1.0
	if target.OfWins {
		allowed, scale = schema.Range{Max: 100, Unit: "%"}, 100
	}
	commit := func(text string) error {
		value, err := ui.ParseNumber("The "+measureOf(target), text, allowed)
		if err == nil {
			target.Value = value / scale
			p.propose(target)
		}
		return err
	}
	field := ui.Field{Name: target.Bot + " target", Text: ui.Rounded(scale * target.Value), Style: ui.Style{Colour: ui.Accent, Align: ui.Right}, Commit: commit}
	u.Text(box.CutRight(16).Moved(4, 0), allowed.Unit, ui.Note)
	u.Field(box.Pad(0, 1), field)
}

// outcomeText is how a bot fared under the values shown. The interval comes once they stand still.
func outcomeText(target playtest.Target, s playtest.Survival, final bool) string {
	median, wins := s.Median(), s.WinRate()
	figure, interval := median.Seconds.Text(s.Horizon), median.Interval()
	if target.OfWins {
		figure, interval = fmt.Sprintf("%.0f%%", 100*wins.Rate), wins.Interval()
	}
	if !final || !target.OfWins && !median.High.Known() {
		return "gives " + figure
	}
	return fmt.Sprintf("%s (%s)", figure, interval)
}

func settingRow(u *ui.UI, r ui.Rect, s playtest.Setting, final bool) {
	text, style := fmt.Sprintf("%s, was %s", s.Value, s.Was), ui.Style{Colour: ui.Accent}
	if s.Scale != nil {
		text = fmt.Sprintf("The whole curve × %.3g", *s.Scale)
	}
	if !s.Changed() {
		text = "Unchanged"
	}
	if !s.Changed() || !final {
		style.Colour = ui.Faint
	}
	if u.Patch(r, s.Field.Key+" proposed").Hovered && s.Changed() {
		u.Tooltip(r, fmt.Sprintf("%s\nwas %s", s.Value, s.Was))
	}
	cutName(u, &r)
	u.Text(r, text, style)
}

func (p *Panel) proposalButtons(u *ui.UI, r ui.Rect) {
	const width = 84
	state := p.proposal.state.Load()
	add := ui.Button{Label: "Add a value", Icon: ui.IconPlus, Flat: true, Disabled: len(p.proposal.Fields) == playtest.MaxFitKeys, Tip: "Let the fit change another value too"}
	anchor := r.CutLeft(u.ButtonWidth(add))
	if u.Button(anchor, add) {
		u.Menu(anchor, p.otherKeys()...)
	}
	main := r.CutRight(width)
	r.CutRight(ui.Gap)
	apply := ui.Button{Label: "Apply", Primary: state.found.Confirmed, Disabled: state.found.Change() == 0, Tip: "Make this edit, as one step of undo"}
	switch {
	case u.Button(r.CutRight(width), ui.Button{Label: "Dismiss"}):
		p.dismiss()
	case !state.done:
		if u.Button(main, ui.Button{Label: "Stop", Tip: "Keep the best so far"}) {
			p.proposal.stop()
		}
	case u.Button(main, apply):
		u.WarnOf(p.Live.SetAll("Fit to the forecast", state.found.Tuning))
		p.dismiss()
	}
}

// otherKeys lists the values that the proposal could change as well.
func (p *Panel) otherKeys() (items []ui.Item) {
	proposal := p.proposal
	for _, field := range tuning.Fields() {
		taken := slices.ContainsFunc(proposal.Fields, func(f tuning.Field) bool { return f.Key == field.Key })
		if taken || proposal.CanTurn(field) != nil {
			continue
		}
		items = append(items, ui.Item{Label: field.Key, Do: func() {
			if p.proposal == proposal { // an outside edit may have dropped it while the menu was open
				p.toggleKey(field.Key)
			}
		}})
	}
	return items
}
