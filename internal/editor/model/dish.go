package model

import (
	"math"
	"slices"

	"tunecade/archetypes"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/internal/things"
)

// dishSpace is the space of a cell game's level. A thing is placed by its centre, and the edges wrap.
type dishSpace struct{ *Workspace }

// Dish is the size of a dish.
func (ws *Workspace) Dish() num.Torus { return ws.Level().DishSize(ws.Tuning) }

func (dishSpace) grid() float64 { return 20 }

// extent takes in any cells that lie outside the dish.
func (d dishSpace) extent() num.Box {
	whole, all := num.Box{Max: num.Vec(d.Dish())}, d.Level().Things
	for i := range all {
		at := num.V(all[i].X, all[i].Y)
		whole = union(whole, num.Box{Min: at, Max: at})
	}
	return whole
}

func (d dishSpace) put(t *level.Thing, c Cursor) {
	at := d.Dish().Wrap(d.onGrid(c))
	t.X, t.Y = at.X, at.Y
}

func (d dishSpace) move(t *level.Thing, by num.Vec) {
	to := d.Dish().Wrap(num.V(t.X, t.Y).Add(by))
	t.X, t.Y = tidy(to.X), tidy(to.Y)
}

func (dishSpace) snapped(t level.Thing, by num.Vec, step float64) num.Vec {
	return num.V(shift(t.X, by.X, step)-t.X, shift(t.Y, by.Y, step)-t.Y)
}

// toCursor centres the cells there.
func (dishSpace) toCursor(pasted []level.Thing, at num.Vec) num.Vec {
	var sum num.Vec
	for _, t := range pasted {
		sum = sum.Add(num.V(t.X+t.Width/2, t.Y+t.Height/2))
	}
	return at.Sub(sum.Scale(1 / float64(len(pasted))))
}

func (dishSpace) settle(*level.Thing, float64, []level.Thing) {}

// flip swaps left for right.
func (d dishSpace) flip(t *level.Thing) {
	t.X = tidy(d.Dish().Wrap(num.V(-t.Right(), 0)).X)
	t.VX, t.AX = -t.VX, -t.AX
}

func (d dishSpace) startAt(spec *games.Spec, at num.Vec) {
	moved := *spec.Level
	moved.Things, at = slices.Clone(moved.Things), d.Dish().Wrap(at)
	player := &moved.Things[d.Leader()]
	player.X, player.Y, spec.Level = at.X, at.Y, &moved
}

func (d dishSpace) furnish(w *sim.World) {
	if len(archetypes.Dishes.In(w)) == 0 {
		archetypes.SpawnDish(w)
	}
	dish := archetypes.Dishes.In(w)[0]
	dish.Torus, dish.Theme, w.Level = d.Dish(), d.Level().Theme, d.Level()
}

func (d dishSpace) display(w *sim.World, t level.Thing, stroke Stroke) num.Box {
	middle := num.Vec(d.Dish()).Scale(0.5)
	place := func(x, y, radius float64) {
		t.X, t.Y, t.Radius = middle.X+x, middle.Y+y, radius
		things.Place(w, t)
	}
	switch stroke {
	case Wall:
		for i := -2.0; i <= 2; i++ {
			place(15*i, -10*i, 15)
		}
	case Scatter, Erase:
		for i := 1.0; i <= 14; i++ {
			at := num.Heading(0.382 * i).Scale(12 * math.Sqrt(i)) // as a sunflower's seeds are
			if stroke == Scatter || at.X < -10 {
				place(at.X, at.Y, 4+math.Mod(i, 4))
			}
		}
	default:
		t.Width = min(t.Width, t.Height)
		place(-t.Width/2, -t.Height/2, t.Radius)
		return d.closeUp(t)
	}
	return num.Box{Min: middle, Max: middle}.Inset(num.V(-50, -50))
}

// SetGame moves the level to another game of its sort. One with a goal of its own does without the level's.
func (ws *Workspace) SetGame(game *games.Game) error {
	return ws.ChangeHeader("change of game", func(l *level.Level) { ws.giveTo(game, l) })
}

func (ws *Workspace) giveTo(game *games.Game, l *level.Level) {
	l.Game = game.ID
	for _, f := range ws.Sort().Fields() {
		if !game.HasGoals && slices.Contains(level.GoalKeys, f.Key) {
			*l = *f.Copy(l, &level.Level{})
		}
	}
}
