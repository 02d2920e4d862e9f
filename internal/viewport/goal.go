package viewport

import (
	"cmp"
	"fmt"
	"slices"

	"tunecade/archetypes"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/internal/ui"
)

// Goal is how the run stands. A size or a place goes with the player, so after a death it is the last one shown.
func (v *Viewport) Goal() games.Goal {
	const recent = sim.TicksPerSecond / 2
	game, w := v.Session.Game(), v.Session.Shown()
	if game.Goal == nil {
		return games.Goal{}
	}
	goal, since := game.Goal(w), w.Tick-v.goalTick
	if goal.Count != "" {
		v.goal, v.goalTick = goal, w.Tick
	} else if game.HasGoals && since > 0 && since <= recent {
		goal.Count, goal.Progress = v.goal.Count, v.goal.Progress
	}
	return goal
}

// tracker shows the level's name, the goal and the progress towards it. It goes between the
// readings if there is room, and otherwise takes a row off room.
func (v *Viewport) tracker(u *ui.UI, between ui.Rect, room *ui.Rect, goal games.Goal, zoom float64) {
	name := ""
	if l := v.Session.Spec().Level; l != nil {
		name = fmt.Sprintf("%.80s", cmp.Or(v.Title, l.Name))
	}
	words, kicker := goal.Words, name
	if words == "" {
		words, kicker = name, ""
	}
	if words == "" && goal.Count == "" {
		return
	}
	bold, small := ui.Style{Size: u.Legible(16 * zoom), Weight: ui.Bold}, ui.Style{Size: u.Legible(12 * zoom)}
	countWidth, margin := u.TextWidth(goal.Count, bold), 13*zoom
	needed := max(min(u.TextWidth(words, bold), 260*zoom)+4*bold.Size+3*margin, 220*zoom)
	r := ui.Rect{Y: between.Y, W: max(needed, u.TextWidth(words, bold)+countWidth+3*margin, 380*zoom), H: between.H}
	if kicker != "" {
		r.H = max(r.H, small.Size+bold.Size+26*zoom)
	}
	hasBar := goal.Words != "" || goal.Count != ""
	if !hasBar {
		r.W, r.H = u.TextWidth(words, bold)+2*margin, bold.Size+16*zoom
		needed, between.H = min(needed, r.W), r.H
	}
	if between.W < needed {
		room.CutTop(6)
		between = room.CutTop(r.H)
	} else {
		room.CutTop(r.H - between.H)
	}
	r.W, between.H = min(r.W, between.W), r.H
	r = r.Moved(room.Centre().X-r.W/2, 0).Within(between)

	const faintest = 0.4 // the goal stays legible
	opacity := v.opacity(u, r)
	u.Fill(r, 10*zoom, plate.Alpha(max(faintest, opacity)))
	r = r.Pad(margin, 5*zoom)
	if hasBar {
		v.progressBar(u, r.CutBottom(11*zoom).Pad(0, 2.5*zoom), goal)
	}
	if kicker != "" {
		small.Colour = ui.Muted
		u.Text(r.CutTop(small.Size+2*zoom), kicker, small)
	}
	count := r.CutRight(countWidth)
	u.Text(r, words, bold)
	bold.Colour = ui.Accent
	u.Text(count, goal.Count, bold)
}

// progressBar marks any checkpoints with dots, and the farthest run so far with a notch.
func (v *Viewport) progressBar(u *ui.UI, r ui.Rect, goal games.Goal) {
	const mostStops = 50
	at := func(share float64) ui.Point { return ui.Point{X: r.X + r.W*share, Y: r.Centre().Y} }
	u.Fill(r, r.H/2, ui.Border)
	u.Fill(ui.Rect{X: r.X, Y: r.Y, W: r.W * goal.Progress, H: r.H}, r.H/2, ui.Good)
	for _, stop := range goal.Stops[:min(len(goal.Stops), mostStops)] {
		colour := ui.Muted
		if stop <= goal.Progress+1e-9 {
			colour = ui.Good
		}
		u.Dot(at(stop), r.H+1, ui.Backdrop)
		u.Dot(at(stop), r.H-1, colour)
	}
	if best := v.Record.Best; goal.FullScore > 0 && best.Counts() && !best.Finished {
		u.Fill(ui.Around(at(min(1, best.Value/goal.FullScore)), r.H/2, 2.4*r.H), 1, ui.Accent)
	}
	u.Expose("progress", goal.Progress)
}

// pointers point from the edge of room at the nearest of a dish's exits or marked cells that are out of view.
// Where the way to an exit winds, they point at where it leaves the view.
func (v *Viewport) pointers(u *ui.UI, room ui.Rect, goal games.Goal, zoom float64) {
	const most = 3
	w := v.Session.Shown()
	dish, ok := archetypes.Dishes.First(w)
	if !ok || w.Level == nil || w.Over() {
		return
	}
	half := v.transform.Visible().Size().Scale(0.5)
	var ways []num.Vec
	note := func(at num.Vec) {
		way := dish.Torus.Between(dish.Torus.Wrap(v.transform.Centre), at)
		if max(way.X, -way.X) <= half.X && max(way.Y, -way.Y) <= half.Y {
			return
		}
		ways = append(ways, way)
		slices.SortFunc(ways, func(a, b num.Vec) int { return cmp.Compare(a.Len(), b.Len()) })
		ways = ways[:min(len(ways), most)]
	}
	label := "Exit"
	switch {
	case goal.Way != nil:
		for i := 0; i < len(goal.Way) && len(ways) == 0; i++ {
			note(goal.Way[i])
		}
	case w.Level.Goal == level.ReachExit:
		for _, exit := range archetypes.Exits.In(w) {
			note(exit.Vec)
		}
	case w.Level.Goal == level.EatMarked:
		label = "Eat"
		for _, rival := range archetypes.Rivals.In(w) {
			if rival.Marked {
				note(rival.Position.Vec)
			}
		}
	}
	middle := v.transform.ToScreen(v.transform.Centre).Scale(1 / u.Scale())
	picture := half.Scale(2 * v.transform.Scale / u.Scale())
	radius := 21 * zoom
	edge := room.Intersect(ui.Around(middle, picture.X, picture.Y)).Inset(2.2 * radius)
	var shown []ui.Point
	for _, way := range ways {
		heading := way.WithLen(1)
		across := max((edge.X-middle.X)/heading.X, (edge.Right()-middle.X)/heading.X)
		down := max((edge.Y-middle.Y)/heading.Y, (edge.Bottom()-middle.Y)/heading.Y)
		at := middle.Add(heading.Scale(min(across, down)))
		if !slices.ContainsFunc(shown, func(other ui.Point) bool { return other.Sub(at).Within(3 * radius) }) {
			shown = append(shown, at)
			pointer(u, at, heading, radius, label)
		}
	}
}

// pointer is a label with an arrowhead on its rim.
func pointer(u *ui.UI, at, heading ui.Point, radius float64, label string) {
	tip, base := at.Add(heading.Scale(2*radius)), at.Add(heading.Scale(1.25*radius))
	side := ui.Point{X: -heading.Y, Y: heading.X}.Scale(0.6 * radius)
	u.Band(ui.Accent, []ui.Point{base.Add(side), tip}, []ui.Point{base.Sub(side), tip})
	u.Line(2, ui.Backdrop, base.Add(side), tip, base.Sub(side), base.Add(side))
	r := ui.Around(at, 2*radius, 2*radius)
	u.Fill(r, 0.6*radius, plate)
	u.Text(r, label, ui.Style{Size: 0.72 * radius, Weight: ui.Bold, Colour: ui.Accent, Align: ui.Centre})
}
