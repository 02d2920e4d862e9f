package playtest

import (
	"context"
	"runtime"
	"sync"
	"time"
)

// InBackground returns the batch as a program with a window should play it: leaving one core for the frames or,
// where there is only one, taking turns with them.
func (b Batch) InBackground() Batch {
	spareCores := runtime.GOMAXPROCS(0) - 1
	b.Jobs = max(1, spareCores)
	if spareCores == 0 {
		b.pause = takeTurns
	}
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
