package replay

import (
	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/tuning"
)

// A trail lasts five seconds. It runs past the playhead, to show how a move that is under way comes out.
const (
	trailBack  = 3 * sim.TicksPerSecond
	trailAhead = 2 * sim.TicksPerSecond
	// trailWork is the most ticks times entities that a trail may cost; in a crowded world it is shorter.
	trailWork = 200_000
)

// A Trail answers "what if?": the recorded inputs around the playhead, played under the present values.
type Trail struct {
	From     int  // the tick at which both paths start
	Was, Now Path // as recorded, and under the present values
}

// A Path is where the players went, and how it came out.
type Path struct {
	Points  [components.Seats][]num.Vec // each player's centre, a point a tick. On a dish they jump at the seam
	End     int                         // the tick of the last point
	Outcome components.Outcome
	Cause   components.Cause // what killed the first player, if anything
}

// Verdict says in a few words how the path comes out.
func (p Path) Verdict() string {
	switch {
	case p.Cause != components.Alive:
		return p.Cause.Sentence()
	case p.Outcome == components.Won:
		return "Wins"
	}
	return "Survives"
}

// trails is what a run keeps so that only what has changed is simulated again.
type trails struct {
	Trail
	world        *sim.World
	start        *sim.Snapshot // at From
	tick, length int           // of the run, when start was taken
	tuning       *tuning.Tuning
}

// Trail returns the trail at the playhead. It is free to ask again until the playhead or the present values change.
func (r *Run) Trail() Trail {
	t, now := &r.trails, r.world.Tick
	scale := min(1, trailWork/float64(len(r.world.IDs())*(trailBack+trailAhead)))
	from, to := max(0, now-int(trailBack*scale)), now+int(trailAhead*scale)
	if r.Result().Outcome != components.Died.String() {
		to = min(to, r.Length()) // what was never played is worth a guess only where the run was cut short
	}
	if t.start == nil || t.tick != now || t.length != r.Length() {
		r.traceAsItWas(from, to)
	}
	if t.tuning != r.Tuning() {
		r.traceAsItIsNow(to)
	}
	return t.Trail
}

func (r *Run) traceAsItWas(from, to int) {
	t := &r.trails
	if t.world == nil {
		t.world = r.rec.Spec.NewWorld()
	}
	w := t.world
	w.Restore(r.snapshots.before(from))
	r.seek(w, from)
	for w.Tick < r.world.Tick && w.Run.Level < r.world.Run.Level { // a path from another level would mean nothing in this one
		r.advance(w)
	}
	t.From, t.start, t.tick, t.length, t.tuning = w.Tick, w.Snapshot(), r.world.Tick, r.Length(), nil
	t.Was = trace(w, to, r.advance)
}

func (r *Run) traceAsItIsNow(to int) {
	t, w := &r.trails, r.trails.world
	t.tuning = r.Tuning()
	w.Restore(t.start)
	if hold := r.rec.Spec.Game.Hold; hold != nil {
		hold(w, sim.Seconds(to-w.Tick))
	}
	w.Retune(t.tuning)
	t.Now = trace(w, to, func(w *sim.World) bool {
		in := w.Inputs // past the end of the recording, the buttons stay as they were
		if w.Tick < r.Length() {
			in = r.rec.Inputs[w.Tick]
		}
		w.Step(in)
		return true
	})
}

var boxes = sim.NewQuery[struct{ *components.Size }]()

// trace follows the players until a tick, the end of the run or of the level, or step has no more to play.
func trace(w *sim.World, to int, step func(*sim.World) bool) (path Path) {
	for level := w.Run.Level; w.Run.Level == level; {
		for _, p := range archetypes.Players.In(w) {
			centre := p.Vec
			if box, ok := boxes.Find(w, p.ID); ok {
				centre = centre.Add(box.Scale(0.5))
			}
			path.Points[p.Seat] = append(path.Points[p.Seat], centre)
		}
		path.End, path.Outcome, path.Cause = w.Tick, w.Run.Outcome, w.Run.Fates[0]
		if w.Tick >= to || w.Over() || !step(w) {
			break
		}
	}
	return path
}

// NearMiss says how near the death at the playhead was, as in "jumped 40 ms late; the window was 120 ms".
// It returns "" when the game has nothing to say.
func (r *Run) NearMiss() string {
	judge, death := r.rec.Spec.Game.NearMiss, r.world.Tick
	if judge == nil || r.world.Run.Outcome != components.Died {
		return ""
	}
	from := max(0, death-trailBack-trailAhead)
	if n, _ := r.rec.firstEditFrom(death); n > 0 {
		from = max(from, r.rec.Edits[n-1].Tick+1) // the judge knows of no edits
	}
	w := r.world.Clone()
	r.seek(w, from)
	var buttons []components.Buttons
	for _, in := range r.rec.Inputs[from:death] {
		buttons = append(buttons, in[0])
	}
	return judge(w, buttons)
}
