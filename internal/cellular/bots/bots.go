// Package bots holds the model players of a dish: see [sim.Bot].
package bots

import (
	"cmp"
	"math"
	"slices"

	"tunecade/archetypes"
	"tunecade/components"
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

const (
	decideEvery = 4   // ticks
	attention   = 200 // cells; of more, it heeds the nearest
)

// Model returns a swimmer with the faults of a profile.
func Model(name string, traits profile.Profile) sim.Bot {
	lag := sim.Ticks(traits.Lag)
	return sim.Bot{Name: name, New: func(seed uint64) sim.Controller {
		return &swimmer{lag: lag, sizing: traits.SizeError, seed: seed, queued: make([]components.Buttons, lag+1)}
	}}
}

// swimmer imagines holding each direction for a moment, and picks the one that
// leads to food and clear of threats. Its choice takes effect only after its lag.
type swimmer struct {
	lag    int     // ticks from seeing to pressing
	sizing float64 // see [profile.Profile.SizeError]
	seed   uint64
	whim   num.Random
	ticks  int
	choice components.Buttons
	queued []components.Buttons // by tick, in a ring
	seen   []sighting
	misses map[sim.ID]float64 // how far off its idea of each cell's size is
	appetite
}

// sighting is another cell as the bot believes it to be.
type sighting struct {
	way, velocity num.Vec // from the bot's own cell
	touch         float64 // distance between the centres at contact
	radius        float64
	edible        bool
}

func (b *swimmer) Buttons(w *sim.World, seat int) components.Buttons {
	if b.ticks == 0 {
		b.whim = num.NewRandom(b.seed, math.MaxUint64-uint64(seat))
	}
	if b.ticks%decideEvery == 0 {
		b.choice = 0
		for _, me := range archetypes.PlayerCells.In(w) {
			if me.Seat == seat {
				b.look(w, me)
				b.choice = b.choose(w, me)
			}
		}
	}
	b.queued[(b.ticks+b.lag)%len(b.queued)] = b.choice
	held := b.queued[b.ticks%len(b.queued)]
	b.ticks++
	return held
}

// look notes the cells on screen. It takes for food only what looks safely smaller.
func (b *swimmer) look(w *sim.World, me archetypes.PlayerCell) {
	torus, half := archetypes.Dishes.In(w)[0].Torus, w.Camera.Size.Scale(0.5)
	b.seen = b.seen[:0]
	b.noteMeal(me.R)
	b.seesAll = torus.X <= w.Camera.Size.X && torus.Y <= w.Camera.Size.Y
	doubt := b.doubt()
	safe := num.Mul(me.R, 1-num.Mul(2*doubt, b.sizing))
	for _, c := range archetypes.Cells.In(w) {
		onScreen := torus.Between(w.Camera.Centre, c.Position.Vec)
		if c.ID == me.ID || math.Abs(onScreen.X) > half.X+c.R || math.Abs(onScreen.Y) > half.Y+c.R {
			continue
		}
		judged := num.Mul(c.R, 1+num.Mul(doubt, b.miss(c.ID, me.Seat)))
		b.seen = append(b.seen, sighting{
			way: torus.Between(me.Position.Vec, c.Position.Vec), velocity: c.Velocity.Vec,
			touch: me.R + c.R, radius: c.R, edible: judged < safe,
		})
	}
	if len(b.seen) > attention {
		slices.SortStableFunc(b.seen, func(p, q sighting) int { return cmp.Compare(p.way.Len()-p.touch, q.way.Len()-q.touch) })
		b.seen = b.seen[:attention]
	}
}

// miss returns the bot's lasting error about one cell's size.
func (b *swimmer) miss(id sim.ID, seat int) float64 {
	const remembered = 4096
	miss, ok := b.misses[id]
	if !ok {
		if b.misses == nil || len(b.misses) >= remembered {
			b.misses = map[sim.ID]float64{}
		}
		random := num.NewRandom(b.seed, uint64(id)*components.Seats+uint64(seat))
		miss = num.Mul(b.sizing, random.Normal())
		b.misses[id] = miss
	}
	return miss
}
