package model

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/runner/reach"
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
		spec.Start, spec.Level = b.ClockAt(from.X), withOneFooting(spec.Level, *from)
	default:
		moved, at := *spec.Level, b.Dish().Wrap(*from)
		moved.Things = slices.Clone(moved.Things)
		player := &moved.Things[slices.IndexFunc(moved.Things, func(t level.Thing) bool { return t.IsPlayer() })]
		player.X, player.Y, spec.Level = at.X, at.Y, &moved
	}
	return spec, nil
}

// withOneFooting makes the platform nearest a point the only one at its x, by cutting a hairline
// through any other there. A late start then finds the one that was pointed at.
func withOneFooting(l *level.Level, at num.Vec) *level.Level {
	var here []int
	for i := range l.Things {
		if t := &l.Things[i]; t.IsPlatform() && t.X < at.X-1 && at.X+1 < t.Right() {
			here = append(here, i)
		}
	}
	if len(here) < 2 {
		return l
	}
	away := func(i int) float64 { return math.Abs(l.Things[i].Side.Y(l.Things[i].Height) - at.Y) }
	slices.SortStableFunc(here, func(a, b int) int { return cmp.Compare(away(a), away(b)) })
	cut := *l
	cut.Things = slices.Clone(l.Things)
	for _, i := range here[1:] {
		rest := l.Things[i]
		rest.X, rest.Width = at.X+1, rest.Right()-at.X-1
		cut.Things[i].Width = at.X - 1 - l.Things[i].X
		cut.Things = append(cut.Things, rest)
	}
	return &cut
}
