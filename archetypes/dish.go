package archetypes

import (
	"cmp"

	"github.com/yohamta/donburi"

	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

// Cell is what every living cell has, a player's or not.
type Cell struct {
	ID sim.ID
	*components.Position
	*components.Velocity
	*components.Radius
}

// PlayerCell is a cell that a controller steers.
type PlayerCell struct {
	ID sim.ID
	*components.Position
	*components.Velocity
	*components.Radius
	*components.Player
	*components.Control
	*components.Dasher
}

// CanDash reports whether a press would be a dash.
func (p PlayerCell) CanDash(t *tuning.Tuning) bool {
	return t.Dash.Speed > 0 && p.Cooldown == 0 && p.R >= t.Dash.LeastRadius
}

// DashHeading returns the way that a dash would go: the held direction, or else the way that the cell is moving.
// At rest, the first seat faces right and the second left.
func (p PlayerCell) DashHeading() num.Vec {
	switch {
	case p.Held.Direction() != num.Vec{}:
		return p.Held.Direction()
	case p.Velocity.Len() > 0:
		return p.Velocity.WithLen(1)
	}
	return num.V(float64(1-2*p.Seat), 0)
}

// Rival is a cell that no player steers.
type Rival struct {
	ID sim.ID
	*components.Position
	*components.Velocity
	*components.Radius
	*components.Rival
	*components.Rage
}

// MindedRival is a [Rival] that hunts or flees.
type MindedRival struct {
	ID sim.ID
	*components.Position
	*components.Velocity
	*components.Radius
	*components.Rival
	*components.Rage
	*components.Mind
}

// AsRival returns the cell without its mind.
func (m MindedRival) AsRival() Rival {
	return Rival{m.ID, m.Position, m.Velocity, m.Radius, m.Rival, m.Rage}
}

// Arrival marks where a cell is about to hatch. It cannot eat or be eaten.
type Arrival struct {
	ID sim.ID
	*components.Position
	*components.Radius
	*components.Arrival
	*components.Lifetime
}

// Dish holds the state of the level or round.
type Dish struct{ *components.Dish }

var (
	playerCell  = newCell[PlayerCell]("player", components.PlayerType, components.ControlType, components.DasherType)
	rival       = newCell[Rival]("cell", components.RivalType, components.RageType)
	mindedRival = newCell[MindedRival]("cell", components.RivalType, components.RageType, components.MindType)
	arrival     = sim.NewArchetype[Arrival]("arrival",
		components.PositionType, components.RadiusType, components.ArrivalType, components.LifetimeType)
	dish = sim.NewArchetype[Dish]("dish", components.DishType)
)

// newCell declares an archetype with what every living cell has, and more.
func newCell[Row any](kind string, more ...donburi.IComponentType) sim.Archetype[Row] {
	common := []donburi.IComponentType{components.CellTag, components.PositionType, components.VelocityType, components.RadiusType}
	return sim.NewArchetype[Row](kind, append(common, more...)...)
}

// Every entity with an archetype's components.
var (
	Cells        = sim.NewQuery[Cell](components.CellTag)
	PlayerCells  = sim.NewQuery[PlayerCell]()
	Rivals       = sim.NewQuery[Rival]()
	MindedRivals = sim.NewQuery[MindedRival]()
	Arrivals     = sim.NewQuery[Arrival]()
	Dishes       = sim.NewQuery[Dish]()
)

// SpawnPlayerCell gives the next free seat a cell.
func SpawnPlayerCell(w *sim.World, t level.Thing) sim.ID {
	seat := len(PlayerCells.In(w))
	p := playerCell.Spawn(w)
	p.Position.Vec, p.R, p.Seat = num.V(t.X, t.Y), cmp.Or(t.Radius, w.Tuning.Cell.Radius), seat
	return p.ID
}

// SpawnRival adds a cell that drifts, hunts or flees.
func SpawnRival(w *sim.World, t level.Thing) sim.ID {
	var r Rival
	if t.Behaviour == level.Drift {
		r = rival.Spawn(w)
	} else {
		m := mindedRival.Spawn(w)
		m.Behaviour = t.Behaviour
		r = m.AsRival()
	}
	r.Position.Vec, r.R = num.V(t.X, t.Y), t.Radius
	r.Velocity.Vec = num.V(t.VX, t.VY).Limit(w.Tuning.Cell.MaxSpeed)
	r.Cruise, r.Marked = r.Velocity.Len(), t.Marked
	return r.ID
}

// SpawnArrival announces a cell that hatches after a number of ticks.
func SpawnArrival(w *sim.World, t level.Thing, ticks int) sim.ID {
	a := arrival.Spawn(w)
	a.Position.Vec, a.R, a.Velocity = num.V(t.X, t.Y), t.Radius, num.V(t.VX, t.VY)
	a.Left, a.Total = ticks, ticks
	return a.ID
}

// SpawnDish adds the one [Dish] of a cell game's world.
func SpawnDish(w *sim.World) *components.Dish { return dish.Spawn(w).Dish }
