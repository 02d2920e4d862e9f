package games_test

import (
	"fmt"
	"math"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/jakecoffman/cp/v2"
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

// BenchmarkTick replays a minute of the expert bot's inputs.
func BenchmarkTick(b *testing.B) {
	for _, g := range games.Catalogue {
		b.Run(g.ID, func(b *testing.B) {
			spec := games.Spec{Game: g, Seed: 3, Tuning: tuning.Default()}
			w, players := spec.NewWorld(), seats(b, spec, "expert")
			start := w.Snapshot()
			var inputs []sim.Inputs
			for !w.Over() && w.Tick < sim.Ticks(60) {
				inputs = append(inputs, w.Poll(players...))
				w.Step(inputs[len(inputs)-1])
			}
			b.ReportAllocs()
			for b.Loop() {
				if w.Tick == len(inputs) {
					w.Restore(start)
				}
				w.Step(inputs[w.Tick])
			}
		})
	}
}

// BenchmarkState times what a search does between ticks. Rewinding goes between two
// moments far enough apart to have different entities.
func BenchmarkState(b *testing.B) {
	for _, g := range []*games.Game{games.InfinityRun, games.Cellular} {
		spec := games.Spec{Game: g, Seed: 3, Tuning: tuning.Default()}
		early, w := play(b, spec, "expert", 10).Snapshot(), play(b, spec, "expert", 14)
		late, spare := w.Snapshot(), new(sim.Snapshot)
		for _, c := range []struct {
			name string
			do   func()
		}{
			{"snapshot", func() { w.SnapshotInto(spare) }},
			{"restore", func() { w.Restore(late) }},
			{"rewind", func() { w.Restore(early); w.Restore(late) }},
			{"hash", func() { w.Hash() }},
			{"clone", func() { w.Clone().Step(sim.Inputs{}) }},
		} {
			b.Run(g.ID+"/"+c.name, func(b *testing.B) {
				for b.Loop() {
					c.do()
				}
			})
		}
	}
}

// BenchmarkQuery moves 1,000 cells through donburi's own query, and through the cache over it.
func BenchmarkQuery(b *testing.B) {
	w, query := crowd(b, games.Cellular, 1000, 1).NewWorld(), donburi.NewQuery(filter.Contains(components.CellTag))
	perCell := func(name string, move func()) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				move()
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*query.Count(w.ECS)), "ns/cell")
		})
	}
	perCell("donburi", func() {
		for entry := range query.Iter(w.ECS) {
			components.PositionType.Get(entry).X += components.VelocityType.Get(entry).X
		}
	})
	perCell("cache", func() {
		for _, c := range archetypes.Cells.In(w) {
			c.Position.X += c.Velocity.X
		}
	})
}

var dishSizes = []int{70, 1000, 10_000, 100_000}

// crowd is a dish with as many cells to the screenful as 70 have on one.
func crowd(b *testing.B, g *games.Game, cells int, seed uint64) games.Spec {
	scale := math.Sqrt(float64(cells) / 70)
	return games.Spec{Game: g, Seed: seed, Tuning: preset(b, "default", fmt.Sprint("dish.count=", cells),
		fmt.Sprint("dish.width=", level.ViewWidth*scale), fmt.Sprint("dish.height=", level.ViewHeight*scale))}
}

// sceneTicks is how long a scene plays before it is put back, untimed, so that
// the population stays within a few per cent of its size.
const sceneTicks = 30

// timeScene plays a scene once, and returns the time of a tick in ns.
func timeScene(b *testing.B, w *sim.World, start *sim.Snapshot) float64 {
	w.Restore(start)
	began := time.Now()
	for range sceneTicks {
		w.Step(sim.Inputs{})
	}
	if w.Over() {
		b.Fatal("the run ended, so the ticks did nothing")
	}
	return float64(time.Since(began)) / sceneTicks
}

// BenchmarkAgainstChipmunk times a full tick and, in turn with it, Chipmunk
// moving the same circles as sensors and finding their overlaps. Chipmunk is
// credited with the faster of its two indexes, and need not wrap.
func BenchmarkAgainstChipmunk(b *testing.B) {
	for _, cells := range dishSizes {
		b.Run(fmt.Sprint(cells), func(b *testing.B) {
			w := crowd(b, games.Cellular, cells, 1).NewWorld()
			start, tree, hash := w.Snapshot(), newChipmunk(w, false), newChipmunk(w, true)
			var ourTimes, treeTimes, hashTimes []float64
			for b.Loop() {
				for range max(1, 10_000/cells) { // a small scene is over too soon to time just once
					ourTimes = append(ourTimes, timeScene(b, w, start))
					treeTimes = append(treeTimes, tree.timeScene())
					hashTimes = append(hashTimes, hash.timeScene())
				}
			}
			ours, byTree, byHash, n := median(ourTimes), median(treeTimes), median(hashTimes), float64(cells)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(ours/n, "ns/cell")
			b.ReportMetric(byTree/n, "cp-tree-ns/cell")
			b.ReportMetric(byHash/n, "cp-hash-ns/cell")
			b.ReportMetric(min(byTree, byHash)/ours, "times-as-fast")
		})
	}
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

type chipmunk struct {
	space  *cp.Space
	bodies []*cp.Body
	starts []cp.Vector
}

func newChipmunk(w *sim.World, hashed bool) *chipmunk {
	c, cells := &chipmunk{space: cp.NewSpace()}, archetypes.Cells.In(w)
	c.space.Iterations = 1
	if hashed {
		c.space.UseSpatialHash(100, 4*len(cells)+1)
	}
	for _, cell := range cells {
		body := c.space.AddBody(cp.NewBody(1, 1))
		body.SetPosition(cp.Vector(cell.Position.Vec))
		body.SetVelocityVector(cp.Vector(cell.Velocity.Vec))
		c.space.AddShape(cp.NewCircle(body, cell.R, cp.Vector{})).SetSensor(true)
		c.bodies, c.starts = append(c.bodies, body), append(c.starts, body.Position())
	}
	return c
}

func (c *chipmunk) timeScene() float64 {
	for i, body := range c.bodies {
		body.SetPosition(c.starts[i])
	}
	c.space.Step(sim.Dt)
	began := time.Now()
	for range sceneTicks {
		c.space.Step(sim.Dt)
	}
	return float64(time.Since(began)) / sceneTicks
}

// scene prepares a dish, and returns what times it once, in ns per cell.
type scene func(b *testing.B, cells int, seed uint64) func() float64

func ticking(g *games.Game, prepare func(*sim.World)) scene {
	return func(b *testing.B, cells int, seed uint64) func() float64 {
		w := crowd(b, g, cells, seed).NewWorld()
		prepare(w)
		start, n := w.Snapshot(), float64(len(archetypes.Cells.In(w)))
		return func() float64 { return timeScene(b, w, start) / n }
	}
}

func building(b *testing.B, cells int, seed uint64) func() float64 {
	spec := crowd(b, games.Cellular, cells, seed)
	return func() float64 {
		runtime.GC() // so that neither size inherits the other's heap
		began := time.Now()
		spec.NewWorld()
		return float64(time.Since(began)) / float64(cells)
	}
}

// BenchmarkScaling compares the cost per cell of 100,000 cells with that of
// 1,000, in turns, so that the machine's noise falls on both. There are twenty
// small dishes, because a CPU learns the branches of one that is replayed.
func BenchmarkScaling(b *testing.B) {
	for _, c := range []struct {
		name  string
		scene scene
	}{
		{"standard", ticking(games.Cellular, func(*sim.World) {})},
		{"giants", ticking(games.Cellular, addGiants)},
		{"survival", ticking(games.Survival, churn)},
		{"piled", ticking(games.Cellular, pileUp)},
		{"terrain", ticking(onLevel(10), func(*sim.World) {})},
		{"closing", ticking(onLevel(10), closeIn)},
		{"building", building},
	} {
		b.Run(c.name, func(b *testing.B) {
			var few []func() float64
			for seed := range uint64(20) {
				few = append(few, c.scene(b, 1000, seed))
			}
			many := c.scene(b, 100_000, 1)
			var fewTimes, manyTimes []float64
			for b.Loop() {
				for _, small := range few {
					fewTimes = append(fewTimes, small())
				}
				manyTimes = append(manyTimes, many())
			}
			small, large := median(fewTimes), median(manyTimes)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(small, "ns/cell@1k")
			b.ReportMetric(large, "ns/cell@100k")
			b.ReportMetric(large/small, "ratio")
		})
	}
}

// onLevel is Cellular from a later level. The tenth has rocks, currents and thorns in every screenful.
func onLevel(number float64) *games.Game {
	g := *games.Cellular
	g.Setup = func(w *sim.World, _ float64) { games.Cellular.Setup(w, number) }
	return &g
}

// closeIn has every rival look for a way round the rocks to the largest.
func closeIn(w *sim.World) { archetypes.Dishes.In(w)[0].Closing = true }

// addGiants puts four cells, each a fifth of the dish high, along its top seam.
func addGiants(w *sim.World) {
	torus := archetypes.Dishes.In(w)[0].Torus
	for i := range 4 {
		archetypes.SpawnRival(w, level.Thing{X: torus.X * float64(i) / 4, Radius: torus.Y / 10, VX: 20})
	}
	w.Step(sim.Inputs{})
}

// pileUp makes the rivals equal and puts them on one spot, where none can eat another.
func pileUp(w *sim.World) {
	for _, r := range archetypes.Rivals.In(w) {
		r.Position.Vec, r.Velocity.Vec, r.R = num.V(100, 100), num.Vec{}, 10
	}
}

// churn plays on, with the player out of harm's way, until cells are hatching
// and being eaten in every tick.
func churn(w *sim.World) {
	for range sim.Ticks(3) {
		archetypes.PlayerCells.In(w)[0].R = 100
		w.Step(sim.Inputs{})
	}
}
