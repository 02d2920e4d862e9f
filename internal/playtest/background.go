package playtest

import (
	"context"
	"runtime"
	"time"
)

// InBackground returns the batch as a program with a window should play it: leaving one core for the frames or,
// where there is only one, taking turns with them.
func (b Batch) InBackground() Batch {
	spareCores := runtime.GOMAXPROCS(0) - 1
	b.Jobs = max(1, spareCores)
	if spareCores == 0 {
		b.pause = takingTurns()
	}
	return b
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

// takingTurns returns a pause for work that shares its thread with the frames. It must sleep: a browser
// draws nothing while any goroutine is ready to run.
func takingTurns() func() {
	const turn = 3 * time.Millisecond
	var began time.Time // long ago, so the frame that started the work is finished first
	return func() {
		if time.Since(began) > turn {
			time.Sleep(turn)
			began = time.Now()
		}
	}
}
