package check

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/playtest"
	"tunecade/internal/replay"
	"tunecade/internal/runner/reach"
	"tunecade/internal/sim"
	"tunecade/internal/things"
)

// A Trial is how bots fared on a level.
type Trial struct {
	Players []playtest.Summary // idle, and then the model players from the weakest
	Heat    playtest.Heat      // of the model players: idling would make a hot spot of the first hazard
	Cheap   Shortcut

	win Result // on a dish, the proof that comes of the first win
}

// BatchFor returns the runs that each bot is tried on. A long or crowded level gets fewer, and a crowded dish
// shorter ones too, so that the work is bounded.
func BatchFor(spec games.Spec) playtest.Batch {
	const (
		work                     = 10_000_000 // ticks times the things in play
		usualRuns, usualSeconds  = 200, 120
		runsOfALevel             = 20      // clearing a dish or fighting a match takes far longer to play than a course
		courseSeconds, finishing = 600, 10 // as in `playtest run`; and time to spare on a course that is longer
	)
	w := spec.NewWorld()
	crowd := float64(len(w.IDs()))
	if spec.Level != nil {
		crowd = float64(len(spec.Level.Things))
	}
	b := playtest.Batch{Spec: spec, Runs: usualRuns, MaxSeconds: min(usualSeconds, sim.Seconds(int(work/crowd)))}
	if l := spec.Level; l != nil && max(l.GoalSeconds, l.TimeLimit) >= usualSeconds {
		b.MaxSeconds = min(max(l.GoalSeconds, l.TimeLimit)+1, sim.Seconds(int(work/crowd)), sim.Seconds(replay.MaxTicks))
	}
	if spec.Game.Progress == games.ByLevel {
		b.Runs = runsOfALevel
	}
	each := crowd * float64(sim.Ticks(b.MaxSeconds))
	if l := spec.Level; l != nil && max(l.GoalSeconds, l.TimeLimit) > 0 { // no run outlasts the dish's own clock
		each = min(each, crowd*float64(1+sim.Ticks(max(l.GoalSeconds, l.TimeLimit))))
	}
	if spec.Level != nil && spec.Game.Levels == things.Course {
		bounds := playtest.BoundsOf(spec)
		length := math.Ceil(reach.Model{Tuning: w.Tuning, X: bounds.Min.X}.When(bounds.Max.X))
		b.MaxSeconds = min(max(courseSeconds, length+finishing), sim.Seconds(replay.MaxTicks))
		inView := 1 + crowd*min(1, level.ViewWidth/bounds.Size().X)
		each = inView * float64(sim.Ticks(length+finishing))
	}
	b.Runs = max(1, min(b.Runs, int(work/each)))
	return b
}

// Steps returns how often [Try] calls a batch's Progress.
func Steps(b playtest.Batch) int {
	return (1+len(playtest.ModelPlayers))*b.Runs + len(habitsOf(b.Spec.Game))
}

// Try has idle and each model player play a batch on a level, and then looks for a cheap way to do as well as
// the novice. If it is cancelled, it returns what was done.
func Try(ctx context.Context, b playtest.Batch) (t Trial, err error) {
	for _, b.Bot = range slices.Concat([]string{sim.Idle.Name}, playtest.ModelPlayers[:]) {
		var rows []playtest.Row
		rows, err = runnerFor(b.Spec, b.Bot == sim.Idle.Name)(ctx, b)
		if len(rows) > 0 {
			t.Players = append(t.Players, playtest.Summarise(b, rows))
		}
		if err != nil {
			break
		}
	}
	t.Heat = playtest.HeatOf(b.Spec, playtest.PlayedIn(t.Models()...)...)
	if err == nil {
		t.Cheap, err = findShortcut(ctx, t.Models()[0])
	}
	if winner := t.winner(); winner != nil && b.Spec.Game.Levels == things.Dish {
		t.win = proofOf(ctx, winner)
	}
	return t, err
}

// winner returns the runs of the first lone player that won any, or nil.
func (t Trial) winner() *playtest.Summary {
	for i := range t.Players {
		if t.Players[i].MedianWin != nil {
			return &t.Players[i]
		}
	}
	return t.Cheap.won
}

// Models returns how the model players fared, the weakest first.
func (t Trial) Models() []playtest.Summary { return t.Players[min(1, len(t.Players)):] }

// Figures says how each model player fared, and when runs were cut off if any was.
func (t Trial) Figures() (figures []string) {
	for _, s := range t.Models() {
		figures = append(figures, s.Bot+" bot: "+Fared(s))
	}
	if slices.ContainsFunc(t.Models(), func(s playtest.Summary) bool { return s.Censored > 0 }) {
		figures = append(figures, fmt.Sprintf("runs are cut off at %.0f s", t.Players[0].MaxSeconds))
	}
	return figures
}

// Fared says in a few words how a bot did, by the measure that fits its level.
func Fared(s playtest.Summary) string {
	switch spec := s.Batch.Spec; {
	case playtest.Winnable(spec) && spec.Game.Levels == things.Course:
		return fmt.Sprintf("finished %d of %d", s.Wins[0].Count, s.Runs)
	case playtest.Winnable(spec):
		return fmt.Sprintf("cleared %d of %d", s.Wins[0].Count, s.Runs)
	case spec.Game.Players == 1:
		return "lasts " + s.MedianSeconds.Text(s.MaxSeconds)
	case s.Censored == s.Runs:
		return fmt.Sprintf("no match ends in %.0f s", s.MaxSeconds)
	}
	return fmt.Sprintf("player 1 wins %d of %d", s.Wins[0].Count, s.Runs-s.Censored)
}

// notFound begins the warning about each medal that has no proof.
const notFound = "no run was found"

// With returns the result with what a trial of the same level adds: a win that the check had not seen, and
// a warning of any cheap way.
func (r Result) With(t Trial) Result {
	if r.Verdict == Undecided && r.explained && t.winner() != nil {
		r.Verdict, r.Findings, r.Route, r.Medals = Beatable, r.Findings[1:], t.win.Route, t.win.Medals
	}
	if t.Cheap.Text != "" && r.Verdict != Unbeatable {
		// A medal that was not found matters less.
		before := slices.IndexFunc(append(slices.Clip(r.Findings), Finding{Text: notFound}), func(f Finding) bool { return strings.HasPrefix(f.Text, notFound) })
		r.Findings = slices.Insert(slices.Clip(r.Findings), before, Finding{Thing: -1, At: t.Heat.Bounds.Nearest(t.Heat.Bounds.Min.Add(num.V(level.ViewWidth/2, level.ViewHeight/2))), Text: t.Cheap.Text})
	}
	return r
}
