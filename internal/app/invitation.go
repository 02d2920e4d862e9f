package app

import (
	"fmt"

	"tunecade/internal/ui"
	"tunecade/livetune"
	"tunecade/tuning"
)

const levelKicker = "A level has been shared with you"

var (
	kickerStyle = ui.Style{Size: 14, Colour: ui.Muted, Align: ui.Centre}
	factsStyle  = ui.Style{Size: 15, Align: ui.Centre}
)

// invitation says what a link holds. Its game waits, since the page may have loaded out of sight.
func (g *gameScreen) invitation(u *ui.UI, area ui.Rect) {
	const mostLines, lineHeight = 5.5, 24.0 // half a line shows that there are more
	s, values := g.session, g.session.Values()
	changed := tuning.Diff(values.Tuning(), values.Saved())
	listHeight := min(float64(len(changed)), mostLines) * lineHeight
	u.Fill(area, 0, ui.Veil.Alpha(0.6))
	g.viewport.ShowControls(u, area)
	body := g.card(u, area, cardWidth(area, 440), 112+listHeight+2*menuRow)
	kicker, title := "A game has been shared with you", s.Game().Title
	facts := fmt.Sprintf("%s   ·   %s   ·   Seed %d", ui.Capital(values.Entry().Name), g.choice.level.title(), s.Spec().Seed)
	if in, _ := g.library.placeOf(g.choice.level); in != nil && g.choice.level.sealed { // a site's only level
		kicker, title, facts = levelKicker, in.title, factsOf(in.Pack.Pack)
	}
	u.Text(body.CutTop(22), kicker, kickerStyle)
	u.Text(body.CutTop(48), title, titleStyle)
	u.Text(body.CutTop(28), facts, factsStyle)
	buttons := body.CutBottom(2 * menuRow)
	u.List(body.Pad(0, 7), "Changes", len(changed), lineHeight, func(i int, r ui.Rect) {
		f, r := changed[i], r.Pad(ui.Gap, 0)
		change, style := changeInWords(f, values.Saved(), values.Tuning()), ui.Style{Size: 15, Colour: ui.Accent}
		u.Text(r.CutRight(min(u.TextWidth(change, style), 0.65*r.W)), change, style)
		u.Text(r, ui.Title(f.Section)+" · "+ui.Title(f.Name), ui.Style{Size: 15})
	})
	u.Navigable(func() {
		if u.Button(cutRow(&buttons), ui.Button{Label: "Play", Icon: ui.IconPlay, Primary: true}) {
			g.resume()
		}
		row := cutRow(&buttons)
		if g.share.editable() {
			g.share.editButton(u, row.CutRight(max(124, (row.W-2*ui.Gap)/3)), false)
			row.CutRight(ui.Gap)
		}
		if u.Button(row.Column(0, 2, ui.Gap), ui.Button{Label: "Tune"}) {
			g.tuner.open = true
		}
		if u.Button(row.Column(1, 2, ui.Gap), ui.Button{Label: "Menu"}) {
			g.toMenu(u)
		}
	})
}

// changeInWords gives a value's old and new states and its unit, as in "1000 → 900 px/s".
func changeInWords(f tuning.Field, before, after *tuning.Tuning) string {
	was, now := valueInWords(f, before), valueInWords(f, after)
	change := was + " → " + now
	if f.Unit != "" {
		change += " " + f.Unit
	}
	if was == now {
		change += ", reshaped"
	}
	return change
}

// valueInWords gives only the ends of a curve.
func valueInWords(f tuning.Field, t *tuning.Tuning) string {
	switch {
	case f.Kind == livetune.BooleanKind:
		return []string{"off", "on"}[int(f.Number(t))]
	case f.Kind == livetune.ChoiceKind:
		return f.Choices[int(f.Number(t))]
	case f.IsCurve() && len(f.Curve(t)) > 1:
		curve := f.Curve(t)
		return ui.Rounded(curve[0].Y) + " to " + ui.Rounded(curve[len(curve)-1].Y)
	}
	return f.Format(t)
}
