package model

import (
	"math"

	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/runner/route"
	"tunecade/internal/things"
	"tunecade/tuning"
)

// A Guide is the flights from one place on a course. It has none where there is nothing to show.
type Guide struct {
	From    Footing
	Flights []route.Flight
}

// Guide returns the flights that bear on the selected thing, or that sparks are about to be laid along.
// The cursor is nil unless it is free to choose the take-off.
func (ws *Workspace) Guide(c *Cursor) Guide {
	if ws.Tool != nil && ws.Stroke == Trail {
		return ws.trailGuide(c)
	}
	i, single := ws.Single()
	if !single || ws.Sort() != things.Course {
		return Guide{}
	}
	t, box, all := ws.Level().Things[i], ws.Shapes()[i].Box, ws.Level().Things
	if ws.Tool != nil {
		c = nil
	}
	switch t.Kind {
	case level.PlatformKind:
		return ws.guideFrom(ws.takeOffOn(t, c), components.Jump, components.Flip)
	case things.Spring.Name:
		return ws.guideFrom(ws.takeOffAt(t), 0)
	case things.Portal.Name, things.Zone.Name:
		const runUp = 140 // px
		at := num.V(t.X-runUp, t.Side.Other().Y(0))
		if t.Kind == things.Zone.Name {
			at = num.V(t.X, level.ViewHeight)
		}
		if c != nil && c.At.X < box.Max.X {
			at = c.At.Sub(num.V(ws.Tuning.Runner.Width/2, 0))
		}
		if f, found := footingNear(all, at, math.Inf(1)); found {
			return ws.guideFrom(f, components.Jump, components.Flip, 0)
		}
	}
	return Guide{}
}

// takeOffOn is under the cursor, on the face of a platform that it is over, and otherwise at the platform's end.
func (ws *Workspace) takeOffOn(p level.Thing, c *Cursor) Footing {
	if c != nil {
		f, found := footingNear([]level.Thing{p}, c.At, math.Inf(1))
		if found && f.Side.Y(c.At.Y) > f.Elevation {
			f.X -= ws.Tuning.Runner.Width / 2
			return f
		}
	}
	return Footing{p.Right() - 1, p.Height, p.Side}
}

// takeOffAt is where the runner meets a spring: at its near edge if it can be run on to, and otherwise in its middle.
func (ws *Workspace) takeOffAt(spring level.Thing) Footing {
	at, width := FootingOn(spring), ws.Tuning.Runner.Width
	for f := range footings(ws.Level().Things, spring.X) {
		if f == at {
			at.X -= width
			return at
		}
	}
	at.X = ws.ShapeOf(spring).Centre().X - width/2
	return at
}

// flights remembers the latest guide, since most frames ask for it again.
type flights struct {
	question
	guide Guide
}

type question struct {
	level   *level.Level
	tuning  *tuning.Tuning
	from    Footing
	buttons [3]components.Buttons
}

func (ws *Workspace) guideFrom(f Footing, buttons ...components.Buttons) Guide {
	asked := question{level: ws.Level(), tuning: ws.Tuning, from: f}
	copy(asked.buttons[:], buttons)
	if asked == ws.flights.question {
		return ws.flights.guide
	}
	if asked.level.Start() < 0 {
		return Guide{}
	}
	spec := games.Spec{Game: ws.Game(), Tuning: ws.Tuning, Level: stillAround(ws.Level(), f.X)}
	ws.startOn(&spec, f)
	w, guide := spec.NewWorld(), Guide{From: f}
	for _, button := range buttons {
		guide.Flights = append(guide.Flights, route.Fly(w, button))
	}
	ws.flights = flights{asked, guide}
	return guide
}

// stillAround returns the stretch of a course from x on, with no finish. It leaves out whatever moves,
// since where that will be depends on the run so far.
func stillAround(l *level.Level, x float64) *level.Level {
	const behind, ahead = 1000, 30_000 // px
	still := *l
	still.Finish, still.Things = level.Farthest, nil
	start := l.Start()
	for i := range l.Things {
		t := &l.Things[i]
		if i == start || t.Right() > x-behind && t.X < x+ahead && !things.Named(t.Kind).Has("speed") {
			still.Things = append(still.Things, *t)
		}
	}
	return &still
}
