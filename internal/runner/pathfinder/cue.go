package pathfinder

import (
	"slices"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/num"
	"tunecade/internal/runner/route"
	"tunecade/internal/sim"
)

// A Cue is a change of buttons as a player would learn it: by the place where it is due.
type Cue struct {
	Down, Up      components.Buttons // every cue says which of them the sprint is
	X             float64            // px: where the runner's feet are when it is due
	Opens, Closes float64            // px: the first and last places at which it works
	// Timed is false of a change that has no window to speak of, such as the end of a slide that has done its job.
	Timed bool

	least int // the narrowest window, in ticks, that the search accepted here
}

// Cues are what is still to come of a way, in order. They are shared, so they must not be changed.
type Cues []Cue

// cuesOf plays some buttons from a world's present state, and notes each change in them.
func cuesOf(w *sim.World, all []components.Buttons, presses []route.Press) (cues Cues) {
	for _, buttons := range all {
		r := archetypes.RunnerOf(w)
		x, kept := r.Feet().X, route.Kept(r)
		cue := Cue{
			Down: buttons&^kept | buttons&components.Sprint, Up: (kept | components.Sprint) &^ buttons,
			X: x, Opens: x, Closes: x, Timed: buttons&^kept&^components.Sprint != 0, least: 1,
		}
		if len(presses) > 0 && presses[0].Tick == w.Tick {
			p := presses[0]
			cue.X, cue.Opens, cue.Closes, cue.Timed, cue.least = p.Aim, p.From.X, p.To.X, true, p.Least
			presses = presses[1:]
		}
		if buttons != kept {
			cues = append(cues, cue)
		}
		w.Step(sim.Inputs{buttons})
	}
	return cues
}

// From leaves out the cues whose windows close before an x.
func (cues Cues) From(x float64) Cues {
	for len(cues) > 0 && cues[0].Closes < x {
		cues = cues[1:]
	}
	return cues
}

// Next returns the index of the first timed cue, or -1.
func (cues Cues) Next() int { return slices.IndexFunc(cues, func(c Cue) bool { return c.Timed }) }

// Follow returns the buttons for the coming tick, and how many cues they use up. The next timed cue is taken
// late by some seconds. Taken early, it brings with it any that come before it.
func (cues Cues) Follow(r *archetypes.Runner, late float64) (buttons components.Buttons, used int) {
	// A press falls on the tick that is nearest to its time.
	due := func(c Cue, late float64) bool { return r.Feet().X >= c.X+num.Mul(r.Velocity.X, late-sim.Dt/2) }
	if next := cues.Next(); next >= 0 && due(cues[next], late) {
		used = next + 1
	}
	for used < len(cues) && !cues[used].Timed && due(cues[used], 0) {
		used++
	}
	buttons = route.Kept(r)
	for i, c := range cues[:used] {
		if (c.Down & r.Held).Has(components.Duck) { // a new slide takes a fresh press
			return buttons &^ components.Duck, i
		}
		buttons = buttons&^c.Up | c.Down
	}
	return buttons, used
}
