package app

import (
	"fmt"
	"hash/crc32"
	"slices"

	"tunecade/internal/games"
	"tunecade/internal/replay"
	"tunecade/internal/sim"
	"tunecade/internal/stage"
	"tunecade/internal/store"
	"tunecade/tuning"
)

// record is how the run in progress stands to the best scores.
type record struct {
	board   store.Board // as things stood when it began
	unsaved bool        // it began with values that are in no file
	shown   bool        // its start can be compared with the record's
	ghost   store.Score // of the best run on this seed
	paused  bool        // on the previous frame
	entered store.Score // the latest record that it set itself
	kept    replay.Result
	aside   *record // that of the run which was set aside for this one
}

// boardOf names the record that a run competes for. A user's own file is known by its
// contents too, so making it easier starts a new record.
func (a *App) boardOf(game *games.Game, level shelved) store.Board {
	board := store.Board{Game: game.ID, Preset: a.preset.Entry().Name, Level: level.Name}
	if !a.preset.Entry().Builtin() {
		board.Preset += store.Stamp(crc32.ChecksumIEEE(fmt.Append(nil, a.preset.Saved().Changes(tuning.Default()))))
	}
	if !level.Builtin() {
		board.Level += store.Stamp(level.checksum)
	}
	return board
}

// assisted is the board for the same runs at a lower game speed.
func assisted(board store.Board) store.Board {
	board.Preset += " (assisted)"
	return board
}

// recordOf reads a board's record afresh, since another window may have set it.
// Where it cannot be stored, a record lasts as long as the program does.
func (a *App) recordOf(board store.Board) store.Score {
	stored, err := a.rig.Store.Record(board)
	a.rig.Report(err)
	a.scores = a.scores.With(stored)
	return a.scores.Best(board)
}

// best is the record that a run begun from the menu would compete for. Each is read once a visit.
func (a *App) best(game *games.Game, level shelved) store.Score {
	board := a.boardOf(game, level)
	if a.rig.Settings.Speed < 1 {
		board = assisted(board)
	}
	if !slices.Contains(a.menu.read, board) {
		a.menu.read = append(a.menu.read, board)
		return a.recordOf(board)
	}
	return a.scores.Best(board)
}

// bestLine is a record in words, or nothing if there is none.
func bestLine(game *games.Game, best store.Score) string {
	switch {
	case best.Ticks > 0:
		return "Best time " + best.Text(game)
	case best.Finished:
		return "Finished"
	case best.Counts():
		return "Best " + best.Text(game)
	}
	return ""
}

// beginRun finds the record and the ghost for a run that has just started.
func (a *App) beginRun() {
	g, s := a.game, a.game.stage
	g.ending, g.record = ending{}, record{board: store.Board{Game: s.Game().ID, Preset: "replay"}}
	s.Ghost, s.Record, s.View.Best = nil, stage.Record{}, 0
	if g.fromReplay(a) {
		return
	}
	r := &g.record
	r.board = a.boardOf(s.Game(), a.choice.level)
	r.unsaved = tuning.Diff(a.preset.Saved(), s.Spec.Tuning) != nil
	r.shown = !r.unsaved && s.Game().Players == 1 && s.Spec.Start == 0
	if !r.shown {
		return
	}
	a.compare()
	rec, score := ghostFor(a.rig.Store, r.board, s.Spec)
	if rec != nil {
		s.Ghost, r.ghost = replay.NewGhost(rec), score
	}
}

// score is what the run counts as so far, on the board that it competes for.
func (a *App) score() store.Score {
	s := a.game.stage
	score := s.Score()
	score.Board = a.game.record.board
	running := !s.World().Over() && !s.Paused
	if s.Assisted() || running && a.rig.Settings.Speed < 1 {
		score.Board = assisted(score.Board)
	}
	return score
}

// compare reads the record afresh, and has the stage show how the run stands to it.
func (a *App) compare() {
	r, s := &a.game.record, a.game.stage
	if !r.shown {
		return
	}
	best := a.recordOf(a.score().Board)
	own := best.Counts() && best == r.entered && a.unranked() == ""
	if !own { // a run does not race itself
		s.Record.Best = best
	}
	s.Record.Beaten = a.leads()
	s.View.Best = s.Record.Best.Value
	if s.Record.Best.Finished {
		s.View.Best = 0 // the finish has its own flag
	}
}

// leads reports whether the run would be a new best, going by the record as it was last read.
func (a *App) leads() bool {
	s := a.game.stage
	return a.unranked() == "" && a.score().Outshines(s.Record.Best, s.Game())
}

// followRecord keeps the HUD true on each frame of play. A pause is when the player may go to
// another window, or never come back, so it stores a record that has been passed.
func (a *App) followRecord() {
	r, s := &a.game.record, a.game.stage
	switch {
	case s.Paused && !r.paused:
		a.keepRecord()
	case s.Paused != r.paused, a.leads() != s.Record.Beaten:
		a.compare()
	}
	r.paused = s.Paused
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

// worthKeeping reports whether the player has played for long enough, and since the run was last kept.
func (a *App) worthKeeping() bool {
	g, s := a.game, a.game.stage
	return !s.Watching() && (s.Run().Length() >= sim.TicksPerSecond || s.World().Over()) && s.Run().Result() != g.record.kept
}

// keepRecord stores the run as it stands, with its replay, if it is the best on its board.
func (a *App) keepRecord() {
	r, s := &a.game.record, a.game.stage
	if !a.worthKeeping() || a.unranked() != "" {
		return
	}
	a.compare()
	score := store.ScoreOf(a.score().Board, s.Spec.Seed, s.Run().Result()) // the playhead may have been moved back
	if !score.Beats(s.Record.Best) {
		return
	}
	a.scores = a.scores.With(score)
	r.entered = a.scores.Best(score.Board)
	a.rig.ReportUnsaved(a.rig.Store.Submit(score))
	a.saveReplay(func(data []byte) error { return a.rig.Store.SaveBest(score, data) })
}

// keepRun stores the run as it stands, once: as a record, as a ghost and among the latest.
func (a *App) keepRun() {
	r, s, files := &a.game.record, a.game.stage, a.rig.Store
	if !a.worthKeeping() {
		return
	}
	a.keepRecord()
	r.kept = s.Run().Result()
	score := store.ScoreOf(a.score().Board, s.Spec.Seed, r.kept)
	if a.unranked() == "" && a.choice.seeding != newSeed && s.Spec.Level == nil && score.Beats(r.ghost) {
		a.saveReplay(func(data []byte) error { return files.SaveGhost(score.Game, data) })
	}
	a.saveReplay(func(data []byte) error { return files.SaveLatest(score.Board, data) })
}

func (a *App) saveReplay(save func(data []byte) error) {
	data, err := a.game.stage.Run().Recording().Encode()
	if err != nil {
		a.rig.Report(fmt.Errorf("this run cannot be kept: %w", err))
		return
	}
	a.rig.ReportUnsaved(save(data))
}
