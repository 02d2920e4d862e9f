package viewport

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/games"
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

// hudZoom is no smaller on a compact screen than suits its least size of text.
func hudZoom(u *ui.UI, r ui.Rect) float64 {
	if u.Compact() {
		return max(0.85, zoomFor(r))
	}
	return zoomFor(r)
}

// hud shows the readings, the goal, the controls and any banner, in r. They keep off the picture as far as there is room.
func (v *Viewport) hud(u *ui.UI, r, picture ui.Rect) {
	s, zoom := v.Session, hudZoom(u, r)
	goal := v.Goal()
	room := Within(u, r).Inset(12 * zoom)
	between := v.readings(u, &room, goal, zoom)
	if !v.Brief {
		v.tracker(u, between, &room, goal, zoom)
	}
	v.underHUD = room
	wordsBelow := picture.Y > r.Y && !v.Brief
	if wordsBelow {
		room.CutTop(max(0, picture.Bottom()-room.Y))
	}
	if !s.FromCheckpoint() && !v.Brief {
		v.levelHint(u, &room, Hint(s.Spec().Level), zoom)
	}
	if notice := s.Game().Notice; notice != nil && notice(v.world) != "" {
		room.CutTop(ui.Gap)
		text, style := notice(v.world), ui.Style{Size: u.Legible(17 * zoom), Weight: ui.Bold, Colour: ui.Accent}
		row := room.CutTop(34 * zoom)
		fadedCaption(u, row, text, style, v.opacity(u, row.Centred(u.TextWidth(text, style), row.H)))
	}
	v.underWords = room
	if wordsBelow {
		room = v.underHUD
	}
	v.pointers(u, room, goal, zoom)
	if sim.Seconds(v.world.Tick) <= controlsTime && !v.world.Over() && !s.FromCheckpoint() {
		v.ShowControls(u, r)
	}
	if s.People() > 0 {
		ready := 1.0
		for _, dash := range games.DashGauge(v.world, 0) {
			ready = dash.Level
		}
		v.services.Devices.Touch.Show(u, plate, ready)
	}
	if text := v.banner(); text != "" {
		style := ui.Style{Size: 34 * zoom, Weight: ui.Display}
		style.Size = min(style.Size, math.Floor(style.Size*0.8*r.W/u.TextWidth(text, style)))
		Caption(u, picture.Centred(v.underHUD.W, 2*style.Size).Moved(0, -picture.H/4).Within(v.underHUD), text, style)
	}
}

// Caption shows a line of text on a dark plate in the middle of r.
func Caption(u *ui.UI, r ui.Rect, text string, style ui.Style) { fadedCaption(u, r, text, style, 1) }

func fadedCaption(u *ui.UI, r ui.Rect, text string, style ui.Style, opacity float64) {
	style.Align, style.Colour = ui.Centre, cmp.Or(style.Colour, ui.Ink).Alpha(opacity)
	r = r.Centred(min(r.W, u.TextWidth(text, style)+r.H), r.H)
	u.Fill(r, min(14, r.H/2), plate.Alpha(opacity))
	u.Text(r, text, style)
}

// UnderHUD is the room that the readings and the goal left on the latest frame.
func (v *Viewport) UnderHUD() ui.Rect { return v.underHUD }

// UnderWords is as much of that room as a level's hint and the game's notice left.
func (v *Viewport) UnderWords() ui.Rect { return v.underWords }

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
	width := min(u.TextWidth(hint, style)+1, max(room.W*0.75, min(room.W-32, 420)))
	height := min(u.ParagraphHeight(width, hint, style), mostLines*style.LineHeight())
	words := room.CutTop(height+24).Centred(width, height)
	opacity := min(left/fading, v.opacity(u, words))
	style.Colour = ui.Accent.Alpha(opacity)
	u.Fill(words.Pad(-14, -6), 10, plate.Alpha(opacity))
	u.Clip(words, func() { u.Paragraph(words, hint, style) })
}

// readings shows the figures at each end of as many rows as it must cut off room, and returns the room left in the last.
func (v *Viewport) readings(u *ui.UI, room *ui.Rect, goal games.Goal, zoom float64) ui.Rect {
	const height = 54
	row := room.CutTop(height * zoom)
	row.CutRight(v.Corner)
	place := func(cut func(float64) ui.Rect, reading games.Readout, colour ui.Colour) {
		width := readingWidth(u, reading, zoom)
		if v.Brief && (width > row.W || reading.IsGauge) {
			return
		}
		if width > row.W { // as on an upright phone
			room.CutTop(6)
			row = room.CutTop(height * zoom)
		}
		v.reading(u, cut(width), reading, colour, zoom)
		cut(6)
	}
	show := func(cut func(float64) ui.Rect, name, text string, colour ui.Colour) {
		place(cut, games.Readout{Label: name, Value: text}, colour)
	}
	game := v.Session.Game()
	owner, end := ui.Good, row.CutLeft // a gauge has the colour and the end of the player before it
	for _, reading := range game.HUD(v.Session.Shown()) {
		switch seat := reading.Player - 1; {
		case seat >= 0:
			owner = playerColours[seat]
			if seat > 0 {
				end = row.CutRight
			}
			show(end, v.Session.Seats().Name(seat), reading.Value, owner)
		case reading.IsGauge:
			place(end, reading, owner)
		default:
			show(row.CutLeft, reading.Label, reading.Value, ui.Ink)
		}
	}
	if goal.Timed {
		const urgent = 10 // s
		colour := ui.Accent
		if goal.TimeLeft <= urgent {
			colour = ui.Bad
		}
		show(row.CutRight, "Time left", fmt.Sprintf("%.1f s", max(0, goal.TimeLeft)), colour)
	}
	best := v.Record.Best
	switch {
	case !best.Counts():
	case v.Record.Beaten:
		show(row.CutRight, "New best", v.Session.Score().Text(game), ui.Accent)
	case best.Ticks > 0 || !best.Finished:
		show(row.CutRight, "Best", best.Text(game), ui.Muted)
	}
	seconds := sim.Seconds(v.world.Tick)
	clock := fmt.Sprintf("%.1f s", seconds)
	switch l := v.Session.Spec().Level; {
	case v.Session.FromCheckpoint():
	case game.Winnable(l) && l.Par > 0:
		colour := ui.Ink
		if seconds >= l.Par {
			colour = ui.Faint
		}
		show(row.CutRight, fmt.Sprintf("Time · par %v", l.Par), clock, colour)
	case best.Ticks > 0 && !v.Record.Beaten:
		show(row.CutRight, "Time", clock, ui.Ink)
	}
	return row
}

func readingStyles(zoom float64) (label, value ui.Style) {
	return ui.Style{Size: max(9.5, 11*zoom), Weight: ui.Bold}, ui.Style{Size: 24 * zoom, Weight: ui.Display}
}

func readingWidth(u *ui.UI, reading games.Readout, zoom float64) float64 {
	label, value := readingStyles(zoom)
	width := u.TextWidth(reading.Value, value)
	if reading.IsGauge {
		width = 64 * zoom
	}
	return max(u.TextWidth(strings.ToUpper(reading.Label), label), width) + 28*zoom
}

// reading shows a figure or a gauge on a plate.
func (v *Viewport) reading(u *ui.UI, r ui.Rect, reading games.Readout, colour ui.Colour, zoom float64) {
	label, value := readingStyles(zoom)
	opacity := v.opacity(u, r)
	label.Colour, value.Colour = ui.Muted.Alpha(opacity), colour.Alpha(opacity)
	u.Fill(r, 10*zoom, plate.Alpha(opacity))
	r = r.Pad(13*zoom, 6*zoom)
	u.Text(r.CutTop(15*zoom), strings.ToUpper(reading.Label), label)
	if reading.IsGauge {
		r = r.Pad(0, 4*zoom)
		fill, ink := colour, ui.Backdrop
		if reading.Level < 1 {
			fill, ink = colour.Mix(ui.Border, 0.4), ui.Muted
		}
		u.Fill(r, 5*zoom, ui.Border.Alpha(opacity))
		u.Fill(ui.Rect{X: r.X, Y: r.Y, W: r.W * reading.Level, H: r.H}, 5*zoom, fill.Alpha(opacity))
		value = ui.Style{Size: 12 * zoom, Weight: ui.Bold, Colour: ink.Alpha(opacity), Align: ui.Centre}
	}
	u.Text(r, reading.Value, value)
}

// opacity fades a part of the HUD as a player comes near, so that it hides no danger.
// For a runner, all that is level with it and ahead of it is near.
func (v *Viewport) opacity(u *ui.UI, r ui.Rect) float64 {
	const cellClear, runnerClear, faintest = 160.0, 50.0, 0.15 // world units away; opacity
	from, to := v.ToWorld(u, ui.Point{X: r.X, Y: r.Y}), v.ToWorld(u, ui.Point{X: r.Right(), Y: r.Bottom()})
	opacity := 1.0
	for _, p := range archetypes.PlayerCells.In(v.world) {
		at := p.Position
		opacity = min(opacity, max(from.X-at.X, at.X-to.X, from.Y-at.Y, at.Y-to.Y)/cellClear)
	}
	if runner, ok := archetypes.Runners.First(v.world); ok && !v.world.Over() {
		body := runner.Box()
		opacity = min(opacity, max(body.Min.X-to.X, from.Y-body.Max.Y, body.Min.Y-to.Y)/runnerClear)
	}
	return max(faintest, opacity)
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
