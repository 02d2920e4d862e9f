package model

import (
	"math"

	"tunecade/archetypes"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/things"
	"tunecade/systems/runner"
)

// Blank returns the least level of a sort that can be played.
func Blank(sort *level.Sort) *level.Level {
	l := sort.Blank
	l.Game = games.With(sort)[0].ID
	return &l
}

// Fill replaces every thing with what the game generates from a seed: a dish, or about a minute of course.
func (ws *Workspace) Fill(seed uint64) error { return ws.FillAt(seed, 0) }

// FillAt is [Workspace.Fill] with a later level, in a game that has them.
func (ws *Workspace) FillAt(seed uint64, start float64) error {
	const seconds = 50 // of running, and then the view ahead
	values := *ws.Tuning
	values.Dish.Width, values.Dish.Height = ws.Dish().X, ws.Dish().Y
	spec := games.Spec{Game: ws.Game(), Seed: seed, Tuning: &values, Start: start}
	if err := spec.Check(); err != nil {
		return err
	}
	w := spec.NewWorld()
	runner.LayAhead(w, seconds)
	laid, finish := things.In(w), 0.0
	for i := range laid {
		t := &laid[i]
		right := math.Round(t.Right())
		// The runner starts at the left end of the first platform, and at x = 0 has the pace that the gaps were laid for.
		t.X, t.Y, t.VX, t.VY = max(0, math.Round(t.X)), math.Round(t.Y), math.Round(t.VX), math.Round(t.VY)
		t.Radius, t.Travel = math.Round(t.Radius*10)/10, math.Round(t.Travel)
		t.AX, t.AY = math.Round(t.AX), math.Round(t.AY)
		if t.Width > 0 {
			t.Width = right - t.X
		}
		if t.IsPlatform() {
			finish = max(finish, t.X+math.Round(t.Width/2))
		}
		if t.Kind == things.Spark.Name { // each must come before the finish, for the medal
			t.Elevation, finish = math.Round(t.Elevation), max(finish, t.X+values.Spark.Size)
		}
	}
	ws.SelectAll()
	doc, err := ws.File.Document().Delete(ws.Selection()).Add(laid...)
	ws.Select()
	if err == nil {
		doc, err = doc.ChangeHeader(func(l *level.Level) {
			l.Finish = finish
			if dish, ok := archetypes.Dishes.First(w); ok {
				l.Theme = dish.Theme
			}
		})
	}
	if err == nil {
		ws.File.Edit("fill", doc)
	}
	return err
}
