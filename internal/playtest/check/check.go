// Package check says whether a level can be beaten, how narrowly, and what else is wrong with it.
// It calls a level beatable only on seeing a run win it, and unbeatable only with a proof.
package check

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/runner/route"
	"tunecade/internal/sim"
	"tunecade/internal/things"
	"tunecade/tuning"
)

// A Verdict is what has been proved of a level.
type Verdict uint8

// The verdicts.
const (
	Undecided  Verdict = iota // nothing
	Beatable                  // a run in the real simulation won it
	Unbeatable                // no run can
	SafeStart                 // it is a matter of lasting, or of beating a rival, and no player must die at once
)

// String returns the verdict in a few words.
func (v Verdict) String() string {
	return [...]string{"undecided", "can be beaten", "cannot be beaten", "has a safe start"}[v]
}

// Passed reports whether the verdict is the best that a level of its game can get.
func (v Verdict) Passed() bool { return v == Beatable || v == SafeStart }

// A Result says whether a level can be beaten under one tuning, and what is wrong with it.
type Result struct {
	Verdict  Verdict
	Findings []Finding            // the gravest first
	Route    []num.Vec            // of the first player's centre: a winning run or, failing that, the farthest attempt
	Buttons  []components.Buttons // on a course, for each tick of the route
	Presses  []route.Press        // on a course, from left to right: each take-off, and any other press that is hard to time
	Medals   []Medal              // that the level offers, in the game's order

	explained bool // the first finding is the reason for the verdict
}

// A Finding is one problem, at one place.
type Finding struct {
	Fatal bool    // the level cannot be beaten because of it; otherwise it is a warning
	Thing int     // index of the thing at fault, or -1
	At    num.Vec // px
	Text  string
}

// MaxFindings is the most that a check lists.
const MaxFindings = 100

// Level plays a level in the real simulation, for as long as its verdict needs. [Try] says how bots fare on it.
//
// A hard place takes far longer to settle than to find. If suspect is not nil, it is told the x of each place
// that plain moves do not pass with ease, before the others are tried there.
func Level(ctx context.Context, l *level.Level, t *tuning.Tuning, suspect func(x float64)) (Result, error) {
	game, err := games.Find(l.Game)
	if err != nil {
		return Result{}, err
	}
	c := checker{ctx: ctx, Spec: games.Spec{Game: game, Seed: 1, Tuning: l.Tune(t), Level: l}, effort: 1, suspect: suspect}
	if thing, lack := games.Levels.Lacks(l); lack != "" {
		c.fail(thing, c.placeOf(thing), "%s", lack)
	} else if game.Levels == things.Course {
		c.checkCourse()
	} else {
		c.checkDish()
	}
	return c.Result, ctx.Err()
}

// Figures says how hard a course is, by its tightest window, and which medals beyond the first have been proved.
func (r Result) Figures() (figures []string) {
	if len(r.Presses) > 0 {
		tightest := slices.MinFunc(r.Presses, func(a, b route.Press) int { return cmp.Compare(a.Ticks, b.Ticks) })
		figures = append(figures, fmt.Sprintf("tightest window %s, at x = %.0f", tightest.Window(), tightest.To.X))
	}
	for i, m := range r.Medals {
		if i > 0 && m.Proof != nil {
			figures = append(figures, fmt.Sprintf("%q won in %.1f s", m.Goal, sim.Seconds(m.Proof.Result.Ticks)))
		}
	}
	return figures
}

// checker is a check in the making.
type checker struct {
	Result
	games.Spec
	ctx     context.Context
	effort  float64 // multiplies every budget
	suspect func(x float64)

	fastest, mostMeals int // of the wins of a dish so far: ticks, and cells eaten
}

func (c *checker) warn(thing int, at num.Vec, format string, args ...any) {
	if len(c.Findings) < MaxFindings-1 { // the last place is kept for the verdict's reason
		c.Findings = append(c.Findings, Finding{false, thing, at, fmt.Sprintf(format, args...)})
	}
}

func (c *checker) fail(thing int, at num.Vec, format string, args ...any) {
	c.conclude(Unbeatable, Finding{true, thing, at, fmt.Sprintf(format, args...)})
}

func (c *checker) conclude(v Verdict, reason Finding) {
	c.Verdict, c.Findings, c.explained = v, slices.Insert(c.Findings, 0, reason), true
}

// giveWay lets a page draw, in the middle of work that is worth finishing even if it is cancelled. See [playtest.TakingTurns].
func (c *checker) giveWay() { _ = c.ctx.Err() }

func (c *checker) budget(usual int) int { return int(float64(usual) * c.effort) }

// placeOf returns a cell's centre, or where a thing on a course begins.
func (c *checker) placeOf(thing int) num.Vec {
	if thing < 0 {
		return num.V(level.ViewWidth/2, level.ViewHeight/2)
	}
	switch t := &c.Level.Things[thing]; {
	case t.IsPlatform():
		return num.V(t.X, t.Side.Y(t.Height))
	case c.Game.Levels == things.Course:
		return num.V(t.X, t.Side.Y(t.Elevation))
	default:
		return num.V(t.X, t.Y)
	}
}

// extend adds a point to a route. Along a level stretch only the ends are kept.
func extend(points []num.Vec, p num.Vec) []num.Vec {
	const longest = 100 // px, well under half of any dish, so that no step seems to cross the seam
	if n := len(points); n > 1 && points[n-1].Y == p.Y && points[n-2].Y == p.Y && p.Sub(points[n-2]).Within(longest) {
		points = points[:n-1]
	}
	return append(points, p)
}
