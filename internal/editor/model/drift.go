package model

import (
	"math"
	"slices"

	"tunecade/archetypes"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/systems"
	"tunecade/systems/cellular"
	"tunecade/tuning"
)

// A Drift is where every cell of a dish goes while the players keep still. It plays the real
// simulation, a little on each frame, and starts again after any edit. Its zero value is ready.
type Drift struct {
	Tracks []Track

	level   *level.Level
	tuning  *tuning.Tuning
	world   *sim.World // nil if the dish cannot be played
	trackOf map[sim.ID]int
}

// A Track is the way of one cell.
type Track struct {
	Legs   [][2]num.Vec // straight pieces. One that crosses the seam is there twice, and reaches out of the dish
	At     num.Vec      // where it has got to
	Radius float64      // that it has there
	Eaten  bool
}

// Seconds is how far ahead the tracks have got.
func (d *Drift) Seconds() float64 {
	if d.world == nil {
		return 0
	}
	return sim.Seconds(d.world.Tick)
}

// Advance does a frame's share of the work of looking some seconds ahead.
func (d *Drift) Advance(ws *Workspace, seconds float64) {
	const (
		effort      = 30_000 // ticks of one thing
		mostDragged = 10_000 // things; with more, even setting up would slow a drag
		interval    = 4      // ticks between the points of a track
	)
	count, end := len(ws.Level().Things), sim.Ticks(seconds)
	if d.level != ws.Level() || d.tuning != ws.Tuning || d.world != nil && d.world.Tick > end {
		*d = Drift{}
		if ws.Dragging() && count > mostDragged {
			return
		}
		d.begin(ws)
	}
	for done := 0; d.world != nil && d.world.Tick < end && done < effort; done += count {
		d.world.Step(sim.Inputs{})
		if d.world.Tick%interval == 0 || d.world.Tick == end {
			d.follow()
		}
	}
}

// begin leaves out the rules that would end the run or clear the dish, so that the rest is still seen.
func (d *Drift) begin(ws *Workspace) {
	d.level, d.tuning, d.trackOf = ws.Level(), ws.Tuning, map[sim.ID]int{}
	if tooMany, _ := games.Levels.Lacks(d.level); tooMany >= 0 || ws.Leader() < 0 {
		return
	}
	endings := []string{cellular.Levels.Name, cellular.Rounds.Name, systems.Outcome.Name}
	d.world = games.Spec{Game: ws.Game(), Seed: 1, Tuning: d.tuning, Level: d.level}.NewWorld()
	d.world.Systems = slices.DeleteFunc(slices.Clone(d.world.Systems), func(s sim.System) bool { return slices.Contains(endings, s.Name) })
	d.follow()
}

func (d *Drift) follow() {
	for i := range d.Tracks {
		d.Tracks[i].Eaten = true
	}
	dish := archetypes.Dishes.In(d.world)[0].Torus
	for _, c := range archetypes.Cells.In(d.world) {
		i, known := d.trackOf[c.ID]
		if !known {
			i, d.trackOf[c.ID] = len(d.Tracks), len(d.Tracks)
			d.Tracks = append(d.Tracks, Track{At: c.Position.Vec})
		}
		d.Tracks[i].extend(dish, c.Position.Vec)
		d.Tracks[i].Radius, d.Tracks[i].Eaten = c.R, false
	}
}

// extend lengthens the last leg while the cell goes straight on, so that most tracks have only one.
func (t *Track) extend(dish num.Torus, to num.Vec) {
	const straight = 0.2 // px off the line
	from, step := t.At, dish.Between(t.At, to)
	if step == (num.Vec{}) {
		return
	}
	t.At = to
	if !dish.Holds(from.Add(step)) {
		t.Legs = append(t.Legs, [2]num.Vec{from, from.Add(step)}, [2]num.Vec{to.Sub(step), to})
		return
	}
	if len(t.Legs) > 0 {
		last := &t.Legs[len(t.Legs)-1]
		way := last[1].Sub(last[0]).WithLen(1)
		if way.Dot(step) > 0 && math.Abs(way.Cross(step)) < straight*min(1, step.Len()/10) {
			last[1] = to
			return
		}
	}
	t.Legs = append(t.Legs, [2]num.Vec{from, to})
}
