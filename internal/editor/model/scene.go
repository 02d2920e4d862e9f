package model

import (
	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/internal/things"
)

// A Scene is a still world for the game's own renderer to draw. It holds only the things in view, and
// spawns again only those that change. Its zero value is ready.
type Scene struct {
	world  *sim.World
	placed []placed // by index in the level
	runner sim.ID   // 0 while there is none

	clockAt func(x float64) float64
}

type placed struct {
	id    sim.ID // 0 while out of view
	thing level.Thing
}

// Show brings the scene up to date with the things in view.
func (s *Scene) Show(ws *Workspace, view num.Box) *sim.World {
	if s.world == nil || s.world.Tuning != ws.Tuning {
		*s = Scene{world: sim.NewWorld(0, ws.Tuning, nil, nil)}
	}
	w, all, shapes := s.world, ws.Level().Things, ws.Shapes()
	ws.space().furnish(w)
	s.clockAt = ws.ClockAt
	w.Run.Clock = ws.ClockAt(view.Centre().X) // which gives the region
	s.remove(&s.runner)
	for _, gone := range s.placed[min(len(all), len(s.placed)):] {
		s.remove(&gone.id)
	}
	s.placed = append(s.placed, make([]placed, max(0, len(all)-len(s.placed)))...)[:len(all)]

	seats, seam := 0, ws.Seam()
	for i := range all {
		p, t := &s.placed[i], &all[i]
		wanted := seam.Overlaps(shapes[i], view) || t.IsPlayer() // a player's size colours every cell
		if !wanted || p.thing != *t {
			s.remove(&p.id)
		}
		if p.id == 0 && wanted {
			*p = placed{things.Place(w, *t), *t}
		}
		if t.IsPlayer() {
			seats = seat(w, p.id, seats)
		}
	}
	w.Sweep()
	return w
}

func (s *Scene) remove(id *sim.ID) {
	if *id != 0 {
		s.world.Remove(*id)
		*id = 0
	}
}

// seat gives a player the seat that its place in the file gives it, and returns the next.
func seat(w *sim.World, id sim.ID, next int) int {
	if player, ok := archetypes.PlayerCells.Find(w, id); ok {
		player.Seat = next % components.Seats
	}
	return next + 1
}

// Stand adds a runner, until the next [Scene.Show].
func (s *Scene) Stand(f Footing) {
	s.runner = archetypes.SpawnRunner(s.world, f.X, f.Elevation, f.Side).ID
	s.world.Run.Clock = s.clockAt(f.X) // regions are reckoned from the runner
}
