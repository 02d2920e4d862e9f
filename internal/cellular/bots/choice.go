package bots

import (
	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

var directions = [...]components.Buttons{
	0, components.Left, components.Right, components.Up, components.Down,
	components.Left | components.Up, components.Right | components.Down,
	components.Right | components.Up, components.Left | components.Down,
}

// How the bot weighs an imagined path.
const (
	pathSteps = 5    // points on it
	stepTicks = 6    // between them
	comfort   = 25.0 // px of open water that it likes around a threat
	dread     = 4.0  // the cost of touching one, against 1 for heading straight for food
	whim      = 0.01 // the most that chance adds to a cost
)

// Foresight is the share of its own lag that a swimmer allows for. Nobody allows for all of it, which is why lag matters.
const Foresight = 0.2

// choose returns the direction whose path costs least.
func (b *swimmer) choose(w *sim.World, me archetypes.PlayerCell) components.Buttons {
	tuned := &w.Tuning.Cell
	kept, push := 1-num.Mul(tuned.Friction, sim.Dt), num.Mul(tuned.Thrust, sim.Dt)

	// Carry on with the presses that are already on their way.
	var start num.Vec
	velocity, ahead := me.Velocity.Vec, int(float64(b.lag)*Foresight)
	for i := range ahead {
		velocity = velocity.Scale(kept).Add(b.queued[(b.ticks+i)%len(b.queued)].Direction().Scale(push))
		start = start.Add(velocity.Scale(sim.Dt))
	}

	// Motion is linear, so a path is a coast plus a multiple of its direction.
	var coast [pathSteps]num.Vec
	var driven [pathSteps]float64
	at, speed, distance := start, 0.0, 0.0
	for i := range pathSteps * stepTicks {
		velocity, speed = velocity.Scale(kept), min(num.Mul(speed, kept)+push, tuned.MaxSpeed)
		at, distance = at.Add(velocity.Scale(sim.Dt)), distance+num.Mul(speed, sim.Dt)
		coast[i/stepTicks], driven[i/stepTicks] = at, distance
	}

	var costs [len(directions)]float64
	lure := b.lure(start, coast[1])
	for d, heading := range headings {
		costs[d] = -lure.Dot(heading)
	}
	// A whim breaks ties, which the order of the directions would break the same way every time.
	for d := 1; d < len(costs); d++ {
		costs[d] += b.whim.Between(0, whim)
	}
	for _, s := range b.seen {
		if !s.edible {
			s.frighten(&costs, &coast, &driven, ahead)
		}
	}
	best := 0
	for d, cost := range costs {
		if cost < costs[best] {
			best = d
		}
	}
	return directions[best]
}

var headings = func() (all [len(directions)]num.Vec) {
	for d, buttons := range directions {
		all[d] = buttons.Direction()
	}
	return all
}()

// frighten adds to each direction the cost of passing near a threat. Sooner counts for more.
func (s sighting) frighten(costs *[len(directions)]float64, coast *[pathSteps]num.Vec, driven *[pathSteps]float64, ahead int) {
	for step := range pathSteps {
		threat := s.way.Add(s.velocity.Scale(sim.Seconds(ahead + (step+1)*stepTicks))).Sub(coast[step])
		if !threat.Within(s.touch + comfort + driven[step]) {
			continue
		}
		for d, heading := range headings {
			if way := threat.Sub(heading.Scale(driven[step])); way.Within(s.touch + comfort) {
				nearness := (s.touch + comfort - way.Len()) / comfort
				costs[d] += dread * nearness * nearness / float64(step+1)
			}
		}
	}
}
