package bots

import (
	"tunecade/components"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

var directions = [...]components.Buttons{
	0, components.Left, components.Right, components.Up, components.Down,
	components.Left | components.Up, components.Right | components.Down,
	components.Right | components.Up, components.Left | components.Down,
}

var headings = func() (all [len(directions)]num.Vec) {
	for d, buttons := range directions {
		all[d] = buttons.Direction()
	}
	return all
}()

// How the bot weighs an imagined path.
const (
	pathSteps = 5    // points on it
	stepTicks = 6    // between them
	comfort   = 25.0 // px of open water that it likes around a threat
	dread     = 4.0  // the cost of touching one, against 1 for heading straight for food
	dislike   = 4.0  // that of running into a snag
	whim      = 0.01 // the most that chance adds to a cost
)

// Foresight is the share of its own lag that a swimmer allows for. Nobody allows for all of it, which is why lag matters.
const Foresight = 0.2

// A moment is the bot's own cell as it expects it to be, some ticks from now.
type moment struct {
	ticks        int
	at, velocity num.Vec // from where it is now
}

// A path is where the bot imagines itself after each step.
type path [pathSteps]num.Vec

// costs has one for each direction.
type costs [len(directions)]float64

// A fan is the paths of all directions from a moment. In open water motion is linear, so each is a coast plus a multiple of its heading.
type fan struct {
	from   moment
	coast  path
	driven [pathSteps]float64
	paths  [len(directions)]path
	spread bool // the paths have been worked out
}

// choose returns the buttons whose path costs least.
func (b *swimmer) choose() components.Buttons {
	ahead := int(float64(b.lag) * Foresight)
	if b.ticks < b.dashAt { // nobody forgets that they have just dashed
		ahead = b.lag
	}
	f := &b.fan
	b.imagine(f, b.predict(ahead), 0)
	lure := b.stem(b.lure(f.from.at, f.coast[1]), f.from.at)
	danger := b.dangers(f)
	b.nuisances(&danger)
	best, least := 0, danger[0]
	for d := 1; d < len(headings); d++ {
		// A whim breaks ties, which the order of the directions would break the same way every time.
		cost := b.whim.Between(0, whim) - lure.Dot(headings[d]) + danger[d]
		if cost < least {
			best, least = d, cost
		}
	}
	if d, pays := b.weighDash(lure); pays {
		b.dashAt = b.ticks + b.lag + 1
		return directions[d] | components.Dash
	}
	return directions[best]
}

// predict carries on with the presses that are already on their way.
func (b *swimmer) predict(ticks int) moment {
	tuned := &b.w.Tuning.Cell
	kept, push := 1-num.Mul(tuned.Friction, sim.Dt), num.Mul(tuned.Thrust, sim.Dt)
	m, flow := moment{ticks: ticks, velocity: b.me.Velocity.Vec}, b.flow(b.me.Position.Vec)
	var held components.Buttons
	var heading num.Vec
	for i := range ticks {
		if next := b.queued[(b.ticks+i)%len(b.queued)]; next != held {
			held, heading = next, next.Direction()
		}
		m.velocity = m.velocity.Scale(kept).Add(heading.Add(flow).Scale(push))
		if b.ticks+i+1 == b.dashAt {
			m.velocity = heading.Scale(min(b.w.Tuning.Dash.Speed+max(0, m.velocity.Dot(heading)), tuned.MaxSpeed))
		}
		m.at = m.at.Add(m.velocity.Scale(sim.Dt))
	}
	if slid := b.slide(num.Vec{}, m.at); slid != m.at {
		m.at, m.velocity = slid, slid.Scale(1/sim.Seconds(ticks))
	}
	return m
}

// slide returns where a straight move ends, among the rocks.
func (b *swimmer) slide(from, move num.Vec) num.Vec {
	if !b.ground.HasRocks() {
		return from.Add(move)
	}
	start := b.place(from)
	to, after := b.ground.Slide(start, move, b.me.R, 1)
	if after == move {
		return from.Add(move)
	}
	return from.Add(to.Sub(start))
}

// imagine works out the fan from a moment. Each direction starts with a burst of speed of its own.
func (b *swimmer) imagine(f *fan, from moment, burst float64) {
	tuned := &b.w.Tuning.Cell
	kept, push := 1-num.Mul(tuned.Friction, sim.Dt), num.Mul(tuned.Thrust, sim.Dt)
	flow := b.flow(b.place(from.at))
	f.from, f.spread = from, false
	// These are the distances that come of a unit of speed, of the bot's thrust, and of its thrust and the burst.
	var coasted, pushed, driven float64
	fading, gained, speed := 1.0, 0.0, burst
	for step := range pathSteps {
		for range stepTicks {
			fading, gained, speed = num.Mul(fading, kept), num.Mul(gained, kept)+push, min(num.Mul(speed, kept)+push, tuned.MaxSpeed)
			coasted, pushed, driven = coasted+num.Mul(fading, sim.Dt), pushed+num.Mul(gained, sim.Dt), driven+num.Mul(speed, sim.Dt)
		}
		f.coast[step], f.driven[step] = from.at.Add(from.velocity.Scale(coasted)).Add(flow.Scale(pushed)), driven
	}
}

// pathsOf returns the paths of a fan, bent round the rocks. Most decisions need none of them.
func (b *swimmer) pathsOf(f *fan) *[len(directions)]path {
	if f.spread {
		return &f.paths
	}
	f.spread = true
	for d, heading := range headings {
		free, at := f.from.at, f.from.at
		for step := range pathSteps {
			next := f.coast[step].Add(heading.Scale(f.driven[step]))
			at, free = b.slide(at, next.Sub(free)), next
			f.paths[d][step] = at
		}
	}
	return &f.paths
}

// dangers returns what each direction costs in threats. Sooner counts for more.
func (b *swimmer) dangers(f *fan) (danger costs) {
	farthest := f.coast[pathSteps-1].Len() + f.from.at.Len() + f.driven[pathSteps-1] + comfort
	seconds := sim.Seconds(f.from.ticks + pathSteps*stepTicks)
	for i := range b.threats {
		s := &b.threats[i]
		if s.way.Within(s.touch + farthest + num.Mul(s.velocity.Len(), seconds)) {
			b.frighten(&danger, f, s)
		}
	}
	return danger
}

// nuisances adds what each direction costs in snags. They hold few surprises, so the bot allows for more of its lag.
func (b *swimmer) nuisances(danger *costs) {
	if len(b.snags) == 0 || b.ticks < b.boldUntil {
		return
	}
	b.imagine(&b.fan, b.expect(), 0)
	for i := range b.snags {
		b.deter(danger, &b.fan, &b.snags[i])
	}
}

// at returns where a thing will be at a step of a fan.
func (s *sighting) at(f *fan, step int) num.Vec {
	return s.way.Add(s.velocity.Scale(sim.Seconds(f.from.ticks + (step+1)*stepTicks)))
}

// frighten adds to each direction the cost of passing near a threat.
func (b *swimmer) frighten(danger *costs, f *fan, s *sighting) {
	for step := range pathSteps {
		threat := s.at(f, step)
		if !threat.Sub(f.coast[step]).Within(s.touch + comfort + f.driven[step]) {
			continue
		}
		paths := b.pathsOf(f)
		for d := range paths {
			if way := threat.Sub(paths[d][step]); way.Within(s.touch + comfort) {
				nearness := (s.touch + comfort - way.Len()) / comfort
				danger[d] += dread * nearness * nearness / float64(step+1)
			}
		}
	}
}

// deter adds to each direction the cost of the first touch of a snag.
func (b *swimmer) deter(danger *costs, f *fan, s *sighting) {
	const spare = 5 // px
	var touched [len(directions)]bool
	for step := range pathSteps - 1 {
		snag := s.at(f, step)
		if !snag.Sub(f.coast[step]).Within(s.touch + spare + f.driven[step]) {
			continue
		}
		paths := b.pathsOf(f)
		for d := range paths {
			if !touched[d] && snag.Sub(paths[d][step]).Within(s.touch+spare) {
				touched[d] = true
				danger[d] += dislike / float64(step+1)
			}
		}
	}
}
