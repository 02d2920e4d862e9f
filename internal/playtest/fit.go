package playtest

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"tunecade/tuning"
)

// MaxFitKeys is the most values that one fit may change.
const MaxFitKeys = 8

// A Fit searches for the least change to some values that meets every target. The size of a change is the root of
// the sum of the squares of what each value moves, as a share of itself.
type Fit struct {
	Batch   Batch // every trial plays these seeds, so that they differ by the values alone. Its bot is each target's in turn
	Fields  []tuning.Field
	Targets []Target

	// These are optional.
	Tried      func(Trial)
	Confirming func(Trial)
}

// A Trial is one set of values and what it gave.
type Trial struct {
	Tuning    *tuning.Tuning
	Values    []Setting  // for each field
	Survivals []Survival // for each target

	turns  vector // of the dials
	misses vector // see [Target.miss]
}

// A Setting is the value that a trial gave one field.
type Setting struct {
	Field      tuning.Field
	Value, Was tuning.Curve
	Scale      *float64 // by which a curve was multiplied; nil for a number
}

// Changed reports whether the value is another than the present one.
func (s Setting) Changed() bool { return !slices.Equal(s.Value, s.Was) }

// Change is the size of the trial's change: 0.25 if one value moved by a quarter.
func (t Trial) Change() float64 { return t.turns.length() }

// Fitted is the best trial. It has no tuning if the fit was cancelled before its first.
type Fitted struct {
	Trial
	Reached   bool // the search came near every target
	Fresh     bool // the survivals are of seeds that the search never saw, as they are unless it was cancelled
	Confirmed bool // those came near every target too
}

// Check finds every mistake that it can before any time is spent.
func (f Fit) Check() error {
	if len(f.Fields) == 0 || len(f.Fields) > MaxFitKeys || len(f.Targets) == 0 {
		return fmt.Errorf("a fit needs a target and from 1 to %d values; it has %d and %d", MaxFitKeys, len(f.Targets), len(f.Fields))
	}
	var problems []error
	for i, field := range f.Fields {
		if slices.ContainsFunc(f.Fields[:i], func(other tuning.Field) bool { return other.Key == field.Key }) {
			problems = append(problems, fmt.Errorf("%s is given twice", field.Key))
		}
		problems = append(problems, f.CanTurn(field))
	}
	for i, target := range f.Targets {
		if slices.ContainsFunc(f.Targets[:i], func(other Target) bool { return strings.EqualFold(other.Bot, target.Bot) }) {
			problems = append(problems, fmt.Errorf("%s has two targets", target.Bot))
		}
		problems = append(problems, target.check(f.Batch))
	}
	return errors.Join(problems...)
}

// CanTurn says why changing a field could make no difference.
func (f Fit) CanTurn(field tuning.Field) error {
	game := f.Batch.Spec.Game
	if !game.Reads(field) {
		return fmt.Errorf("%s does not read %s, so every target is out of its reach", game.ID, field.Key)
	}
	return nil
}

// Run searches, and then confirms. If it seems to have fitted noise, it tries once more, with more runs and new seeds.
// If it is cancelled, it returns the best so far beside the error.
func (f Fit) Run(ctx context.Context) (Fitted, error) {
	f.Batch.Spec.Tuning = f.Batch.Spec.Level.Tune(f.Batch.Spec.Tuning) // so that a trial wins over the level's own values
	first, err := f.attempt(ctx)
	if err != nil || first.Confirmed || !first.Reached {
		return first, err
	}
	f.Batch.Runs *= 3
	f.Batch.Spec.Seed += uint64(f.Batch.Runs)
	second, err := f.attempt(ctx)
	if err != nil && !second.Reached {
		return first, err
	}
	return second, err
}

func (f Fit) attempt(ctx context.Context) (Fitted, error) {
	s := search{play: func(t *Trial) error {
		err := f.play(ctx, t)
		if err == nil && f.Tried != nil {
			f.Tried(*t)
		}
		return err
	}}
	s.run(f.Batch.Spec.Tuning, f.Fields)
	if len(s.trials) == 0 {
		return Fitted{}, s.err
	}
	best := s.best()
	found := Fitted{Trial: best, Reached: best.misses.largest() <= fitTolerance}
	if s.err != nil {
		return found, s.err
	}
	if f.Confirming != nil {
		f.Confirming(best)
	}
	f.Batch.Spec.Seed += uint64(f.Batch.Runs)
	f.Batch.Runs *= 2
	if err := f.play(ctx, &best); err != nil {
		return found, err
	}
	found.Trial, found.Fresh, found.Confirmed = best, true, found.Reached
	for i, target := range f.Targets {
		found.Confirmed = found.Confirmed && target.confirmedBy(best.Survivals[i])
	}
	return found, nil
}

// play has each target's bot play the trial's values, and fills in how they fared.
func (f Fit) play(ctx context.Context, t *Trial) (err error) {
	t.Tuning, t.Survivals, t.misses = f.Batch.Spec.Tuning, nil, nil
	for _, setting := range t.Values {
		t.Tuning, err = setting.Field.WithCurve(t.Tuning, setting.Value)
		if err != nil {
			return err
		}
	}
	for _, target := range f.Targets {
		b := target.batch(f.Batch)
		b.Spec.Tuning = t.Tuning
		rows, err := b.Run(ctx)
		if err != nil {
			return err
		}
		survival := SurvivalOf(b, rows)
		t.Survivals = append(t.Survivals, survival)
		t.misses = append(t.misses, target.miss(survival))
	}
	return nil
}
