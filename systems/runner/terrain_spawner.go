package runner

import (
	"math"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/runner/reach"
	"tunecade/internal/sim"
)

// TerrainSpawner lays an endless course ahead of the view.
//
// It draws each feature at random, and keeps it only if [reach.Model.Fair]
// passes it; otherwise it offers a milder one, down to plain ground. The last
// platform is unfinished: it widens until whatever was laid on it can be got
// past with room left to take off.
var TerrainSpawner = system("TerrainSpawner", spawnTerrain)

func spawnTerrain(w *sim.World, r archetypes.Runner) { layUpTo(w, r, horizon(w)) }

// LayAhead lays the course for some more seconds of running. In a world with no runner it does nothing.
func LayAhead(w *sim.World, seconds float64) {
	for _, r := range archetypes.Runners.In(w) {
		layUpTo(w, r, horizon(w)+w.Tuning.Pace.Minimum.Area(w.Run.Clock, w.Run.Clock+seconds))
	}
}

func layUpTo(w *sim.World, r archetypes.Runner, x float64) {
	course := courseOf(w)
	if course.Finish != 0 || w.Level != nil && course.Placed < len(w.Level.Things) {
		return
	}
	l := layer{World: w, Course: course, model: reach.Of(w, r)}
	if platforms := archetypes.Platforms.In(w); len(platforms) > 0 && !platforms[len(platforms)-1].Authored {
		l.last = platforms[len(platforms)-1]
	} else {
		l.runOut(planOf(w).last)
	}
	for l.last.Left() < x {
		l.layCrossing(l.layHazards())
	}
}

// layer is the generator at work on the last platform.
type layer struct {
	*sim.World
	*components.Course
	model reach.Model
	last  archetypes.Platform
}

// runOut continues a level's last platform with one that the generator may widen.
func (l *layer) runOut(ground level.Thing) {
	l.open(reach.Ledge{Side: ground.Side, Surface: ground.Height, Left: ground.Right()})
	l.Ready = readyAfterLevel(l.model, l.last)
}

// readyAfterLevel allows for a full jump from the very end of a level.
func readyAfterLevel(m reach.Model, runOut archetypes.Platform) float64 {
	return m.When(runOut.Left()) + reach.JumpArc(m.Tuning).AirTime()
}

// open begins a platform.
func (l *layer) open(at reach.Ledge) {
	terrain := &l.Tuning.Terrain
	width := num.Mul(terrain.Block, float64(l.Random.IntBetween(terrain.MinWidth, terrain.MaxWidth)))
	l.last = archetypes.SpawnPlatform(l.World, level.Thing{X: at.Left, Width: width, Height: at.Surface, Side: at.Side})
}

// widen adds whole blocks to a platform until it reaches x.
func widen(w *sim.World, p archetypes.Platform, x float64) {
	block := w.Tuning.Terrain.Block
	p.Size.X += num.Mul(block, max(0, math.Ceil((x-p.Right())/block)))
}

// runUp returns the earliest time at which the next window may close.
func (l *layer) runUp() float64 {
	return l.Ready + max(l.Tuning.Terrain.Breather.At(l.Ready), l.model.LeastWindow()+2*sim.Dt)
}

// layCrossing ends the last platform and begins the next: by the move and at
// the height that were drawn if physics allows, else lower, else by the other move.
func (l *layer) layCrossing(crumbling bool) {
	terrain := &l.Tuning.Terrain
	side := l.last.Side
	if l.drawFlip() {
		side = side.Other()
	}
	blocks := l.Random.IntBetween(terrain.MinHeight, terrain.MaxHeight)
	share := terrain.Difficulty.At(l.Ready) + l.Random.Between(terrain.GapLow, terrain.GapHigh)

	for _, side := range [...]level.Side{side, side.Other()} {
		for blocks := blocks; blocks >= min(terrain.MinHeight, terrain.MaxHeight); blocks-- {
			if l.tryCrossing(reach.Ledge{Side: side, Surface: num.Mul(terrain.Block, float64(blocks))}, share, crumbling) {
				return
			}
		}
		if terrain.FlipShare == 0 || terrain.FlipShare == 1 {
			break // the designer has ruled the other move out
		}
	}
	l.open(reach.Ledge{Side: l.last.Side, Surface: l.last.Surface(), Left: l.last.Right()})
	l.Ready = max(l.Ready, l.model.When(l.last.Left()))
}

// drawFlip says whether the next platform is on the other side.
func (l *layer) drawFlip() bool {
	terrain := &l.Tuning.Terrain
	flip := l.Random.Chance(terrain.FlipShare)
	if repeats := max(l.Alike, -l.Alike); repeats >= terrain.MostAlike && terrain.FlipShare > 0 && terrain.FlipShare < 1 {
		return l.Alike < 0
	}
	return flip
}

// tryCrossing lays a gap that is a share of the longest jump or flip, or as
// much of that as is fair. It reports whether any gap is.
func (l *layer) tryCrossing(to reach.Ledge, share float64, crumbling bool) bool {
	m, width := l.model, l.Tuning.Runner.Width
	climb := 0.0 // s that a step up must be jumped ahead of its wall
	if to.Side == l.last.Side {
		climb, _, _ = reach.JumpArc(l.Tuning).Above(max(0, to.Surface-l.last.Surface()))
	}
	widen(l.World, l.last, m.Where(l.runUp()+climb))

	// A crumbling end is a false edge: the gap counts from where it gives way.
	from := m.Ledge(l.last)
	givesWay := m.When(l.last.Right()-width) + l.Tuning.Crumble.Delay
	if crumbling = crumbling && givesWay > from.Leave; crumbling {
		from.Leave = givesWay
	}
	edge := m.Where(from.Leave)

	longest, fair, ok := m.Span(from, to)
	narrowest := math.Ceil(edge + width) // the body would bridge a narrower gap
	to.Left = min(math.Floor(fair), max(narrowest, math.Round(num.Lerp(edge, longest, share))))
	for ; ok && to.Left >= narrowest; to.Left -= math.Ceil((to.Left - edge) / 20) {
		if window := m.Crossing(from, to); m.Fair(window, l.Ready) {
			if crumbling {
				l.layCrumblingEnd(num.Half(edge + to.Left))
			}
			l.countMove(window.Move)
			l.open(to)
			l.Ready = window.Ready
			return true
		}
	}
	return false
}

func (l *layer) layCrumblingEnd(right float64) {
	left := l.last.Right()
	archetypes.SpawnPlatform(l.World, level.Thing{
		X: left, Width: math.Ceil(right - left), Height: l.last.Surface(), Side: l.last.Side, Crumbles: true,
	})
}

func (l *layer) countMove(move components.Buttons) {
	if move == components.Flip {
		l.Alike = max(l.Alike, 0) + 1
	} else {
		l.Alike = min(l.Alike, 0) - 1
	}
}
