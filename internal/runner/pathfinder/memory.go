package pathfinder

import (
	"context"
	"maps"
	"sync"
	"weak"

	"tunecade/internal/level"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

// known holds every way that has been found. A way depends on nothing but its question,
// so sharing it between runs saves time and changes no result.
var known = memory{ways: map[question]*slot{}}

type memory struct {
	mu   sync.Mutex
	ways map[question]*slot
}

// A question names a level and a tuning without keeping them alive. Neither ever changes once it is shared.
type question struct {
	level  weak.Pointer[level.Level]
	tuning weak.Pointer[tuning.Tuning]
	clock  float64 // s, at the start
	effort float64
}

func questionOf(w *sim.World, effort float64) question {
	return question{weak.Make(w.Level), weak.Make(w.Tuning), w.Run.Clock, effort}
}

// A slot holds the answer to one question, once there is one.
type slot struct {
	turn chan struct{} // a lock that can be given up waiting for
	way  *Way
}

// answer searches only if nobody has. Whoever asks during a search waits for it, and takes over if it is cancelled.
func (m *memory) answer(ctx context.Context, q question, search func() *Way) (*Way, error) {
	s := m.slot(q)
	select {
	case s.turn <- struct{}{}:
		defer func() { <-s.turn }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if s.way == nil {
		way := search()
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		s.way = way
	}
	return s.way, nil
}

func (m *memory) slot(q question) *slot {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.ways[q] == nil {
		maps.DeleteFunc(m.ways, func(old question, _ *slot) bool { return old.level.Value() == nil || old.tuning.Value() == nil })
		m.ways[q] = &slot{turn: make(chan struct{}, 1)}
	}
	return m.ways[q]
}
