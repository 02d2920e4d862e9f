package check

import (
	"cmp"
	"slices"

	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/things"
)

// lookOverCourse warns of what is plain without playing.
func (c *checker) lookOverCourse() {
	l := c.Level
	start := l.Start()
	if l.Finish != 0 && l.Finish <= l.Things[start].X {
		c.warn(start, c.placeOf(start), "the finish is behind the start, so the run is won at once")
	}
	buried := c.buried()
	for i, support := range l.Supports() {
		c.giveWay()
		if t := &l.Things[i]; support < 0 && needsGround(t) {
			c.warn(i, c.placeOf(i), "no platform is under the %s at x = %.0f", t.Kind, t.X)
		} else if buried[i] {
			c.warn(i, c.placeOf(i), "the %s at x = %.0f is inside a platform", t.Kind, t.X)
		} else if t.IsPlatform() && t.Right() <= l.Things[start].X {
			c.warn(i, c.placeOf(i), "this platform is behind the start, which is on the platform written first")
		}
	}
}

// needsGround reports whether a thing is out of place in mid-air.
func needsGround(t *level.Thing) bool {
	return !slices.Contains([]*things.Descriptor{things.Spark, things.Spring, things.Portal, things.Zone, things.Sign}, things.Named(t.Kind))
}

// buried reports, for each thing, whether it is a spark, a spring or a checkpoint that lies within a platform.
// It goes from left to right, so that a thing is compared only with the platforms at its own x.
func (c *checker) buried() []bool {
	all := c.Level.Things
	platforms := c.allOf(things.Platform)
	touchable := slices.Concat(c.allOf(things.Spark), c.allOf(things.Spring), c.allOf(things.Checkpoint))
	byX := func(a, b int) int { return cmp.Compare(all[a].X, all[b].X) }
	slices.SortFunc(platforms, byX)
	slices.SortFunc(touchable, byX)

	buried := make([]bool, len(all))
	var here []*level.Thing
	for _, i := range touchable {
		c.giveWay()
		t := &all[i]
		for len(platforms) > 0 && all[platforms[0]].X <= t.X {
			here = append(here, &all[platforms[0]])
			platforms = platforms[1:]
		}
		here = slices.DeleteFunc(here, func(p *level.Thing) bool { return p.Right() < t.X })
		buried[i] = slices.ContainsFunc(here, func(p *level.Thing) bool { return c.encloses(p, t) })
	}
	return buried
}

// encloses reports whether a platform holds the whole of a spark, or the base of another thing.
func (c *checker) encloses(platform, t *level.Thing) bool {
	size := num.V(cmp.Or(t.Width, 1), 1)
	if things.Named(t.Kind) == things.Spark {
		size = num.V(c.Tuning.Spark.Size, c.Tuning.Spark.Size)
	}
	box := t.Side.Box(t.X, t.Elevation, size)
	underside := platform.Height - cmp.Or(platform.Thickness, platform.Height)
	return platform.X <= t.X && box.Max.X <= platform.Right() &&
		platform.Side.Top(box) <= platform.Height && platform.Side.Base(box) >= underside
}
