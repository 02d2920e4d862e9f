package playtest

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// Workers share out the parts of a job. The zero value has one on each core.
type Workers struct {
	Jobs     int    // parts done at once; 0 for one on each core
	Progress func() // if set, is called after each part, from several goroutines

	pause func() // every so often, to let other work have the thread
	crew  Crew   // if set, plays the runs of a batch
}

// Each does the parts of a job, and returns how many were finished with no gap. A part should call rest often, and give up if that fails.
func (w Workers) Each(ctx context.Context, parts int, do func(part int, rest func() error) error) (done int, err error) {
	return w.share(ctx, parts, func(ctx context.Context, part int) error { return do(part, w.resting(ctx).Err) })
}

// resting returns a context that pauses, if the workers do, whenever it is asked whether to stop.
func (w Workers) resting(ctx context.Context) context.Context {
	if w.pause == nil {
		return ctx
	}
	return pausing{ctx, w.pause}
}

func (w Workers) progress() {
	if w.Progress != nil {
		w.Progress()
	}
}

func (w Workers) share(ctx context.Context, parts int, do func(ctx context.Context, part int) error) (done int, err error) {
	finished := make([]bool, parts+1)
	var taken atomic.Int64
	group, ctx := errgroup.WithContext(ctx)
	for range min(parts, cmp.Or(w.Jobs, runtime.GOMAXPROCS(0))) {
		group.Go(func() error {
			for i := int(taken.Add(1)) - 1; i < parts; i = int(taken.Add(1)) - 1 {
				if err := do(ctx, i); err != nil {
					return err
				}
				finished[i] = true
				w.progress()
			}
			return nil
		})
	}
	err = group.Wait()
	return slices.Index(finished, false), err
}
