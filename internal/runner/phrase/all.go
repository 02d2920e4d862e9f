package phrase

import (
	"tunecade/internal/level"
	"tunecade/internal/things"
)

var (
	spikes = pass(things.Spikes)
	beam   = pass(things.Beam)
	saw    = pass(things.Saw)
	flyer  = pass(things.Flyer)
)

// All lists the phrases, of which there can be 64. None comes before the hazards that it uses have been met alone.
var All = []Phrase{
	{"staircase", level.Peaks, 0, steps(
		jump(1).easy(), run(1), jump(2).easy(), run(1), jump(3).easy(), run(1), jump(4).easy(), run(2), jump(1),
	)},
	{"stepping-stones", level.Peaks, 0, steps(
		jump(2).easy(), run(1), jump(2).easy(), run(1), jump(2).easy(), run(1), jump(2),
	)},
	{"spring-flight", level.Peaks, 0, steps(
		jump(1).easy(), run(2), spring(2), run(0.5), spring(3), run(0.5), spring(1),
	)},
	{"high-road", level.Peaks, 12, steps(
		jump(3).easy(), run(2),
		fork(steps(drop(1)), steps(jump(5).slab(), run(1), jump(5).slab(), run(1), jump(5).slab().hard(), run(1))),
		run(2), jump(2).easy(),
	)},
	{"zigzag", level.Peaks, 15, steps(
		flip(2), run(1), flip(2), run(1), flip(2), run(1), flip(2),
	)},

	{"rooftops", level.City, 20, steps(
		jump(3), run(2), spring(6), run(1.5), jump(4.5), run(1.5), jump(3), run(1.5), jump(1).hard(),
	)},
	{"limbo", level.City, 25, steps(
		jump(2), run(2), beam, run(2), beam, run(2), beam.long(3), run(2), jump(2),
	)},
	{"two-storeys", level.City, 25, steps(
		jump(2), run(2),
		fork(steps(drop(1)), steps(flip(1).hard(), run(1), spikes.long(0.7), run(1), jump(1).hard(), run(1.5))),
		run(2), jump(2),
	)},
	{"tunnel", level.City, 30, steps(
		jump(3), run(1.5), flip(4), run(1.5), flip(4).spiked(), run(1.5), flip(4).spiked(), run(1.5), flip(4).spiked(),
		run(1.5), flip(3).spiked(),
	)},
	{"stomp-chain", level.City, 30, steps(
		jump(2), run(2),
		fork(steps(flip(1).easy()), steps(jump(2).easy(), run(1), stomp(4), run(1.5))),
		run(2), jump(2),
	)},

	{"collapsing-bridge", level.Dunes, 35, steps(
		jump(3).planks(), run(4), jump(3).planks(), run(2), jump(3).planks(), run(1), jump(3).hard(),
	)},
	{"saw-alley", level.Dunes, 45, steps(
		jump(1), run(1), saw, run(0.5), saw, run(0.5), saw, run(1.5), jump(2),
	)},
	{"snake-pits", level.Dunes, 40, steps(
		jump(2), run(1), jump(2).spiked(), run(1), jump(3).spiked(), run(1), jump(2).spiked().hard(),
	)},
	{"rotten-roof", level.Dunes, 50, steps(
		jump(2), run(2),
		fork(steps(drop(1), run(4), spikes), steps(flip(2).planks(), run(2), jump(2).planks().hard(), run(1), jump(2).planks().hard(), run(2))),
		run(2), jump(2),
	)},

	{"ice-floes", level.Glacier, 40, steps(
		jump(3).slab(), run(0.5), jump(4.5).slab(), run(0.5), jump(3).slab(), run(0.5), jump(4.5).slab(), run(0.5), jump(2).hard(),
	)},
	{"avalanche", level.Glacier, 70, steps(
		jump(2), run(2), spring(6).planks(), run(1.5), drop(4.5).planks(), run(1.5), drop(3).planks(), run(2), jump(2).hard(),
	)},
	{"icicles", level.Glacier, 60, steps(
		jump(2), run(2),
		fork(steps(drop(1)), steps(flip(4).slab().hard(), run(1), jump(3).slab().hard(), run(1), spikes, run(1.5))),
		run(2), jump(2),
	)},
	{"flock", level.Glacier, 70, steps(
		jump(2), run(2), flyer, run(1.5), spikes, run(1), flyer, run(2), jump(2),
	)},

	{"portal-weave", level.Orbit, 45, steps(
		jump(2), run(2), portal(2), run(1), portal(2), run(1.5), spikes, run(1), portal(2), run(1), portal(2),
	)},
	{"tug-of-war", level.Orbit, 80, steps(
		jump(2), run(2), portal(2), run(1.5), flip(2), run(1), portal(3), run(1.5), flip(3).hard(),
	)},
	{"asteroids", level.Orbit, 80, steps(
		flip(3).slab(), run(1), flip(4).slab(), run(1), jump(2).slab(), run(1), flip(4).slab(), run(1), flip(2).hard(),
	)},
	{"slingshot", level.Orbit, 90, steps(
		jump(1), run(1.5), spring(4).slab(), run(1), portal(1), run(1), spring(4).slab(), run(1.5), flip(2).hard(),
	)},
}
