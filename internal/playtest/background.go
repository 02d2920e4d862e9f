package playtest

import (
	"context"
	"runtime"
	"sync"
	"time"
)

// Background returns the workers for a program with a window. They leave one core for the frames or,
// where there is only one, take turns with them.
func Background() Workers {
	spareCores := runtime.GOMAXPROCS(0) - 1
	if spareCores == 0 {
		return Workers{Jobs: 1, pause: takeTurns}
	}
	return Workers{Jobs: spareCores}
}

// InBackground returns the batch as the [Background] workers play it, or the crew if one has been hired.
func (b Batch) InBackground() Batch {
	workers := Background()
	b.Jobs, b.pause, b.crew = workers.Jobs, workers.pause, hired
	return b
}

// TakingTurns returns the context for a search in a program with a window. Where there is only one core,
// the search takes turns with the frames.
func TakingTurns(ctx context.Context) context.Context {
	if runtime.GOMAXPROCS(0) > 1 {
		return ctx
	}
	return pausing{ctx, takeTurns}
}

// pausing is a context that pauses whenever it is asked whether to stop, as every long search often does.
type pausing struct {
	context.Context
	pause func()
}

func (p pausing) Err() error {
	p.pause()
	return p.Context.Err()
}

// turns is shared by all the work in the background: jobs that rested at different times would leave the frames none.
var turns struct {
	sync.Mutex
	began time.Time
}

// takeTurns is the pause of work that shares its thread with the frames. It must sleep: a browser
// draws nothing while any goroutine is ready to run.
func takeTurns() {
	const turn = 3 * time.Millisecond
	turns.Lock()
	defer turns.Unlock()
	if time.Since(turns.began) > turn {
		time.Sleep(turn)
		turns.began = time.Now()
	}
}
