package model

import (
	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// A Scene is a still world for the game's own renderer to draw. It holds only the things in view, and
// spawns again only those that change. Its zero value is ready.
type Scene struct {
	world  *sim.World
	placed []placed // by index in the level
	extras []sim.ID // the runner and the preview
}

type placed struct {
	id    sim.ID // 0 while out of view
	thing level.Thing
}

// Show brings the scene up to date with the things in view, and with a preview, which may be nil.
func (s *Scene) Show(b *Board, view num.Box, preview *level.Thing) *sim.World {
	if s.world == nil || s.world.Tuning != b.Tuning {
		*s = Scene{world: Empty(b)}
	}
	w, things, shapes := s.world, b.Level().Things, b.Shapes()
	for _, id := range s.extras {
		w.Remove(id)
	}
	for _, gone := range s.placed[min(len(things), len(s.placed)):] {
		if gone.id != 0 {
			w.Remove(gone.id)
		}
	}
	s.extras, s.placed = s.extras[:0], append(s.placed, make([]placed, max(0, len(things)-len(s.placed)))...)[:len(things)]

	seats := 0
	for i := range things {
		p, t := &s.placed[i], &things[i]
		wanted := shapes[i].Overlaps(view) || t.IsPlayer() // a player's size colours every cell
		if p.id != 0 && (!wanted || p.thing != *t) {
			w.Remove(p.id)
			p.id = 0
		}
		if p.id == 0 && wanted {
			*p = placed{archetypes.Place(w, *t), *t}
		}
		if t.IsPlayer() {
			seats = seat(w, p.id, seats)
		}
	}
	if preview != nil {
		s.extras = append(s.extras, archetypes.Place(w, *preview))
		seat(w, s.extras[0], seats)
	}
	if course, ok := archetypes.Courses.First(w); ok {
		course.Finish = b.Level().Finish
	}
	if dish, ok := archetypes.Dishes.First(w); ok {
		dish.Torus = b.Dish()
	}
	w.Sweep()
	return w
}

// seat gives a player the seat that its place in the file gives it, and returns the next.
func seat(w *sim.World, id sim.ID, next int) int {
	if player, ok := archetypes.PlayerCells.Find(w, id); ok {
		player.Seat = next % components.Seats
	}
	return next + 1
}

// Stand adds a runner on a platform, at the pace that it would have there, until the next [Scene.Show].
func (s *Scene) Stand(b *Board, x float64, on level.Thing) {
	s.world.Run.Clock = b.ClockAt(x)
	s.extras = append(s.extras, archetypes.SpawnRunner(s.world, x, on.Height, on.Side).ID)
}

// Empty returns a still world of the board's sort, with nothing in it.
func Empty(b *Board) *sim.World {
	w := sim.NewWorld(0, b.Tuning, nil, nil)
	if b.IsCourse() {
		archetypes.SpawnCourse(w)
	} else {
		archetypes.SpawnDish(w).Torus = b.Dish()
	}
	return w
}
