package viewport

import (
	"cmp"
	"fmt"
	"strings"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/sim"
	"tunecade/internal/ui"
)

// plate is the backing of text over the picture, which may be bright or dark.
const plate = ui.Colour(0x140f2bd8)

// playerColours are those of the players' cells, and of their figures on the HUD.
var playerColours = [components.Seats]ui.Colour{ui.Info, ui.Accent}

// zoomFor makes the HUD a little smaller on a small viewport.
func zoomFor(r ui.Rect) float64 { return max(0.75, min(1, r.W/1000)) }

// hud shows the readings, the controls and any banner.
func (v *Viewport) hud(u *ui.UI, r ui.Rect) {
	zoom := zoomFor(r)
	room := r.Inset(12 * zoom)
	between := v.readings(u, room.CutTop(54*zoom), zoom)
	if l := v.Session.Spec().Level; l != nil {
		v.levelName(u, between, r.Centre().X, cmp.Or(v.Title, l.Name), zoom)
		v.levelHint(u, &room, Hint(l), zoom)
	}
	if notice := v.Session.Game().Notice; notice != nil && notice(v.world) != "" {
		room.CutTop(ui.Gap)
		Caption(u, room.CutTop(28), notice(v.world), ui.Style{Colour: ui.Accent})
	}
	v.controls(u, r)
	if v.Session.People() > 0 {
		v.services.Devices.Touch.Show(u, plate)
	}
	if text := v.banner(); text != "" {
		Caption(u, r.Centred(r.W, 64*zoom).Moved(0, -r.H/4), text, ui.Style{Size: 34 * zoom, Weight: ui.Display})
	}
}

// Caption shows a line of text on a dark plate in the middle of r.
func Caption(u *ui.UI, r ui.Rect, text string, style ui.Style) {
	style.Align = ui.Centre
	r = r.Centred(min(r.W, u.TextWidth(text, style)+r.H), r.H)
	u.Fill(r, min(14, r.H/2), plate)
	u.Text(r, text, style)
}

// levelName sits between the readings, as near to the middle as it can.
func (v *Viewport) levelName(u *ui.UI, between ui.Rect, middle float64, name string, zoom float64) {
	style := ui.Style{Size: u.Legible(18 * zoom), Weight: ui.Bold, Align: ui.Centre}
	name = fmt.Sprintf("%.80s", name)
	r := ui.Rect{Y: between.Y, W: min(between.W, u.TextWidth(name, style)+30), H: style.Size + 16}
	if name == "" || between.W < 60 {
		return
	}
	r = r.Moved(middle-r.W/2, 0).Within(between)
	opacity := v.opacity(u, r)
	style.Colour = ui.Ink.Alpha(opacity)
	u.Fill(r, 10*zoom, plate.Alpha(opacity))
	u.Text(r.Pad(10, 0), name, style)
}

// Hint is the start of a level's description, on one line. Generated play has none.
func Hint(l *level.Level) string {
	if l == nil {
		return ""
	}
	return strings.Join(strings.Fields(fmt.Sprintf("%.300s", l.Description)), " ")
}

// levelHint shows a level's description while a run begins, and cuts its room off.
func (v *Viewport) levelHint(u *ui.UI, room *ui.Rect, hint string, zoom float64) {
	const shownFor, fading, mostLines = 6.0, 0.5, 3 // s, s
	left := shownFor - sim.Seconds(v.world.Tick)
	if hint == "" || left <= 0 || v.Session.Paused() || v.world.Over() || v.Session.Watching() {
		return
	}
	style := ui.Style{Size: u.Legible(17 * zoom), Align: ui.Centre}
	width := min(u.TextWidth(hint, style)+1, room.W*0.75)
	height := min(u.ParagraphHeight(width, hint, style), mostLines*style.LineHeight())
	words := room.CutTop(height+24).Centred(width, height)
	opacity := min(left/fading, v.opacity(u, words))
	style.Colour = ui.Accent.Alpha(opacity)
	u.Fill(words.Pad(-14, -6), 10, plate.Alpha(opacity))
	u.Clip(words, func() { u.Paragraph(words, hint, style) })
}

// readings shows the figures at each end of row, and returns the room between them.
func (v *Viewport) readings(u *ui.UI, row ui.Rect, zoom float64) ui.Rect {
	label := ui.Style{Size: max(9.5, 11*zoom), Weight: ui.Bold}
	value := ui.Style{Size: 24 * zoom, Weight: ui.Display}
	show := func(cut func(float64) ui.Rect, name, text string, colour ui.Colour) {
		name = strings.ToUpper(name)
		r := cut(max(u.TextWidth(name, label), u.TextWidth(text, value)) + 28*zoom)
		cut(6)
		opacity := v.opacity(u, r)
		label.Colour, value.Colour = ui.Muted.Alpha(opacity), colour.Alpha(opacity)
		u.Fill(r, 10*zoom, plate.Alpha(opacity))
		r = r.Pad(13*zoom, 6*zoom)
		u.Text(r.CutTop(15*zoom), name, label)
		u.Text(r, text, value)
	}
	game := v.Session.Game()
	for _, reading := range game.HUD(v.Session.Shown()) {
		if seat := reading.Player - 1; seat >= 0 {
			show(row.CutLeft, v.Session.Seats().Name(seat), reading.Value, playerColours[seat])
		} else {
			show(row.CutLeft, reading.Label, reading.Value, ui.Ink)
		}
	}
	best := v.Record.Best
	switch {
	case !best.Counts():
	case v.Record.Beaten:
		show(row.CutRight, "New best", v.Session.Score().Text(game), ui.Accent)
	default:
		show(row.CutRight, "Best", best.Text(game), ui.Muted)
	}
	clock := fmt.Sprintf("%.1f s", sim.Seconds(v.world.Tick))
	switch l := v.Session.Spec().Level; {
	case game.Winnable(l) && l.Par > 0:
		show(row.CutRight, fmt.Sprintf("Time · par %v", l.Par), clock, ui.Ink)
	case best.Ticks > 0 && !v.Record.Beaten:
		show(row.CutRight, "Time", clock, ui.Ink)
	}
	return row
}

// opacity fades a part of the HUD as a cell's player comes near, so that it hides no danger.
func (v *Viewport) opacity(u *ui.UI, r ui.Rect) float64 {
	const clearAt, faintest = 160.0, 0.15 // world units away; opacity
	opacity := 1.0
	for _, p := range archetypes.PlayerCells.In(v.world) {
		at := v.transform.ToScreen(p.Position.Vec).Scale(1 / u.Scale())
		gap := max(r.X-at.X, at.X-r.Right(), r.Y-at.Y, at.Y-r.Bottom()) * u.Scale() / v.transform.Scale
		opacity = min(opacity, max(faintest, gap/clearAt))
	}
	return opacity
}

func (v *Viewport) banner() string {
	game := v.Session.Game()
	switch {
	case v.Session.Seeking():
		return "Catching up…"
	case v.Session.Paused() || v.world.Over():
		return ""
	case !v.Session.Moving():
		return "Get ready"
	case game.Banner == nil:
		return ""
	}
	return game.Banner(v.world, v.Session.Seats())
}
