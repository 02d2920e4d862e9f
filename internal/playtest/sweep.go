package playtest

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"

	"tunecade/internal/games"
	"tunecade/tuning"
)

// Limits on a sweep.
const (
	MaxCells     = 2500
	MaxSweepRuns = 1_000_000 // in all its cells
)

// A Sweep plays a batch in each cell of a grid of values.
type Sweep struct {
	Batch Batch

	axes  []Axis
	mu    sync.Mutex // held by Run
	cells []*series  // the last axis changes fastest
}

// A Grid is what a [Sweep] has found.
type Grid struct {
	Batch    Batch
	Axes     []Axis
	Measure  *Measure
	Cells    []Cell // the first so many of the grid, in which the last axis changes fastest
	Complete bool
}

// A Cell is one point of a grid, and how the bot fared there.
type Cell struct {
	At     []int // the index of its point on each axis
	Tuning *tuning.Tuning
	Standing
}

// NewSweep prepares a sweep, or says why it cannot be played.
func NewSweep(b Batch, axes ...Axis) (*Sweep, error) {
	b.Spec.Tuning = b.Spec.Level.Tune(b.Spec.Tuning) // so that the points win over a level's own values
	axes = slices.Clone(axes)
	cells := 1.0 // a whole number might overflow
	for i, a := range axes {
		if !b.Spec.Game.Reads(a.Field) {
			return nil, fmt.Errorf("%s does not read %s", b.Spec.Game.ID, a.Field.Key)
		}
		if slices.ContainsFunc(axes[:i], func(other Axis) bool { return other.Field.Key == a.Field.Key }) {
			return nil, fmt.Errorf("%s is swept twice", a.Field.Key)
		}
		played, err := a.On(b.Spec.Tuning)
		if err != nil {
			return nil, err
		}
		axes[i] = played
		cells *= float64(len(played.Points))
	}
	if cells > MaxCells {
		return nil, fmt.Errorf("the grid has %.0f cells, and the limit is %d", cells, MaxCells)
	}
	if runs := int(cells) * b.Runs; runs > MaxSweepRuns {
		return nil, fmt.Errorf("%.0f cells of %d runs are %d runs, and the limit is %d", cells, b.Runs, runs, MaxSweepRuns)
	}
	s := &Sweep{Batch: b, axes: axes}
	for i := range int(cells) {
		spec, err := s.specAt(i)
		if err != nil {
			return nil, err
		}
		s.cells = append(s.cells, &series{tuning: spec.Tuning})
	}
	return s, nil
}

// at returns the index on each axis of a cell.
func (s *Sweep) at(cell int) []int {
	at := make([]int, len(s.axes))
	for i, a := range slices.Backward(s.axes) {
		at[i], cell = cell%len(a.Points), cell/len(a.Points)
	}
	return at
}

func (s *Sweep) specAt(cell int) (spec games.Spec, err error) {
	spec = s.Batch.Spec
	for i, point := range s.at(cell) {
		spec.Tuning, err = s.axes[i].apply(spec.Tuning, point)
		if err != nil {
			return spec, err
		}
	}
	return spec, spec.Check()
}

// Work is how many runs will be played.
func (s *Sweep) Work() int { return len(s.cells) * s.Batch.Runs }

// Run plays more and more seeds in every cell, and now and then hands the grid so far to each. If it is cancelled
// it returns the grid of what was played, and another call goes on from there.
func (s *Sweep) Run(ctx context.Context, each func(Grid)) (g Grid, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for seeds := 4; !g.Complete; seeds = seeds * 3 / 2 {
		seeds = min(seeds, s.Batch.Runs)
		err = s.Batch.extend(ctx, s.cells, seeds)
		g = s.grid(seeds)
		if err != nil {
			break
		}
		each(g)
	}
	return g, err
}

// grid sums up the cells that have been reached, on as many seeds as all of them have played.
func (s *Sweep) grid(seeds int) Grid {
	reached := slices.DeleteFunc(slices.Clone(s.cells), func(cell *series) bool { return len(cell.rows) == 0 })
	for _, cell := range reached {
		seeds = min(seeds, len(cell.rows))
	}
	runs := firstRuns(reached, seeds)
	g := Grid{Batch: s.Batch, Axes: s.axes, Measure: MeasureOf(s.Batch.Spec, runs...)}
	g.Complete = len(reached) == len(s.cells) && seeds == s.Batch.Runs
	for i, rows := range runs {
		g.Cells = append(g.Cells, Cell{s.at(i), reached[i].tuning, g.Measure.standing(s.Batch, rows)})
	}
	return g
}

// Extremes returns the cells with the least and the greatest figure, of a grid that has any.
func (g Grid) Extremes() (least, most Cell) {
	byFigure := func(a, b Cell) int { return cmp.Compare(a.Figure.Value, b.Figure.Value) }
	return slices.MinFunc(g.Cells, byFigure), slices.MaxFunc(g.Cells, byFigure)
}

// Where writes a point on each of some axes, as in "jump.gravity 2000, pace.minimum 1.5×".
func Where(axes []Axis, at []int) string {
	var points []string
	for i, a := range axes {
		point := a.Field.Key + " " + a.Label(at[i])
		if a.held != nil && a.held[at[i]] {
			point += " within its range"
		}
		points = append(points, point)
	}
	return strings.Join(points, ", ")
}

// Shades returns the colour that a cell has in a heat map, and one for text on it, as 0xRRGGBBAA.
// They grow lighter with the figure, and so need no eye for hue.
func (g Grid) Shades() func(Cell) (fill, ink uint32) {
	fills := [...]uint32{0x46175fff, 0x463480ff, 0x3b528bff, 0x2c6e8eff, 0x23858eff, 0x2aa885ff, 0x5ec962ff, 0xaadc32ff, 0xfde725ff}
	least, most := g.Extremes()
	low, span := least.Figure.Value, max(1e-9, most.Figure.Value-least.Figure.Value)
	return func(c Cell) (fill, ink uint32) {
		share := (c.Figure.Value - low) / span
		fill = fills[int(math.Round(share*float64(len(fills)-1)))]
		if share < 0.56 {
			return fill, 0xffffffff
		}
		return fill, 0x140f2bff
	}
}
