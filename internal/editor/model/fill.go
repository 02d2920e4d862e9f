package model

import (
	"math"
	"slices"

	"tunecade/archetypes"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/systems/runner"
)

// Blank returns the least level of a sort that can be played.
func Blank(stage level.Stage) *level.Level {
	l := &level.Level{Game: GamesFor(stage)[0].ID}
	if stage == level.Course {
		l.Finish, l.Things = 1400, []level.Thing{{Kind: "platform", Width: 700, Height: 140}, {Kind: "platform", X: 840, Width: 840, Height: 140}}
	} else {
		l.Things = []level.Thing{{Kind: "player", X: 640, Y: 360}, {Kind: "cell", X: 400, Y: 240, Radius: 10}, {Kind: "cell", X: 560, Y: 600, Radius: 30}}
	}
	return l
}

// GamesFor lists the games whose levels are of one sort.
func GamesFor(stage level.Stage) []*games.Game {
	return slices.DeleteFunc(slices.Clone(games.Catalogue), func(g *games.Game) bool {
		needs, ok := level.Games[g.ID]
		return !ok || needs.Stage != stage
	})
}

// Game is the level's game.
func (b *Board) Game() *games.Game {
	game, _ := games.Find(b.Level().Game) // a level is read only if its game exists
	return game
}

// Fill replaces every thing with what the game generates from a seed: a dish, or about a minute of course.
func (b *Board) Fill(seed uint64) error {
	const seconds = 50 // of running, and then the view ahead
	values := *b.Tuning
	values.Dish.Width, values.Dish.Height = b.Dish().X, b.Dish().Y
	w := games.Spec{Game: b.Game(), Seed: seed, Tuning: &values}.NewWorld()
	runner.LayAhead(w, seconds)
	things, finish := archetypes.Things(w), 0.0
	for i := range things {
		t := &things[i]
		right := math.Round(t.Right())
		// The runner starts at the left end of the first platform, and at x = 0 has the pace that the gaps were laid for.
		t.X, t.Y, t.VX, t.VY = max(0, math.Round(t.X)), math.Round(t.Y), math.Round(t.VX), math.Round(t.VY)
		if t.Radius, t.Travel = math.Round(t.Radius*10)/10, math.Round(t.Travel); t.Width > 0 {
			t.Width = right - t.X
		}
		if t.IsPlatform() {
			finish = max(finish, t.X+math.Round(t.Width/2))
		}
	}
	b.SelectAll()
	doc, err := b.File.Document().Delete(b.Selection()).Add(things...)
	if b.Select(); err == nil {
		doc, err = doc.ChangeHeader(func(l *level.Level) { l.Finish = finish })
	}
	if err == nil {
		b.File.Edit("fill", doc)
	}
	return err
}
