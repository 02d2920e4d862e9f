package input

import (
	"math"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/ui"
)

// Measures of the touch controls, in a button's radii.
const (
	buttonReach = 3.0 // a thumb need not land on the button itself
	besideStick = 1.8 // the same, where a thumb might mean to steer
	stickRadius = 1.28
	deadZone    = 0.28
	edgeMargin  = 0.44
)

// Touch is a game's controls on a touch screen. Steering is a stick that goes to wherever a finger
// lands. Any other control is a button: the game's first two for the right thumb, the rest for the left.
type Touch struct {
	buttons       []touchButton
	radius        float64 // of a button, in logical units
	steers        bool
	stickHome     ui.Point
	grips         map[ebiten.TouchID]grip
	held, pressed components.Buttons
}

type touchButton struct {
	games.Control
	centre ui.Point
}

// grip is a finger that came down on the game.
type grip struct {
	from, at ui.Point
	steers   bool // it came down away from the buttons, and so it never presses one
}

// Read lays the controls out in area, and takes in the fingers. With no controls it lets go of everything.
func (t *Touch) Read(u *ui.UI, area ui.Rect, controls []games.Control) {
	t.layOut(area, controls, u.Compact())
	before := t.grips
	t.grips, t.held, t.pressed = map[ebiten.TouchID]grip{}, 0, 0
	for _, finger := range u.Fingers() {
		g, known := before[finger.ID]
		if finger.Fresh {
			g, known = grip{from: finger.At}, area.Contains(finger.At)
			g.steers = t.steers && t.buttonAt(finger.At, besideStick) == 0
		}
		if !known || controls == nil {
			continue
		}
		// The stick trails a finger that goes past its rim, so that turning back is a short move.
		if push := finger.At.Sub(g.from); push.Len() > stickRadius*t.radius {
			g.from = finger.At.Sub(push.WithLen(stickRadius * t.radius))
		}
		g.at = finger.At
		t.grips[finger.ID] = g
		buttons := t.buttonsOf(g)
		t.held |= buttons
		if finger.Fresh {
			t.pressed |= buttons
		}
	}
}

// layOut puts each thumb's second button beside its first or, where a phone has the height, over it.
func (t *Touch) layOut(area ui.Rect, controls []games.Control, compact bool) {
	const perThumb, least, most, short = 2, 26, 50, 300
	upright := compact && area.H > 1.3*area.W
	switch {
	case upright:
		t.radius = min(most, area.H/17)
	case compact:
		t.radius = max(least, min(most, area.H/10, area.W/12))
	default:
		t.radius = most
	}
	home, inner := area.Inset((edgeMargin+stickRadius)*t.radius), area.Inset((edgeMargin+1)*t.radius)
	t.buttons, t.steers, t.stickHome = t.buttons[:0], false, ui.Point{X: home.X, Y: home.Bottom()}
	var places [perThumb]ui.Point // in from the corner, and up
	switch {
	case !compact:
		places = [...]ui.Point{{Y: 0.7}, {X: 2.25}}
	case upright:
		places = [...]ui.Point{{X: 0.9, Y: 0.2}, {Y: 2.25}}
	case area.W > 1.7*area.H && area.H > short: // at the very edges, clear of the runner
		places = [...]ui.Point{{X: 0.2}, {Y: 2.2}}
	default: // beside the panel: in a row, under the ground
		places = [...]ui.Point{{}, {X: 2.25}}
	}
	for _, control := range controls {
		if control.Buttons.Has(steering) {
			t.steers = true
			continue
		}
		place := places[len(t.buttons)%perThumb].Scale(t.radius)
		centre := ui.Point{X: inner.Right() - place.X, Y: inner.Bottom() - place.Y}
		if len(t.buttons) >= perThumb {
			centre.X = inner.X + place.X
		}
		t.buttons = append(t.buttons, touchButton{control, centre})
	}
}

// buttonAt is the nearest button within so many radii of a point, if any.
func (t *Touch) buttonAt(at ui.Point, reach float64) (buttons components.Buttons) {
	reach *= t.radius
	for _, b := range t.buttons {
		if distance := at.Sub(b.centre).Len(); distance < reach {
			reach, buttons = distance, b.Buttons
		}
	}
	return buttons
}

// buttonsOf is the button that a finger presses, or the one of eight ways that it steers.
func (t *Touch) buttonsOf(g grip) components.Buttons {
	push := g.at.Sub(g.from)
	if !g.steers {
		return t.buttonAt(g.at, buttonReach)
	}
	if push.Len() < deadZone*t.radius {
		return 0
	}
	const up, down, left, right = components.Up, components.Down, components.Left, components.Right
	ways := [...]components.Buttons{left, left | up, up, up | right, right, right | down, down, down | left, left}
	return ways[int(math.Round(4+math.Atan2(push.Y, push.X)/(math.Pi/4)))]
}

// Show paints the controls as they were last read, on a backing of the given colour.
// The button beside a stick lights up as far as it is ready, from 0 to 1.
func (t *Touch) Show(u *ui.UI, backing ui.Colour, ready float64) {
	disc := func(centre ui.Point, radius float64, face ui.Colour) ui.Rect {
		r := ui.Around(centre, 2*radius, 2*radius)
		u.Fill(r, radius, face)
		u.Outline(r, radius, 2, ui.Ink.Alpha(0.55))
		return r
	}
	for _, b := range t.buttons {
		face, ink := backing.Alpha(0.6), ui.Ink
		if t.held.Has(b.Buttons) {
			face, ink = ui.Accent.Alpha(0.85), ui.Backdrop
		}
		r := disc(b.centre, t.radius, face)
		if t.steers {
			lit := r
			u.Clip(lit.CutBottom(r.H*ready), func() { u.Fill(r, t.radius, ui.Good.Alpha(0.2+0.3*math.Floor(ready))) })
		}
		verb, _, _ := strings.Cut(b.Does, " ")
		u.Text(r, verb, ui.Style{Size: 0.42 * t.radius, Weight: ui.Bold, Colour: ink, Align: ui.Centre})
	}
	if !t.steers {
		return
	}
	gripped, stick := false, stickRadius*t.radius
	for _, g := range t.grips {
		if g.steers {
			disc(g.from, stick, backing.Alpha(0.15))
			disc(g.at, stick/2, ui.Accent.Alpha(0.6))
			gripped = true
		}
	}
	if !gripped {
		disc(t.stickHome, stick, backing.Alpha(0.25))
		u.Text(disc(t.stickHome, stick/2, backing.Alpha(0.5)), "Drag", ui.Style{Size: stick / 4, Weight: ui.Bold, Align: ui.Centre})
	}
}
