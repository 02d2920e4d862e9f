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
)

// widest is the longest range of times, in seconds, that is moved as one crowd.
const widest = 1.0

// A course is a level as a proof sees it, laid out as far as crowds have come.
type course struct {
	model  reach.Model
	reigns []*reign
	start  crowd

	// In seconds of the clock, whatever the zones: more than it runs in a tick; how much sooner than usual
	// the runner's front can reach a thing; and the least from reaching a platform to its fall.
	margin, broader, soonestFall float64

	ahead     []*level.Thing // yet to be laid, from left to right
	stretches []*stretch     // one for each [widest] of the clock
	laid      int            // how many platforms

	unknown                  float64 // when the runner meets the first thing that the proof cannot reason about
	shield                   float64 // when it may first have a shield, from which time on no hazard is sure to stop it
	walkersEnd, crumblingEnd float64 // when the runner is past all of those so far

	spareWorld *sim.World // where a thing is spawned to be measured
	patrols    *sim.World // the real start, in which only patrols move
	started    []*track   // of its hazards that are yet to be laid
	tracks     []*track   // of them all
}

// A platform is one face of a real one. A slab has two, of the same order.
type platform struct {
	order     int
	side      level.Side
	surface   float64
	thickness float64 // px, or +Inf
	when      span    // from the runner's front reaching its left end, to the runner's back reaching its right end
	crumbles  bool
	allClear  float64 // when the runner is past every crumbling platform up to this one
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
	platforms        []*platform
	hazards          []*hazard
	springs, portals []*fixture
}

func (s *stretch) size() int {
	return len(s.platforms) + len(s.hazards) + len(s.springs) + len(s.portals)
}

func newCourse(q Question) *course {
	l, t := q.Level, q.Tuning
	c := &course{
		model:   reach.Model{Tuning: t, X: l.Things[l.Start()].X},
		unknown: math.Inf(1), shield: math.Inf(1),
		ahead: runner.InOrderMet(l), spareWorld: sim.NewWorld(0, t, nil, nil),
		patrols: sim.NewWorld(0, t, l, []sim.System{runner.Patrol, systems.Move}),
	}
	runner.SetUpCourse(c.patrols, q.Start)
	r := archetypes.Runners.In(c.patrols)[0]
	c.start = crowd{when: only(c.patrols.Run.Clock), side: r.Side, feet: only(r.Side.Base(r.Box())), grounded: true}
	c.allowForZones(q)
	if x := firstShield(l, c.reigns); !q.Unshielded && !math.IsInf(x, 1) {
		c.shield = c.model.When(x)
	}
	for _, h := range archetypes.Hazards.In(c.patrols) {
		if q.Timed && things.Of(c.patrols, h.ID).Proof == things.Modelled {
			c.tracks = append(c.tracks, &track{h.Position, []num.Vec{h.Position.Vec}})
		}
	}
	c.started = c.tracks
	return c
}

func (c *course) allowForZones(q Question) {
	own, always := q.Tuning, span{-level.Farthest, level.Farthest}
	slowest := rangeOf(own.Pace.Minimum, always).lo
	c.reigns = reignsOf(q.Level, c.model)
	c.margin, c.soonestFall = 3*sim.Dt, sim.Seconds(reach.TicksCovering(own.Crumble.Delay))
	for _, r := range c.reigns {
		c.broader = max(c.broader, (r.Runner.Width-own.Runner.Width)/slowest)
		if r.paced {
			c.margin = max(c.margin, 3*sim.Dt*rangeOf(r.Pace.Minimum, always).hi/slowest)
		}
		if r.paced || r.Crumble.Delay < own.Crumble.Delay || r.Runner.Width != own.Runner.Width {
			c.soonestFall = 0
		}
		if q.Timed && !r.keepsTime(own) && r.when.hi >= c.start.when.lo-slack {
			c.unknown = min(c.unknown, r.when.lo)
		}
	}
}

// near returns what a crowd may meet at these times.
func (p *proof) near(when span) *stretch {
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
		s = *p.stretches[len(p.stretches)-1]
	}
	past := begins - p.margin
	s.platforms = slices.DeleteFunc(slices.Clone(s.platforms), func(g *platform) bool { return g.when.hi < past })
	s.hazards = slices.DeleteFunc(slices.Clone(s.hazards), func(h *hazard) bool { return h.when.hi < past })
	s.springs = slices.DeleteFunc(slices.Clone(s.springs), func(f *fixture) bool { return f.when.hi < past })
	s.portals = slices.DeleteFunc(slices.Clone(s.portals), func(f *fixture) bool { return f.when.hi < past })
	for _, ground := range archetypes.Platforms.In(p.spareWorld) {
		if ground.Right() < p.model.Where(begins) {
			p.spareWorld.Remove(ground.ID)
		}
	}
	front := p.model.Where(begins+2*widest+p.margin+p.broader) + p.Tuning.Runner.Width
	for len(p.ahead) > 0 && p.ahead[0].X <= front && p.Budget >= 0 {
		p.lay(&s, p.ahead[0])
		p.ahead = p.ahead[1:]
	}
	p.stretches = append(p.stretches, &s)
	p.Budget -= s.size()
}

func (p *proof) lay(s *stretch, thing *level.Thing) {
	kind := things.Named(thing.Kind)
	if kind.Proof == things.Unknown {
		p.unknown = min(p.unknown, p.levelWith(thing.X, thing.X).lo-p.broader)
	}
	if kind.Proof != things.Modelled || kind == things.Spark || kind == things.Zone { // those two are allowed for from the start
		return
	}
	id := things.Place(p.spareWorld, *thing)
	piece, _ := archetypes.Pieces.Find(p.spareWorld, id)
	f := &fixture{thing.Side, piece.Box(), p.levelWith(thing.X, piece.Box().Max.X), thing.Velocity}
	switch kind {
	case things.Platform:
		p.layPlatform(s, thing)
		return // it stays, for walkers to find their way along
	case things.Spring:
		s.springs = append(s.springs, f)
	case things.Portal:
		s.portals = append(s.portals, f)
	default:
		s.hazards = append(s.hazards, p.measure(id))
	}
	p.spareWorld.Remove(id)
	p.spareWorld.Sweep()
	p.Budget -= len(p.spareWorld.IDs())
}

func (c *course) layPlatform(s *stretch, thing *level.Thing) {
	when, thickness := c.levelWith(thing.X, thing.Right()), math.Inf(1)
	if thing.Crumbles {
		c.crumblingEnd = max(c.crumblingEnd, when.hi+c.margin)
	}
	if thing.IsSlab() {
		thickness = thing.Thickness
	}
	for _, side := range [...]level.Side{level.Floor, level.Ceiling} {
		if surface, ok := thing.Face(side); ok {
			s.platforms = append(s.platforms, &platform{c.laid, side, surface, thickness, when, thing.Crumbles, c.crumblingEnd})
		}
	}
	c.laid++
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
		c.walkersEnd = max(c.walkersEnd, h.when.hi+c.margin)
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
