package pathfinder

import (
	"context"
	"runtime"
	"testing"

	"tunecade/internal/level"
	"tunecade/internal/runner/route"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

func flatCourse() *sim.World {
	l := &level.Level{Finish: 900, Things: []level.Thing{{Kind: "platform", Width: 1000, Height: 140}}}
	return restart(sim.NewWorld(1, tuning.Default(), l, nil))
}

func TestRelentingStopsAtOneTick(t *testing.T) {
	f := newFinder(t.Context(), flatCourse(), Options{Effort: 1})
	f.usual = route.Comfortable
	tries := 0
	for f.relent(route.Result{Reached: true, Failure: route.Failure{MissedTicks: 1, MissedAt: 800}}) {
		tries++
	}
	if near, far := f.windowAt(800), f.windowAt(0); near != 1 || far != 1 || tries != 2*(route.Comfortable-1) {
		t.Errorf("after %d tries the windows are %d and %d ticks", tries, near, far)
	}
}

func TestAWayIsSearchedForOnceAndForgottenWithItsLevel(t *testing.T) {
	m, w, searches := memory{ways: map[question]*slot{}}, flatCourse(), 0
	search := func() *Way {
		searches++
		return new(Way)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	if _, err := m.answer(cancelled, questionOf(w, 1), func() *Way { cancel(); return new(Way) }); err == nil {
		t.Error("a cancelled search gave an answer")
	}
	first, _ := m.answer(t.Context(), questionOf(w, 1), search)
	second, _ := m.answer(t.Context(), questionOf(restart(w), 1), search)
	if first != second || searches != 1 {
		t.Errorf("%d searches for one question", searches)
	}
	runtime.GC()
	m.slot(questionOf(flatCourse(), 1))
	if len(m.ways) != 1 {
		t.Errorf("%d ways are kept, though one level is gone", len(m.ways))
	}
}
