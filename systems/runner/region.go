package runner

import (
	"math"

	"tunecade/internal/level"
	"tunecade/tuning"
)

// RegionAt returns the region at a time on the run's clock: the one that the level names, or else
// each in turn. It is never [level.AnyRegion]. The level is nil in endless play.
func RegionAt(l *level.Level, t *tuning.Tuning, clock float64) level.Region {
	if l != nil && l.Region != level.AnyRegion {
		return l.Region
	}
	passed := int(max(clock, 0) / regionTime(l, t))
	return level.Peaks + level.Region(passed%level.Regions)
}

// RegionLeft returns the seconds from a time on the run's clock to the next region, which may be infinite.
func RegionLeft(l *level.Level, t *tuning.Tuning, clock float64) float64 {
	each := regionTime(l, t)
	return each - math.Mod(max(clock, 0), each)
}

func regionTime(l *level.Level, t *tuning.Tuning) float64 {
	const shortest = 4 // s, which leaves time for one region to give way to the next
	if t.Terrain.RegionTime == 0 || l != nil && l.Region != level.AnyRegion {
		return math.Inf(1)
	}
	return max(t.Terrain.RegionTime, shortest)
}
