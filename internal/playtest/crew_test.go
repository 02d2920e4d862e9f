package playtest

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"tunecade/internal/games"
	"tunecade/internal/profile"
	"tunecade/internal/replay"
	"tunecade/internal/sim"
)

// office is a crew of one clerk, in this program.
type office struct {
	mu     sync.Mutex
	clerk  Clerk
	filled int
	lasts  int // orders, after which it fails; 0 for ever
}

func (*office) Size() int { return 1 }

func (o *office) Fill(ctx context.Context, order []byte) ([]byte, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.lasts > 0 && o.filled == o.lasts {
		return nil, errors.New("the worker has died")
	}
	answer, err := o.clerk.Fill(order, func() bool { return ctx.Err() == nil })
	if err == nil {
		o.filled++
	}
	return answer, err
}

const tunedCourse = `game = "infinity-run"
finish = 2500
[tuning]
jump.velocity = 560
pace.minimum = 400
[[platform]]
x = 0
width = 1200
height = 140
[[platform]]
x = 1360
width = 2000
height = 140
`

func TestACrewGivesTheSameRows(t *testing.T) {
	var batches []Batch
	for _, game := range games.Catalogue {
		b := batchOf(game, 6)
		b.Spec.Seed, b.Spec.Start, b.MaxSeconds = 1<<63+1, 2, 20
		b.Spec.Tuning, _ = b.Spec.Tuning.With("terrain.difficulty=0.7123456789012345", "dish.count=41")
		batches = append(batches, b)
	}
	custom := batchOf(games.InfinityRun, 6)
	custom.Bot, custom.Profile = "mine", &profile.Profile{TimingError: 0.15}
	course := batchOf(games.InfinityRun, 6)
	course.Spec.Level, _ = games.Levels.Read("", []byte(tunedCourse))
	overLevel := course // whose value is the default, and so no change from it
	overLevel.Spec.Tuning, _ = course.Spec.Level.Tune(course.Spec.Tuning).With("pace.minimum=360")

	crew := &office{}
	for i, b := range append(batches, custom, course, overLevel, custom) {
		want := rowsOf(t, b)
		var told atomic.Int64
		b.crew, b.Progress, crew.filled = crew, func() { told.Add(1) }, 0
		if got := rowsOf(t, b); !slices.Equal(got, want) || crew.filled != 2 || told.Load() != 6 {
			t.Errorf("batch %d, in %d orders and %d steps:\n%v, not\n%v", i, crew.filled, told.Load(), got, want)
		}
	}
}

func TestWhatACrewCannotPlayIsPlayedHere(t *testing.T) {
	b := batchOf(games.InfinityRun, 20)
	want := rowsOf(t, b)
	b.crew = &office{lasts: 2}
	if got := rowsOf(t, b); !slices.Equal(got, want) {
		t.Errorf("after a worker died: %v", got)
	}

	b.crew, b.Runs = &office{}, 1
	guest, recorded, unknown := b, b, b
	guest.Guest = &sim.Idle
	if rowsOf(t, guest)[0] == want[0] {
		t.Error("the guest did not play")
	}
	var rec *replay.Recording
	recorded.Record = func(played *replay.Recording) error {
		rec = played
		return nil
	}
	if rowsOf(t, recorded); rec == nil {
		t.Error("nothing was recorded")
	}
	unknown.Bot = "nobody"
	if _, err := unknown.Run(t.Context()); err == nil || !strings.Contains(err.Error(), `"nobody"`) {
		t.Errorf("the error is %v", err)
	}
}

func TestACrewsCancelledBatchKeepsAnUnbrokenStart(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	b := batchOf(games.InfinityRun, 100_000)
	var done atomic.Int64
	b.crew, b.Progress = &office{}, func() {
		if done.Add(1) == 100 {
			cancel()
		}
	}
	rows, err := b.Run(ctx)
	b.Runs, b.Workers = len(rows), Workers{}
	if !errors.Is(err, context.Canceled) || len(rows) > 1000 || !slices.Equal(rows, rowsOf(t, b)) {
		t.Errorf("%d rows, error %v", len(rows), err)
	}
}

func TestAClerkRefusesWhatIsNoOrder(t *testing.T) {
	const runner = `{"Game":"infinity-run","Bot":"novice","Runs":1`
	var clerk Clerk
	for _, order := range []string{"", `{"Game":"chess"}`, runner + `,"Changes":["jump.height=1"]}`, runner + "}\nnot a level"} {
		for range 2 { // the second time, from whatever it has kept
			if _, err := clerk.Fill([]byte(order), func() bool { return true }); err == nil {
				t.Errorf("%q was filled", order)
			}
		}
	}
}
