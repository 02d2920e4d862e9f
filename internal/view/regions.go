package view

import (
	"tunecade/archetypes"
	"tunecade/internal/level"
	"tunecade/internal/runner/reach"
	"tunecade/internal/sim"
	"tunecade/systems/runner"
)

// A scenery is how a region looks.
type scenery struct {
	palette
	layers     [layerCount]func(landscape) // from the back: what is in the sky, three ranks of land, and the weather
	stone, lip tint                        // of its platforms
}

const layerCount = 5

// A palette colours a landscape. None has any red in it, and each keeps the land close in tone
// to the air, so that platforms and hazards stand out.
type palette struct {
	zenith, sky, horizon, mist tint // the air, from the top down
	light                      tint // the sun, the moon or the stars
	far, near                  tint // the land; the middle rank lies between
}

func (p palette) towards(q palette, share float64) palette {
	return palette{
		p.zenith.towards(q.zenith, share), p.sky.towards(q.sky, share), p.horizon.towards(q.horizon, share), p.mist.towards(q.mist, share),
		p.light.towards(q.light, share), p.far.towards(q.far, share), p.near.towards(q.near, share),
	}
}

var sceneries = [...]*scenery{level.Peaks: &peaks, level.City: &city, level.Dunes: &dunes, level.Glacier: &glacier, level.Orbit: &orbit}

// timeAt returns the time on the run's clock at which the runner is at x.
func (f *frame) timeAt(x float64) float64 {
	model := reach.Model{Tuning: f.world.Tuning, Clock: f.world.Run.Clock}
	if r, ok := archetypes.Runners.First(f.world); ok {
		model.X = r.Position.X
	}
	return model.When(x)
}

func (f *frame) regionAt(clock float64) level.Region {
	return runner.RegionAt(f.world.Level, f.world.Tuning, clock)
}

// changeTime is how long one landscape takes to give way to the next, in s. It is done as the runner crosses the border.
const changeTime = 3.0

// change returns the landscape that is going and the one that is coming, and how far that has got, from 0 to 1.
// A still picture shows the region in its middle, whole.
func (f *frame) change() (from, to *scenery, progress float64) {
	if f.world.Tick == 0 {
		from = sceneries[f.regionAt(f.timeAt(f.Centre.X))]
		return from, from, 0
	}
	now := f.world.Run.Clock - f.lag*sim.Dt
	left := runner.RegionLeft(f.world.Level, f.world.Tuning, now)
	if left >= changeTime {
		from = sceneries[f.regionAt(now)]
		return from, from, 0
	}
	return sceneries[f.regionAt(now)], sceneries[f.regionAt(now+changeTime)], 1 - left/changeTime
}
