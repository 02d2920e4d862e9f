package playtest

import (
	"context"
	"sync"
)

// A Crew is other copies of the program, such as a page's Web Workers. Each has a [Clerk].
type Crew interface {
	// Size is how many orders are filled at once. The rest wait their turn.
	Size() int
	// Fill returns a clerk's answer to an order. It gives up as soon as it is cancelled.
	Fill(ctx context.Context, order []byte) ([]byte, error)
}

// hired is the crew of every batch in the background, if there is one.
var hired Crew

// Hire has a crew play the batches in the background. Call it before there are any.
func Hire(crew Crew) { hired = crew }

// seedsPerTurn is how many runs of a batch are handed out together.
const seedsPerTurn = 4

// travels reports whether the batch has a crew, and is all data. A function cannot be sent.
func (b Batch) travels() bool { return b.crew != nil && b.Guest == nil && b.Record == nil }

// shareTurns does the parts of a job, each of which is to play a few of the batch's runs.
func (b Batch) shareTurns(ctx context.Context, parts int, do func(ctx context.Context, part int) error) (done int, err error) {
	const ordersEach = 8 // answers are heard only between frames, and the crew must not run dry meanwhile
	jobs := b.Jobs
	if b.travels() {
		jobs = ordersEach * b.crew.Size()
	}
	return Workers{Jobs: jobs}.share(ctx, parts, do)
}

// runByCrew is [Batch.Run] for a batch that travels.
func (b Batch) runByCrew(ctx context.Context) ([]Row, error) {
	rows := make([]Row, b.Runs)
	turns := (b.Runs + seedsPerTurn - 1) / seedsPerTurn
	done, err := b.shareTurns(ctx, turns, func(ctx context.Context, turn int) error {
		from := turn * seedsPerTurn
		played, err := b.part(from, min(seedsPerTurn, b.Runs-from)).send(ctx)
		copy(rows[from:], played)
		return err
	})
	return rows[:min(b.Runs, done*seedsPerTurn)], err
}

// send has the crew play the batch as one order. Whatever they cannot play is played here, which gives the
// same rows or else the batch's own error.
func (b Batch) send(ctx context.Context) ([]Row, error) {
	rows, err := b.order(ctx)
	if err != nil {
		return b.standIn(ctx)
	}
	for range rows {
		b.progress()
	}
	return rows, nil
}

// standingIn is held while an order is played here, so that they do not all hold a world at once.
var standingIn sync.Mutex

func (b Batch) standIn(ctx context.Context) ([]Row, error) {
	standingIn.Lock()
	defer standingIn.Unlock()
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return b.runHere(ctx)
}
