// Package bots holds the model players of a course: see [sim.Bot].
package bots

import (
	"tunecade/internal/num"
	"tunecade/internal/profile"
	"tunecade/internal/runner/route"
	"tunecade/internal/sim"
)

// All lists the bots from the weakest to the strongest.
var All = []sim.Bot{
	sim.Idle,
	Model("novice", profile.Novice),
	Model("average", profile.Average),
	Model("expert", profile.Expert),
	{Name: "perfect", New: func(uint64) sim.Controller { return new(route.Perfect) }},
}

// Model returns a runner with the faults of a profile.
func Model(name string, traits profile.Profile) sim.Bot {
	return sim.Bot{Name: name, New: func(seed uint64) sim.Controller {
		return &follower{improviser: improviser{Profile: traits, random: num.NewRandom(seed, 1)}}
	}}
}
