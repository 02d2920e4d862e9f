package stage

import (
	"fmt"
	"slices"
	"strings"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/replay"
	"tunecade/internal/sim"
	"tunecade/internal/store"
	"tunecade/internal/ui"
)

// plate is the backing of text over the picture, which may be bright or dark.
const plate = ui.Colour(0x140f2bd8)

// Record is what the HUD says of the best run. The zero value shows nothing.
type Record struct {
	Best   store.Score // the one to beat
	Beaten bool        // by the run so far
}

// Score is what the run counts as at the playhead. It has no board.
func (s *Stage) Score() store.Score {
	w := s.World()
	result := replay.Result{Ticks: w.Tick, Score: w.Run.Score, Outcome: w.Run.Outcome.String()}
	return store.ScoreOf(store.Board{}, s.run.Spec().Seed, result)
}

// hud shows the readings, the controls and any banner, a little smaller on a small stage.
func (s *Stage) hud(u *ui.UI, r ui.Rect) {
	zoom := max(0.75, min(1, r.W/1000))
	room := r.Inset(12 * zoom)
	s.readings(u, room.CutTop(54*zoom), zoom)
	if dish, ok := archetypes.Dishes.First(s.World()); ok && dish.Shortfall > 0 && sim.Seconds(dish.Age) < controlsTime {
		room.CutTop(ui.Gap)
		Caption(u, room.CutTop(28), fmt.Sprintf("The dish is too crowded: %d cells did not fit", dish.Shortfall), ui.Style{Colour: ui.Accent})
	}
	s.controls(u, room, zoom)
	if s.people() > 0 {
		s.rig.Devices.Touch.Show(u, plate)
	}
	if text := s.banner(); text != "" {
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

func (s *Stage) readings(u *ui.UI, row ui.Rect, zoom float64) {
	label := ui.Style{Size: max(9.5, 11*zoom), Weight: ui.Bold}
	value := ui.Style{Size: 24 * zoom, Weight: ui.Display}
	show := func(cut func(float64) ui.Rect, name, text string, colour ui.Colour) {
		seatColour, isSeat := map[string]ui.Colour{"Player 1": ui.Info, "Player 2": ui.Accent}[name]
		if isSeat {
			colour = seatColour
		}
		name = strings.ToUpper(name)
		r := cut(max(u.TextWidth(name, label), u.TextWidth(text, value)) + 28*zoom)
		cut(6)
		opacity := s.opacity(u, r)
		label.Colour, value.Colour = ui.Muted.Alpha(opacity), colour.Alpha(opacity)
		u.Fill(r, 10*zoom, plate.Alpha(opacity))
		r = r.Pad(13*zoom, 6*zoom)
		u.Text(r.CutTop(15*zoom), name, label)
		u.Text(r, text, value)
	}
	for _, reading := range s.Game().HUD(s.run.Shown()) {
		show(row.CutLeft, reading.Label, reading.Value, ui.Ink)
	}
	best := s.Record.Best
	switch {
	case !best.Counts():
	case s.Record.Beaten:
		show(row.CutRight, "New best", s.Score().Text(s.Game()), ui.Accent)
	default:
		show(row.CutRight, "Best", best.Text(s.Game()), ui.Muted)
		if best.Ticks > 0 {
			show(row.CutRight, "Time", fmt.Sprintf("%.1f s", sim.Seconds(s.World().Tick)), ui.Ink)
		}
	}
}

// opacity fades a part of the HUD as a cell's player comes near, so that it hides no danger.
func (s *Stage) opacity(u *ui.UI, r ui.Rect) float64 {
	const clearAt, faintest = 160.0, 0.15 // world units away; opacity
	opacity := 1.0
	for _, p := range archetypes.PlayerCells.In(s.World()) {
		at := s.transform.ToScreen(p.Position.Vec).Scale(1 / u.Scale())
		gap := max(r.X-at.X, at.X-r.Right(), r.Y-at.Y, at.Y-r.Bottom()) * u.Scale() / s.transform.Scale
		opacity = min(opacity, max(faintest, gap/clearAt))
	}
	return opacity
}

// banner is the news of the moment. It is read from the world, so it is right after a rewind too.
func (s *Stage) banner() string {
	const openingTime = 1.2 // seconds
	w := s.World()
	dish, ok := archetypes.Dishes.First(w)
	switch {
	case s.seeking:
		return "Catching up…"
	case s.countdown > 0:
		return "Get ready"
	case ok && dish.Famine && s.Game().Players == 1 && !w.Over() && !s.Paused:
		return "Eat, or waste away"
	case !ok || w.Over() || s.Game().Progress != games.ByLevel || s.Paused:
		return ""
	case dish.Pause > 0 && s.Game().Players > 1:
		return s.roundWinner()
	case dish.Pause > 0:
		return fmt.Sprintf("Level %d cleared", w.Run.Level)
	case sim.Seconds(dish.Age) > openingTime || w.Level != nil && s.Game().Players == 1:
		return ""
	case s.Game().Players > 1:
		return fmt.Sprintf("Round %d", w.Run.Level)
	}
	return fmt.Sprintf("Level %d", w.Run.Level)
}

func (s *Stage) roundWinner() string {
	w := s.World()
	seat := slices.Index(archetypes.Dishes.In(w)[0].Taken[:], true)
	switch {
	case seat < 0:
		return "A draw"
	case w.Run.Fates[seat] != components.Alive:
		return "Another draw. " + s.SeatName(seat) + " wins the toss"
	}
	return s.SeatName(seat) + " takes the round"
}

// SeatName is what the player in a seat is called.
func (s *Stage) SeatName(seat int) string {
	if bot := s.Bots[seat]; bot != "" {
		return "The " + bot + " bot"
	}
	return fmt.Sprintf("Player %d", seat+1)
}
