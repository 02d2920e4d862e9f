package tuner

import (
	"tunecade/components"
	"tunecade/internal/replay"
	"tunecade/internal/ui"
	"tunecade/internal/view"
)

func (p *Panel) layTrail() {
	options := &p.viewport.View
	options.Paths = nil
	if trail, shown := p.session.ShowTrail(); shown {
		for seat := range p.game.Players {
			options.Paths = append(options.Paths, PathOf(trail.Now, seat, outcomeColour(trail.Now), false), PathOf(trail.Was, seat, ui.Ink, true))
		}
	}
}

// PathOf is how a seat's path is drawn: it ends in a cross if that is where the first player died.
func PathOf(path replay.Path, seat int, colour ui.Colour, dotted bool) view.Path {
	end := view.Ring
	if seat == 0 && path.Cause != components.Alive {
		end = view.Cross
	}
	return view.Path{Points: path.Points[seat], Colour: colour, Dotted: dotted, End: end}
}

func outcomeColour(path replay.Path) ui.Colour {
	if path.Cause != components.Alive {
		return ui.Bad
	}
	return ui.Good
}

func trailLegend(u *ui.UI, area *ui.Rect, trail replay.Trail) {
	const swatchWidth, lineHeight = 26.0, 20.0
	was, now := "Was: "+trail.Was.Verdict(), "Now: "+trail.Now.Verdict()
	bold := ui.Style{Weight: ui.Bold, Colour: outcomeColour(trail.Now)}
	strip := area.CutTop(2*lineHeight + 10)
	card := strip.CutRight(max(u.TextWidth(was, ui.Style{}), u.TextWidth(now, bold)) + swatchWidth + 2*ui.Margin)
	u.Fill(card, ui.Corner+2, ui.Backdrop.Alpha(0.85))
	card = card.Pad(ui.Margin, 5)

	row := card.CutTop(lineHeight)
	swatch := row.CutLeft(swatchWidth)
	for i := range 3 {
		u.Dot(swatch.Column(i, 4, 0).Centre(), 2, ui.Ink)
	}
	u.Text(row, was, ui.Style{})
	u.Fill(card.CutLeft(swatchWidth).Centred(18, 3).Moved(-3, 0), 1, bold.Colour)
	u.Text(card, now, bold)

	highest := 0.0
	for i, point := range trail.Now.Points[0] {
		if i == 0 || point.Y < highest {
			highest = point.Y
		}
	}
	u.Expose("trail top", highest)
}
