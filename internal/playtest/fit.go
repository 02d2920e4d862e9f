package playtest

import (
	"context"
	"math"
	"slices"

	"tunecade/tuning"
)

// A Fit searches for the value of one key that gives a wanted median. It assumes nothing about which way is harder:
// it looks outwards from the present value, on both sides, until it has passed the target, and then closes in.
type Fit struct {
	Batch  Batch // every trial plays these seeds, so that they differ by the value alone
	Field  tuning.Field
	Median float64     // s; less than the batch's cut-off
	Tried  func(Trial) // optional
}

// A Trial is one value and the median that it gave.
type Trial struct {
	Value    tuning.Curve
	Scale    float64 // by which a curve was multiplied; 0 for a number
	Survival Survival

	position float64 // on the dial
	miss     float64 // the median less the target, as a share of the target
}

// Fitted is the best value found, with its survival on seeds that the search never saw.
type Fitted struct {
	Trial
	Reached   bool // the search came near the target
	Confirmed bool // and so did the fresh seeds
}

// How near the target, as a share of it, a search stops, and how near is good enough.
const (
	fitAim       = 0.01
	fitTolerance = 0.1
)

type search struct {
	Fit
	dial dial
	best Trial
}

// Run searches, and then confirms. If it seems to have fitted noise, it tries once more, with more runs and new seeds.
func (f Fit) Run(ctx context.Context) (Fitted, error) {
	found, err := f.attempt(ctx)
	if err != nil || found.Confirmed || !found.Reached {
		return found, err
	}
	f.Batch.Spec.Seed += uint64(f.Batch.Runs + found.Survival.Runs)
	f.Batch.Runs *= 3
	return f.attempt(ctx)
}

func (f Fit) attempt(ctx context.Context) (Fitted, error) {
	s := search{Fit: f, dial: newDial(f.Field, f.Batch.Spec.Tuning), best: Trial{miss: math.Inf(1)}}
	if err := s.widen(ctx); err != nil {
		return Fitted{}, err
	}
	s.Tried = nil
	s.Batch.Spec.Seed += uint64(f.Batch.Runs)
	s.Batch.Runs *= 2
	reached := math.Abs(s.best.miss) <= fitTolerance
	fresh, err := s.try(ctx, s.best.position)
	median, target := fresh.Survival.Median(), Time(f.Median)
	plausible := median.Low <= target && target <= median.High && median.High.Known() // an open interval holds anything
	near := math.Abs(fresh.miss) <= fitTolerance || plausible
	return Fitted{Trial: fresh, Reached: reached, Confirmed: reached && near}, err
}

// widen steps outwards, on whichever side is nearer the target, until it crosses it or runs out of range.
func (s *search) widen(ctx context.Context) error {
	first, err := s.try(ctx, s.dial.start)
	edges, ends := [2]Trial{first, first}, [2]float64{s.dial.low, s.dial.high}
	for turn := 0; err == nil && math.Abs(s.best.miss) > fitAim; turn++ {
		side, other := turn%2, 1-turn%2
		spent := func(side int) bool { return edges[side].position == ends[side] }
		if spent(side) || !spent(other) && turn > 1 && math.Abs(edges[other].miss) < math.Abs(edges[side].miss) {
			side = other
		}
		if spent(side) {
			break
		}
		inner := edges[side]
		edges[side], err = s.try(ctx, s.dial.further(inner.position, ends[side]))
		if err == nil && inner.miss*edges[side].miss < 0 {
			return s.narrow(ctx, inner, edges[side])
		}
	}
	return err
}

// narrow halves the way between two trials that lie on either side of the target.
func (s *search) narrow(ctx context.Context, a, b Trial) error {
	const mostHalvings = 10
	for range mostHalvings {
		position := (a.position + b.position) / 2
		if value := s.dial.at(position); math.Abs(s.best.miss) <= fitAim || slices.Equal(value, a.Value) || slices.Equal(value, b.Value) {
			break
		}
		middle, err := s.try(ctx, position)
		if err != nil {
			return err
		}
		if middle.miss*a.miss > 0 {
			a = middle
		} else {
			b = middle
		}
	}
	return nil
}

func (s *search) try(ctx context.Context, position float64) (t Trial, err error) {
	t = Trial{Value: s.dial.at(position), position: position}
	if s.dial.curve != nil {
		t.Scale = position
	}
	b := s.Batch
	b.Spec.Tuning, err = s.Field.WithCurve(b.Spec.Tuning, t.Value)
	if err != nil {
		return t, err
	}
	rows, err := b.Run(ctx)
	if err != nil {
		return t, err
	}
	t.Survival = SurvivalOf(b, rows)
	t.miss = min(float64(t.Survival.Median().Seconds)/s.Median-1, math.MaxFloat32) // if half never died, it is far too easy
	if math.Abs(t.miss) < math.Abs(s.best.miss) {
		s.best = t
	}
	if s.Tried != nil {
		s.Tried(t)
	}
	return t, nil
}
