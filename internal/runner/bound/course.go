package bound

import (
	"math"
	"slices"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/runner/reach"
	"tunecade/internal/sim"
	"tunecade/internal/things"
	"tunecade/systems"
	"tunecade/systems/runner"
	"tunecade/tuning"
)

const (
	widest = 1.0        // s: the longest range of times that is moved as one crowd
	margin = 3 * sim.Dt // more than the clock runs in a tick
)

// A course is a level as a proof sees it, laid out as far as crowds have come.
type course struct {
	model        reach.Model
	rates        []float64 // at which the clock can run
	crumbleTicks int

	ahead     []*level.Thing // yet to be laid, from left to right
	stretches []stretch      // one for each [widest] of the clock
	laid      int            // how many platforms

	unknown                  float64 // when the runner meets the first thing that the proof cannot reason about
	walkersEnd, crumblingEnd float64 // when the runner is past all of those so far

	spareWorld *sim.World // where a hazard is spawned to be measured
	patrols    *sim.World // the real start, in which only patrols move
	started    []*track   // of its hazards that are yet to be laid
	tracks     []*track   // of them all
}

type platform struct {
	order        int
	side         level.Side
	surface      float64
	enter, leave float64 // when the runner's front reaches its left end, and the runner's back its right end
	crumbles     bool
	allClear     float64 // when the runner is past every crumbling platform up to this one
}

type hazard struct {
	size  num.Vec
	sweep num.Box // all that it ever covers
	when  span    // the runner is level with that

	round, stompable bool
	blocks           bool    // it keeps a sliding runner down
	allClear         float64 // when the runner is past every walker that may have been stomped before this one

	track *track // nil unless it is timed
}

// A track is where a hazard is at each tick, as far as that has been asked.
type track struct {
	now    *components.Position
	byTick []num.Vec
}

// A stretch is what may be met by a crowd that begins within it, in the order in which the rules meet it.
type stretch struct {
	platforms []*platform
	hazards   []*hazard
}

func newCourse(l *level.Level, t *tuning.Tuning, timed bool) *course {
	c := &course{
		model: reach.Model{Tuning: t, X: l.Things[l.Start()].X},
		rates: []float64{1, t.Pace.Sprint}, crumbleTicks: reach.TicksCovering(t.Crumble.Delay),
		unknown: math.Inf(1),
		ahead:   runner.InOrderMet(l), spareWorld: sim.NewWorld(0, t, nil, nil),
	}
	if timed {
		c.patrols = sim.NewWorld(0, t, l, []sim.System{runner.Patrol, systems.Move})
		runner.SetUpCourse(c.patrols, 0)
		for _, h := range archetypes.Hazards.In(c.patrols) {
			if things.Of(c.patrols, h.ID).Proof == things.Modelled {
				c.tracks = append(c.tracks, &track{h.Position, []num.Vec{h.Position.Vec}})
			}
		}
		c.started = c.tracks
	}
	return c
}

// near returns what a crowd may meet at these times.
func (p *proof) near(when span) stretch {
	index := int(max(0, when.lo) / widest)
	for len(p.stretches) <= index {
		p.layStretch()
	}
	return p.stretches[index]
}

func (p *proof) layStretch() {
	begins := float64(len(p.stretches)) * widest
	var s stretch
	if len(p.stretches) > 0 {
		s = p.stretches[len(p.stretches)-1]
	}
	s.platforms = slices.DeleteFunc(slices.Clone(s.platforms), func(g *platform) bool { return g.leave < begins-margin })
	s.hazards = slices.DeleteFunc(slices.Clone(s.hazards), func(h *hazard) bool { return h.when.hi < begins-margin })
	for _, ground := range archetypes.Platforms.In(p.spareWorld) {
		if ground.Right() < p.model.Where(begins) {
			p.spareWorld.Remove(ground.ID)
		}
	}
	front := p.model.Where(begins+2*widest+margin) + p.Tuning.Runner.Width
	for len(p.ahead) > 0 && p.ahead[0].X <= front && p.Budget >= 0 {
		p.lay(&s, p.ahead[0])
		p.ahead = p.ahead[1:]
	}
	p.stretches = append(p.stretches, s)
	p.Budget -= len(s.platforms) + len(s.hazards)
}

func (p *proof) lay(s *stretch, thing *level.Thing) {
	proof := things.Named(thing.Kind).Proof
	if proof == things.Unknown || thing.IsSlab() {
		p.unknown = min(p.unknown, p.levelWith(thing.X, thing.X).lo)
	}
	if proof != things.Modelled {
		return
	}
	id := things.Place(p.spareWorld, *thing)
	if thing.IsPlatform() {
		level := p.levelWith(thing.X, thing.Right())
		if thing.Crumbles {
			p.crumblingEnd = max(p.crumblingEnd, level.hi+margin)
		}
		s.platforms = append(s.platforms, &platform{p.laid, thing.Side, thing.Height, level.lo, level.hi, thing.Crumbles, p.crumblingEnd})
		p.laid++
		return
	}
	s.hazards = append(s.hazards, p.measure(id))
	p.spareWorld.Remove(id)
	p.spareWorld.Sweep()
	p.Budget -= len(p.spareWorld.IDs())
}

// measure describes the hazard that is in the spare world.
func (c *course) measure(id sim.ID) *hazard {
	spawned, _ := archetypes.Hazards.Find(c.spareWorld, id)
	h := &hazard{
		size: spawned.Size.Vec, sweep: spawned.Box(),
		round: spawned.Round, stompable: spawned.Stompable, blocks: spawned.Overhangs,
	}
	patroller, patrols := archetypes.Patrollers.Find(c.spareWorld, id)
	if patrols {
		runner.Patrol.Run(c.spareWorld) // a walker finds the end of its platform
		from, to := patroller.From, patroller.To
		h.sweep = num.Box{Min: num.V(from.X, min(from.Y, to.Y)), Max: num.V(to.X, max(from.Y, to.Y)).Add(h.size)}
	}
	h.when = c.levelWith(h.sweep.Min.X, h.sweep.Max.X)
	if h.stompable {
		c.walkersEnd = max(c.walkersEnd, h.when.hi+margin)
	}
	// Only what is there from the start keeps time with the run. A patrol longer than the view may be culled midway.
	if len(c.started) > 0 {
		if patrols && h.sweep.Size().X-h.size.X < level.ViewWidth/2 {
			h.track = c.started[0]
		}
		c.started = c.started[1:]
	}
	return h
}

// levelWith returns the times at which any of the runner is between two values of x.
func (c *course) levelWith(left, right float64) span {
	return span{c.model.When(left - c.model.Tuning.Runner.Width), c.model.When(right)}
}

// corners returns a box that holds every place where a hazard's top left corner may be at a tick.
func (p *proof) corners(h *hazard, tick int) num.Box {
	if h.track == nil {
		return num.Box{Min: h.sweep.Min, Max: h.sweep.Max.Sub(h.size)}
	}
	for p.patrols.Tick < tick {
		p.patrols.Step(sim.Inputs{})
		for _, t := range p.tracks {
			t.byTick = append(t.byTick, t.now.Vec)
		}
		p.Budget -= len(p.tracks)
	}
	return num.BoxAt(h.track.byTick[tick], num.Vec{})
}
