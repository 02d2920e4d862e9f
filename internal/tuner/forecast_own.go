package tuner

import (
	"fmt"

	"tunecade/internal/files/store"
	"tunecade/internal/games"
	"tunecade/internal/playtest"
	"tunecade/internal/ui"
	"tunecade/internal/viewport"
)

// ownRuns is the forecast's "You". The log is read and sifted in the background, one question at a time.
type ownRuns struct {
	ownAnswer                // the latest
	pending   chan ownAnswer // nil unless one is being worked out
}

type ownAnswer struct {
	playtest.Own
	spec   games.Spec
	logged int // how many runs this program had logged by then
	log    store.Played
	err    error
}

// poll returns how the player has fared under spec. It has no runs until that is known.
func (o *ownRuns) poll(services *viewport.Services, spec games.Spec) playtest.Own {
	if len(o.pending) > 0 {
		o.ownAnswer, o.pending = <-o.pending, nil
		services.Report(o.err)
	}
	if o.pending == nil && (o.spec != spec || o.logged != services.RunsLogged) {
		answer := ownAnswer{spec: spec, logged: services.RunsLogged, log: o.log}
		read := o.spec.Game == nil || o.logged != answer.logged
		pending := make(chan ownAnswer, 1)
		o.pending = pending
		go func() {
			if read {
				answer.log, answer.err = services.Store.Played()
			}
			answer.Own = playtest.OwnOf(answer.log.Under(spec))
			pending <- answer
		}()
	}
	if o.spec != spec {
		return playtest.Own{}
	}
	return o.Own
}

// ownCurve draws the share of the player's runs that were still going, as far as the longest went.
func ownCurve(u *ui.UI, chart ui.Plot, own playtest.Own) {
	if own.Ended < playtest.EnoughOwnRuns {
		return
	}
	points := []ui.Point{chart.Place(0, 100)}
	for i, step := range own.Steps {
		last := points[len(points)-1]
		at := chart.Place(min(step.Seconds, chart.Across.High), 100*step.Going)
		if step.Seconds > chart.Across.High {
			points = append(points, ui.Point{X: at.X, Y: last.Y})
			break
		}
		if at.X-last.X >= 2 || i == len(own.Steps)-1 { // finer steps would not show
			points = append(points, ui.Point{X: at.X, Y: last.Y}, at)
		}
	}
	u.Line(1.5, ui.Ink, points...)
}

// ownRow is the player's line of the legend.
func ownRow(u *ui.UI, row ui.Rect, own playtest.Own, winnable bool) {
	if !u.Compact() && u.Area(row, "Your runs").Hovered { // in a sheet the row is too low for a finger
		u.Tooltip(row, "Your own runs on this level, from this start, under these values.\n"+
			"One that was edited, rewound or slowed does not count.\nOne that you left counts for as long as it lasted.")
	}
	u.Expose("your runs", float64(own.Ended))
	legendName(u, &row, botWidth, "You", ui.Ink)
	if own.Ended < playtest.EnoughOwnRuns {
		u.Text(row, fmt.Sprintf("Too few runs with these values: %d of %d", own.Ended, playtest.EnoughOwnRuns), ui.FaintNote)
		return
	}
	figure := fmt.Sprintf("%.0f s", own.Median)
	switch {
	case winnable:
		figure = ui.Rounded(100*own.Wins) + "%"
	case !own.Median.Known():
		figure = fmt.Sprintf("> %.0f s", own.Steps[len(own.Steps)-1].Seconds)
	}
	u.Text(row.CutLeft(figureWidth), figure, ui.Style{Weight: ui.Bold})
	count := fmt.Sprintf("%d runs", own.Ended+own.Left)
	if own.Left > 0 {
		count += fmt.Sprintf(", %d unfinished", own.Left)
	}
	u.Text(row, count, ui.Note)
}
