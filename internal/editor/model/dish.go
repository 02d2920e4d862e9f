package model

import (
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
	at := d.Dish().Wrap(num.V(roundTo(c.At.X, d.step(c)), roundTo(c.At.Y, d.step(c))))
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
		sum = sum.Add(num.V(t.X, t.Y))
	}
	return at.Sub(sum.Scale(1 / float64(len(pasted))))
}

func (dishSpace) settle(*level.Thing, float64, []level.Thing) {}

// flip swaps left for right.
func (d dishSpace) flip(t *level.Thing) { t.X, t.VX = tidy(d.Dish().X-t.X), -t.VX }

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
	archetypes.Dishes.In(w)[0].Torus = d.Dish()
}

func (d dishSpace) display(w *sim.World, t level.Thing) num.Box {
	t.X, t.Y = d.Dish().X/2, d.Dish().Y/2
	things.Place(w, t)
	return d.closeUp(t)
}
