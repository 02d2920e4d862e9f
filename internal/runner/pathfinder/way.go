// Package pathfinder finds the best way through a whole course: by plain moves where they are easy, and with
// its tightest window as wide as can be. Where it finds none, it looks for a proof that there is none.
// The level check reports that way, and the model players follow it.
package pathfinder

import (
	"cmp"
	"context"
	"slices"

	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/runner/bound"
	"tunecade/internal/runner/route"
	"tunecade/internal/sim"
	"tunecade/systems/runner"
	"tunecade/tuning"
)

// A Way leads through a course, or as far as any that was found. It is shared, so it must not be changed.
type Way struct {
	Through    bool
	Buttons    []components.Buttons // for each tick
	Presses    []route.Press        // those whose timing matters, in order
	Cues       Cues                 // every change of buttons, in order
	Unmeasured []num.Vec            // where a leg begins that was passed, but whose windows could not be measured
	Proof      *Proof               // that no way leads through, if one was found
	// End is the x beyond which the cues say nothing: +Inf if they reach the finish.
	End float64

	spends  stretches // where it may lean on a shield, having found no clean way
	detours *detours
}

// A Proof shows how far any runner can get.
type Proof struct {
	bound.Limit
	question bound.Question // without its level and tuning, which a remembered way must not keep alive
}

// Holds reports whether the same reasoning stops every runner at the same place on another course.
func (p Proof) Holds(ctx context.Context, l *level.Level, t *tuning.Tuning) bool {
	q := p.question
	q.Level, q.Tuning, q.Goal = l, t, p.Alive+1
	_, proved := q.Prove(ctx)
	return proved
}

// Options steer a search. The zero value is the usual one.
type Options struct {
	// Effort multiplies every budget. Left out, it is 1.
	Effort float64
	// Suspect is told the x of each place that plain moves do not pass with ease, before the others are tried there.
	Suspect func(x float64)
}

// Find returns the way through a world's course, from where its run starts. The seed makes no difference to it.
// A search can take seconds, so its answer is kept for as long as the level and the tuning are in use.
func Find(ctx context.Context, w *sim.World, options Options) (*Way, error) {
	options.Effort = cmp.Or(options.Effort, 1)
	return known.answer(ctx, questionOf(w, options.Effort), func() *Way {
		way := findSparing(ctx, w, options)
		way.Cues = cuesOf(restart(w), way.Buttons, way.Presses)
		way.detours = &detours{known: map[junction]Cues{}}
		return &way
	})
}

// findSparing looks for a clean way. Only where that is stuck does it allow a shield to be spent, one place at a time.
func findSparing(ctx context.Context, w *sim.World, options Options) Way {
	var spends stretches
	for {
		f := newFinder(ctx, restart(w), options)
		f.spends, f.search.Spends = spends, spends.test()
		f.search.Strip(f.world)
		f.Through = f.find()
		f.End = f.handOver()
		if f.Through || ctx.Err() != nil || !f.shieldMayHelp(f.stuck) {
			return f.Way // a copy, which lets the finder and its world go
		}
		flight := f.flight(f.stuck)
		spends = append(spends, stretch{from: f.stuck - flight, to: f.stuck + flight})
	}
}

// shieldMayHelp reports whether a shield is yet to be tried at an x, and worth a try.
func (f *finder) shieldMayHelp(x float64) bool {
	return !f.spends.hold(x) && !f.provedStuck(x) && bound.FirstShield(f.world.Level, f.world.Tuning) < x+f.flight(x)
}

// restart returns a new world at the same point of the same course, always with the same seed.
func restart(w *sim.World) *sim.World {
	fresh := sim.NewWorld(1, w.Tuning, w.Level, w.Systems)
	runner.SetUpCourse(fresh, w.Run.Clock)
	return fresh
}

// Tightest returns the narrowest window of any press but a change of pace, in ticks, up to half a second's worth.
func Tightest(presses []route.Press) int {
	tightest := roomy
	for _, p := range presses {
		if !p.OnlyPace {
			tightest = min(tightest, p.Ticks)
		}
	}
	return tightest
}

// pressesThatMatter leaves out each change of pace that only shifts the next window by part of a tick.
func pressesThatMatter(presses []route.Press) []route.Press {
	tightest := Tightest(presses)
	return slices.DeleteFunc(presses, func(p route.Press) bool { return p.OnlyPace && p.Ticks >= tightest })
}
