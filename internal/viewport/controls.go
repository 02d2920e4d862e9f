package viewport

import (
	"slices"

	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/input"
	"tunecade/internal/ui"
)

// controlsTime is how long a run shows its controls, in seconds.
const controlsTime = 5

// hint is some keys and what they do.
type hint struct {
	caps []input.Cap
	held components.Buttons
	does string
}

// Measures of a row of hints. keyHeight is before any zoom.
const keyHeight, keyGap, textGap, hintGap = 26.0, 3.0, 5.0, 16.0

// keyStrip shows a replay's keys, lit as they were pressed. They stay all through it, so they take a strip off r and hide nothing.
func (v *Viewport) keyStrip(u *ui.UI, r *ui.Rect) {
	hints, zoom := v.hints(), v.keyZoom(u, *r)
	if !v.services.Devices.Touching() {
		hints = slices.Insert(hints, 0, hint{does: "Lit when pressed:"})
	}
	for _, row := range slices.Backward(wrapHints(u, hints, r.W, zoom)) {
		strip := r.CutBottom((keyHeight + 8) * zoom)
		u.Fill(strip, 0, ui.Backdrop)
		showHints(u, strip, zoom, row)
	}
}

// ShowControls shows the keys at the very foot of r: under the ground that the player must see.
func (v *Viewport) ShowControls(u *ui.UI, r ui.Rect) {
	if v.Session.People() == 0 || v.services.Devices.Touching() {
		return
	}
	zoom := v.keyZoom(u, r)
	for _, row := range slices.Backward(wrapHints(u, v.hints(), r.W, zoom)) {
		showHints(u, r.CutBottom((keyHeight+10)*zoom), zoom, row)
	}
}

// keyZoom keeps the keys' words legible on a touch screen, and elsewhere shrinks them with the HUD.
func (v *Viewport) keyZoom(u *ui.UI, r ui.Rect) float64 {
	if v.services.Devices.Touching() {
		return u.Legible(0) / ui.Body
	}
	return zoomFor(r)
}

func hintStyle(zoom float64) ui.Style { return ui.Style{Size: 15 * zoom} }

// hintsWidth is the width of some hints in a row.
func hintsWidth(u *ui.UI, hints []hint, zoom float64) float64 {
	width := -hintGap
	for _, h := range hints {
		for _, c := range h.caps {
			width += u.KeycapWidth(keyHeight*zoom, c.Label) + keyGap
		}
		width += textGap + u.TextWidth(h.does, hintStyle(zoom)) + hintGap
	}
	return width
}

// wrapHints gives hints one row if they fit in the width, and else two, so that two players have one each.
func wrapHints(u *ui.UI, hints []hint, width, zoom float64) [][]hint {
	if hintsWidth(u, hints, zoom) <= width {
		return [][]hint{hints}
	}
	half := (len(hints) + 1) / 2
	return [][]hint{hints[:half], hints[half:]}
}

// showHints shows a row of hints in the middle of r.
func showHints(u *ui.UI, r ui.Rect, zoom float64, hints []hint) {
	row, style := r.Centred(hintsWidth(u, hints, zoom), keyHeight*zoom), hintStyle(zoom)
	u.Clip(r, func() {
		u.Fill(row.Pad(-6, -3*zoom), 8, plate)
		for _, h := range hints {
			for _, c := range h.caps {
				row.CutLeft(u.Keycap(row, c.Label, h.held.Has(c.Buttons)) + keyGap)
			}
			row.CutLeft(textGap)
			u.Text(row.CutLeft(u.TextWidth(h.does, style)), h.does, style)
			row.CutLeft(hintGap)
		}
	})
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
		for i, control := range game.ControlsIn(v.world) {
			h := hint{held: v.world.Inputs[seat], does: control.Does}
			if watching && (devices.Touching() || devices.UsesPad(seat)) {
				h.caps, h.does = input.KeylessCaps(control), ""
			} else {
				h.caps = devices.Caps(input.Move{Buttons: control.Buttons, InDish: input.InDish(game.Controls)}, seat, shared)
			}
			if shared && i == 0 {
				h.does = seats.Name(seat)
			}
			hints = append(hints, h)
		}
	}
	return hints
}
