package app

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"tunecade/internal/files/store"
	"tunecade/internal/games"
	"tunecade/internal/replay"
	"tunecade/internal/session"
	"tunecade/internal/sim"
	"tunecade/internal/viewport"
)

// race is how a session's run stands to the record, and stores what comes of it.
// While a replay is in that run's place, the race waits.
type race struct {
	*records
	library *library
	session *session.Session

	viewport.Record
	category   store.Category // as things stood when the run began
	preset     string         // the name of that category's
	label      string         // the same for a replay, which also says if it is edited
	otherBest  string         // the best under another preset or speed, while this category has none
	slowest    float64        // the lowest game speed so far
	ranked     bool           // when it began
	chosenSeed bool           // it is endless play on a seed that may be played again
	ghostScore store.Score
	entered    store.Score // the latest record that it set itself
	paused     bool        // on the previous frame
	kept       []replay.Result
	id         int64 // in the log of runs
}

// begin finds the record and the ghost for a run that has just started.
func (r *race) begin(c *choice) {
	s := r.session
	preset := s.Values().Entry()
	saved, _ := s.Values().Own()
	if s.Values().FromReplay() {
		preset, saved = r.library.presetWith(saved, c.level)
	}
	*r = race{records: r.records, library: r.library, session: s, preset: preset.Name, slowest: 1, id: rand.Int64()}
	r.label = presetLabel(preset.Name, s.Spec().Tuning, s.Spec().Level.Tune(saved))
	r.category = categoryOf(s.Game(), presetKey(r.services.Store, preset, saved), c.level)
	r.chosenSeed = c.seeding != newSeed && c.level.level == nil
	r.ranked = r.unranked() == ""
	if !r.ranked {
		return
	}
	r.compare()
	if rec, score := ghostFor(r.services.Store, r.category, s.Spec()); rec != nil {
		r.Ghost, r.ghostScore = replay.NewGhost(rec), score
	}
}

// goOn carries the race over to a run from a checkpoint, which has no ghost to keep up with.
func (r *race) goOn() {
	r.Ghost, r.kept = nil, nil
	r.compare()
}

// display is what to show of the record.
func (r *race) display() viewport.Record {
	if r.session.Replayed() {
		return viewport.Record{}
	}
	return r.Record
}

// awards is the level's medals as they stand, if the run could win any.
func (r *race) awards() []games.Award {
	if !r.counts() || r.session.Assisted() {
		return nil
	}
	return r.scores.Best(r.category).Awards(r.session.Game(), r.session.Spec().Level)
}

// counts reports whether the run could finish its level, with or without a record.
func (r *race) counts() bool { return r.session.Flaw() == "" && r.category.Preset != "" }

// unranked says why the run cannot set a record, if it cannot.
func (r *race) unranked() string {
	why := r.session.Unranked()
	if why == "" && r.category.Preset == "" {
		return "no preset has the replay's values"
	}
	return why
}

// currentCategory is the one that the run competes for so far.
func (r *race) currentCategory() store.Category {
	s := r.session
	running := !s.World().Over() && !s.Paused()
	switch {
	case s.Replayed():
		return store.Category{Game: s.Game().ID, Preset: "replay"}
	case s.Assisted() || running && r.services.Settings.Speed < 1:
		return assisted(r.category)
	}
	return r.category
}

// compare reads the record afresh, and notes how the run stands to it.
func (r *race) compare() {
	if !r.ranked || r.session.Replayed() {
		return
	}
	best := r.read(r.currentCategory())
	own := best.Counts() && best == r.entered && r.unranked() == ""
	if !own { // a run does not race itself
		r.Best = best
	}
	r.Beaten, r.otherBest = r.leads(), ""
	if !r.Best.Counts() {
		r.otherBest = r.elsewhere(r.session.Game(), r.currentCategory())
	}
}

// leads reports whether the run would be a new best, going by the record as it was last read.
func (r *race) leads() bool {
	return r.unranked() == "" && r.session.Score().Outshines(r.Best, r.session.Game())
}

// follow keeps the HUD true on each frame of play. A pause is when the player may go to
// another window, or never come back, so it stores a record that has been passed.
func (r *race) follow() {
	paused := r.session.Paused()
	if !paused && !r.session.World().Over() {
		r.slowest = min(r.slowest, r.services.Settings.Speed)
	}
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
	score := store.ScoreOf(r.currentCategory(), r.session.Spec().Seed, r.session.Run().Result())
	if r.session.Assisted() && r.slowest < 1 {
		score.Speed = r.slowest
	}
	if r.session.FromCheckpoint() {
		score.Ticks = 0
	} else if w := r.session.World(); score.Finished && w.Over() {
		score.Feats = r.session.Game().FeatsOf(w)
	}
	return score
}

// keepRecord stores the run as it stands, with its replay, if it is the best in its category. Any new feat is stored too.
// Of a run from a checkpoint only a finish is stored, and no replay, which would give it a time.
func (r *race) keepRecord() {
	if !r.worthKeeping() || !r.counts() {
		return
	}
	r.compare()
	score, whole := r.finalScore(), !r.session.FromCheckpoint()
	if !whole && !score.Finished {
		return
	}
	beats := score.Beats(r.Best)
	if !beats && score.Feats&^r.Best.Feats == 0 {
		return
	}
	r.scores = r.scores.With(score)
	r.entered = r.scores.Best(score.Category)
	r.services.ReportUnsaved(r.services.Store.Submit(score))
	if !whole {
		r.Best = r.entered
	} else if beats {
		r.saveReplay(func(data []byte) error { return r.services.Store.SaveBest(score, data) })
	}
}

// keepRun stores the run as it stands, once: as a record, as a ghost, among the latest and in the log.
func (r *race) keepRun() {
	if !r.worthKeeping() {
		return
	}
	r.keepRecord()
	r.kept = append(r.kept, r.session.Run().Result())
	score, files := r.finalScore(), r.services.Store
	if r.unranked() == "" && r.chosenSeed && score.Beats(r.ghostScore) {
		r.saveReplay(func(data []byte) error { return files.SaveGhost(score.Game, data) })
	}
	r.saveReplay(func(data []byte) error { return files.SaveLatest(score.Category, data) })
	if run := r.session.Run(); r.session.Comparable() {
		r.services.ReportUnsaved(files.LogRun(r.id, run.Spec(), run.Result()))
		r.services.RunsLogged++
	}
}

func (r *race) saveReplay(save func(data []byte) error) {
	rec := r.session.Run().Recording()
	rec.Preset = r.label
	data, err := rec.Encode()
	if err != nil {
		r.services.Report(fmt.Errorf("this run cannot be kept: %w", err))
		return
	}
	r.services.ReportUnsaved(save(data))
}
