package editor

import (
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/things"
	"tunecade/internal/ui"
)

const stripHeight, stripMargin = 52, 6

// strip is the whole course in miniature, in columns, so that drawing it costs the same however many things there are.
type strip struct {
	level   *level.Level
	extent  num.Box
	columns []stripColumn
}

type stripColumn struct {
	ground [2]float64 // elevation, by side
	hazard [2]float64 // the elevation of what one stands on, by side; 0 for none
	slab   [2]float64 // the y of each face
	help   float64    // the y of a spark, a spring or the like; 0 for none
	zone   bool
}

func (s *courseBackdrop) survey(width int) {
	t, l := &s.strip, s.workspace.Level()
	if t.level == l && len(t.columns) == width {
		return
	}
	t.level, t.extent, t.columns = l, s.workspace.Extent(), make([]stripColumn, width)
	columnOf := func(x float64) int {
		return int(num.Clamp((x-t.extent.Min.X)/t.extent.Size().X*float64(width), 0, float64(width-1)))
	}
	for i, shape := range s.workspace.Shapes() {
		thing := &l.Things[i]
		for c, last := columnOf(thing.X), columnOf(thing.Right()); c <= last; c++ {
			switch column := &t.columns[c]; {
			case thing.IsSlab():
				column.slab = [2]float64{shape.Min.Y, shape.Max.Y}
			case thing.IsPlatform():
				column.ground[thing.Side] = max(column.ground[thing.Side], thing.Height)
			case things.Named(thing.Kind).Past != nil:
				column.hazard[thing.Side] = max(1, thing.Elevation)
			case thing.Kind == things.Zone.Name:
				column.zone = true
			default:
				column.help = shape.Centre().Y
			}
		}
	}
}

// overview shows the strip, with the problems and the part in view marked. A click or a drag goes there.
func (s *courseBackdrop) overview(u *ui.UI, area *ui.Rect) {
	s.difficulty(u, area)
	r := area.CutBottom(stripHeight)
	u.Panel(r)
	p := u.Area(r, "Overview")
	r = r.Inset(stripMargin)
	u.Fill(r, 0, ui.Sunken)
	s.survey(max(1, int(r.W/2)))
	extent := s.strip.extent
	scale := r.W / extent.Size().X
	if p.Held {
		s.camera.Centre.X = extent.Min.X + (p.At.X-r.X)/scale
	}
	s.strip.draw(u, r)

	span := func(from, to float64) ui.Rect {
		return ui.Rect{X: r.X + (from-extent.Min.X)*scale, Y: r.Y, W: (to - from) * scale, H: r.H}
	}
	u.Clip(r.Inset(-3), func() {
		if finish := s.workspace.Level().Finish; finish != 0 {
			u.Fill(span(finish, finish).Pad(-1, 0), 0, ui.Ink)
		}
		for _, f := range s.status.Findings {
			if f.Thing >= 0 && s.status.Fresh {
				u.Fill(span(f.At.X, f.At.X).Pad(-1.5, 0), 0, colourOf(f))
			}
		}
		window := span(s.camera.Visible().Min.X, s.camera.Visible().Max.X).Inset(-2).Intersect(r.Inset(-2))
		u.Fill(window, 3, ui.Info.Alpha(0.14))
		u.Outline(window, 3, 1.5, ui.Info)
	})
}

// draw paints each run of like columns at once.
func (t *strip) draw(u *ui.UI, r ui.Rect) {
	const hazardHeight = 70 // px of the course
	width := r.W / float64(len(t.columns))
	for from, to := 0, 1; from < len(t.columns); from, to = to, to+1 {
		column := t.columns[from]
		for to < len(t.columns) && t.columns[to] == column {
			to++
		}
		run := ui.Rect{X: r.X + float64(from)*width, Y: r.Y, W: float64(to-from) * width, H: r.H}
		whole := run
		band := func(from, to float64) ui.Rect {
			return ui.Rect{X: whole.X, Y: r.Y + from/level.ViewHeight*r.H, W: whole.W, H: (to - from) / level.ViewHeight * r.H}
		}
		if column.zone {
			u.Fill(whole, 0, ui.Info.Alpha(0.2))
		}
		u.Fill(band(column.slab[0], column.slab[1]), 0, ui.Faint)
		if column.help != 0 {
			u.Fill(band(column.help-20, column.help+20), 0, ui.Good)
		}
		for side, cut := range [...]func(float64) ui.Rect{level.Floor: run.CutBottom, level.Ceiling: run.CutTop} {
			u.Fill(cut(column.ground[side]/level.ViewHeight*r.H), 0, ui.Faint)
			if elevation := column.hazard[side]; elevation != 0 {
				y := level.Side(side).Y(elevation + hazardHeight/2)
				u.Fill(band(y-hazardHeight/2, y+hazardHeight/2), 0, ui.Bad)
			}
		}
	}
}
