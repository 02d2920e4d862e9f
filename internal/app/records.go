package app

import (
	"fmt"
	"hash/crc32"

	"tunecade/internal/games"
	"tunecade/internal/replay"
	"tunecade/internal/sim"
	"tunecade/internal/store"
	"tunecade/tuning"
)

// record is how the run in progress stands to the best scores.
type record struct {
	board   store.Board // as things stood when it began
	unsaved bool        // it began with values that are in no file
	best    float64     // on the board, before this run
	ghost   float64     // the score of the best run on this seed
	kept    replay.Result
	beaten  bool
	aside   *record // that of the run which was set aside for this one
}

// boardOf names the record that a run competes for. A user's own file is known by its
// contents too, so making it easier starts a new record.
func (a *App) boardOf(game *games.Game, level shelved) store.Board {
	board := store.Board{Game: game.ID, Preset: a.preset.Entry().Name, Level: level.Name}
	if !a.preset.Entry().Builtin() {
		board.Preset += fmt.Sprintf(" #%08x", crc32.ChecksumIEEE(fmt.Append(nil, a.preset.Saved().Changes(tuning.Default()))))
	}
	if !level.Builtin() {
		board.Level += fmt.Sprintf(" #%08x", level.checksum)
	}
	return board
}

// assisted is the board for the same runs at a lower game speed.
func assisted(board store.Board) store.Board {
	board.Preset += " (assisted)"
	return board
}

// best is the record that a run begun now would compete for, or 0.
func (a *App) best(game *games.Game, level shelved) float64 {
	board := a.boardOf(game, level)
	if a.rig.Settings.Speed < 1 {
		board = assisted(board)
	}
	score, _ := a.scores.Best(board)
	return score.Value
}

// seedBoard holds one replay a game: the best on the seed that the player last chose. It keeps
// the day's ghost after that run has dropped out of the latest.
func seedBoard(game *games.Game) store.Board { return store.Board{Game: game.ID, Level: "chosen seed"} }

// beginRun finds the record and the ghost for a run that has just started.
func (a *App) beginRun() {
	g, s := a.game, a.game.stage
	g.ending, g.record = ending{}, record{board: store.Board{Game: s.Game().ID, Preset: "replay"}}
	s.Ghost, s.View.Best = nil, 0
	if g.fromReplay(a) {
		return
	}
	g.record.board = a.boardOf(s.Game(), a.choice.level)
	g.record.unsaved = tuning.Diff(a.preset.Saved(), s.Spec.Tuning) != nil
	if g.record.unsaved || s.Game().Players > 1 || s.Spec.Start != 0 {
		return
	}
	g.record.best = a.best(s.Game(), a.choice.level)
	s.View.Best = g.record.best
	if rec := a.bestOnSeed(s.Spec); rec != nil {
		s.Ghost, g.record.ghost = replay.NewGhost(rec), rec.Result.Score
	}
}

// bestOnSeed finds the best stored run that was played straight through from the same start.
func (a *App) bestOnSeed(spec games.Spec) (best *replay.Recording) {
	board := a.game.record.board
	for _, stored := range a.rig.Store.Replays() {
		if !stored.Of(board) && !stored.Of(assisted(board)) && (spec.Level != nil || !stored.Of(seedBoard(spec.Game))) {
			continue
		}
		rec, err := store.ReadReplay(stored.Path)
		if err != nil || rec.Spec.Seed != spec.Seed || !rec.Standard() ||
			rec.Rules != games.RulesVersion || tuning.Diff(rec.Spec.Tuning, spec.Tuning) != nil {
			continue
		}
		if best == nil || rec.Result.Score > best.Result.Score {
			best = rec
		}
	}
	return best
}

// unranked says why the run cannot set a record, if it cannot.
func (a *App) unranked() string {
	g, s := a.game, a.game.stage
	switch {
	case g.fromReplay(a) || s.CanReturn():
		return "taken over from a replay"
	case s.Game().Players > 1:
		return "two players"
	case g.record.unsaved || len(s.Run().Edits()) > 0:
		return "tuned"
	case s.Run().Spec().Start != 0:
		return "a late start"
	case !s.Run().Standard():
		return "rewound"
	case s.Slowed():
		return "slow motion"
	}
	return ""
}

// keepRun stores the run as it stands, once, with its score if that counts.
func (a *App) keepRun() {
	g, s := a.game, a.game.stage
	if s.Watching() || s.Run().Length() < sim.TicksPerSecond && !s.World().Over() || s.Run().Result() == g.record.kept {
		return
	}
	rec, board := s.Run().Recording(), g.record.board
	g.record.kept, g.record.beaten = rec.Result, false
	ranked := a.unranked() == "" && rec.Result.Score > 0
	if s.Assisted() {
		board = assisted(board)
	}
	if ranked {
		a.submit(store.Score{Board: board, Value: rec.Result.Score, Seed: rec.Spec.Seed})
	}

	data, err := rec.Encode()
	save := func(board store.Board, best bool) {
		if err == nil {
			_, err = a.rig.Store.SaveReplay(board, best, data)
		}
	}
	save(board, false)
	if g.record.beaten {
		save(board, true)
	}
	if ranked && a.choice.seeding != newSeed && rec.Spec.Level == nil && rec.Result.Score > g.record.ghost {
		save(seedBoard(s.Game()), true)
	}
	a.rig.Report(err)
}

// submit enters a score. Where it cannot be stored, the record lasts as long as the program does.
func (a *App) submit(score store.Score) {
	r := &a.game.record
	before, _ := a.scores.Best(score.Board)
	r.best = before.Value
	a.scores, r.beaten = a.scores.With(score)
	stored, err := a.rig.Store.Submit(score)
	a.rig.Report(err)
	if err == nil && r.beaten && !stored { // another window has done better
		r.beaten = false
		a.scores, err = a.rig.Store.Scores()
		a.rig.Report(err)
		before, _ = a.scores.Best(score.Board)
		r.best = before.Value
	}
}
