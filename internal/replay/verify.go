package replay

import (
	"context"
	"fmt"
	"strconv"

	"tunecade/internal/games"
	"tunecade/internal/sim"
)

// A Hash is a [sim.World.Hash]. As text it is 16 hexadecimal digits, which no JSON reader will round.
type Hash uint64

// MarshalText implements [encoding.TextMarshaler].
func (h Hash) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "%016x", uint64(h)), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (h *Hash) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(string(text), 16, 64)
	*h = Hash(n)
	return err
}

// A check is seven bits of one tick's hash, few enough to keep for every tick. It misses one difference in 127,
// and then the next tick's catches it.
type check uint8

// unchecked stands for a tick that was not hashed.
const unchecked check = 0

func checkOf(w *sim.World) check { return check(1 + w.Hash()%127) }

// checkIfDue skips ticks in a crowded world, where a hash costs more than the tick itself.
func checkIfDue(w *sim.World) check {
	const entitiesPerTick = 500
	if w.Tick%(1+len(w.IDs())/entitiesPerTick) != 0 {
		return unchecked
	}
	return checkOf(w)
}

// A Divergence is the first tick at which a replay is seen to differ from the run that was recorded.
type Divergence struct {
	Tick  int
	Rules int // that made the recording
}

func (d *Divergence) Error() string {
	text := fmt.Sprintf("diverges at tick %d (%.2f s)", d.Tick, sim.Seconds(d.Tick))
	if d.Rules != games.RulesVersion {
		text += fmt.Sprintf(": it was recorded under version %d of the rules, and this is version %d", d.Rules, games.RulesVersion)
	}
	return text
}

// Verify plays the recording with no window. Unless it is cancelled, its error is a [*Divergence].
func (rec *Recording) Verify(ctx context.Context) error {
	for w := rec.Spec.NewWorld(); ctx.Err() == nil; rec.playTick(w) {
		if !rec.agrees(w) {
			return &Divergence{w.Tick, rec.Rules}
		}
		if w.Tick == len(rec.Inputs) {
			return nil
		}
	}
	return ctx.Err()
}

// agrees reports whether a world is as the recording knew it at that tick.
func (rec *Recording) agrees(w *sim.World) bool {
	switch {
	case w.Tick == len(rec.Inputs):
		return rec.endsIn(ResultOf(w))
	case w.Over():
		return false
	case w.Tick == 0 || !rec.hashesHold() || rec.checks[w.Tick-1] == unchecked:
		return true
	}
	return rec.checks[w.Tick-1] == checkOf(w)
}

// hashesHold reports whether the recording's hashes mean anything under these rules. Another version
// lays out its state differently, so its replays are judged by their result alone.
func (rec *Recording) hashesHold() bool { return rec.Rules == games.RulesVersion }

func (rec *Recording) endsIn(result Result) bool {
	if !rec.hashesHold() {
		result.Hash = rec.Result.Hash
	}
	return result == rec.Result
}
