package cellular

import (
	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/components/events"
	"tunecade/internal/sim"
	"tunecade/systems"
)

// Levels clears a level when its goal is reached. A generated level leads to the
// next; an authored one wins the run, or loses it when its time is up.
var Levels = sim.System{Name: "Levels", Run: levels}

func levels(w *sim.World) {
	if pausing(w, Standard) {
		return
	}
	p, alive := archetypes.PlayerCells.First(w)
	if !alive {
		return
	}
	reached := toGo(w, p) <= 0
	switch {
	case reached && w.Level == nil:
		beginPause(w)
	case reached:
		systems.Win(w, p.ID, p.Position.Vec)
	case TimeLeft(w) <= 0:
		systems.Kill(w, p.ID, p.Seat, components.OutOfTime, p.Position.Vec, p.R)
		w.Remove(p.ID)
	case TimeLeft(w) <= HurryTime && sim.Ticks(TimeLeft(w))%sim.TicksPerSecond == 0:
		w.Emit(sim.Event{Kind: events.Hurried, At: p.Position.Vec, Size: TimeLeft(w), Player: true})
	}
}

// RivalsLeft counts the cells that no player steers. Subtracting spares a
// crowded world the upkeep of one more query.
func RivalsLeft(w *sim.World) int {
	return len(archetypes.Cells.In(w)) - len(archetypes.PlayerCells.In(w))
}

// beginPause ends a level or round. The rivals go, so that no one is eaten
// while waiting for the next.
func beginPause(w *sim.World) {
	dish := dishOf(w)
	dish.Pause, dish.Closing = sim.Ticks(w.Tuning.Round.Pause), false
	for _, r := range archetypes.Rivals.In(w) {
		w.Remove(r.ID)
	}
	w.Emit(survivorEvent(w, events.Cleared))
}

// survivorEvent happens to the player who is left or, if none is, in the middle of the view.
func survivorEvent(w *sim.World, kind sim.EventKind) sim.Event {
	event := sim.Event{Kind: kind, At: w.Camera.Centre, Player: true}
	if p, ok := archetypes.PlayerCells.First(w); ok {
		event.At, event.Size, event.ID = p.Position.Vec, p.R, p.ID
	}
	return event
}

// pausing counts down to the next level or round, and starts it when it is due.
func pausing(w *sim.World, mode Mode) bool {
	dish := dishOf(w)
	if dish.Pause == 0 {
		return false
	}
	dish.Pause--
	if dish.Pause == 0 {
		w.Run.Level++
		fillDish(w, mode)
		w.Emit(sim.Event{Kind: events.Began, At: w.Camera.Centre, Player: true})
	}
	return true
}
