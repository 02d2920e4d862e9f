package editor

import (
	"fmt"

	"tunecade/internal/editor/model"
	"tunecade/internal/num"
	"tunecade/internal/ui"
	"tunecade/internal/view"
)

// dishBackdrop shows a whole dish, and where its cells drift.
type dishBackdrop struct {
	*levelScreen
	drift model.Drift
	ahead float64 // s
}

func (s *dishBackdrop) opening() (box num.Box, leastZoom float64) { return s.workspace.Extent(), 0.004 }

func (*dishBackdrop) drawn(visible num.Box) num.Box { return visible }

func (*dishBackdrop) focus(at num.Vec) num.Vec { return at }

func (*dishBackdrop) place(at num.Vec) string { return fmt.Sprintf("x %.0f · y %.0f", at.X, at.Y) }

// pieces breaks the line at the seam.
func (s *dishBackdrop) pieces(line view.Path) (paths []view.Path) {
	from, dish, points := 0, s.workspace.Dish(), line.Points
	for i := 1; i < len(points); i++ {
		if dish.Between(points[i-1], points[i]) != points[i].Sub(points[i-1]) {
			paths = append(paths, view.Path{Points: points[from:i], Colour: line.Colour, Dotted: line.Dotted})
			from = i
		}
	}
	line.Points = points[from:]
	return append(paths, line)
}

func (*dishBackdrop) lead() (command, news string) {
	return "Make this player 1", "The other player is now player 1"
}

func (s *dishBackdrop) drawGuides(u *ui.UI, _ ui.Rect) {
	s.drawGrid(u, num.Box{Max: num.Vec(s.workspace.Dish())}, ui.Backdrop.Alpha(0.09), func(y, _ float64) float64 { return y })
	if !s.hideDrift {
		u.Clip(s.rectOf(num.Box{Max: num.Vec(s.workspace.Dish())}), func() { s.drawDrift(u) })
	}
}

// overview is the bar that says how far ahead the drift is shown.
func (s *dishBackdrop) overview(u *ui.UI, area *ui.Rect) {
	const longest = 20 // s
	r := area.CutBottom(ui.Row + 8)
	u.Panel(r)
	r = r.Pad(ui.Gap, 4)
	if u.Button(r.CutLeft(72), ui.Button{Label: "Drift", Hint: "D", Selected: !s.hideDrift, Tip: "Where every cell goes while the player keeps still"}) {
		s.hideDrift = !s.hideDrift
	}
	if s.hideDrift {
		return
	}
	ahead := u.Slider(r.CutLeft(min(220, r.W/2)).Pad(ui.Gap, 0), ui.Slider{Name: "Seconds ahead", Value: s.ahead, Min: 1, Max: longest, Step: 1, Whole: true})
	if ahead.Changed {
		s.ahead = ahead.Value
	}
	s.drift.Advance(s.workspace, s.ahead)
	eaten := 0
	for i := range s.drift.Tracks {
		if s.drift.Tracks[i].Eaten {
			eaten++
		}
	}
	u.Text(r, fmt.Sprintf("%d eaten in %.0f s", eaten, s.drift.Seconds()), muted)
}

// drawDrift draws each track in view, up to a ring of the cell's size then, or a cross where it is eaten.
// Of a great many it draws an even sample.
func (s *dishBackdrop) drawDrift(u *ui.UI) {
	const most, mostEdged, arm = 2000, 300, 3
	var tracks []*model.Track
	visible := s.camera.Visible()
	near := visible.Inset(visible.Size().Scale(-0.25))
	for i := range s.drift.Tracks {
		t := &s.drift.Tracks[i]
		if len(t.Legs) > 0 && (near.Nearest(t.At) == t.At || near.Nearest(t.Legs[0][0]) == t.Legs[0][0]) {
			tracks = append(tracks, t)
		}
	}
	pen := func(width float64, line, cross ui.Colour) {
		for i := 0; i < len(tracks); i += 1 + len(tracks)/most {
			t := tracks[i]
			for _, leg := range t.Legs {
				u.Line(width, line, s.camera.ToWindow(leg[0]), s.camera.ToWindow(leg[1]))
			}
			at := s.camera.ToWindow(t.At)
			if t.Eaten {
				u.Line(width+0.5, cross, at.Add(num.V(-arm, -arm)), at.Add(num.V(arm, arm)))
				u.Line(width+0.5, cross, at.Add(num.V(-arm, arm)), at.Add(num.V(arm, -arm)))
			} else if len(tracks) <= mostEdged {
				u.Line(width, line, circle(at, t.Radius*s.camera.Zoom)...)
			}
		}
	}
	if len(tracks) <= mostEdged { // so that it shows in light dishes and dark ones alike
		pen(2.5, ui.Ink.Alpha(0.3), ui.Ink.Alpha(0.5))
	}
	pen(1, driftColour, ui.Bad.Mix(ui.Backdrop, 0.2))
}

// driftColour is a middle tone, for light water and dark.
const driftColour ui.Colour = 0x7466e8e0
