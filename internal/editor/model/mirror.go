package model

import (
	"errors"
	"slices"

	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/num"
)

// GameForTwo returns the game in which two can play a level of this sort, or nil.
func (ws *Workspace) GameForTwo() *games.Game {
	for _, g := range games.With(ws.Sort()) {
		if g.Players == 2 {
			return g
		}
	}
	return nil
}

// Mirror makes a dish fair for two players: each thing that has no twin, turned half about the centre, gets one, and
// the second player is the twin of the first.
func (ws *Workspace) Mirror() error {
	things, dish := ws.Level().Things, ws.Dish()
	first := slices.IndexFunc(things, func(t level.Thing) bool { return t.IsPlayer() })
	if first < 0 {
		return errors.New("place a player first; the second will be its mirror image")
	}
	turned := func(t level.Thing) level.Thing {
		at := dish.Wrap(num.Vec(dish).Sub(num.V(t.Right(), t.Y+t.Height))) // a current is placed by its corner
		t.X, t.Y, t.Line = tidy(at.X), tidy(at.Y), 0
		t.VX, t.VY, t.AX, t.AY = -t.VX, -t.VY, -t.AX, -t.AY
		return t
	}
	player := things[first]
	if twin := turned(player); dish.Between(num.V(player.X, player.Y), num.V(twin.X, twin.Y)).Within(ws.Tuning.Dish.Clearance) {
		player.X = dish.X / 4 // it would start beside its rival
	}

	present, added, others := map[level.Thing]bool{}, []level.Thing{turned(player)}, []int{}
	for _, t := range things {
		present[turned(turned(t))] = true
	}
	for i, t := range things {
		if t.IsPlayer() && i != first {
			others = append(others, i)
		} else if !t.IsPlayer() && !present[turned(t)] {
			added = append(added, turned(t))
		}
	}
	doc := ws.File.Document().Change([]int{first}, func(t *level.Thing) { *t = player })
	if len(others) > 0 { // the second player keeps its place in the file
		doc = doc.Change(others[:1], func(t *level.Thing) { *t = turned(player) }).Delete(others[1:])
		added = added[1:]
	}
	doc, err := doc.Add(added...)
	if err == nil {
		doc, err = doc.ChangeHeader(func(l *level.Level) { ws.giveTo(ws.GameForTwo(), l) })
	}
	if err == nil {
		ws.File.Edit("mirror", doc)
		ws.Select()
	}
	return err
}
