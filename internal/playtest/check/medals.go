package check

import (
	"slices"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/replay"
	"tunecade/internal/runner/pathfinder"
	"tunecade/internal/runner/route"
	"tunecade/internal/sim"
	"tunecade/internal/things"
)

// A Medal is one that a level offers.
type Medal struct {
	Goal  string            // such as "All 12 sparks"
	Proof *replay.Recording // a run that wins it, or nil if none was found
}

// witness plays the first player's buttons, and makes that run the proof of each medal that it is the first to win.
// It returns the world at its end.
func (c *checker) witness(buttons []components.Buttons) *sim.World {
	run := replay.Record(c.Spec)
	run.SetSeats(games.Seats{c.Game.Bots[len(c.Game.Bots)-1].Name}) // no person played it
	for _, b := range buttons {
		c.giveWay()
		run.Step(sim.Inputs{b})
	}
	w := run.World()
	for i, award := range c.Game.Awards(c.Level, w.Run.Outcome == components.Won, w.Tick, c.Game.FeatsOf(w)) {
		if i == len(c.Medals) {
			c.Medals = append(c.Medals, Medal{Goal: award.Goal})
		}
		if award.Won && c.Medals[i].Proof == nil {
			c.Medals[i].Proof = run.Recording()
		}
	}
	return w
}

// chaseMedals looks for a run for each medal that the route through a course does not win.
func (c *checker) chaseMedals() {
	end := c.witness(c.Buttons)
	if end.Run.Outcome != components.Won {
		return
	}
	if c.Level.Par != 0 && sim.Seconds(end.Tick) >= c.Level.Par {
		c.chasePar(end.Tick)
	}
	if runnerOf(end).Collected < len(c.allOf(things.Spark)) {
		c.chaseSparks()
	}
}

func (c *checker) chasePar(ticks int) {
	if run := pathfinder.Chase(c.ctx, c.NewWorld(), pathfinder.Aim{Haste: true}); run.Won {
		ticks = min(ticks, c.witness(run.Buttons).Tick)
	}
	if fastest := sim.Seconds(ticks); fastest >= c.Level.Par {
		c.warn(-1, c.placeOf(c.Level.Start()), "no run was found that is under the par of %v s: the fastest takes %.2f s", c.Level.Par, fastest)
	}
}

func (c *checker) chaseSparks() {
	run := pathfinder.Chase(c.ctx, c.NewWorld(), pathfinder.Aim{Sparks: true})
	end := c.witness(run.Buttons)
	sparks := c.allOf(things.Spark)
	if run.Won && runnerOf(end).Collected == len(sparks) {
		return
	}
	// The farthest attempt either left a spark behind, or died of taking the last.
	spark, missed := route.MissedSpark(end)
	if !missed && !run.Won {
		last := c.nearest(runnerOf(end).Position.X, func(t *level.Thing) bool {
			return t.Kind == things.Spark.Name && t.X <= runnerOf(end).Box().Max.X
		})
		last = max(last, sparks[0])
		c.warn(last, c.placeOf(last), "no run was found that takes every spark up to the one at x = %.0f, and lives", c.Level.Things[last].X)
		return
	}
	i := c.sparkLike(spark, sparks)
	c.warn(i, c.placeOf(i), "no run was found that takes the spark at x = %.0f, with all those before it", c.Level.Things[i].X)
}

// sparkLike returns the index of the spark that an entity was made from.
func (c *checker) sparkLike(spark archetypes.Spark, sparks []int) int {
	at := slices.IndexFunc(sparks, func(i int) bool {
		t := &c.Level.Things[i]
		return t.Side.Box(t.X, t.Elevation, spark.Size.Vec).Min == spark.Position.Vec
	})
	return sparks[at]
}

// allOf returns the indices of the things of a kind.
func (c *checker) allOf(kind *things.Descriptor) (indices []int) {
	for i := range c.Level.Things {
		if c.Level.Things[i].Kind == kind.Name {
			indices = append(indices, i)
		}
	}
	return indices
}
