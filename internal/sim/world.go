// Package sim steps a world of entities at a fixed rate. It knows no rule and
// no game.
//
// State lives in one donburi world, [World.ECS]. This package adds what a
// deterministic game needs on top: entities in a stable order ([ID], [Query]),
// deferred removal, and [Snapshot] and [World.Hash] for any component. A world
// belongs to one goroutine; any number can run side by side.
package sim

import (
	"math"
	"sync"
	"time"

	"github.com/yohamta/donburi"

	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/tuning"
)

// The fixed step.
const (
	TicksPerSecond = 60
	Dt             = 1.0 / TicksPerSecond // s
)

// Ticks returns the number of whole ticks nearest to a time.
func Ticks(seconds float64) int { return int(math.Round(seconds * TicksPerSecond)) }

// Seconds returns how long a number of ticks lasts.
func Seconds(ticks int) float64 { return float64(ticks) / TicksPerSecond }

// System is one rule. It keeps no state: what it must remember is a component.
type System struct {
	Name string
	Run  func(*World)
}

// World is one run of one game.
type World struct {
	// ECS holds every entity, for any donburi query made for this world alone.
	// Change components in place (Get, SetValue), and leave creating and removing
	// to [Archetype.Spawn] and [World.Remove], which keep the order.
	ECS donburi.World

	Tick    int
	Tuning  *tuning.Tuning
	Retuned bool         // the tuning was edited just before this tick
	Level   *level.Level // nil in generated play
	Systems []System
	Random  num.Random // for the rules alone; effects and bots have their own
	Inputs  Inputs     // of this tick
	Events  []Event    // of the latest tick; the next one overwrites them

	Run    *components.Run
	Camera *components.Camera

	// Timings, when it has a slot for each system, adds up the time that each
	// takes. No rule reads it.
	Timings []time.Duration

	entities ordered[*entity]
	families []*family // by archetype; nil until it has had an entity
	nextID   ID
	doomed   []ID
	watchers []*watcher
	spare    Snapshot // working space for hashing and cloning
	slots    slots    // see [Scratch] and [Query]
}

// runRow is the one entity that every world has.
type runRow struct {
	*components.Run
	*components.Camera
}

var runArchetype = NewArchetype[runRow]("run", components.RunType, components.CameraType)

// newWorldLock guards the counter by which donburi numbers its worlds.
var newWorldLock sync.Mutex

// NewWorld returns a world that holds nothing but its Run and Camera.
func NewWorld(seed uint64, t *tuning.Tuning, l *level.Level, systems []System) *World {
	newWorldLock.Lock()
	ecs := donburi.NewWorld()
	newWorldLock.Unlock()
	w := &World{ECS: ecs, Tuning: t, Level: l, Systems: systems, Random: num.NewRandom(seed, 0), families: make([]*family, len(archetypes))}
	run := runArchetype.Spawn(w)
	w.Run, w.Camera = run.Run, run.Camera
	return w
}

// Over reports whether the run has ended.
func (w *World) Over() bool { return w.Run.Outcome != components.Playing }

// Retune puts other values in force from the next tick on.
func (w *World) Retune(t *tuning.Tuning) { w.Tuning, w.Retuned = t, true }

// Step runs every system once, in order. Once the run is over it does nothing.
func (w *World) Step(in Inputs) {
	w.Events = w.Events[:0]
	if w.Over() {
		return
	}
	w.Tick++
	w.Inputs = in
	if w.Timings != nil {
		w.runTimed()
	} else {
		for _, s := range w.Systems {
			s.Run(w)
		}
	}
	w.Sweep()
	w.Retuned = false
}

func (w *World) runTimed() {
	for i, s := range w.Systems {
		began := time.Now()
		s.Run(w)
		w.Timings[i] += time.Since(began)
	}
}
