package tuner

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/games"
	"tunecade/internal/schema"
	"tunecade/internal/tomlfile"
	"tunecade/internal/ui"
	"tunecade/internal/viewport"
)

// transport cuts its room off r. In a narrow dock the timeline has a row to itself.
func (p *Panel) transport(u *ui.UI, r *ui.Rect) {
	const narrow, clockWidth = 540, 118
	s := p.session
	var timeline ui.Rect
	if r.W < narrow {
		timeline = r.CutTop(ui.Row)
	}
	row := r.CutTop(ui.Row + 2)
	p.transportButtons(u, &row)
	viewport.ChooseSpeed(u, row.CutRight(104), s, 0)
	clock := row.CutRight(clockWidth)
	if timeline.Empty() {
		timeline = row.Pad(4, 0)
	}
	viewport.Timeline(u, timeline, s)
	if u.Pointing(timeline) && !s.Paused() {
		u.Tooltip(timeline, "Drag back to rewind, then play on from there")
	}
	u.Text(clock, viewport.Position(s), ui.Style{Colour: ui.Muted, Align: ui.Centre})
}

func (p *Panel) transportButtons(u *ui.UI, row *ui.Rect) {
	s := p.session
	over := s.World().Over()
	button := func(b ui.Button) bool {
		defer row.CutLeft(4)
		return u.Button(row.CutLeft(row.H+4), b)
	}
	key := func(k ebiten.Key) bool { return u.Repeated(k) && !p.services.Devices.Bindings.Uses(ui.KeyLabel(k)) }

	if button(ui.Button{Icon: ui.IconRestart, Name: "Restart", Tip: "Restart on the same seed (R)"}) {
		p.Restart(s.Spec())
	}
	if button(ui.Button{Icon: ui.IconStepBack, Name: "Step back", Tip: "One tick back (" + ui.KeyLabel(ebiten.KeyComma) + ")"}) || key(ebiten.KeyComma) {
		s.Seek(s.World().Tick - 1)
	}
	play := ui.Button{Icon: ui.IconPause, Name: "Pause", Tip: "Pause (P)"}
	if s.Paused() || over {
		play = ui.Button{Icon: ui.IconPlay, Name: "Play", Tip: "Play on from here (P)", Primary: true, Disabled: s.Ended()}
	}
	if button(play) {
		s.TogglePause()
	}
	if button(ui.Button{Icon: ui.IconStep, Name: "Step", Tip: "One tick on (" + ui.KeyLabel(ebiten.KeyPeriod) + ")", Disabled: over}) || !over && key(ebiten.KeyPeriod) {
		s.Step()
	}
}

// beginning shows the seed and the start of a run at the right of row. Typing either restarts.
func (p *Panel) beginning(u *ui.UI, row ui.Rect) {
	spec := p.session.Spec()
	field := func(label string, width float64, f ui.Field) {
		f.Style.Align = ui.Right
		u.Field(row.CutRight(width), f)
		u.Text(row.CutRight(u.TextWidth(label, ui.Note)+6), label, ui.Note)
		row.CutRight(ui.Margin)
	}
	restart := func() error {
		err := spec.Check()
		if err == nil {
			p.Restart(spec)
		}
		return err
	}

	label, start := "From second", spec.Start
	if spec.Game.Progress == games.ByLevel {
		label, start = "From level", max(1, start)
	}
	field(label, 42, ui.Field{Name: "Start", Text: tomlfile.FormatNumber(start), Tip: "Restart this far into the game", Commit: func(text string) (err error) {
		spec.Start, err = ui.ParseNumber("start", text, schema.OverRange)
		if err != nil {
			return err
		}
		if spec.Game.Progress == games.ByLevel && spec.Start <= 1 {
			spec.Start = 0 // the usual beginning, which can set a record
		}
		return restart()
	}})
	field("Seed", min(84, row.W-36), ui.Field{Name: "Seed", Text: fmt.Sprint(spec.Seed), Tip: "Restart on another seed", Commit: func(text string) (err error) {
		spec.Seed, err = games.ParseSeed(text)
		if err != nil {
			return err
		}
		return restart()
	}})
}
