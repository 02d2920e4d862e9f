package model

import (
	"errors"
	"slices"

	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/reach"
)

// ClockAt returns the time at which a runner reaches x on the course, which gives its pace there.
func (b *Board) ClockAt(x float64) float64 {
	l := b.Level()
	start := l.Start()
	if start < 0 || x <= l.Things[start].X {
		return 0
	}
	return reach.Model{Tuning: b.Tuning, X: l.Things[start].X}.When(x)
}

// Spec returns a run of the level. If from is not nil the first player starts there.
func (b *Board) Spec(from *num.Vec) (games.Spec, error) {
	spec := games.Spec{Game: b.Game(), Seed: 1, Tuning: b.Tuning, Level: b.Level()}
	if _, lack := spec.Level.Lacks(); lack != "" {
		return spec, errors.New(lack)
	}
	switch {
	case from == nil:
	case b.IsCourse():
		spec.Start = b.ClockAt(from.X)
	default:
		moved, at := *spec.Level, b.Dish().Wrap(*from)
		moved.Things = slices.Clone(moved.Things)
		player := &moved.Things[slices.IndexFunc(moved.Things, func(t level.Thing) bool { return t.IsPlayer() })]
		player.X, player.Y, spec.Level = at.X, at.Y, &moved
	}
	return spec, nil
}
