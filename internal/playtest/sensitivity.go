package playtest

import (
	"cmp"
	"context"
	"math"
	"slices"
	"sync"

	"tunecade/tuning"
)

// A Sensitivity moves each value that a game reads down and up, on the same seeds, to find which matter.
type Sensitivity struct {
	Batch Batch

	by      float64
	rounds  []round
	mu      sync.Mutex // held by Run
	present *series
	pairs   []*pair
}

// A round plays the values that are still in until each has a number of seeds.
type round struct {
	seeds  int
	places int // for the most promising values. A significant one stays in without a place
}

// What is played unless something else is asked for, in a window as on the command line.
const (
	UsualSeeds  = 200 // for the values that matter, and in each cell of a sweep
	UsualCutOff = 600 // s
)

// usualRounds spend a fifth of the runs that every seed for every one of the runner's values would take.
var usualRounds = []round{{8, math.MaxInt}, {20, 32}, {40, 18}, {80, 10}, {UsualSeeds, 6}}

// A pair is one value, lower and higher.
type pair struct {
	field tuning.Field
	sides [2]*series // the present one, where the range leaves no room
	seeds int        // of the last round that it was in
}

// NewSensitivity prepares to move each value by a share. Every value is played on all the batch's runs or,
// if it has none, on up to [UsualSeeds] for as long as it may matter.
func NewSensitivity(b Batch, by float64) (*Sensitivity, error) {
	b.Spec.Tuning = b.Spec.Level.Tune(b.Spec.Tuning) // so that a level's own values move too
	s := &Sensitivity{Batch: b, by: by, rounds: usualRounds, present: &series{tuning: b.Spec.Tuning}}
	if b.Runs > 0 {
		s.rounds = nil
		for _, usual := range usualRounds {
			if usual.seeds < b.Runs {
				s.rounds = append(s.rounds, round{usual.seeds, math.MaxInt})
			}
		}
		s.rounds = append(s.rounds, round{b.Runs, math.MaxInt})
	}
	defaults := tuning.Default()
	for _, f := range ValuesOf(b.Spec.Sections()) {
		p := &pair{field: f, sides: [2]*series{s.present, s.present}}
		for side, share := range [2]float64{-by, by} {
			t, err := moved(f, b.Spec.Tuning, defaults, share)
			if err != nil {
				return nil, err
			}
			if f.Differs(t, b.Spec.Tuning) {
				p.sides[side] = &series{tuning: t}
			}
		}
		s.pairs = append(s.pairs, p)
	}
	return s, nil
}

// ValuesOf lists the values in some sections of the tuning.
func ValuesOf(sections []string) []tuning.Field {
	return slices.DeleteFunc(slices.Clone(tuning.Fields()), func(f tuning.Field) bool { return !slices.Contains(sections, f.Section) })
}

// Work is about how many runs will be played.
func (s *Sensitivity) Work() (runs int) {
	before := 0
	for _, r := range s.rounds {
		runs += (r.seeds - before) * (1 + 2*min(r.places, len(s.pairs)))
		before = r.seeds
	}
	return runs
}

// Run plays the rounds, and hands the ranking so far to each after every one. If it is cancelled it returns the
// ranking of what was played, and another call goes on from there.
func (s *Sensitivity) Run(ctx context.Context, each func(Ranking)) (ranking Ranking, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	in := s.pairs
	for i, r := range s.rounds {
		if i > 0 {
			in = promising(in, ranking, r.places)
		}
		err = s.Batch.extend(ctx, s.seriesOf(in), r.seeds)
		ranking = s.rank(in, r.seeds)
		if err != nil {
			break
		}
		each(ranking)
	}
	return ranking, err
}

// seriesOf lists the present series, and then the others of some pairs.
func (s *Sensitivity) seriesOf(pairs []*pair) []*series {
	all := []*series{s.present}
	for _, p := range pairs {
		for _, side := range p.sides {
			if side != s.present {
				all = append(all, side)
			}
		}
	}
	return all
}

// promising chooses the pairs that stay in for another round.
func promising(in []*pair, ranking Ranking, places int) (staying []*pair) {
	if len(in) <= places {
		return in
	}
	effect := func(p *pair) *Effect { return &ranking.Effects[ranking.Place(p.field.Key)] }
	in = slices.Clone(in)
	slices.SortStableFunc(in, func(a, b *pair) int {
		x, y := effect(a), effect(b)
		return cmp.Or(cmp.Compare(y.promise, x.promise), cmp.Compare(y.Changed, x.Changed), cmp.Compare(y.felt, x.felt))
	})
	for place, p := range in {
		if place < places || effect(p).Significant() {
			staying = append(staying, p)
		}
	}
	return staying
}

// rank sums up a round, on as many of its seeds as all the values that were reached have played.
func (s *Sensitivity) rank(in []*pair, seeds int) Ranking {
	played := func(p *pair) int { return min(len(p.sides[0].rows), len(p.sides[1].rows)) }
	seeds = min(seeds, len(s.present.rows))
	if seeds == 0 {
		return Ranking{}
	}
	for _, p := range in {
		if played(p) > 0 {
			seeds = min(seeds, played(p))
		}
	}
	for _, p := range in {
		p.seeds = min(seeds, played(p))
	}
	present := s.present.rows[:seeds]
	r := Ranking{Batch: s.Batch, By: s.by, Compared: len(s.pairs), Complete: seeds == s.rounds[len(s.rounds)-1].seeds}
	r.Measure = MeasureOf(s.Batch.Spec, firstRuns(s.seriesOf(s.pairs), seeds)...)
	r.Present = r.Measure.standing(s.Batch, present)
	for _, p := range s.pairs {
		if p.seeds > 0 {
			r.Effects = append(r.Effects, r.effectOf(p, present, s.alarms(p.seeds)))
		}
	}
	r.Complete = r.Complete && len(r.Effects) == r.Compared
	slices.SortStableFunc(r.Effects, largestFirst)
	return r
}

// alarms is the chance of a false alarm that one value is allowed on a number of seeds. The whole allowance is shared
// out between the values, as Bonferroni would. Half of each share goes to the last round, and half to all the others,
// so the intervals hold together whichever values were dropped and whenever they are looked at.
func (s *Sensitivity) alarms(seeds int) float64 {
	share, earlier := FalseAlarms/float64(len(s.pairs))/2, len(s.rounds)-1
	if seeds < s.rounds[earlier].seeds {
		return share / float64(max(1, earlier))
	}
	return share
}
