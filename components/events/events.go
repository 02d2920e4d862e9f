// Package events lists what the rules report in a [sim.Event], and what its
// fields mean for each kind. The view and the sound answer them.
package events

import "tunecade/internal/sim"

// The kinds of event. At is the runner's feet, or the centre of anything else.
const (
	Jumped    sim.EventKind = iota
	Flipped                 // At is where the feet left the surface
	Landed                  // Size is the speed of the fall
	Slid                    // a slide began
	Dived                   // a dive began
	Stomped                 // ID is the walker, now gone; Size its width; By the runner
	Cracked                 // a crumbling platform was touched
	Signalled               // a flyer is about to swoop
	Collected               // ID is the spark, now gone; Size is how many the runner has collected
	Shielded                // the shield is charged
	Shattered               // ID is the hazard that the shield took, now gone; Size its width; By the runner
	Sprung                  // ID is the spring; Size the speed of the launch
	Ported                  // ID is the portal
	Checked                 // ID is the checkpoint that was passed
	Absorbed                // ID is gone, eaten by By; Size was its radius
	Enraged                 // Size is the radius
	Announced               // a cell is on its way; Size is its radius
	Dashed                  // At is where the dash began; Size is the radius after it
	Refused                 // ID pressed for a dash, and is too small or not ready
	Hurried                 // a second has gone, and few are left; Size is how many
	Burst                   // ID met a thorn; Size was its radius
	Cleared                 // a level or a round ended
	Began                   // the next one started
	Died                    // Size is the player's radius or height
	Won                     // the run ended well

	Kinds // how many there are
)
