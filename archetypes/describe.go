package archetypes

import (
	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/sim"
)

// A Description is an entity as a trace shows it. X and Y are a circle's centre, or a box's top left corner.
type Description struct {
	ID       sim.ID  `json:"id"`
	Kind     string  `json:"kind"`
	X        float64 `json:"x"`
	Y        float64 `json:"y"`
	VX       float64 `json:"vx"`
	VY       float64 `json:"vy"`
	Radius   float64 `json:"radius,omitempty"`
	Width    float64 `json:"width,omitempty"`
	Height   float64 `json:"height,omitempty"`
	Side     string  `json:"side,omitempty"` // that it is on, or falls towards
	Crumbles bool    `json:"crumbles,omitempty"`
	Text     string  `json:"text,omitempty"`
	Sparks   int     `json:"sparks,omitempty"` // that a runner has collected
	Shielded bool    `json:"shielded,omitempty"`
	AX       float64 `json:"ax,omitempty"` // of a current
	AY       float64 `json:"ay,omitempty"`
	Marked   bool    `json:"marked,omitempty"`
	Seat     int     `json:"seat,omitempty"` // of a player, from 1
}

var positioned = sim.NewQuery[struct {
	ID sim.ID
	*components.Position
}]()

// Describe lists every entity that has a position, in order of ID.
func Describe(w *sim.World) []Description {
	all := []Description{}
	for _, e := range positioned.In(w) {
		d := Description{ID: e.ID, Kind: w.Kind(e.ID), X: e.X, Y: e.Y}
		for _, component := range w.Inspect(e.ID) {
			switch c := component.Interface().(type) {
			case components.Velocity:
				d.VX, d.VY = c.X, c.Y
			case components.Radius:
				d.Radius = c.R
			case components.Size:
				d.Width, d.Height = c.X, c.Y
			case components.Terrain:
				if d.Kind == level.PlatformKind {
					d.Side, d.Crumbles = c.Side.String(), c.Crumbles
				}
			case components.Current:
				d.AX, d.AY = c.Push.X, c.Push.Y
			case components.Rival:
				d.Marked = c.Marked
			case components.Hazard:
				d.Side = c.Side.String()
			case components.Spring:
				d.Side = c.Side.String()
			case components.Portal:
				d.Side = c.Side.String()
			case components.Sign:
				d.Text = c.Text.String()
			case components.Sparks:
				d.Sparks, d.Shielded = c.Collected, c.Shielded
			case components.Gravity:
				d.Side = c.Side.String()
			case components.Player:
				d.Seat = c.Seat + 1
			}
		}
		all = append(all, d)
	}
	return all
}
