package editor

import (
	"math"
	"slices"

	"tunecade/internal/editor/model"
	"tunecade/internal/num"
	"tunecade/internal/playtest"
	"tunecade/internal/ui"
)

// A heatLayer is deaths to draw: the bots', or those in recorded runs.
type heatLayer struct {
	playtest.Heat
	stale  bool // it is of the level as it was
	people bool
}

func (s *levelScreen) heatLayers() (layers []heatLayer) {
	if !s.hideHeat {
		layers = append(layers, heatLayer{Heat: s.status.Trial.Heat, stale: !s.status.Tried})
	}
	if !s.people.hidden {
		layers = append(layers, heatLayer{Heat: s.people.crowd.Heat, people: true})
	}
	return layers
}

// A badge is the button beside a hot spot, which plays one of its deaths.
type badge struct {
	playtest.Spot
	people bool
	at     ui.Point
	glow   float64 // radius of the spot, in units of the window
}

const badgeRadius = 11 // units of the window

func (s *levelScreen) glowRadius(h heatLayer) float64 {
	return num.Clamp(h.Reach/3*s.camera.Zoom, 7, 60)
}

// drawHeat draws each layer's glow, and a badge for each of the worst spots in view.
func (s *levelScreen) drawHeat(u *ui.UI, r ui.Rect) {
	s.badges = s.badges[:0]
	for _, h := range s.heatLayers() {
		s.drawPatches(u, h)
		if !h.stale && s.workspace.Tool == nil && !s.workspace.Dragging() {
			s.placeBadges(h, r)
		}
	}
	pointed, _ := s.badgeAt(s.camera.ToWindow(s.cursor.At))
	for _, b := range s.badges {
		s.drawBadge(u, b, s.pointing && b == pointed)
	}
	if len(s.badges) > 0 {
		worst := s.badges[0].at.Scale(u.Scale())
		u.Expose("hot spot x", worst.X)
		u.Expose("hot spot y", worst.Y)
	}
	u.Expose("hot spots", float64(len(s.badges)))
}

// drawPatches gives the bots' deaths a glow, over a shadow so that it shows on a bright sky. Recorded deaths are dots.
func (s *levelScreen) drawPatches(u *ui.UI, h heatLayer) {
	radius := s.glowRadius(h)
	for _, p := range h.Patches {
		if !h.stale && !h.people {
			u.Glow(s.camera.ToWindow(p.Vec()), 2.2*radius, ui.Backdrop.Alpha(0.15+0.4*p.Weight))
		}
	}
	for _, p := range h.Patches {
		at, colour := s.camera.ToWindow(p.Vec()), ui.Colour(playtest.Glow(p.Weight))
		switch {
		case h.people:
			u.Dot(at, 5.5, ui.Backdrop)
			u.Dot(at, 4, ui.Info)
		case h.stale:
			u.Glow(at, 1.6*radius, ui.Faint.Alpha(0.5))
		default:
			u.Glow(at, 1.6*radius, colour)
			u.Glow(at, radius, colour.Alpha(p.Weight))
		}
	}
}

// placeBadges puts each badge where it covers no thing and no other badge, and leaves it out if there is no such place.
func (s *levelScreen) placeBadges(h heatLayer, canvas ui.Rect) {
	const most = 5
	left := most
	for _, spot := range h.Spots {
		b, centre := badge{Spot: spot, people: h.people, glow: s.glowRadius(h)}, s.camera.ToWindow(spot.Vec())
		if left == 0 || !canvas.Contains(centre) {
			continue
		}
		left--
		inwards := math.Copysign(1, h.Bounds.Centre().Y-spot.Y)
		for _, way := range []num.Vec{{Y: inwards}, {X: -1, Y: inwards}, {X: 1, Y: inwards}, {Y: 2 * inwards}, {Y: -inwards}, {Y: 3 * inwards}} {
			b.at = centre.Add(way.Scale(b.glow + 2*badgeRadius))
			crowded := slices.ContainsFunc(s.badges, func(other badge) bool { return other.at.Sub(b.at).Within(2.3 * badgeRadius) })
			cursor := model.Cursor{At: s.camera.ToWorld(b.at), Reach: 2 * badgeRadius / s.camera.Zoom}
			if canvas.Inset(badgeRadius).Contains(b.at) && !crowded && s.workspace.SolidAt(cursor) < 0 {
				s.badges = append(s.badges, b)
				break
			}
		}
	}
}

func (s *levelScreen) drawBadge(u *ui.UI, b badge, pointed bool) {
	spot := s.camera.ToWindow(b.Vec())
	colour := ui.Colour(playtest.RiskColour(b.Risk.Rate)).Mix(ui.Ink, 0.35)
	if b.people {
		colour = ui.Info
	}
	if pointed {
		colour = ui.Ink
		both := ui.Around(b.at.Lerp(spot, 0.5), 2*badgeRadius, math.Abs(b.at.Y-spot.Y)+2*b.glow)
		u.Tooltip(both, b.String()+". Click to watch one")
	}
	u.Line(1.5, colour, spot, b.at)
	u.Dot(b.at, badgeRadius, colour)
	u.Dot(b.at, badgeRadius-1.5, ui.Backdrop)
	u.Icon(b.at, 12, ui.IconPlay, colour)
}

// badgeAt returns the hot spot that a click would watch. Its badge counts and so, while nothing is selected, does its glow;
// but a click on anything that can be edited goes to that.
func (s *levelScreen) badgeAt(p ui.Point) (badge, bool) {
	ws := s.workspace
	i := slices.IndexFunc(s.badges, func(b badge) bool {
		return p.Sub(b.at).Within(badgeRadius) || len(ws.Selection()) == 0 && p.Sub(s.camera.ToWindow(b.Vec())).Within(b.glow)
	})
	if i < 0 || ws.Tool != nil || s.cursor.Add || ws.SolidAt(s.cursor) >= 0 {
		return badge{}, false
	}
	if _, onHandle := ws.HandleAt(s.cursor); onHandle {
		return badge{}, false
	}
	return s.badges[i], true
}
