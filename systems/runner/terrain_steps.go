package runner

import (
	"math"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/runner/phrase"
	"tunecade/internal/runner/reach"
	"tunecade/internal/sim"
	"tunecade/internal/things"
)

// A phraseLayer turns a phrase's steps into things. Each step is timed from the latest landing of the one before.
type phraseLayer struct {
	*generator
	number  uint8 // for Terrain.Phrase
	way     way
	wait    float64                // s of running that the next step comes after
	landed  float64                // when a runner who follows the sparks lands on the last platform
	parting sim.ID                 // the platform from which a fork's ways begin
	ended   bool                   // the last platform has its final width
	behind  [2]archetypes.Platform // the latest platform on each side
}

// A way decides where the sparks go.
type way uint8

const (
	onlyWay way = iota // along the flights
	safeWay            // nowhere
	richWay            // along the flights and the ground
)

func (l *phraseLayer) lay(steps []phrase.Step) bool {
	for i, s := range steps {
		if phraseNeeds[l.number-1]&^l.Taught != 0 {
			l.teachAll(needsOf(steps[i : i+1]))
		}
		if !l.layStep(s) {
			return false
		}
	}
	return true
}

func (l *phraseLayer) layStep(s phrase.Step) bool {
	switch s.Action {
	case phrase.Run:
		l.wait += l.seconds(s.Beats)
		return true
	case phrase.Jump, phrase.Flip:
		return l.layLeap(s)
	case phrase.Drop:
		from := l.end(l.model.Where(l.due()))
		return l.coast(s, from, l.ledge(s, l.last.Right()), 0)
	case phrase.Spring:
		return l.laySpring(s)
	case phrase.Portal:
		return l.layPortal(s)
	case phrase.Pass:
		return l.layHazard(s)
	case phrase.Stomp:
		return l.layStomps(s)
	}
	return l.layFork(s)
}

func (l *phraseLayer) seconds(beats float64) float64 {
	return num.Mul(beats, l.Tuning.Phrase.Beat.At(l.Ready))
}

// due returns the earliest time at which the next window may close.
func (l *phraseLayer) due() float64 {
	if l.last.Phrase == 0 {
		return l.runUp()
	}
	return l.Ready + max(l.wait, l.model.LeastWindow()+2*sim.Dt)
}

// here returns a thing of a kind on the last platform, which the runner's front reaches at a time.
func (l *phraseLayer) here(kind *things.Descriptor, clock float64) level.Thing {
	x := math.Ceil(l.model.Where(clock) + l.Tuning.Runner.Width)
	return level.Thing{Kind: kind.Name, X: x, Elevation: l.last.Surface(), Side: l.last.Side}
}

// ledge returns the surface that a step leads to.
func (l *phraseLayer) ledge(s phrase.Step, left float64) reach.Ledge {
	to := reach.Ledge{Side: l.last.Side, Surface: math.Round(s.Height * l.Tuning.Terrain.Block), Left: left}
	if s.Action == phrase.Flip || s.Action == phrase.Portal {
		to.Side = to.Side.Other()
	}
	return to
}

// end makes the last platform reach x, and returns its ledge.
func (l *phraseLayer) end(x float64) reach.Ledge {
	if !l.ended {
		l.last.Size.X = max(l.last.Size.X, math.Ceil(x-l.last.Left()), l.Tuning.Runner.Width)
		l.splitIntoPlanks()
	}
	l.ended, l.behind[l.last.Side] = true, l.last
	return l.model.Ledge(l.last)
}

// splitIntoPlanks divides a last platform that crumbles, so that each part holds until the runner is off it.
func (l *phraseLayer) splitIntoPlanks() {
	if !l.last.Crumbles {
		return
	}
	const mostPlanks = 12
	t, whole := l.Tuning, things.Platform.Describe(l.World, l.last.ID)
	pace := t.Pace.Minimum.Lowest(l.model.When(whole.X-t.Runner.Width), l.model.When(whole.Right()))
	longest := max(1, num.Mul(pace, t.Crumble.Delay-2*sim.Dt)-t.Runner.Width)
	planks := min(mostPlanks, math.Ceil(whole.Width/longest))
	whole.Width = math.Ceil(whole.Width / planks)
	l.last.Size.X = whole.Width
	for range int(planks) - 1 {
		whole.X = l.last.Right()
		l.last = l.spawn(whole)
	}
}

func (l *phraseLayer) spawn(t level.Thing) archetypes.Platform {
	p := l.generator.spawn(t)
	p.Phrase = l.number
	return p
}

// layLeap lays a jump or a flip. Whatever the heights, it leaves the room to spare that a level gap of its share would.
func (l *phraseLayer) layLeap(s phrase.Step) bool {
	m, t := l.model, l.Tuning
	to := l.ledge(s, 0)
	from := l.end(m.Where(l.due() + l.climb(to)))
	share := t.GapDifficulty(l.Ready) + num.Lerp(t.Terrain.GapLow, t.Terrain.GapHigh, s.Gap)
	flat, _, _ := m.Span(from, from)
	longest, fair, _ := m.Span(from, to)
	to.Left = math.Floor(min(fair, longest-num.Mul(1-share, flat-l.last.Right())))
	to.Left = max(to.Left, math.Ceil(m.Where(l.Ready)+t.Runner.Width)) // clear of the flight before
	if s.Action == phrase.Jump {
		to.Left = max(to.Left, math.Ceil(l.last.Right()+t.Runner.Width)) // the body would bridge a narrower gap
	}
	flight, _ := m.Leap(from, to)
	return l.take(m.Crossing(from, to), flight) && l.arrive(s, to)
}

func (l *phraseLayer) laySpring(s phrase.Step) bool {
	m, t := l.model, l.Tuning
	spring := l.here(things.Spring, l.due())
	things.Place(l.World, spring)
	from := l.end(spring.X + t.Spring.Width)
	from.Leave = m.When(spring.X - t.Runner.Width)
	flight, _ := m.Flight(from, l.ledge(s, 0), t.Spring.Velocity)
	left := math.Floor(m.Where(from.Leave + flight.Seconds - 3*sim.Dt))
	return l.coast(s, from, l.ledge(s, max(left, l.last.Right())), t.Spring.Velocity)
}

// layPortal stands a portal on the runner's ground. The other side's ground begins there too, to catch one who jumps in.
func (l *phraseLayer) layPortal(s phrase.Step) bool {
	t, portal := l.Tuning, l.here(things.Portal, l.due())
	to := l.ledge(s, portal.X)
	room := level.ViewHeight - l.last.Surface() - to.Surface
	if room <= t.Runner.Height {
		return false
	}
	portal.Side, portal.Height = to.Side, min(room, t.Portal.Height)
	portal.Elevation = to.Surface + room - portal.Height
	things.Place(l.World, portal)
	from := l.end(portal.X + t.Portal.Width)
	from.Leave = l.model.When(portal.X - t.Runner.Width)
	return l.coast(s, from, to, 0)
}

func (l *phraseLayer) coast(s phrase.Step, from, to reach.Ledge, speed float64) bool {
	flight, _ := l.model.Flight(from, to, speed)
	return l.take(l.model.Coast(from, to, speed), flight) && l.arrive(s, to)
}

// arrive begins the platform that a step leads to.
func (l *phraseLayer) arrive(s phrase.Step, to reach.Ledge) bool {
	t, block := l.Tuning, l.Tuning.Terrain.Block
	if before := l.behind[to.Side]; s.Spiked && before.ID != 0 {
		bed := level.Thing{X: before.Right(), Width: to.Left - before.Right(), Height: min(before.Surface(), to.Surface) - block, Side: to.Side}
		harmless := t.Spikes.Size <= num.Mul(t.Runner.Height, t.Grace.HurtMargin) // it would be a floor to run on
		if bed.Width <= 0 || bed.Height <= 0 || harmless {
			return false
		}
		l.spawn(bed)
		things.Place(l.World, level.Thing{Kind: things.Spikes.Name, X: bed.X, Width: bed.Width, Elevation: bed.Height, Side: bed.Side})
	}
	platform := level.Thing{X: to.Left, Height: to.Surface, Side: to.Side, Crumbles: s.Planks}
	if s.Slab {
		platform.Thickness = math.Round(block / 2)
	}
	l.last, l.ended = l.spawn(platform), false
	return true
}

// take goes on past a move, if its window is fair, and shows its flight with sparks.
func (l *phraseLayer) take(window reach.Window, flight reach.Flight) bool {
	if !l.model.Fair(window, l.Ready) {
		return false
	}
	start := window.Aim(l.landed)
	switch {
	case l.way == safeWay:
	case window.Move == components.Duck:
		l.layRow(window.Close-l.Tuning.Spark.Spacing, window.Ready+l.Tuning.Spark.Spacing)
	case l.way == richWay && l.landed < start && l.last.ID != l.parting:
		l.layRow(l.landed, start)
		fallthrough
	default:
		l.layTrail(flight, start)
	}
	l.Ready, l.wait, l.landed = window.Ready, 0, start+flight.Seconds
	return true
}

func (l *phraseLayer) layHazard(s phrase.Step) bool {
	t := l.Tuning
	thing := l.here(s.Kind, l.due()+leadOf(s.Kind, t))
	thing.Width = math.Round(l.model.Where(l.model.When(thing.X)+l.seconds(s.Beats)) - thing.X)
	if s.Kind == things.Spikes {
		thing.Width = num.Mul(t.Spikes.Size, max(1, math.Round(thing.Width/t.Spikes.Size)))
	}
	hazard, _ := archetypes.Hazards.Find(l.World, things.Place(l.World, thing))
	flat := reach.Ledge{Side: thing.Side, Surface: thing.Elevation}
	jump, _ := l.model.Leap(flat, flat)
	return l.take(s.Kind.Past(l.model, l.World, hazard), jump)
}

// layStomps stands each walker where the bounce from the one before comes down.
func (l *phraseLayer) layStomps(s phrase.Step) bool {
	const shuffle, shuffleSpeed = 8, 20 // px and px/s: they mark time
	m, t := l.model, l.Tuning
	takeOff, chain := l.due(), m.Chain()
	for range s.Count {
		descent := chain.Descent(t.Walker.Height)
		thing := l.here(s.Kind, takeOff+chain.Elapsed+descent)
		thing.X -= math.Round((t.Runner.Width + t.Walker.Width + shuffle) / 2)
		thing.Travel, thing.Speed = shuffle, shuffleSpeed
		walker, _ := archetypes.Patrollers.Find(l.World, things.Place(l.World, thing))
		l.layTrail(reach.Flight{Arc: chain.Arc, Side: thing.Side, Feet: thing.Elevation + chain.Height, Seconds: descent}, takeOff+chain.Elapsed)
		chain = m.Stomp(chain, walker)
	}
	ok := l.take(chain.Window, reach.Flight{})
	l.landed = l.Ready
	return ok
}

// layFork lays the rich way and the safe way from one edge, and then the way from the end of the first on to the second.
func (l *phraseLayer) layFork(s phrase.Step) bool {
	m := l.model
	l.end(m.Where(l.due() + reach.JumpArc(l.Tuning).RiseTime()))
	l.parting = l.last.ID
	parted, last, ready := *l, l.last, l.Ready

	l.way = safeWay
	if !l.lay(s.Safe) {
		return false
	}
	road, roadReady := l.last, l.Ready

	*l, l.last, l.Ready = parted, last, ready
	l.way = richWay
	if !l.lay(s.Rich) {
		return false
	}
	from := l.end(m.Where(max(l.due(), roadReady)))
	to := reach.Ledge{Side: road.Side, Surface: road.Surface(), Left: road.Left()}
	window := m.Crossing(from, to)
	flight, _ := m.Leap(from, to)
	if from.Side == to.Side {
		window = m.Coast(from, to, 0)
		flight, _ = m.Flight(from, to, 0)
	}
	ok := l.take(window, flight)
	l.last, l.ended, l.way = road, false, onlyWay
	return ok
}
