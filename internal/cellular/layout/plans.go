// Package layout gives a generated dish its shape: which rocks, currents and thorns a level, a survival run or a
// round has, and where they lie.
package layout

import (
	"slices"

	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/tuning"
)

// A Plan is the shape and the colours of a dish. The zero value is open water.
type Plan struct {
	Theme level.Theme
	Sign  string // what is new about it, if more than a kind of terrain

	rocks, currents, thorns pattern
}

// tour is the first levels of standard play. Each takes the first plan that it has not seen and has the terrain for.
var tour = []Plan{
	{Theme: level.Pond},
	{Theme: level.Reef, rocks: reefs},
	{Theme: level.Abyss, rocks: islands},
	{Theme: level.Lagoon, rocks: ring},
	{Theme: level.River, currents: rivers},
	{Theme: level.Canyon, rocks: canyon, currents: lanes},
	{Theme: level.Whirlpool, currents: whirlpool, Sign: "A whirlpool is calm in the middle"},
	{Theme: level.Bramble, thorns: thickets},
	{Theme: level.Reef, rocks: crosses, thorns: slices.Concat(posts, hedges)},
	{Theme: level.Abyss, rocks: claws, currents: falls, thorns: slices.Concat(posts, wheel(num.V(-520, 60), 70, 3, 3)), Sign: "From here on, every dish is different"},
}

var survivalPlans = []Plan{
	{Theme: level.Abyss, rocks: islands, thorns: posts},
	{Theme: level.Reef, rocks: reefs, thorns: posts},
	{Theme: level.Lagoon, rocks: ring, thorns: hedges},
	{Theme: level.River, rocks: spine, currents: rivers},
	{Theme: level.Whirlpool, currents: whirlpool, thorns: hedges},
}

var arenas = []Plan{
	{Theme: level.Lagoon, rocks: ring, thorns: heart},
	{Theme: level.Abyss, rocks: islands},
	{Theme: level.River, rocks: gates, currents: rivers},
	{Theme: level.Bramble, thorns: slices.Concat(wreath, hedges)},
	{Theme: level.Whirlpool, currents: whirlpool, thorns: posts},
	{Theme: level.Canyon, rocks: canyon, currents: lanes},
}

// kinds says which kinds of terrain there are: rocks, currents and thorns.
type kinds [3]bool

// lastFirst is the latest level at which the tuning can bring in a kind.
const lastFirst = 30

func kindsAt(t *tuning.Tuning, number int) (k kinds) {
	for i, first := range [...]int{t.Rock.First, t.Current.First, t.Thorn.First} {
		k[i] = first > 0 && first <= number
	}
	return k
}

func (p Plan) kinds() kinds { return kinds{p.rocks != nil, p.currents != nil, p.thorns != nil} }

// within reports whether every kind of k is one of the other's.
func (k kinds) within(other kinds) bool {
	return (!k[0] || other[0]) && (!k[1] || other[1]) && (!k[2] || other[2])
}

// only returns the plan without the kinds that are not there.
func (p Plan) only(k kinds) Plan {
	if k == (kinds{}) {
		return Plan{}
	}
	for i, part := range [...]*pattern{&p.rocks, &p.currents, &p.thorns} {
		if !k[i] {
			*part = nil
		}
	}
	return p
}

// Standard returns the plan of a level: one of the tour while that lasts, and then a mix of its own.
func Standard(t *tuning.Tuning, seed uint64, number int) Plan {
	unseen := slices.Clone(tour)
	for n := 1; n <= min(number, lastFirst+len(tour)); n++ {
		have, fresh := kindsAt(t, n), kindsAt(t, n-1)
		for i := range fresh {
			fresh[i] = have[i] && !fresh[i]
		}
		i := slices.IndexFunc(unseen, func(p Plan) bool { return fresh.within(p.kinds()) && p.kinds().within(have) })
		switch {
		case i >= 0 && n == number:
			return unseen[i]
		case i >= 0:
			unseen = slices.Delete(unseen, i, i+1)
		}
	}
	return mix(seed, number).only(kindsAt(t, number))
}

// grounds is rocks and currents that go together.
var grounds = []Plan{
	{rocks: spine, currents: rivers},
	{rocks: ring, currents: lanes},
	{currents: eddies},
	{rocks: reefs, currents: falls},
	{rocks: claws, currents: lanes},
	{rocks: islands, currents: whirlpool},
	{rocks: canyon, currents: rivers},
	{rocks: crosses, currents: falls},
	{rocks: spine},
	{rocks: islands, currents: rivers},
	{rocks: claws},
}

// mix takes the grounds, the thorns and the themes each in turn. Their counts share no factor, so a shape comes again only after 55 levels.
func mix(seed uint64, number int) Plan {
	p := inTurn(grounds, seed, number)
	p.thorns = inTurn([]pattern{hedges, thickets, nil, wreath, posts}, seed, number)
	p.Theme = level.Theme(3 * number % level.Themes)
	return p
}

// Survival returns the plan of a survival run.
func Survival(t *tuning.Tuning, seed uint64, _ int) Plan {
	return inTurn(survivalPlans, seed, 0).only(kindsAt(t, lastFirst))
}

// Arena returns the plan of a duel's round. The arenas take turns.
func Arena(t *tuning.Tuning, seed uint64, round int) Plan {
	return inTurn(arenas, seed, round).only(kindsAt(t, lastFirst))
}

// inTurn goes round some choices, from one that the seed picks.
func inTurn[T any](choices []T, seed uint64, turn int) T {
	return choices[(seed+uint64(turn))%uint64(len(choices))]
}
