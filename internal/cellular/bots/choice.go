package bots

import (
	"tunecade/components"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/tuning"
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

// places has one for each direction.
type places [len(directions)]num.Vec

// costs has one for each direction.
type costs [len(directions)]float64

// A fan is the paths of all directions from a moment. In open water motion is linear, so each is a coast plus a multiple of its heading.
type fan struct {
	from   moment
	coast  path
	driven [pathSteps]float64
	spread int // steps that have been worked out
	rows   [pathSteps]places
	free   places // after the last of those steps, if there were no rocks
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
	if b.water == nil {
		return from.Add(move)
	}
	half := move.Scale(0.5)
	room := b.water.AtLeast(b.me.Position.Add(from).Add(half)) - b.me.R
	if room > 0 && half.Within(room) {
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
	if b.strokes.cell != b.w.Tuning.Cell || b.strokes.burst != burst {
		b.strokes = strokesOf(b.w.Tuning.Cell, burst)
	}
	flow := b.flowAt(from.at)
	f.from, f.driven, f.spread = from, b.strokes.driven, 0
	for step := range pathSteps {
		f.coast[step] = from.at.Add(from.velocity.Scale(b.strokes.coasted[step])).Add(flow.Scale(b.strokes.pushed[step]))
	}
}

// strokes are the distances, after each step, that come of a unit of speed, of a cell's thrust, and of its thrust and a burst.
type strokes struct {
	cell                    tuning.Cell
	burst                   float64
	coasted, pushed, driven [pathSteps]float64
}

func strokesOf(cell tuning.Cell, burst float64) strokes {
	s := strokes{cell: cell, burst: burst}
	kept, push := 1-num.Mul(cell.Friction, sim.Dt), num.Mul(cell.Thrust, sim.Dt)
	var coasted, pushed, driven float64
	fading, gained, speed := 1.0, 0.0, burst
	for step := range pathSteps {
		for range stepTicks {
			fading, gained, speed = num.Mul(fading, kept), num.Mul(gained, kept)+push, min(num.Mul(speed, kept)+push, cell.MaxSpeed)
			coasted, pushed, driven = coasted+num.Mul(fading, sim.Dt), pushed+num.Mul(gained, sim.Dt), driven+num.Mul(speed, sim.Dt)
		}
		s.coasted[step], s.pushed[step], s.driven[step] = coasted, pushed, driven
	}
	return s
}

// placesAt returns where each direction of a fan leads by a step, bent round the rocks. Most decisions need no step at all.
func (b *swimmer) placesAt(f *fan, step int) *places {
	for ; f.spread <= step; f.spread++ {
		coast, driven, row := f.coast[f.spread], f.driven[f.spread], &f.rows[f.spread]
		if f.spread == 0 {
			for d := range row {
				row[d], f.free[d] = f.from.at, f.from.at
			}
		} else {
			*row = f.rows[f.spread-1]
		}
		for d := range row {
			free := coast.Add(headings[d].Scale(driven))
			move := free.Sub(f.free[d])
			f.free[d] = free
			if b.water == nil {
				row[d] = row[d].Add(move)
			} else {
				row[d] = b.slide(row[d], move)
			}
		}
	}
	return &f.rows[step]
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
		for d, at := range b.placesAt(f, step) {
			if way := threat.Sub(at); way.Within(s.touch + comfort) {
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
		for d, at := range b.placesAt(f, step) {
			if !touched[d] && snag.Sub(at).Within(s.touch+spare) {
				touched[d] = true
				danger[d] += dislike / float64(step+1)
			}
		}
	}
}
