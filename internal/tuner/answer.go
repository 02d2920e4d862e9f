package tuner

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"

	"tunecade/internal/games"
	"tunecade/internal/playtest"
	"tunecade/internal/ui"
	"tunecade/tuning"
)

// A question is all that a ranking or a sweep depends on.
type question struct {
	spec    games.Spec
	bot     string
	options string // the page's own, written out
}

// labSpec is the game being played, under the edited values. It has the same seeds whichever run is on screen.
func (p *Panel) labSpec() games.Spec {
	spec := p.session.Spec()
	spec.Seed, spec.Tuning = 1, p.Preset.Tuning()
	return spec
}

func (p *Panel) question(options string) question {
	return question{p.labSpec(), playtest.ModelPlayers[p.labBot], options}
}

// An answer is worked out in the background, and kept until a newer one takes its place.
type answer[T any] struct {
	shown    *T // nil until there is one
	shownFor question
	shownBy  *inquiry[T]
	wanted   question
	still    float64     // s since the wanted question last changed
	inquiry  *inquiry[T] // into the wanted question; nil until that has kept still
}

// An inquiry is the work on one question. It can be stopped, and then goes on from where it was.
type inquiry[T any] struct {
	play   func(ctx context.Context, each func(T)) (T, error)
	work   int // about how many runs it takes
	cancel context.CancelFunc

	played  atomic.Int64
	latest  atomic.Pointer[T]
	done    atomic.Bool
	ending  sync.Once
	failure error // once done
	rounds  int   // that have been handed over. Only one play at a time calls each
}

// want sets the question. Coming back to the one that is shown, as an undo may, takes up its work again.
func (a *answer[T]) want(q question) {
	for _, old := range [...]*tuning.Tuning{a.wanted.spec.Tuning, a.shownFor.spec.Tuning} {
		if old != nil && old != q.spec.Tuning && tuning.Diff(old, q.spec.Tuning) == nil {
			q.spec.Tuning = old // questions are compared by pointer
		}
	}
	if q == a.wanted {
		return
	}
	a.stop()
	a.wanted, a.still, a.inquiry = q, 0, nil
	if q == a.shownFor {
		a.inquiry = a.shownBy
	}
	if q.spec.Game != a.shownFor.spec.Game {
		a.shown, a.shownFor = nil, question{}
	}
}

// stale reports whether what is shown answers another question.
func (a *answer[T]) stale() bool { return a.shownFor != a.wanted }

// pursue works on the wanted question, once a drag has come to rest. prepare gives a new inquiry its play and work.
func (a *answer[T]) pursue(u *ui.UI, prepare func(*inquiry[T], playtest.Batch) error) {
	const rest = 0.25 // s
	a.still += u.Elapsed()
	if a.inquiry == nil && a.still >= rest {
		in := &inquiry[T]{}
		b := playtest.Batch{Spec: a.wanted.spec, Bot: a.wanted.bot, MaxSeconds: playtest.UsualCutOff}
		b.Progress = func() { in.played.Add(1) }
		if err := prepare(in, b.InBackground()); err != nil {
			in.finish(err)
		}
		a.inquiry = in
	}
	if a.inquiry == nil {
		return
	}
	a.inquiry.start()
	latest := a.inquiry.latest.Load()
	if latest != nil {
		a.shown, a.shownFor, a.shownBy = latest, a.wanted, a.inquiry
	}
}

func (a *answer[T]) busy() bool {
	return a.inquiry != nil && a.inquiry.cancel != nil && !a.inquiry.done.Load()
}

func (a *answer[T]) stop() {
	if a.busy() {
		a.inquiry.cancel()
		a.inquiry.cancel = nil
	}
}

func (in *inquiry[T]) start() {
	if in.cancel != nil || in.done.Load() {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	in.cancel = cancel
	go func() {
		round := 0
		_, err := in.play(ctx, func(soFar T) {
			round++
			if round > in.rounds { // the earlier ones were shown before it was stopped
				in.rounds = round
				in.latest.Store(&soFar)
			}
		})
		if ctx.Err() == nil {
			in.finish(err)
		}
	}()
}

// finish ends the work. A run that was stopped at its last moment may finish beside the one that took over.
func (in *inquiry[T]) finish(err error) {
	in.ending.Do(func() { in.failure = err })
	in.done.Store(true)
}

// showStatus says how far the work has got, under the given name for tests.
func (a *answer[T]) showStatus(u *ui.UI, r ui.Rect, name, whenDone string) {
	in, share := a.inquiry, 0.0
	switch {
	case in == nil:
	case in.done.Load() && in.failure != nil:
		u.Paragraph(r, ui.Capital(in.failure.Error()), ui.Style{Size: ui.Small, Colour: ui.Bad})
		return
	case in.done.Load() && a.shown == in.latest.Load():
		u.Text(r.CutTop(18), whenDone, ui.FaintNote)
		u.Expose(name+" progress", 1)
		return
	default:
		share = min(0.99, float64(in.played.Load())/float64(in.work))
	}
	words := "Playing"
	if a.shown != nil && a.stale() {
		words = "Out of date. Playing"
	}
	u.Text(r.CutTop(18), fmt.Sprintf("%s: %.0f%%", words, 100*share), ui.Style{Size: ui.Small, Colour: ui.Info})
	bar := r.CutTop(3)
	u.Fill(bar, 1, ui.Border)
	u.Fill(bar.CutLeft(bar.W*share), 1, ui.Info)
	u.Expose(name+" progress", share)
}

// strength is how opaque a picture of the answer is.
func (a *answer[T]) strength() float64 {
	if a.stale() {
		return 0.35
	}
	return 1
}

// chooseBot lets the user say who plays for the ranking and the sweep.
func (p *Panel) chooseBot(u *ui.UI, r ui.Rect) {
	var names []string
	for _, bot := range playtest.ModelPlayers {
		names = append(names, ui.Title(bot))
	}
	p.labBot = u.Choice(r, "Bot", names, p.labBot)
}

// placeholder says, in the middle of r, why a page has nothing to show.
func placeholder(u *ui.UI, r ui.Rect, text string) {
	style, width := ui.Style{Size: ui.Small, Colour: ui.Faint, Align: ui.Centre}, r.W-2*ui.Margin
	u.Paragraph(r.Centred(width, u.ParagraphHeight(width, text, style)), text, style)
}

// cutControls cuts the room for a page's controls off r: at its right or, in a narrow dock, underneath.
func cutControls(u *ui.UI, r *ui.Rect, width, height float64) (controls ui.Rect) {
	const narrow = 600
	if u.Compact() || r.W < narrow && r.H > 1.6*height {
		controls = r.CutBottom(height)
		r.CutBottom(4)
		return controls
	}
	controls = r.CutRight(width)
	r.CutRight(ui.Margin)
	return controls
}
