// Package bots holds the model players of a dish: see [sim.Bot].
//
// Fifteen times a second a swimmer looks (sight.go), picks what to go for (goal.go, appetite.go, ambush.go),
// finds the way there (navigate.go), and weighs each direction (choice.go) and a dash (dash.go) against the dangers.
package bots

import (
	"math"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/cellular/grid"
	"tunecade/internal/cellular/terrain"
	"tunecade/internal/num"
	"tunecade/internal/profile"
	"tunecade/internal/sim"
)

// All lists the bots from the weakest to the strongest.
var All = []sim.Bot{
	sim.Idle,
	Model("novice", profile.Novice),
	Model("average", profile.Average),
	Model("expert", profile.Expert),
}

const decideEvery = 4 // ticks

// A Style is what a swimmer wants besides winning. The model players have the zero value.
type Style struct {
	Hurried bool // it plays as if time were always short
	Meals   int  // cells that it eats before it goes for the goal
}

// Model returns a swimmer with the faults of a profile.
func Model(name string, traits profile.Profile) sim.Bot { return Styled(name, traits, Style{}) }

// Styled is [Model] for a swimmer with a style.
func Styled(name string, traits profile.Profile, style Style) sim.Bot {
	lag := sim.Ticks(traits.Lag)
	return sim.Bot{Name: name, New: func(seed uint64) sim.Controller {
		return &swimmer{Style: style, lag: lag, sizing: traits.SizeError, seed: seed, queued: make([]components.Buttons, lag+1)}
	}}
}

// swimmer imagines holding each direction for a moment, and picks the one that
// leads to its goal and clear of threats. Its choice takes effect only after its lag.
type swimmer struct {
	Style
	lag    int     // ticks from seeing to pressing
	sizing float64 // see [profile.Profile.SizeError]
	seed   uint64
	whim   num.Random
	ticks  int
	choice components.Buttons
	queued []components.Buttons // by tick, in a ring
	dashAt int                  // the tick by which its latest dash has been pressed

	setsOff int // the tick of its first decision

	// The moment of the present decision.
	w       *sim.World
	me      archetypes.PlayerCell
	dish    *components.Dish
	ground  *terrain.Map    // nil in open water
	water   *grid.Clearance // round the rocks; nil if there are none
	fan     fan
	strokes strokes // of the latest fan, which most often serve for the next

	eyes
	purpose
	appetite
	navigator
}

func (b *swimmer) Buttons(w *sim.World, seat int) components.Buttons {
	if b.ticks == 0 {
		b.whim = num.NewRandom(b.seed, math.MaxUint64-uint64(seat))
		b.setsOff = b.hesitation(w)
	}
	if b.ticks%decideEvery == 0 && b.ticks >= b.setsOff {
		b.choice = b.decide(w, seat)
	}
	b.queued[(b.ticks+b.lag)%len(b.queued)] = b.choice
	held := b.queued[b.ticks%len(b.queued)]
	b.ticks++
	return held
}

// hesitation returns the ticks for which the bot sizes up a hand-made dish. That is the same on every seed,
// so without it many of its runs would be one run, and a finish rate would tell of that run's luck.
func (b *swimmer) hesitation(w *sim.World) int {
	const longest = 3 // lags
	if w.Level == nil {
		return 0
	}
	return b.whim.IntBetween(0, longest*b.lag)
}

func (b *swimmer) decide(w *sim.World, seat int) components.Buttons {
	for _, me := range archetypes.PlayerCells.In(w) {
		if me.Seat == seat {
			b.w, b.me, b.dish, b.ground = w, me, archetypes.Dishes.In(w)[0].Dish, terrain.Of(w)
			b.water = b.ground.RockClearance()
			b.noteMeal()
			b.look()
			b.mindGoal()
			return b.choose()
		}
	}
	return 0
}

// topSpeed is that of steady swimming in still water, in px/s.
func (b *swimmer) topSpeed() float64 {
	tuned := &b.w.Tuning.Cell
	return min(tuned.MaxSpeed, tuned.Thrust/max(tuned.Friction, 1))
}

// place returns the place in the dish that is some way from the bot's cell.
func (b *swimmer) place(way num.Vec) num.Vec { return b.dish.Torus.Wrap(b.me.Position.Add(way)) }

// wayTo is the reverse of place.
func (b *swimmer) wayTo(at num.Vec) num.Vec { return b.dish.Torus.Between(b.me.Position.Vec, at) }
