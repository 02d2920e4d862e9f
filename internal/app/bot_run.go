package app

import "tunecade/internal/replay"

// watchBot sets the player's run aside for one of a bot's, and keeps the preset.
func (a *App) watchBot(rec *replay.Recording) {
	g := a.game
	if g.stage.Watching() {
		a.returnFromBot()
	}
	a.keepRun() // the player may quit without coming back to it
	own := g.record
	g.stage.Watch(rec)
	g.record, g.ending = record{board: own.board, aside: &own}, ending{}
}

// returnFromBot brings back the run that watchBot set aside, if any.
func (a *App) returnFromBot() {
	if g := a.game; g.stage.CanReturn() {
		a.keepRun()
		g.stage.Return()
		g.record, g.ending = *g.record.aside, ending{}
	}
}
