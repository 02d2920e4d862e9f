package runner

import (
	"math"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/runner/reach"
	"tunecade/internal/sim"
	"tunecade/internal/things"
)

// TerrainSpawner lays an endless course ahead of the view.
//
// It draws each feature at random, and keeps it only if [reach.Model.Fair]
// passes it; otherwise it offers a milder one, down to plain ground. The last
// platform is unfinished: it widens until whatever was laid on it can be got
// past with room left to take off.
var TerrainSpawner = sim.System{Name: "TerrainSpawner", Run: spawnTerrain}

func spawnTerrain(w *sim.World) { layUpTo(w, archetypes.RunnerOf(w), horizon(w)) }

// LayAhead lays the course for some more seconds of running. In a world with no runner it does nothing.
func LayAhead(w *sim.World, seconds float64) {
	for _, r := range archetypes.Runners.In(w) {
		layUpTo(w, &r, horizon(w)+w.Tuning.Pace.Minimum.Area(w.Run.Clock, w.Run.Clock+seconds))
	}
}

func layUpTo(w *sim.World, r *archetypes.Runner, x float64) {
	course := courseOf(w)
	if course.Finish != 0 || w.Level != nil && course.Placed < len(planOf(w).things) {
		return
	}
	platforms := archetypes.Platforms.In(w)
	begun := len(platforms) > 0 && !platforms[len(platforms)-1].Authored
	if begun && platforms[len(platforms)-1].Left() >= x {
		return // as in most ticks
	}
	g := generator{World: w, Course: course, model: reach.Of(w, *r)}
	if begun {
		g.last = platforms[len(platforms)-1]
	} else {
		g.runOut(planOf(w).last)
	}
	for g.last.Left() < x {
		crumbling := g.layHazards()
		if crumbling || !g.layPhrase() {
			g.layCrossing(crumbling)
		}
	}
}

// generator lays the course, and is at work on the last platform.
type generator struct {
	*sim.World
	*components.Course
	model reach.Model
	last  archetypes.Platform
}

// A mark is how far the generator had got.
type mark struct {
	course components.Course
	newest sim.ID
}

func (g *generator) mark() mark {
	pieces := archetypes.Pieces.In(g.World)
	return mark{*g.Course, pieces[len(pieces)-1].ID}
}

// backTo takes back all that was laid since a mark.
func (g *generator) backTo(m mark) {
	*g.Course = m.course
	for _, piece := range archetypes.Pieces.In(g.World) {
		if piece.ID > m.newest {
			g.Remove(piece.ID)
		}
	}
	g.Sweep()
}

// runOut continues a level's last platform with one that the generator may widen.
func (g *generator) runOut(ground level.Thing) {
	g.open(reach.Ledge{Side: ground.Side, Surface: ground.Height, Left: ground.Right()})
	g.Ready = readyAfterLevel(g.World, g.model, g.last)
}

// readyAfterLevel allows for a full jump from the very end of a level.
func readyAfterLevel(w *sim.World, m reach.Model, runOut archetypes.Platform) float64 {
	end := runOut.Left()
	if w.Level != nil {
		end = max(end, planOf(w).end)
	}
	return m.When(end) + reach.JumpArc(m.Tuning).AirTime()
}

// open begins a platform.
func (g *generator) open(at reach.Ledge) {
	terrain := &g.Tuning.Terrain
	width := num.Mul(terrain.Block, float64(g.Random.IntBetween(terrain.MinWidth, terrain.MaxWidth)))
	g.last = g.spawn(level.Thing{X: at.Left, Width: width, Height: at.Surface, Side: at.Side})
}

func (g *generator) spawn(platform level.Thing) archetypes.Platform {
	p := archetypes.SpawnPlatform(g.World, platform)
	p.Taught = g.Taught
	return p
}

// widen adds whole blocks to a platform until it reaches x.
func widen(w *sim.World, p archetypes.Platform, x float64) {
	block := w.Tuning.Terrain.Block
	p.Size.X += num.Mul(block, max(0, math.Ceil((x-p.Right())/block)))
}

// runUp returns the earliest time at which the next window may close.
func (g *generator) runUp() float64 {
	return g.Ready + max(g.Tuning.Terrain.Breather.At(g.Ready), g.model.LeastWindow()+2*sim.Dt)
}

// layCrossing ends the last platform and begins the next: by the move and at
// the height that were drawn if physics allows, else lower, else by the other move.
func (g *generator) layCrossing(crumbling bool) {
	terrain := &g.Tuning.Terrain
	side := g.last.Side
	if g.drawFlip() {
		side = side.Other()
	}
	blocks := g.Random.IntBetween(terrain.MinHeight, terrain.MaxHeight)
	share := g.Tuning.GapDifficulty(g.Ready) + g.Random.Between(terrain.GapLow, terrain.GapHigh)

	for _, side := range [...]level.Side{side, side.Other()} {
		for blocks := blocks; blocks >= min(terrain.MinHeight, terrain.MaxHeight); blocks-- {
			if g.tryCrossing(reach.Ledge{Side: side, Surface: num.Mul(terrain.Block, float64(blocks))}, share, crumbling) {
				return
			}
		}
		if terrain.FlipShare == 0 || terrain.FlipShare == 1 {
			break // the designer has ruled the other move out
		}
	}
	g.open(reach.Ledge{Side: g.last.Side, Surface: g.last.Surface(), Left: g.last.Right()})
	g.Ready = max(g.Ready, g.model.When(g.last.Left()))
}

// drawFlip says whether the next platform is on the other side.
func (g *generator) drawFlip() bool {
	terrain := &g.Tuning.Terrain
	flip := g.Random.Chance(terrain.FlipShare)
	if terrain.FirstFlip > 0 && terrain.FlipShare > 0 && terrain.FlipShare < 1 && g.Taught&lessonBit(flipLesson) == 0 {
		return g.Ready >= terrain.FirstFlip && g.Taught&lessonBit(jumpLesson) != 0
	}
	if repeats := max(g.Alike, -g.Alike); repeats >= terrain.MostAlike && terrain.FlipShare > 0 && terrain.FlipShare < 1 {
		return g.Alike < 0
	}
	return flip
}

// tryCrossing lays a gap that is a share of the longest jump or flip, or as
// much of that as is fair. It reports whether any gap is.
func (g *generator) tryCrossing(to reach.Ledge, share float64, crumbling bool) bool {
	m, width := g.model, g.Tuning.Runner.Width
	before, lesson := g.mark(), jumpLesson
	if to.Side != g.last.Side {
		lesson = flipLesson
	}
	shown := g.teach(lesson)
	if shown {
		share = g.Tuning.Terrain.Difficulty.At(g.Ready) + g.Tuning.Terrain.GapLow
	}
	if crumbling {
		g.teach(things.Platform.Lesson)
	}
	widen(g.World, g.last, m.Where(g.runUp()+g.climb(to)))

	// A crumbling end is a false edge: the gap counts from where it gives way.
	from := m.Ledge(g.last)
	givesWay := m.When(g.last.Right()-width) + g.Tuning.Crumble.Delay
	crumbling = crumbling && givesWay > from.Leave
	if crumbling {
		from.Leave = givesWay
	}
	edge := m.Where(from.Leave)

	longest, fair, ok := m.Span(from, to)
	narrowest := math.Ceil(edge + width) // the body would bridge a narrower gap
	to.Left = min(math.Floor(fair), max(narrowest, math.Round(num.Lerp(edge, longest, share))))
	for ok && to.Left >= narrowest {
		if window := m.Crossing(from, to); m.Fair(window, g.Ready) {
			if crumbling {
				g.layCrumblingEnd(num.Half(edge + to.Left))
			}
			if shown {
				flight, _ := m.Leap(from, to)
				g.layTrail(flight, window.Aim(g.Ready))
			}
			g.countMove(window.Move)
			g.open(to)
			g.Ready = window.Ready
			return true
		}
		to.Left -= math.Ceil((to.Left - edge) / 20)
	}
	g.backTo(before)
	return false
}

// climb returns how long ahead of its wall a step up from the last platform must be jumped, in s.
func (g *generator) climb(to reach.Ledge) float64 {
	if to.Side != g.last.Side {
		return 0
	}
	up, _, _ := reach.JumpArc(g.Tuning).Above(max(0, to.Surface-g.last.Surface()))
	return up
}

func (g *generator) layCrumblingEnd(right float64) {
	left := g.last.Right()
	g.spawn(level.Thing{
		X: left, Width: math.Ceil(right - left), Height: g.last.Surface(), Side: g.last.Side, Crumbles: true,
	})
}

func (g *generator) countMove(move components.Buttons) {
	if move == components.Flip {
		g.Alike = max(g.Alike, 0) + 1
	} else {
		g.Alike = min(g.Alike, 0) - 1
	}
}
