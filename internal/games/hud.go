package games

import (
	"fmt"
	"slices"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// Readout is a labelled figure on the HUD.
type Readout struct {
	Label, Value string
	Player       int // from 1, for a figure that takes a player's name and colour in place of a label

	IsGauge bool    // it is a bar, with any Value written on it
	Level   float64 // of a gauge, from 0 to 1
}

// Goal is the way to win, as the HUD shows it.
type Goal struct {
	Words    string
	Progress float64 // from 0 to 1
	Count    string  // the progress as a short figure, such as "3 of 5"
	TimeLeft float64 // s until the level is lost, if it is Timed
	Timed    bool

	// In a dish whose exit lies round about, the points of the way there, from the player on.
	Way []num.Vec

	// On a course:
	FullScore float64   // the score at the finish
	Stops     []float64 // the progress at each checkpoint
}

// DashGauge shows how near a seat's dash is to being ready. It is empty where there is no dash.
func DashGauge(w *sim.World, seat int) []Readout {
	if _, inDish := archetypes.Dishes.First(w); !inDish || w.Tuning.Dash.Speed == 0 {
		return nil
	}
	gauge := Readout{Label: "Dash", IsGauge: true}
	for _, p := range archetypes.PlayerCells.In(w) {
		switch {
		case p.Seat != seat:
		case p.CanDash(w.Tuning):
			gauge.Value, gauge.Level = "Ready", 1
		case p.R < w.Tuning.Dash.LeastRadius:
			gauge.Value = "Too small"
		default:
			gauge.Level = max(0, 1-sim.Seconds(p.Cooldown)/w.Tuning.Dash.Cooldown)
		}
	}
	return []Readout{gauge}
}

// ControlsIn lists the controls that do something in a world: all of them, unless its dash is off.
func (g *Game) ControlsIn(w *sim.World) []Control {
	if _, inDish := archetypes.Dishes.First(w); !inDish || w.Tuning.Dash.Speed > 0 {
		return g.Controls
	}
	return slices.DeleteFunc(slices.Clone(g.Controls), func(c Control) bool { return c.Buttons == components.Dash })
}

// Insight is a figure that the tuning comes to, and the section of the tuning that it belongs beside.
type Insight struct{ Label, Value, Section string }

// Seats says who plays: for each seat a bot's name, or "" for a person.
type Seats [components.Seats]string

// Name is what the player in a seat is called.
func (s Seats) Name(seat int) string {
	if s[seat] != "" {
		return "The " + s[seat] + " bot"
	}
	return fmt.Sprintf("Player %d", seat+1)
}

// Headline says how a run that is over ended.
func (g *Game) Headline(w *sim.World, seats Seats) string {
	won := w.Run.Outcome == components.Won
	switch {
	case g.Players > 1 && won:
		return seats.Name(0) + " wins"
	case g.Players > 1:
		return seats.Name(1) + " wins"
	case won:
		return "Level complete"
	}
	return w.Run.Fates[0].Sentence()
}
