package app

import (
	"fmt"
	"strings"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/stage"
	"tunecade/internal/ui"
)

// retryLock is how long the end of a run ignores every key, in seconds, so that a late jump does not skip the score.
const retryLock = 0.7

// ending is the end of a run, while it is on the screen.
type ending struct {
	seen     bool
	age      float64 // seconds
	nearMiss string
}

func (a *App) gameOver(u *ui.UI, area ui.Rect) {
	g := a.game
	if !g.ending.seen {
		a.keepRun()
		g.ending = ending{seen: true, nearMiss: ui.Capital(g.stage.Run().NearMiss())}
		u.Focus("")
	}
	g.ending.age += min(u.Elapsed(), retryLock/4)
	switch {
	case g.ending.age < retryLock:
	case a.rig.Shortcut(u, 'r'):
		a.restart(a.tuner.open)
	case a.tuner.open:
		a.overStrip(u, area)
	case u.Back():
		a.toMenu(u)
	default:
		a.overCard(u, area)
	}
}

// headline says how the run ended.
func headline(s *stage.Stage) string {
	run := s.World().Run
	switch {
	case s.Game().Players > 1 && run.Outcome == components.Won:
		return s.SeatName(0) + " wins"
	case s.Game().Players > 1:
		return s.SeatName(1) + " wins"
	case run.Outcome == components.Won:
		return "Level complete"
	}
	return run.Fates[0].Sentence()
}

// overStrip is the end of a run beside the tuning panel, where the picture must stay in view.
func (a *App) overStrip(u *ui.UI, area ui.Rect) {
	g := a.game
	area = area.Inset(12)
	row := area.CutBottom(32).Centred(130, 32)
	u.Navigable(func() {
		if u.Button(row, ui.Button{Label: "Retry", Hint: "R", Primary: true}) {
			a.restart(true)
		}
	})
	for _, line := range []string{g.ending.nearMiss, headline(g.stage)} {
		if line != "" {
			area.CutBottom(6)
			stage.Caption(u, area.CutBottom(26), line, ui.Style{})
		}
	}
}

func (a *App) overCard(u *ui.UI, area ui.Rect) {
	const width = 440.0
	g, s := a.game, a.game.stage
	note := ui.Style{Size: 14, Colour: ui.Info, Align: ui.Centre}
	noteHeight := u.ParagraphHeight(width, g.ending.nearMiss, note)
	u.Fill(area, 0, ui.Veil.Alpha(0.6*min(1, (g.ending.age-retryLock)*5)))
	body := card(u, area, width, 166+noteHeight+2*menuRow)

	u.Text(body.CutTop(34), headline(s), ui.Style{Size: ui.Heading, Weight: ui.Bold, Align: ui.Centre})
	u.Paragraph(body.CutTop(noteHeight), g.ending.nearMiss, note)
	score := s.Score().Text(s.Game())
	if dish, ok := archetypes.Dishes.First(s.World()); ok && s.Game().Players > 1 {
		score = fmt.Sprintf("%d – %d", dish.Wins[0], dish.Wins[1])
	}
	u.Text(body.CutTop(76), score, ui.Style{Size: 56, Weight: ui.Display, Colour: ui.Accent, Align: ui.Centre})
	standing, colour := a.standing()
	u.Text(body.CutTop(22), standing, ui.Style{Size: ui.Large, Weight: ui.Bold, Colour: colour, Align: ui.Centre})
	facts := fmt.Sprintf("Seed %d   ·   %s", s.Run().Spec().Seed, stage.Clock(s.World().Tick))
	if s.Game().Players == 1 && s.Score().Finished { // the time is above
		facts = fmt.Sprintf("Seed %d   ·   Score %s", s.Run().Spec().Seed, s.Game().Score(s.World().Run.Score))
	}
	u.Text(body.CutTop(24), facts, ui.Style{Colour: ui.Muted, Align: ui.Centre})
	body.CutTop(10)
	u.Navigable(func() { a.overButtons(u, body) })
}

// standing compares the run with the record.
func (a *App) standing() (string, ui.Colour) {
	s := a.game.stage
	var parts []string
	if s.Record.Beaten {
		parts = append(parts, "New best!")
	} else if best := bestLine(s.Game(), s.Record.Best); best != "" {
		parts = append(parts, best)
	}
	if why := a.unranked(); why != "" && s.Game().Players == 1 {
		parts = append(parts, "No record: "+why)
	} else if s.Assisted() {
		parts = append(parts, "Assisted")
	}
	if s.Record.Beaten {
		return strings.Join(parts, "   ·   "), ui.Good
	}
	return strings.Join(parts, "   ·   "), ui.Ink
}

func (a *App) overButtons(u *ui.UI, body ui.Rect) {
	g, s := a.game, a.game.stage
	first, second := cutRow(&body), cutRow(&body)
	again, columns := "Same seed", 3+a.shareButtons()
	if s.World().Run.Outcome == components.Won && s.Spec.Level != nil && s.Game().Players == 1 && !g.fromReplay(a) {
		again = "Retry"
		if u.Button(first, ui.Button{Label: "Next level", Icon: ui.IconPlay, Primary: true}) {
			a.choice.level = a.following()
			a.play()
		}
	} else if u.Button(first, ui.Button{Label: "Retry", Icon: ui.IconRestart, Primary: true}) {
		a.restart(false)
	}
	if u.Button(second.Column(0, columns, ui.Gap), ui.Button{Label: again, Tip: "Race your best run on this seed"}) {
		a.restart(true)
	}
	if u.Button(second.Column(1, columns, ui.Gap), ui.Button{Label: "Watch"}) {
		rec := s.Run().Recording()
		a.leave(u, func() { a.rig.Report(a.watch(rec)) })
	}
	if a.page != nil {
		a.shareButton(u, second.Column(2, columns, ui.Gap), false)
	}
	if u.Button(second.Column(columns-1, columns, ui.Gap), ui.Button{Label: "Menu"}) {
		a.toMenu(u)
	}
}
