package tuner

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/games"
	"tunecade/internal/input"
	"tunecade/internal/schema"
	"tunecade/internal/tomlfile"
	"tunecade/internal/ui"
	"tunecade/internal/viewport"
)

// The shortcuts that move the playhead by a tick.
var stepBackKey, stepKey = input.Repeating(ebiten.KeyComma), input.Repeating(ebiten.KeyPeriod)

// playKey is the one to name for pausing and playing on, since Esc may leave the editor's trial.
var playKey = input.Letter('p')

// transport cuts its room off r. In a narrow dock the timeline has a row to itself. A sheet has the rest on its Run page.
func (p *Panel) transport(u *ui.UI, r *ui.Rect) {
	const narrow, clockWidth = 540, 118
	s := p.session
	var timeline ui.Rect
	if r.W < narrow && !u.Compact() {
		timeline = r.CutTop(ui.Row)
	}
	row := u.CutRow(r, ui.Row+2)
	p.transportButtons(u, &row)
	clock := ui.Style{Colour: ui.Muted, Align: ui.Centre}
	if u.Compact() {
		u.Text(row.CutRight(54), viewport.Clock(s.World().Tick), clock)
	} else {
		viewport.ChooseSpeed(u, row.CutRight(104), s, 0)
		u.Text(row.CutRight(clockWidth), viewport.Position(s), clock)
	}
	if timeline.Empty() {
		timeline = row.Pad(4, 0)
	}
	viewport.Timeline(u, timeline, s)
	if u.Pointing(timeline) && !s.Paused() && !u.Touched() {
		u.Tooltip(timeline, "Drag back to rewind, then play on from there")
	}
}

func (p *Panel) transportButtons(u *ui.UI, row *ui.Rect) {
	s, devices := p.session, &p.services.Devices
	over := s.World().Over()
	button := func(b ui.Button) bool {
		defer row.CutLeft(4)
		return u.Button(row.CutLeft(row.H+4), b)
	}
	step := func(b ui.Button, key input.Shortcut) bool {
		b.Tip = devices.Tip(b.Tip, key)
		return !u.Compact() && button(b) || !b.Disabled && devices.Pressed(u, key)
	}

	if button(ui.Button{Icon: ui.IconRestart, Name: "Restart", Tip: devices.Tip("Restart on the same seed", input.Restart)}) {
		p.Restart(s.Spec())
	}
	if step(ui.Button{Icon: ui.IconStepBack, Name: "Step back", Tip: "One tick back"}, stepBackKey) {
		s.Seek(s.World().Tick - 1)
	}
	play := ui.Button{Icon: ui.IconPause, Name: "Pause", Tip: "Pause"}
	if s.Paused() || over {
		play = ui.Button{Icon: ui.IconPlay, Name: "Play", Tip: "Play on from here", Primary: true, Disabled: s.Ended()}
	}
	play.Tip = devices.Tip(play.Tip, playKey)
	if button(play) {
		s.TogglePause()
	}
	if step(ui.Button{Icon: ui.IconStep, Name: "Step", Tip: "One tick on", Disabled: over}, stepKey) {
		s.Step()
	}
}

// showRun is a sheet's page for what its transport has no room for.
func (p *Panel) showRun(u *ui.UI, r ui.Rect) {
	s := p.session
	labelled := func(label string) ui.Rect {
		row := u.CutRow(&r, ui.Row)
		u.Text(row.CutLeft(row.W/3), label, ui.Style{})
		return row
	}
	viewport.ChooseSpeed(u, labelled("Speed"), s, 0)
	steps := labelled("One tick")
	if u.Button(steps.Column(0, 2, ui.Gap), ui.Button{Icon: ui.IconStepBack, Label: "Step back"}) {
		s.Seek(s.World().Tick - 1)
	}
	if u.Button(steps.Column(1, 2, ui.Gap), ui.Button{Icon: ui.IconStep, Label: "Step", Disabled: s.World().Over()}) {
		s.Step()
	}
	label, start, seed := p.beginningFields()
	u.Field(labelled("Seed"), seed)
	u.Field(labelled(label), start)
}

// beginning shows the seed and the start of a run at the right of row.
func (p *Panel) beginning(u *ui.UI, row ui.Rect) {
	field := func(label string, width float64, f ui.Field) {
		f.Style.Align = ui.Right
		u.Field(row.CutRight(width), f)
		u.Text(row.CutRight(u.TextWidth(label, ui.Note)+6), label, ui.Note)
		row.CutRight(ui.Margin)
	}
	label, start, seed := p.beginningFields()
	field(label, 42, start)
	field("Seed", min(84, row.W-36), seed)
}

// beginningFields restart the run when they are typed in. The label is the start's.
func (p *Panel) beginningFields() (label string, start, seed ui.Field) {
	spec := p.session.Spec()
	restart := func() error {
		err := spec.Check()
		if err == nil {
			p.Restart(spec)
		}
		return err
	}

	label, from := "From second", spec.Start
	if spec.Game.Progress == games.ByLevel {
		label, from = "From level", max(1, from)
	}
	start = ui.Field{Name: "Start", Text: tomlfile.FormatNumber(from), Tip: "Restart this far into the game", Commit: func(text string) (err error) {
		spec.Start, err = ui.ParseNumber("start", text, schema.OverRange)
		if err != nil {
			return err
		}
		if spec.Game.Progress == games.ByLevel && spec.Start <= 1 {
			spec.Start = 0 // the usual beginning, which can set a record
		}
		return restart()
	}}
	seed = ui.Field{Name: "Seed", Text: fmt.Sprint(spec.Seed), Tip: "Restart on another seed", Commit: func(text string) (err error) {
		spec.Seed, err = games.ParseSeed(text)
		if err != nil {
			return err
		}
		return restart()
	}}
	return label, start, seed
}
