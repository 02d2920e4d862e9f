package app

import (
	"fmt"

	"tunecade/internal/sim"
	"tunecade/internal/ui"
)

// playStage starts a level of a campaign. One for two players first asks who the second is, in a menu under anchor.
func (a *App) playStage(u *ui.UI, l shelved, anchor ui.Rect) {
	start := func(opponent string) {
		a.leave(u, func() {
			a.choice.opponent = opponent
			a.playShelved(l)
		})
	}
	if l.game().Players == 1 {
		start(a.choice.opponent)
		return
	}
	var items []ui.Item
	opponents, at := a.company.opponents(l.game(), a.choice.opponent)
	for i, opponent := range opponents {
		label := "Against: " + opponentName(opponent)
		items = append(items, ui.Item{Label: label, Selected: i == at, Do: func() { start(opponent) }})
	}
	u.Menu(anchor, items...)
}

// nextLevel goes on from the level being played: through its campaign, and then to a pack's ending or to generated play.
func (a *App) nextLevel(u *ui.UI, anchor ui.Rect) {
	g := a.game
	in, at := a.library.placeOf(g.choice.level)
	var next shelved
	switch {
	case in != nil && at+1 < len(in.levels):
		next = in.levels[at+1]
	case in != nil && !in.loose():
		a.leave(u, func() {
			a.toMap(u, in, at)
			a.showEnding(u, a.levelMap.current())
		})
		return
	}
	if next.level != nil && next.game() != g.choice.game {
		a.playStage(u, next, anchor)
		return
	}
	g.choice.level = next
	g.restart(g.choice.spec(g.session.Values()))
}

// showEnding sums up a pack whose last level has been played.
func (a *App) showEnding(u *ui.UI, p *progress) {
	headline, ticks := "The end", 0
	timed := true
	for _, tried := range p.attempts {
		ticks += tried.best.Ticks
		timed = timed && (tried.best.Ticks > 0 || !tried.best.Finished)
	}
	facts := fmt.Sprintf("%d of %d finished   ·   %d of %d medals", p.finished, p.winnable, p.medals, p.offered)
	times := ""
	if p.complete() {
		headline = "Complete!"
	}
	if p.complete() && timed {
		times = fmt.Sprintf("Your best times come to %.2f s", sim.Seconds(ticks))
	}
	onward := ui.Item{Label: "Export replays", Do: func() { exportReplays(u, a.services, p.Pack) }} // for its maker
	if game := p.levels[0].game(); p.Entry.Builtin() {
		onward = ui.Item{Label: game.Generated, Do: func() {
			a.choice.game, a.choice.level = game, shelved{}
			a.play()
		}}
	}
	u.Dialog(func() bool {
		body := card(u, u.Screen().Inset(ui.Gap), 400, 250)
		buttons := body.CutBottom(ui.Fingertip)
		drawMedal(u, body.CutTop(68).Centre(), 32, p.complete())
		u.Text(body.CutTop(44), headline, titleStyle)
		u.Text(body.CutTop(28), p.title, ui.Style{Size: 19, Weight: ui.Bold, Colour: ui.Accent, Align: ui.Centre})
		if p.winnable > 0 {
			u.Text(body.CutTop(26), facts, ui.Style{Size: 15, Align: ui.Centre})
		}
		u.Text(body.CutTop(22), times, ui.Style{Size: 14, Colour: ui.Muted, Align: ui.Centre})
		done := u.Button(buttons.Column(0, 2, ui.Gap), ui.Button{Label: "Levels", Primary: true}) || u.Back()
		if u.Button(buttons.Column(1, 2, ui.Gap), ui.Button{Label: onward.Label}) {
			onward.Do()
			return true
		}
		return done
	})
}
