package app

import (
	"fmt"
	"slices"

	"tunecade/internal/files/store"
	"tunecade/internal/replay"
	"tunecade/internal/session"
	"tunecade/internal/sim"
	"tunecade/internal/stage"
)

// race is how a session's run stands to the record, and stores what comes of it.
// While a replay is in that run's place, the race waits.
type race struct {
	*records
	session *session.Session

	stage.Record
	board      store.Board // as things stood when the run began
	ranked     bool        // when it began
	chosenSeed bool        // it is endless play on a seed that may be played again
	ghostScore store.Score
	entered    store.Score // the latest record that it set itself
	paused     bool        // on the previous frame
	kept       []replay.Result
}

// begin finds the record and the ghost for a run that has just started.
func (r *race) begin(c *choice) {
	s := r.session
	*r = race{records: r.records, session: s, board: r.boardOf(s.Game(), s.Values(), c.level)}
	r.chosenSeed = c.seeding != newSeed && c.level.level == nil
	r.ranked = r.unranked() == ""
	if !r.ranked {
		return
	}
	r.compare()
	if rec, score := ghostFor(r.rig.Store, r.board, s.Spec()); rec != nil {
		r.Ghost, r.ghostScore = replay.NewGhost(rec), score
	}
}

// display is what to show of the record.
func (r *race) display() stage.Record {
	if r.session.Replayed() {
		return stage.Record{}
	}
	return r.Record
}

// unranked says why the run cannot set a record, if it cannot.
func (r *race) unranked() string {
	why := r.session.Unranked()
	if why == "" && r.board.Preset == "" {
		return "no preset has the replay's values"
	}
	return why
}

// currentBoard is the one that the run competes for so far.
func (r *race) currentBoard() store.Board {
	s := r.session
	running := !s.World().Over() && !s.Paused()
	switch {
	case s.Replayed():
		return store.Board{Game: s.Game().ID, Preset: "replay"}
	case s.Assisted() || running && r.rig.Settings.Speed < 1:
		return assisted(r.board)
	}
	return r.board
}

// compare reads the record afresh, and notes how the run stands to it.
func (r *race) compare() {
	if !r.ranked || r.session.Replayed() {
		return
	}
	best := r.read(r.currentBoard())
	own := best.Counts() && best == r.entered && r.unranked() == ""
	if !own { // a run does not race itself
		r.Best = best
	}
	r.Beaten = r.leads()
}

// leads reports whether the run would be a new best, going by the record as it was last read.
func (r *race) leads() bool {
	return r.unranked() == "" && r.session.Score().Outshines(r.Best, r.session.Game())
}

// follow keeps the HUD true on each frame of play. A pause is when the player may go to
// another window, or never come back, so it stores a record that has been passed.
func (r *race) follow() {
	paused := r.session.Paused()
	switch {
	case paused && !r.paused:
		r.keepRecord()
	case paused != r.paused, r.leads() != r.Beaten:
		r.compare()
	}
	r.paused = paused
}

// worthKeeping reports whether the player has played for long enough, and since the run was last kept.
func (r *race) worthKeeping() bool {
	s := r.session
	return !s.Watching() && (s.Run().Length() >= sim.TicksPerSecond || s.World().Over()) && !slices.Contains(r.kept, s.Run().Result())
}

// finalScore is what all of the run counts as, wherever the playhead is.
func (r *race) finalScore() store.Score {
	return store.ScoreOf(r.currentBoard(), r.session.Spec().Seed, r.session.Run().Result())
}

// keepRecord stores the run as it stands, with its replay, if it is the best on its board.
func (r *race) keepRecord() {
	if !r.worthKeeping() || r.unranked() != "" {
		return
	}
	r.compare()
	score := r.finalScore()
	if !score.Beats(r.Best) {
		return
	}
	r.scores = r.scores.With(score)
	r.entered = r.scores.Best(score.Board)
	r.rig.ReportUnsaved(r.rig.Store.Submit(score))
	r.saveReplay(func(data []byte) error { return r.rig.Store.SaveBest(score, data) })
}

// keepRun stores the run as it stands, once: as a record, as a ghost and among the latest.
func (r *race) keepRun() {
	if !r.worthKeeping() {
		return
	}
	r.keepRecord()
	r.kept = append(r.kept, r.session.Run().Result())
	score, files := r.finalScore(), r.rig.Store
	if r.unranked() == "" && r.chosenSeed && score.Beats(r.ghostScore) {
		r.saveReplay(func(data []byte) error { return files.SaveGhost(score.Game, data) })
	}
	r.saveReplay(func(data []byte) error { return files.SaveLatest(score.Board, data) })
}

func (r *race) saveReplay(save func(data []byte) error) {
	data, err := r.session.Run().Recording().Encode()
	if err != nil {
		r.rig.Report(fmt.Errorf("this run cannot be kept: %w", err))
		return
	}
	r.rig.ReportUnsaved(save(data))
}
