package model

import (
	"context"
	"sync"
	"time"

	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/playtest"
	"tunecade/internal/playtest/check"
	"tunecade/tuning"
)

// A Checker keeps a check of the level going in the background. Its zero value is ready.
type Checker struct {
	// Eager starts each check at once, where no drag can be changing the level.
	Eager bool

	mu     sync.Mutex
	level  *level.Level
	tuning *tuning.Tuning
	cancel context.CancelFunc // nil while stopped
	status Status
}

// A Status is the latest check that was finished.
type Status struct {
	check.Result
	Fresh    bool    // it is of the level and the tuning as they are now
	Doubting bool    // the check under way is trying every move at Doubt
	Doubt    float64 // x

	Trial check.Trial // the bots play after the verdict is in
	Tried bool        // it too is of the level and the tuning as they are now
}

// Poll returns the latest status at once, and starts again if the level or the tuning is not the one last given.
func (c *Checker) Poll(l *level.Level, t *tuning.Tuning) Status {
	c.mu.Lock()
	defer c.mu.Unlock()
	if l != c.level || t != c.tuning {
		c.halt()
		c.level, c.tuning, c.status = l, t, Status{Result: c.status.Result, Trial: c.status.Trial}
	}
	if c.cancel == nil && !c.status.Tried {
		var ctx context.Context
		ctx, c.cancel = context.WithCancel(context.Background())
		go c.work(playtest.TakingTurns(ctx), l, t, c.status.Fresh)
	}
	return c.status
}

// Stop ends the work until the next [Checker.Poll].
func (c *Checker) Stop() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.halt()
}

func (c *Checker) halt() {
	if c.cancel != nil {
		c.cancel()
		c.cancel = nil
	}
}

func (c *Checker) work(ctx context.Context, l *level.Level, t *tuning.Tuning, judged bool) {
	rest := 100 * time.Millisecond // so that a drag does not start a check on every frame
	if c.Eager {
		rest = 0
	}
	select {
	case <-ctx.Done():
		return
	case <-time.After(rest):
	}
	publish := func(change func(*Status)) {
		c.mu.Lock()
		defer c.mu.Unlock()
		if ctx.Err() == nil {
			change(&c.status)
		}
	}
	if !judged {
		found, err := check.Level(ctx, l, t, func(x float64) { publish(func(s *Status) { s.Doubting, s.Doubt = true, x }) })
		if err != nil {
			return
		}
		publish(func(s *Status) { *s = Status{Result: found, Fresh: true, Trial: s.Trial} })
	}
	trial, err := try(ctx, l, t)
	if err == nil {
		publish(func(s *Status) { s.Result, s.Trial, s.Tried = s.With(trial), trial, true })
	}
}

// try has the bots play a level, unless it lacks what play needs.
func try(ctx context.Context, l *level.Level, t *tuning.Tuning) (check.Trial, error) {
	game, err := games.Find(l.Game)
	if _, lack := games.Levels.Lacks(l); lack != "" || err != nil {
		return check.Trial{}, err
	}
	return check.Try(ctx, check.BatchFor(games.Spec{Game: game, Seed: 1, Tuning: t, Level: l}).InBackground())
}
