package model

import (
	"math"

	"tunecade/internal/cellular/grid"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/things"
)

// A BrushStyle is how cells are scattered.
type BrushStyle struct {
	Size      float64         `unit:"px" range:"10 5000" help:"The radius of the brush. [ and ] change it"`
	Smallest  float64         `unit:"px" range:"1 500" help:"The least radius of a cell"`
	Largest   float64         `unit:"px" range:"1 500" help:"The greatest radius of a cell"`
	Gap       float64         `unit:"px" range:"1 1000" help:"The least room between cells: the smaller, the denser"`
	Slowest   float64         `unit:"px/s" range:"0 2000" help:"The least speed of a cell"`
	Fastest   float64         `unit:"px/s" range:"0 2000" help:"The greatest speed of a cell"`
	Direction Direction       `choices:"any stroke right down left up"`
	Behaviour level.Behaviour `choices:"drift hunt flee"`
}

// Direction is the way that scattered cells set off.
type Direction int

// The first directions. The rest go clockwise from the right.
const (
	AnyWay Direction = iota
	WithStroke
	Rightwards
)

// A scattering is one stroke of the brush.
type scattering struct {
	BrushStyle
	dish            num.Torus
	cells, reserved *grid.Packing // the gap is kept only from cells
	random          num.Random
}

func (ws *Workspace) newScattering() *scattering {
	ws.strokes++
	s := &scattering{BrushStyle: ws.Brush, dish: ws.Dish(), random: num.NewRandom(ws.strokes, 0)}
	s.Smallest, s.Largest = min(s.Smallest, s.Largest), max(s.Smallest, s.Largest)
	all := ws.Level().Things
	room := int(min(level.MaxThings, s.dish.X*s.dish.Y/s.footprint())) + len(all)
	s.cells, s.reserved = grid.NewPacking(s.dish, room, s.Smallest), grid.NewPacking(s.dish, len(all), s.Smallest)
	for i, shape := range ws.Shapes() {
		at, radius := s.dish.Wrap(shape.Centre()), shape.Size().X/2
		switch {
		case all[i].IsPlayer():
			s.reserved.Add(at, radius+ws.Tuning.Dish.Clearance)
		case all[i].Kind == things.Cell.Name:
			s.cells.Add(at, radius)
		case shape.Round:
			s.reserved.Add(at, radius)
		}
	}
	return s
}

// footprint is the area that a cell takes up with its gap, in px².
func (s *scattering) footprint() float64 {
	across := s.Smallest + s.Largest + s.Gap
	return across * across
}

// dab returns new cells for the room that is left under the brush, which is moving some way.
func (s *scattering) dab(centre, way num.Vec) (cells []level.Thing) {
	const tries, most = 4, 5000
	for range int(math.Ceil(min(most, math.Pi*s.Size*s.Size/s.footprint()))) {
		radius := num.Clamp(roundTo(s.random.Between(s.Smallest, s.Largest), 0.5), s.Smallest, s.Largest)
		for range tries {
			at := centre.Add(s.random.Heading().Scale(s.Size * math.Sqrt(s.random.Float())))
			at = s.dish.Wrap(num.V(math.Round(at.X), math.Round(at.Y)))
			if s.cells.Fits(at, radius+s.Gap) && s.reserved.Fits(at, radius+1) {
				s.cells.Add(at, radius)
				v := s.heading(way).Scale(s.random.Between(s.Slowest, s.Fastest))
				cells = append(cells, level.Thing{
					Kind: things.Cell.Name, X: at.X, Y: at.Y, Radius: radius, VX: math.Round(v.X), VY: math.Round(v.Y), Behaviour: s.Behaviour,
				})
				break
			}
		}
	}
	return cells
}

func (s *scattering) heading(way num.Vec) num.Vec {
	switch {
	case s.Direction >= Rightwards:
		return num.Heading(float64(s.Direction-Rightwards) / 4)
	case s.Direction == WithStroke && way != num.Vec{}:
		return way.WithLen(1)
	}
	return s.random.Heading()
}

// scatter makes a drag add cells wherever it goes.
func (ws *Workspace) scatter(c Cursor) {
	s := ws.newScattering()
	ws.paint(c, s.Direction == WithStroke, func(places []num.Vec, way num.Vec) {
		var cells []level.Thing
		for _, at := range places {
			cells = append(cells, s.dab(at, way)...)
		}
		doc := ws.File.Document()
		if more, err := doc.Add(cells[:min(len(cells), level.MaxThings-len(ws.Level().Things))]...); err == nil {
			ws.File.Edit("stroke of the brush", more)
		}
	})
}

// erase makes a drag remove the cells that it touches, and nothing else.
func (ws *Workspace) erase(c Cursor) {
	ws.paint(c, false, func(places []num.Vec, _ num.Vec) {
		var gone []int
		all, dish := ws.Level().Things, ws.Dish()
		for i, shape := range ws.Shapes() {
			for _, at := range places {
				if all[i].Kind == things.Cell.Name && dish.Between(dish.Wrap(at), shape.Centre()).Within(ws.Brush.Size+shape.Size().X/2) {
					gone = append(gone, i)
				}
			}
		}
		ws.File.Edit("erasing", ws.File.Document().Delete(gone))
	})
}

// paint calls dab with the places that the brush has passed since the last call, and the way that it went.
// If it needs that way, the first call waits for a move or a release.
func (ws *Workspace) paint(from Cursor, needsWay bool, dab func(places []num.Vec, way num.Vec)) {
	const leastStep = 10 // px
	ws.Select()
	last, step := from.At, max(leastStep, ws.Brush.Size/4)
	ws.drag.to = func(_ num.Vec, c Cursor) {
		if way := c.At.Sub(last); !way.Within(step) {
			dab(append(spaced([]num.Vec{last, c.At}, step), c.At), way)
			last = c.At
		}
	}
	here := func() { dab([]num.Vec{from.At}, num.Vec{}) }
	if needsWay {
		ws.drag.click = here
	} else {
		here()
	}
}
