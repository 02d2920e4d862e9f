package replay

import (
	"math"
	"slices"
	"sort"
	"unsafe"

	"tunecade/internal/sim"
)

// DefaultMemory is how many bytes of snapshots a [Run] keeps, unless told otherwise.
const DefaultMemory = 64 << 20

// snapshotEvery is the most ticks that a seek must simulate, while memory lasts.
const snapshotEvery = 30

// snapshots are the places from which a seek can start, in order. The first, of tick 0, is always kept.
type snapshots struct {
	all         []*sim.Snapshot
	used, limit int // bytes
}

// cost counts a tuning for each snapshot, since each may be the last to hold one.
func cost(s *sim.Snapshot) int { return s.Size() + int(unsafe.Sizeof(*s)+unsafe.Sizeof(*s.Tuning)) }

// upTo returns how many snapshots are at or before a tick.
func (s *snapshots) upTo(tick int) int {
	return sort.Search(len(s.all), func(i int) bool { return s.all[i].Tick > tick })
}

// before returns the latest snapshot at or before a tick.
func (s *snapshots) before(tick int) *sim.Snapshot { return s.all[s.upTo(tick)-1] }

// offer takes a snapshot if one is due.
func (s *snapshots) offer(w *sim.World) {
	if w.Tick%snapshotEvery != 0 {
		return
	}
	i := s.upTo(w.Tick)
	if i > 0 && s.all[i-1].Tick == w.Tick {
		return
	}
	s.all = slices.Insert(s.all, i, w.Snapshot())
	s.used += cost(s.all[i])
	s.thin(w.Tick)
}

// thin keeps to the limit by dropping the snapshots that will be missed least: those with close neighbours, far from now.
func (s *snapshots) thin(now int) {
	for s.used > s.limit && len(s.all) > 1 {
		victim, least := len(s.all)-1, math.Inf(1)
		for i := 1; i < len(s.all)-1; i++ {
			gap, distance := s.all[i+1].Tick-s.all[i-1].Tick, math.Abs(float64(s.all[i].Tick-now))
			if loss := float64(gap) / math.Sqrt(1+distance); loss < least {
				victim, least = i, loss
			}
		}
		s.drop(victim, victim+1)
	}
}

func (s *snapshots) dropAfter(tick int) { s.drop(s.upTo(tick), len(s.all)) }

func (s *snapshots) drop(from, to int) {
	for _, snapshot := range s.all[from:to] {
		s.used -= cost(snapshot)
	}
	s.all = slices.Delete(s.all, from, to)
}
