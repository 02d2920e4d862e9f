package runner

import (
	"tunecade/internal/level"
	"tunecade/tuning"
)

// RegionAt returns the region at a time on the run's clock: the one that the level names, or else
// each in turn. It is never [level.AnyRegion]. The level is nil in endless play.
func RegionAt(l *level.Level, t *tuning.Tuning, clock float64) level.Region {
	if l != nil && l.Region != level.AnyRegion {
		return l.Region
	}
	if t.Terrain.RegionTime == 0 {
		return level.Peaks
	}
	passed := int(max(clock, 0) / max(t.Terrain.RegionTime, shortestRegion))
	return level.Peaks + level.Region(passed%level.Regions)
}

// shortestRegion leaves time for one region to give way to the next, in s.
const shortestRegion = 4
