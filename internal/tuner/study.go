package tuner

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"tunecade/internal/files/store"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/playtest"
	"tunecade/internal/playtest/study"
)

// ownStudy studies the player's stored runs in the background, and again whenever there is a new one.
type ownStudy struct {
	game   *games.Game
	level  *level.Level
	paths  []string  // of the replays, the oldest first
	listed time.Time // when they were last looked for

	job      *studyJob // nil once it is done
	findings study.Findings
}

type studyJob struct {
	cancel context.CancelFunc
	steps  atomic.Int64
	done   chan study.Findings
}

// stop ends the work. The next poll begins it again, unless it was done.
func (o *ownStudy) stop() {
	if o.job != nil {
		o.job.cancel()
		o.job, o.game = nil, nil
	}
}

// poll never waits for the work. It returns the share of it that is done.
func (o *ownStudy) poll(files *store.Store, spec games.Spec) float64 {
	const between = time.Second / 2 // looks at the store
	moved := spec.Game != o.game || spec.Level != o.level
	if moved || time.Since(o.listed) > between {
		paths := latestRuns(files, spec)
		if moved {
			o.findings = study.Findings{}
		}
		if moved || !slices.Equal(paths, o.paths) {
			o.start(spec, paths)
		}
		o.listed = time.Now()
	}
	if o.job != nil && len(o.job.done) > 0 {
		o.findings, o.job = <-o.job.done, nil
	}
	if o.job == nil {
		return 1
	}
	return float64(o.job.steps.Load()) / float64(len(o.paths)+1)
}

// latestRuns leaves out the replays of records: they are kept for longer than the rest, and would flatter the player.
func latestRuns(files *store.Store, spec games.Spec) (paths []string) {
	for _, r := range slices.Backward(files.Replays()) {
		if r.Game == spec.Game.ID && !r.Best && (spec.Level != nil || !r.Try) {
			paths = append(paths, r.Path)
		}
	}
	return paths[max(0, len(paths)-store.MaxTriesAtOne):] // each must be read to learn its level
}

func (o *ownStudy) start(spec games.Spec, paths []string) {
	o.stop()
	ctx, cancel := context.WithCancel(context.Background())
	job := &studyJob{cancel: cancel, done: make(chan study.Findings, 1)}
	s := study.Study{Game: spec.Game, Level: spec.Level, Work: playtest.Background()}
	s.Work.Progress = func() { job.steps.Add(1) }
	for _, path := range paths {
		s.Sources = append(s.Sources, study.File(path))
	}
	go func() {
		defer cancel()
		findings, _ := s.Run(ctx) // with an error they have no runs, or nobody is waiting for them
		job.done <- findings
	}()
	o.game, o.level, o.paths, o.job = spec.Game, spec.Level, paths, job
}
