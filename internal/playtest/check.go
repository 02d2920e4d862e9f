package playtest

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/route"
	"tunecade/tuning"
)

// A LevelCheck says whether a level can be beaten under one tuning, and what is wrong with it.
type LevelCheck struct {
	Verdict  route.Verdict
	Open     bool      // it is a matter of lasting, or of beating a rival, so only its start is judged
	Findings []Finding // the gravest first
	Route    []num.Vec // of the first player's centre: a winning run or, failing that, the farthest attempt

	TakeOffs []TakeOff // on a course, from left to right
	Results  []string  // in a dish, how each model player fared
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

// CheckLevel plays a level in the real simulation.
//
// Proving a place impassable takes far longer than finding it. If suspect is not nil, it is told the x of each place
// that plain moves do not pass, before the other moves are tried there.
func CheckLevel(ctx context.Context, l *level.Level, t *tuning.Tuning, suspect func(x float64)) (LevelCheck, error) {
	game, err := games.Find(l.Game)
	if err != nil {
		return LevelCheck{}, err
	}
	c := checker{ctx: ctx, Spec: games.Spec{Game: game, Seed: 1, Tuning: t, Level: l}, work: searchWork, suspect: suspect}
	if thing, lack := l.Lacks(); lack != "" {
		c.fail(thing, c.placeOf(thing), "%s", lack)
	} else if level.Games[l.Game].Stage == level.Course {
		c.checkCourse()
	} else {
		c.checkDish()
	}
	return c.LevelCheck, ctx.Err()
}

// Headline is the verdict in a few words.
func (c LevelCheck) Headline() string {
	if c.Open && c.Verdict == route.Passable {
		return "has a safe start"
	}
	return map[route.Verdict]string{
		route.Passable: "can be beaten", route.Impassable: "cannot be beaten", route.Undecided: "undecided",
	}[c.Verdict]
}

// Figures says how hard the level is: a course's tightest window, or how each bot fared in a dish.
func (c LevelCheck) Figures() []string {
	if len(c.TakeOffs) == 0 {
		return c.Results
	}
	tightest := slices.MinFunc(c.TakeOffs, func(a, b TakeOff) int { return cmp.Compare(a.Seconds, b.Seconds) })
	return []string{fmt.Sprintf("tightest window %s, at x = %.0f", tightest.Window(), tightest.To.X)}
}

// checker is a check in the making.
type checker struct {
	LevelCheck
	games.Spec
	ctx     context.Context
	work    int // see searchWork
	suspect func(x float64)
}

func (c *checker) warn(thing int, at num.Vec, format string, args ...any) {
	if len(c.Findings) < MaxFindings-1 { // the last place is kept for the verdict's reason
		c.Findings = append(c.Findings, Finding{false, thing, at, fmt.Sprintf(format, args...)})
	}
}

func (c *checker) fail(thing int, at num.Vec, format string, args ...any) {
	c.conclude(route.Impassable, Finding{true, thing, at, fmt.Sprintf(format, args...)})
}

func (c *checker) conclude(v route.Verdict, reason Finding) {
	c.Verdict, c.Findings = v, slices.Insert(c.Findings, 0, reason)
}

// placeOf returns a cell's centre, or where a thing on a course begins.
func (c *checker) placeOf(thing int) num.Vec {
	if thing < 0 {
		return num.V(level.ViewWidth/2, level.ViewHeight/2)
	}
	switch t := &c.Level.Things[thing]; {
	case t.IsPlatform():
		return num.V(t.X, t.Side.Y(t.Height))
	case level.KindNamed(t.Kind).Stage == level.Course:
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
