package viewport

import (
	"tunecade/internal/games"
	"tunecade/internal/input"
	"tunecade/internal/ui"
)

// controlsTime is how long a run shows its controls, in seconds.
const controlsTime = 5

// hint is some keys and what they do.
type hint struct {
	keys []string
	lit  []bool
	does string
}

// keyHeight is that of a key's picture, before any zoom.
const keyHeight = 26

// keyStrip shows a replay's keys, lit as they were pressed. They stay all through it, so they take a strip off r and hide nothing.
func (v *Viewport) keyStrip(u *ui.UI, r *ui.Rect) {
	zoom := zoomFor(*r)
	strip := r.CutBottom((keyHeight + 8) * zoom)
	u.Fill(strip, 0, ui.Backdrop)
	u.Clip(strip, func() { v.keys(u, strip, zoom, append([]hint{{does: "Lit when pressed:"}}, v.hints()...)) })
}

// ShowControls shows the keys at the very foot of r: under the ground that the player must see.
func (v *Viewport) ShowControls(u *ui.UI, r ui.Rect) {
	if v.Session.People() == 0 || u.Touched() {
		return
	}
	zoom := zoomFor(r)
	v.keys(u, r.CutBottom((keyHeight+10)*zoom), zoom, v.hints())
}

// keys shows each control's keys in the middle of r.
func (v *Viewport) keys(u *ui.UI, r ui.Rect, zoom float64, hints []hint) {
	style, height := ui.Style{Size: 15 * zoom}, keyHeight*zoom
	const keyGap, textGap, hintGap = 3.0, 5.0, 16.0
	width := -hintGap
	for _, h := range hints {
		for _, key := range h.keys {
			width += u.KeycapWidth(height, key) + keyGap
		}
		width += textGap + u.TextWidth(h.does, style) + hintGap
	}
	row := r.Centred(width, height)
	u.Fill(row.Pad(-6, -3*zoom), 8, plate)
	for _, h := range hints {
		for i, key := range h.keys {
			row.CutLeft(u.Keycap(row, key, h.lit[i]) + keyGap)
		}
		row.CutLeft(textGap)
		u.Text(row.CutLeft(u.TextWidth(h.does, style)), h.does, style)
		row.CutLeft(hintGap)
	}
}

// touchControls is what fingers can do now: nothing until the screen has been touched, or while two people play.
func (v *Viewport) touchControls(u *ui.UI) []games.Control {
	if !u.Touched() || v.Session.People() != 1 || v.Session.Paused() || v.world.Over() {
		return nil
	}
	return v.Session.Game().ControlsIn(v.world)
}

func (v *Viewport) hints() (hints []hint) {
	devices, game, seats, watching := &v.services.Devices, v.Session.Game(), v.Session.Seats(), v.Session.Watching()
	shared := v.Session.People() > 1 || watching && game.Players > 1
	for seat := range game.Players {
		if seats[seat] != "" && !watching {
			continue
		}
		held := v.world.Inputs[seat]
		for i, control := range game.ControlsIn(v.world) {
			h := hint{does: control.Does}
			if shared && i == 0 {
				h.does = seats.Name(seat)
			}
			if devices.UsesPad(seat) && !watching {
				h.keys, h.lit = []string{input.PadLabel(control.Buttons)}, []bool{held.Has(control.Buttons)}
			} else {
				for _, a := range devices.Bindings.For(input.Move{Buttons: control.Buttons, InDish: input.InDish(game.Controls)}, seat, shared) {
					h.keys, h.lit = append(h.keys, ui.KeyLabel(a.Keys[0])), append(h.lit, held.Has(a.Button))
				}
			}
			hints = append(hints, h)
		}
	}
	return hints
}
