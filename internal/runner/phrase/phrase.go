// Package phrase holds the short patterns that endless play mixes with single gaps. They are
// only data: lengths are in beats of phrase.beat and heights in blocks, and the generator
// turns them into platforms at whatever pace and jump are in force.
package phrase

import (
	"tunecade/internal/level"
	"tunecade/internal/things"
)

// A Phrase is a pattern. It is mirrored when it begins on the ceiling.
type Phrase struct {
	Name  string
	Home  level.Region // where it is most common
	First float64      // s; it is not met before this
	Steps []Step       // the first and the last each lead to a new platform
}

// Action is what a [Step] asks of the runner.
type Action uint8

// The actions.
const (
	Run Action = iota
	Jump
	Flip
	Drop
	Spring
	Portal
	Pass
	Stomp
	Fork
)

// A Step is one move, and what is laid for it.
type Step struct {
	Action Action
	Beats  float64            // of running, or a hazard's length
	Kind   *things.Descriptor // of a hazard
	Count  int                // of walkers

	// The platform that the step leads to.
	Height float64 // blocks, from its own side
	Gap    float64 // from 0 for terrain.gap_low to 1 for terrain.gap_high
	Slab   bool
	Planks bool // it is a row of slabs that crumble
	Spiked bool // a bed of spikes fills the room since the last platform on its side

	Safe, Rich []Step // the ways of a fork
}

// run is running room, counted from the latest landing. Without it there is just the promised window.
func run(beats float64) Step { return Step{Action: Run, Beats: beats} }

// jump crosses a gap to a platform of a height on the same side, and flip to one on the other.
func jump(height float64) Step { return Step{Action: Jump, Height: height, Gap: usualGap} }
func flip(height float64) Step { return Step{Action: Flip, Height: height, Gap: usualGap} }

const usualGap = 0.6

// drop, spring and portal need no press. The runner falls off the edge, is thrown, or is turned to the other side.
func drop(height float64) Step   { return Step{Action: Drop, Height: height} }
func spring(height float64) Step { return Step{Action: Spring, Height: height} }
func portal(height float64) Step { return Step{Action: Portal, Height: height} }

// pass lays a hazard, and stomp a row of walkers to bounce along.
func pass(kind *things.Descriptor) Step { return Step{Action: Pass, Kind: kind} }
func stomp(count int) Step              { return Step{Action: Stomp, Kind: things.Walker, Count: count} }

// fork lays two ways from one edge. Each begins with a different one of drop, jump and flip. The rich way
// has all the sparks, and from its end a drop or a flip leads to the last platform of the safe way.
func fork(safe, rich []Step) Step { return Step{Action: Fork, Safe: safe, Rich: rich} }

func steps(all ...Step) []Step { return all }

func (s Step) easy() Step              { s.Gap = 0.35; return s }
func (s Step) hard() Step              { s.Gap = 0.9; return s }
func (s Step) slab() Step              { s.Slab = true; return s }
func (s Step) planks() Step            { s.Slab, s.Planks = true, true; return s }
func (s Step) spiked() Step            { s.Spiked = true; return s }
func (s Step) long(beats float64) Step { s.Beats = beats; return s }
