package app

import (
	"fmt"
	"strings"

	"tunecade/internal/tuner"
	"tunecade/internal/ui"
	"tunecade/internal/viewport"
)

// resultCard says how the run ended, and offers what to do next.
func (g *gameScreen) resultCard(u *ui.UI, area ui.Rect) {
	width := cardWidth(area, 440)
	s, game, w := g.session, g.session.Game(), g.session.World()
	age := s.OverFor() - tuner.RetryLock
	if age < 0 {
		return
	}
	if u.Back() {
		g.goUp(u)
		return
	}
	in, _ := g.library.placeOf(g.choice.level)
	headline, nearMiss := s.Ending()
	nearMiss = ui.Capital(nearMiss)
	if goal := g.viewport.Goal(); game.HasGoals && !s.Score().Finished && goal.Count != "" {
		nearMiss = goal.Words + "   ·   " + goal.Count
	}
	untimed := s.FromCheckpoint() && s.Score().Finished
	if untimed && g.race.counts() {
		nearMiss = "Run it in one go for a time and the other medals"
	}
	note := ui.Style{Size: 14, Colour: ui.Info, Align: ui.Centre}
	noteHeight := u.ParagraphHeight(width, nearMiss, note)
	u.Fill(area, 0, ui.Veil.Alpha(0.6*min(1, age*5)))
	about, aboutStyle := g.race.aboutRecord(), ui.Style{Colour: ui.Muted, Align: ui.Centre}
	aboutHeight := u.ParagraphHeight(width, about, aboutStyle)
	awards, awardsHeight := g.race.awards(), 0.0
	if awards != nil {
		awardsHeight = 44
	}
	if awardsWidth(u, awards) > width {
		awardsHeight = stackedAward
	}
	scoreHeight := 76.0
	if area.H < tallFrom {
		scoreHeight, awardsHeight = 46, awardsHeight*0.75
	}
	body := g.card(u, area, width, 90+scoreHeight+noteHeight+aboutHeight+awardsHeight+2*(ui.Fingertip+ui.Gap))
	buttons := body.CutBottom(2*ui.Fingertip + ui.Gap)

	u.Text(body.CutTop(34), headline, ui.Style{Size: ui.Heading, Weight: ui.Bold, Align: ui.Centre})
	u.Paragraph(body.CutTop(noteHeight), nearMiss, note)
	score, detail := s.Score().Text(game), viewport.Clock(w.Tick)
	if game.Tally != nil {
		score = game.Tally(w)
	} else if untimed {
		score = finishedLine
	} else if s.Score().Finished { // it is ranked by its time
		detail = "Score " + game.Score(w.Run.Score)
	}
	if s.FromCheckpoint() {
		detail = "From a checkpoint"
	}
	u.Text(body.CutTop(scoreHeight), score, ui.Style{Size: scoreHeight * 0.74, Weight: ui.Display, Colour: ui.Accent, Align: ui.Centre})
	standing, colour := g.race.standing()
	u.Text(body.CutTop(22), standing, ui.Style{Size: ui.Large, Weight: ui.Bold, Colour: colour, Align: ui.Centre})
	u.Paragraph(body.CutTop(aboutHeight), about, aboutStyle)
	if g.seedMatters() {
		detail = fmt.Sprintf("Seed %d   ·   %s", s.Spec().Seed, detail)
	}
	u.Text(body.CutTop(24), detail, ui.Style{Colour: ui.Muted, Align: ui.Centre})
	drawAwards(u, body.CutTop(awardsHeight), awards)
	u.Navigable(func() { g.resultButtons(u, buttons, in != nil) })
}

// seedMatters reports whether anything in the run is generated. A course with a finish is the same on every seed.
func (g *gameScreen) seedMatters() bool {
	l := g.session.Spec().Level
	return l == nil || l.Finish == 0
}

// standing compares the run with the record.
func (r *race) standing() (string, ui.Colour) {
	var parts []string
	record, game, colour := r.display(), r.session.Game(), ui.Ink
	if record.Beaten {
		parts, colour = append(parts, "New best!"), ui.Good
	} else if best := bestLine(game, record.Best); best != "" && (best != finishedLine || !r.session.Score().Finished) {
		parts = append(parts, best)
	}
	if why := r.unranked(); !r.counts() && game.Players == 1 {
		parts = append(parts, "No record: "+why)
	} else if r.session.Assisted() {
		parts = append(parts, "Assisted")
	} else if r.session.FromCheckpoint() && r.session.Score().Finished {
		parts = append(parts, "No time is set")
	}
	return strings.Join(parts, "   ·   "), colour
}

// aboutRecord says what the record on the card belongs to and, if it is the first there, where there is another.
func (r *race) aboutRecord() string {
	record := r.display()
	best := record.Best
	if record.Beaten {
		best = r.finalScore()
	}
	var lines []string
	if best.Counts() {
		lines = append(lines, conditions(r.preset, best))
	}
	if r.otherBest != "" && !r.session.Replayed() {
		lines = append(lines, r.otherBest)
	}
	return strings.Join(lines, "\n")
}

// resultButtons lead on from a level that has been won. In a campaign they also lead on from one that cannot be.
func (g *gameScreen) resultButtons(u *ui.UI, body ui.Rect, inCampaign bool) {
	s := g.session
	first, second := body.CutTop(ui.Fingertip), body.CutBottom(ui.Fingertip)
	again, columns := "", 3+g.share.buttons()
	if g.seedMatters() {
		again = "Same seed"
	}
	onward := inCampaign
	if s.Game().Winnable(s.Spec().Level) {
		onward = s.Score().Finished
	}
	g.levelsButton(u, &first, second.Column(0, columns, ui.Gap).W, false)
	if g.share.editable() && first.W >= 400 { // it is also under Share
		g.share.editButton(u, first.CutRight(130), false)
		first.CutRight(ui.Gap)
	}
	if onward && !s.Replayed() {
		again = "Retry"
		if u.Button(first, ui.Button{Label: "Next level", Icon: ui.IconPlay, Primary: true}) {
			g.nextLevel(u, first)
		}
	} else if s.HasCheckpoint() {
		again = "Start over"
		const label, labelWidth = "Go on from checkpoint", 240
		b := ui.Button{Name: label, Label: label, Icon: ui.IconPlay, Primary: true}
		if first.W < labelWidth {
			b.Label = "Go on"
		}
		if u.Button(first, b) {
			g.goOn()
		}
	} else if u.Button(first, ui.Button{Label: "Retry", Icon: ui.IconRestart, Primary: true}) {
		g.retry(false)
	}
	const leastAgain = 96
	wide := second.CutLeft(max(leastAgain, second.Column(0, columns, ui.Gap).W))
	second.CutLeft(ui.Gap)
	columns--
	watch := second.Column(0, columns, ui.Gap)
	if again == "" { // Watch takes its room too
		watch.X, watch.W = wide.X, watch.Right()-wide.X
	} else if u.Button(wide, ui.Button{Label: again, Tip: "Race your best run on this seed"}) {
		g.retry(true)
	}
	if u.Button(watch, ui.Button{Label: "Watch"}) {
		s.Watch(s.Run().Recording())
	}
	if g.share.page != nil {
		g.share.button(u, second.Column(1, columns, ui.Gap), false)
	}
	if u.Button(second.Column(columns-1, columns, ui.Gap), ui.Button{Label: "Menu"}) {
		g.toMenu(u)
	}
}
